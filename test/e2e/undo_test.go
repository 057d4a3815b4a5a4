package e2e

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
	"github.com/kubectl-cascade/kubectl-cascade/internal/standin"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	check(t, err)
	return string(content)
}

func TestABackupIsPrivateAndHoldsNoSecretInTheClear(t *testing.T) {
	s := newSandbox(t)
	owner, file := s.configMap("owner"), filepath.Join(t.TempDir(), "backup")
	s.add(`{apiVersion: v1, kind: Secret, metadata: {name: plain}, stringData: {password: hunter2}}`, under(owner))
	s.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: carrier}, data: {manifest: "kind: Secret\nstringData: {password: hunter2}"}}`, under(owner))
	s.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: sh.helm.release.v1.a.v1}, data: {release: hunter2}}`, under(owner))
	p, proxy := s.proxied()
	p.run("delete", "cm/owner", "--yes", "--backup", file).wantExit(0).wantOutput("but not 3 Secrets")

	info, err := os.Stat(file)
	check(t, err)
	if saved := readFile(t, file); info.Mode().Perm() != 0o600 || strings.Contains(saved, "hunter2") || strings.Contains(saved, "aHVudGVyMg") {
		t.Errorf("the backup has mode %s, and holds:\n%s", info.Mode(), saved)
	}
	for _, r := range proxy.Requests() {
		if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/secrets/plain") {
			t.Errorf("the Secret was read: %s", r)
		}
	}
	p.run("undo", "--list").wantExit(0).wantOutput("ConfigMap/owner", file)
	p.run("undo", "--yes").wantExit(3).wantOutput("Secret/plain", "1 restored, 3 cannot come back")
}

func TestABackupListsWhatItCanAndMissesNothing(t *testing.T) {
	s := newSandbox(t)
	const each = 40
	for _, batch := range []string{"a", "b", "c", "d"} { // the order of a list
		for i := range each {
			s.add(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %[1]s-%[2]d, labels: {batch: %[1]s}}}`, batch, i))
		}
	}
	for _, want := range []struct {
		batch  string
		byName int
	}{{"d", each}, {"a", 0}} {
		p, proxy := s.proxied()
		p.run("delete", "cm", "-l", "batch="+want.batch, "--yes").wantExit(0)
		byName := slices.DeleteFunc(proxy.Requests(), func(r lab.Request) bool {
			return r.Method != http.MethodGet || !strings.Contains(r.URL.Path, "/configmaps/")
		})
		if len(byName) != want.byName {
			t.Errorf("%d objects of batch %s were read by name, want %d", len(byName), want.batch, want.byName)
		}
		p.run("undo", "--yes").wantExit(0).wantOutput(fmt.Sprint(each, " restored"))
	}
}

func TestADeleteWhoseBackupFails(t *testing.T) {
	s := newSandbox(t)
	target, notAFolder := s.configMap("target"), tempFile(t, "file", "precious")
	p := s.cascade().withFlags("cm/target", "--yes")
	p.run("delete", "--backup", notAFolder).wantExit(1).wantOutput("never overwritten", "Nothing was deleted")
	p.run("delete", "--backup", filepath.Join(notAFolder, "backup")).wantExit(1).wantOutput("Nothing was deleted")
	p.run("delete", "--encrypt-to", "").wantExit(1).wantOutput("--encrypt-to is empty")
	_, private := newKey(t)
	for _, key := range []string{private, readFile(t, private)} {
		if got := p.run("delete", "--encrypt-to", key).wantExit(1).wantOutput("private key"); strings.Contains(got.output(), "AGE-SECRET") {
			t.Errorf("the key is printed\n%s", got)
		}
	}
	for _, key := range []string{"no-such-file.pub", tempFile(t, "empty.pub", "# nobody\n"), notAFolder} {
		p.run("delete", "--encrypt-to", key).wantError("no public key")
	}
	s.want(stateKept, target)
	p.withEnv("XDG_STATE_HOME=" + notAFolder).run("delete").wantExit(0).wantOutput("There is no backup")
}

func TestUndoRefusesWhatItCannotTrust(t *testing.T) {
	s := newSandbox(t)
	target, file := s.configMap("target"), filepath.Join(t.TempDir(), "backup")
	p := s.cascade()
	p.run("undo", "--yes").wantExit(1).wantOutput("no backup")
	p.run("delete", "cm/target", "--yes", "--backup", file).wantExit(0)
	saved := readFile(t, file)
	for content, cause := range map[string]string{
		saved[:len(saved)/2]: "damaged|cut short", strings.Replace(saved, `"name":"target"`, `"name":"tarGet"`, 1): "checksum",
		strings.ReplaceAll(saved, "\n", "\r\n"): "line endings", "\ufeff" + saved: "byte-order mark", "": "cut short",
	} {
		if got := p.run("undo", tempFile(t, "bad", content), "--yes").wantExit(1); !regexp.MustCompile(cause).MatchString(got.stderr) {
			t.Errorf("want %q\n%s", cause, got)
		}
	}
	huge := tempFile(t, "huge", saved)
	check(t, os.Truncate(huge, 2<<30))
	p.run("undo", huge, "--yes").wantExit(1).wantOutput("larger than the limit")
	p.run("undo").wantExit(1).wantOutput("add --yes")
	cascade(t, s.cluster.Lab).withContexts(startProxy(t, s.cluster, anotherCluster).Context).run("undo", file, "--yes").wantExit(1).wantOutput("another cluster")
	if s.get(target) != nil {
		t.Fatal("something was created")
	}
}

// anotherCluster has a proxy's cluster pass for another, by its kube-system.
func anotherCluster(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = strings.Replace(r.URL.Path, "namespaces/kube-system", "namespaces/kube-public", 1)
		next.ServeHTTP(w, r)
	})
}

func TestUndoAsksAndTakesAnSSHKeyWithAPassphrase(t *testing.T) {
	s := newSandbox(t)
	secret := s.add(`{apiVersion: v1, kind: Secret, metadata: {name: target}, stringData: {password: hunter2}}`)
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	sshPublic, err := ssh.NewPublicKey(public)
	check(t, err)
	block, err := ssh.MarshalPrivateKeyWithPassphrase(private, "", []byte("sesame"))
	check(t, err)
	p := s.cascade()
	run := p.startInTerminal("delete", "secret/target")
	run.awaitOutput("undo cannot bring it back: a Secret is saved only with --encrypt-to.")
	run.awaitOutput("[y/N]")
	run.answer("n")
	run.wait().wantExit(1)
	p.run("undo", "--list").wantExit(0).wantOutput("No backups")

	colleague, theirs := newKey(t)
	mine := string(ssh.MarshalAuthorizedKey(sshPublic))
	team := tempFile(t, "team.pub", "\ufeff# saved on Windows\r\n"+strings.TrimSpace(mine)+"\r\n\r\n"+colleague+"\r\n")
	p.run("delete", "secret/target", "--yes", "--encrypt-to", mine, "--encrypt-to", team).wantExit(0).wantOutput("undo --identity KEY can")
	p.run("undo", "--dry-run", "--identity", theirs).wantExit(0)
	_, other := newKey(t)
	p.run("undo", "--yes", "--identity", other).wantExit(1).wantOutput("another key")
	run = p.startInTerminal("undo", "--identity", tempFile(t, "id_ed25519", string(pem.EncodeToMemory(block))))
	run.awaitOutput("Passphrase")
	run.answer("sesame")
	run.awaitOutput("[y/N]")
	run.answer("y")
	run.wait().wantExit(0)
	if textOf(s.get(secret), "data", "password") != textOf(secret, "data", "password") {
		t.Error("the Secret is not back")
	}
}

func TestUndoWaitsForTheDeleteAndAResumedOneKeepsItsBackup(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("owner")
	held, first := s.configMap("held", under(owner), onHold), s.configMap("first", under(owner))
	p := s.cascade()
	p.run("delete", "cm/owner", "--yes", "--timeout=2s").wantExit(2)
	s.await(stateGone, first)
	p.run("undo", "--yes", "--timeout=1s").wantExit(1).wantOutput("still under way", "Nothing was created")
	p.run("delete", "cm/owner", "--yes", "--timeout=1s").wantExit(2)
	if listed := p.run("undo", "--list").stdout; strings.Count(listed, "ConfigMap/owner") != 1 {
		t.Errorf("want one backup:\n%s", listed)
	}
	late := s.configMap("late")
	p.run("delete", "cm/owner", "cm/late", "--yes", "--timeout=1s").wantExit(2)

	run := p.start("undo", "--yes", "--timeout=2m")
	run.awaitOutput("Waiting")
	s.release(held)
	run.wait().wantExit(0)
	if s.get(first) == nil || s.get(first).GetOwnerReferences()[0].UID != s.get(owner).GetUID() || s.get(late) == nil {
		t.Error("what went before the delete was resumed is not back under its owner")
	}
}

func TestUndoNeverOverwrites(t *testing.T) {
	s := newSandbox(t)
	owner := s.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: owner}, data: {from: before}}`)
	dependent := s.configMap("dependent", under(owner))
	service := s.add(`{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, ports: [{port: 80}]}}`)
	p := s.cascade()
	p.run("delete", "cm/owner", "svc/web", "--yes").wantExit(0)
	s.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: owner}, data: {from: after}}`)
	s.add(`{apiVersion: v1, kind: Service, metadata: {name: squatter}, spec: {ports: [{port: 80}], clusterIP: ` + textOf(service, "spec", "clusterIP") + `}}`)

	p.run("undo", "--yes").wantExit(3).wantOutput("another object has its name", "its owner, ConfigMap/owner", "has taken its address")
	ports := func(o *unstructured.Unstructured) string {
		return fmt.Sprint(o.Object["spec"].(map[string]any)["ports"])
	}
	if textOf(s.get(owner), "data", "from") != "after" || s.get(dependent) != nil || ports(s.get(service)) != ports(service) {
		t.Error("want the new ConfigMap left alone, its namesake's dependent not made, and the Service's port kept")
	}
}

func TestUndoKeepsAPartitionedRolloutWhereItWas(t *testing.T) {
	s := newSandbox(t)
	set := s.add(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 2, podManagementPolicy: Parallel, selector: {matchLabels: {app: db}},
  updateStrategy: {rollingUpdate: {partition: 2}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "example.invalid/db:1"}]}}}}`)
	old := s.awaitListed("v1", "Pod", "app=db", 2)[0].GetLabels()["controller-revision-hash"]
	s.patch(set, `{spec: {template: {spec: {containers: [{name: main, image: "example.invalid/db:2"}]}}}}`)
	s.awaitListed("apps/v1", "ControllerRevision", "app=db", 2)
	s.settled("StatefulSet")
	p := s.cascade()
	p.run("delete", "sts/db", "--yes").wantExit(0)
	p.run("undo", "--yes").wantExit(0)
	s.settled("StatefulSet")
	if s.awaitListed("v1", "Pod", "controller-revision-hash="+old, 2); textOf(s.get(set), "status", "currentRevision") != old {
		t.Errorf("the rollout has moved: %v", s.get(set).Object["status"])
	}
}

func TestANamespaceAdminIsToldWhatWillNotComeBack(t *testing.T) {
	s := newSandbox(t)
	job := s.add(`{apiVersion: batch/v1, kind: Job, metadata: {name: done}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: example.invalid/app}]}}}}`)
	_, err := s.cluster.Patch(t.Context(), s.awaitListed("v1", "Pod", "job-name=done", 1)[0], yamlValue(t, "status: {phase: Succeeded}"), "status")
	check(t, err)
	kubectl(t, s.cluster, "wait job/done --for=condition=Complete -n "+s.name)
	s.deployment("web", 1)
	p := s.through(s.user("admin"))
	p.run("delete", "job/done", "deploy/web", "--yes", "--allow-incomplete=forbidden").wantExit(0).wantOutput("1 object that it cannot restore")
	p.run("undo", "--yes").wantExit(3).wantOutput("left suspended", "3 restored")
	if suspended, _, _ := unstructured.NestedBool(s.get(job).Object, "spec", "suspend"); !suspended {
		t.Error("the finished Job runs again")
	}
}

func TestAWebhookComesBackOnlyAfterItsBackend(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: v1, kind: Service, metadata: {name: guard}, spec: {selector: {app: guard}, ports: [{port: 443}]}}`)
	beReady := func() { // there is no kubelet, and the controller writes Endpoints only when their Service or a Pod changes
		s.awaitListed("v1", "Endpoints", "", 1)
		kubectl(t, s.cluster, `patch endpoints/guard -p {"subsets":[{"addresses":[{"ip":"192.0.2.1"}],"ports":[{"port":443}]}]} -n `+s.name)
	}
	beReady()
	// It matches nothing, so its backend is never dialled.
	webhook := s.add(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $NS}, webhooks: [
  {name: guard.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {namespace: $NS, name: guard}}}]}`)
	p := s.cascade()
	p.run("delete", "svc/guard", "validatingwebhookconfiguration/"+s.name, "--yes").wantExit(0)
	p.run("undo", "--yes", "--timeout=1s").wantExit(3).wantOutput("is not ready yet")
	if s.get(webhook) != nil {
		t.Fatal("the webhook is back before its backend")
	}
	beReady()
	p.run("undo", "--yes").wantExit(0).wantOutput("1 restored")
}

func TestUndoJoinsObjectsToTheirKeptData(t *testing.T) {
	t.Parallel()
	c := startLab(t, lab.Spec{Name: "kept", ControllerFlags: lab.FastControllers}).Clusters[0]
	_, err := standin.Snapshots.Start(t.Context(), c)
	check(t, err)
	s := sandboxIn(t, c, "kept")
	s.widgetCRD("v1")
	rule := func(name, adopt string) string {
		return fmt.Sprintf("---\n{apiVersion: cascade/v1, kind: Rule, name: %s, match: {label: %[1]s}, loses: [{what: a bucket, keep: {annotation: keep, value: 'yes'}, %s}]}\n", name, adopt)
	}
	rules := tempFile(t, "rules.yaml", rule("adopting", `adopt: '{"metadata": {"annotations": {"adopt": "yes"}}}'`)+rule("forgetting", ""))
	labelled := func(key string) trait {
		return func(o *unstructured.Unstructured) { o.SetLabels(map[string]string{key: ""}) }
	}
	adopting, forgetting := s.widget("a", labelled("adopting")), s.widget("b", labelled("forgetting"))
	nightly := s.add(`{apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: nightly}, spec: {source: {persistentVolumeClaimName: data}}}`)
	eventually(t, func() error {
		if ready, _, _ := unstructured.NestedBool(s.get(nightly).Object, "status", "readyToUse"); !ready {
			return errors.New("the snapshot is not ready")
		}
		return nil
	})

	p := s.cascade()
	p.run("delete", "namespace/kept", "crd/widgets.kept.example.com", "--keep-data", "--rules", rules, "--yes").wantExit(0).wantOutput("1 object that it cannot restore")
	p.run("undo", "--yes").wantExit(3).wantOutput("Widget/b", "not known to take up what was kept")
	if annotations := s.get(adopting).GetAnnotations(); !maps.Equal(annotations, map[string]string{"adopt": "yes"}) || s.get(forgetting) != nil {
		t.Errorf("want one Widget, told to adopt and without the edit: %v", annotations)
	}
	content := textOf(s.get(nightly), "spec", "source", "volumeSnapshotContentName")
	if handle := kubectl(t, c, "get volumesnapshotcontent/"+content+" -o jsonpath={.spec.source.snapshotHandle}"); handle != "snap-07f3" {
		t.Errorf("the VolumeSnapshot imports %q", handle)
	}
	p.run("undo", "--yes").wantExit(3).wantOutput("1 cannot come back")
}
