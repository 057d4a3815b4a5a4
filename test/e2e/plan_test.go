package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

var planFormats = []string{"tree", "table", "json", "yaml", "name", "markdown", "dot", "mermaid"}

func TestPlanSendsOnlyReads(t *testing.T) {
	s := newSandbox(t)
	web := s.deployment("web", 2)
	s.boundClaim("data", "Delete")
	p, proxy := s.proxied()

	for _, policy := range []string{"foreground", "background", "orphan"} {
		p.run("plan", "deploy/web", "--policy", policy).wantExit(0)
	}
	p.run("plan", "namespace", s.name).wantExit(0)

	wantOnlyReads(t, proxy)
	s.want(stateKept, web...)
}

func TestPlanListsPagesOfMetadataInOneNamespace(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, proxy := s.proxied()

	p.run("plan", "cm/a").wantExit(0)

	lists := 0
	for _, r := range proxy.Requests() {
		if !strings.HasSuffix(r.URL.Path, "/secrets") {
			continue
		}
		lists++
		accept := r.Header.Get("Accept")
		if r.URL.Path != "/api/v1/namespaces/"+s.name+"/secrets" || !r.URL.Query().Has("limit") ||
			!strings.HasPrefix(accept, "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList") {
			t.Errorf("%s, accepting %s", r, accept)
		}
	}
	if lists != 1 {
		t.Errorf("Secrets were listed %d times", lists)
	}
}

func TestPlanDocument(t *testing.T) {
	s := newSandbox(t)
	web := s.deployment("web", 3)

	first := s.cascade().run("plan", "deploy/web", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(web...)...)

	if first.APIVersion != "cascade/v1" || first.Policy != "foreground" || first.Verdict != "clear" {
		t.Errorf("wrong heading\n%s", first.from)
	}
	want := objectJSON{refJSON: refJSON{s.cluster.Name, "apps/v1", "ReplicaSet", s.name, web[1].GetName(), web[1].GetUID()}}
	if got := first.object(want.UID); got.refJSON != want.refJSON || got.Reason != "OwnerDeleted" || got.Parent.UID != web[0].GetUID() {
		t.Errorf("the ReplicaSet is %#v", got)
	}
	if second := s.cascade().run("plan", "deploy/web", "-o", "json").plan(); !slices.Equal(first.Objects, second.Objects) {
		t.Errorf("the order is not stable:\n%v\n%v", first.Objects, second.Objects)
	}
}

func TestEveryFormatNamesWhatGoes(t *testing.T) {
	s := newSandbox(t)
	s.configMap("the-dependent", under(s.configMap("the-owner")))
	s.configMap("the-neighbour")
	for _, format := range planFormats {
		got := s.cascade().run("plan", "cm/the-owner", "-o", format).wantExit(0)
		if !strings.Contains(got.stdout, "the-owner") || !strings.Contains(got.stdout, "the-dependent") || strings.Contains(got.stdout, "the-neighbour") {
			t.Errorf("wrong objects\n%s", got)
		}
	}
}

func TestTargetsAreKubectls(t *testing.T) {
	s := newSandbox(t)
	elsewhere := sandboxIn(t, s.cluster, uniqueName(t))
	labelled := func(o *unstructured.Unstructured) { o.SetLabels(map[string]string{"group": s.name}) }
	s.configMap("a", labelled)
	s.configMap("b")
	elsewhere.configMap("c", labelled)

	for args, want := range map[string][]string{
		"cm/a":                                {"ConfigMap/a"},
		"configmaps.v1. a":                    {"ConfigMap/a"},
		"configmap a b":                       {"ConfigMap/a", "ConfigMap/b"},
		"cm/a configmap/a":                    {"ConfigMap/a"},
		"cm/a sa/default":                     {"ConfigMap/a", "ServiceAccount/default"},
		"cm --all":                            {"ConfigMap/a", "ConfigMap/b", "ConfigMap/kube-root-ca.crt"},
		"cm --field-selector metadata.name=b": {"ConfigMap/b"},
		"cm a missing --ignore-not-found":     {"ConfigMap/a"},
		"cm -l group=" + s.name:               {"ConfigMap/a"},
		"cm -A -l group=" + s.name:            {"ConfigMap/a", "ConfigMap/c"},
		"cm/c --namespace " + elsewhere.name:  {"ConfigMap/c"},
	} {
		s.cascade().withFlags("-o", "json").run(strings.Fields("plan "+args)...).wantExit(0).plan().wantFate("deleted", want...)
	}
}

func TestDataLossStandsLastWithItsSize(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("owner")
	_, lost := s.boundClaim("lost", "Delete", under(owner))
	_, retained := s.boundClaim("retained", "Retain", under(owner))

	plan := s.cascade().run("plan", "cm/owner", "-o", "json").wantExit(0).plan().wantFate("kept", kindNames(retained)...)
	if len(plan.DataLoss) != 1 || plan.DataLoss[0].Object.UID != lost.GetUID() || !strings.Contains(plan.DataLoss[0].What, "200Gi") {
		t.Errorf("the data loss is %v", plan.DataLoss)
	}

	screen := s.cascade().run("plan", "cm/owner").wantOutput("200Gi", "PersistentVolumeClaim/lost", "Retain")
	if strings.Index(screen.stdout, "Data loss") < strings.Index(screen.stdout, "PersistentVolumeClaim/retained") {
		t.Errorf("the data loss is not below the tree\n%s", screen)
	}
}

func TestRulesChainFromAClusterRoleToAVolume(t *testing.T) {
	s := newSandbox(t)
	role := s.clusterRole(s.name)
	s.patch(s.namespace, `{metadata: {ownerReferences: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: $NS, uid: "`+string(role.GetUID())+`"}]}}`)
	claim, volume := s.boundClaim("data", "Delete")

	s.cascade().run("delete", "clusterrole", s.name, "--yes", "--allow-data-loss").wantExit(0).wantOutput(volume.GetName())

	s.want(stateGone, role, s.namespace, claim, volume)
}

func TestAnObjectThatComesBackNamesItsMaker(t *testing.T) {
	s := newSandbox(t)
	web := s.deployment("web", 1)

	s.cascade().run("plan", "rs", web[1].GetName()).wantExit(0).wantOutput("kubectl cascade delete deployment.apps/web")
	s.cascade().run("plan", "pod", web[2].GetName()).wantExit(0).wantOutput("Made again by ReplicaSet/" + web[1].GetName())
	s.cascade().run("delete", "pod", web[2].GetName(), "--yes").wantExit(0)

	s.want(stateGone, web[2])
	s.want(stateKept, web[0], web[1], s.awaitListed("v1", "Pod", "app=web", 1)[0])
}

func TestANewCRDIsSeenAndItsVersionsCountOnce(t *testing.T) {
	s := soloSandbox(t)
	owner := s.configMap("owner")
	p := s.cascade()
	kubectl := exec.Command(s.cluster.Lab.Binaries.Kubectl, "get", "configmaps") // fills kubectl's discovery cache
	kubectl.Env = p.env
	check(t, kubectl.Run())
	p.run("plan", "cm/owner").wantExit(0)

	s.widgetCRD("v1", "v2", "v1beta1")
	s.widget("new", under(owner))
	eventually(t, func() error { // each version is published in its own time
		_, _, err := s.cluster.Client.Discovery().ServerGroupsAndResources()
		return err
	})

	p.run("plan", "cm/owner", "-o", "json").wantExit(0).plan().wantFate("deleted", "ConfigMap/owner", "Widget/new")
	p.run("plan", "widgets."+s.name+".example.com/new", "-o", "json").wantExit(0).plan().wantFate("deleted", "Widget/new")
}

func TestAnEventCountsOnce(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: v1, kind: Event, metadata: {name: note}, involvedObject: {kind: Pod, namespace: $NS, name: p}}`)

	s.cascade().run("plan", "namespace", s.name, "-o", "json").wantExit(0).plan().
		wantFate("deleted", "Namespace/"+s.name, "Event/note", "ServiceAccount/default", "ConfigMap/kube-root-ca.crt")
}

func TestKubectlRunsThePlugin(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	path := filepath.Dir(pluginPath) + string(os.PathListSeparator) + os.Getenv("PATH")
	kubectl := exec.Command(s.cluster.Lab.Binaries.Kubectl, "cascade", "delete", "cm/a", "--yes")
	kubectl.Env = s.cascade().withEnv("PATH=" + path).env

	if out, err := kubectl.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	s.want(stateGone, pair...)
	s.cascade().run("plan", "--help").wantExit(0).wantOutput("kubectl cascade plan")
}
