package e2e

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

func kubectl(t *testing.T, c *lab.Cluster, args string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), c.Lab.Binaries.Kubectl, strings.Fields(args)...)
	cmd.Env = c.Lab.Env()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("kubectl %s: %v\n%s", args, err, out)
	}
	return string(out)
}

// runDatabaseOperator gives each Database a Secret with a new password, whenever it finds none.
func runDatabaseOperator(s sandbox) {
	database := customKindOf("example.com/v1", "Database", "Namespaced")
	database.withStatus = true
	database.install(s.t, s.cluster)
	s.add(`{apiVersion: example.com/v1, kind: Database, metadata: {name: orders}, spec: {size: 1}, status: {initialized: true, observedGeneration: 1}}`)
	databases := s.cluster.Dynamic.Resource(database.resource()).Namespace(s.name)
	reconcileUntilTestEnds(s.t, func(ctx context.Context) {
		if db, err := databases.Get(ctx, "orders", metav1.GetOptions{}); err == nil && db.GetDeletionTimestamp() == nil {
			secret := &corev1.Secret{StringData: map[string]string{"password": rand.Text()}}
			secret.Name, secret.OwnerReferences = "orders-password", []metav1.OwnerReference{*metav1.NewControllerRef(db, db.GroupVersionKind())}
			_, _ = s.cluster.Client.CoreV1().Secrets(s.name).Create(ctx, secret, metav1.CreateOptions{}) // it usually exists
		}
	})
}

// openShop makes the shop, with its history and its finished work.
func openShop(t *testing.T) (sandbox, helm) {
	c := startLab(t, lab.Spec{Name: "undo", ControllerFlags: append([]string{"--pvclaimbinder-sync-period=2s"}, lab.FastControllers...)}).Clusters[0]
	s := sandbox{t: t, cluster: c, name: "shop"}
	eventually(t, func() error { // a Pod may come before its Namespace's default account
		cmd := exec.CommandContext(t.Context(), c.Lab.Binaries.Kubectl, "apply", "--server-side", "-f", "testdata/shop.yaml")
		cmd.Env = c.Lab.Env()
		return cmd.Run()
	})
	s.awaitListed("apps/v1", "ControllerRevision", "app in (db, agent)", 2)
	kubectl(t, c, "-n shop set image statefulset/db daemonset/agent main=example.invalid/next:2")
	kubectl(t, c, "-n shop create job report-1 --from=cronjob/report")
	for job, phase := range map[string]string{"finished": "Succeeded", "report-1": "Succeeded", "failed": "Failed"} {
		_, err := c.Patch(t.Context(), s.awaitListed("v1", "Pod", "job-name="+job, 1)[0], yamlValue(t, "status: {phase: "+phase+"}"), "status")
		check(t, err)
	}
	kubectl(t, c, "-n shop wait job/finished job/report-1 --for=condition=Complete")
	kubectl(t, c, "-n shop wait job/failed --for=condition=Failed")
	kubectl(t, c, "-n shop wait pvc --all --for=jsonpath={.status.phase}=Bound")
	runDatabaseOperator(s)
	h := s.helm(lab.Helm4)
	h.run("install", "site", "testdata/site")
	return s, h
}

func TestAShopGoesRound(t *testing.T) {
	t.Parallel()
	s, h := openShop(t)
	before := s.settled()
	public, private := newKey(t)
	p := cascade(t, s.cluster.Lab).withEnv("CASCADE_ENCRYPT_TO=" + public)

	p.run("delete", "namespace/shop", "--keep-data", "--yes").wantExit(0).wantOutput("undo --identity KEY can bring it back.")
	p.run("undo", "--yes").wantExit(1).wantOutput("--identity", "Nothing was created")
	p.run("undo", "--identity", private, "--dry-run").wantExit(0).wantOutput("Namespace/shop", "4 PersistentVolumeClaims")
	p.run("undo", "--identity", private, "--yes").wantExit(0)
	s.awaitContents(before)
	time.Sleep(5 * time.Second) // for whatever would be doubled or collected
	s.awaitContents(before)
	p.run("undo", "--identity", private, "--yes").wantExit(0).wantOutput("there already")

	// And again, killed on the way.
	p.run("delete", "namespace/shop", "--keep-data", "--yes").wantExit(0)
	for _, write := range []int{9, 17, 11, 14, 20} {
		s.killedAt(p, write, write%2 == 0, "undo", "--identity", private, "--yes")
	}
	p.run("undo", "--identity", private, "--yes").wantExit(0)
	s.awaitContents(before)

	h.run("upgrade", "site", "testdata/site", "--set", "colour=blue")
	kubectl(t, s.cluster, "apply --server-side -f "+tempFile(t, "settings.yaml", "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}, data: {colour: blue}}"))
	for _, workload := range []string{"deployment/web", "statefulset/db"} {
		if said := kubectl(t, s.cluster, "-n shop rollout undo "+workload); !strings.Contains(said, "rolled back") {
			t.Errorf("rollout undo %s: %s", workload, said)
		}
	}

	// With neither flag, what is missing is named, and nothing stands in for it.
	p = cascade(t, s.cluster.Lab)
	p.run("delete", "namespace/shop", "--allow-data-loss", "--yes").wantExit(0).wantOutput("but not the lost data or 6 Secrets")
	p.run("undo", "--dry-run").wantExit(3).wantOutput("StatefulSet/db will make a new, empty one", "Database/orders may make a new one")
	if undone := p.run("undo", "--yes").wantExit(3).wantOutput("Secret/frozen"); strings.Count(undone.stdout, "its volume shop-uploads was destroyed") != 1 {
		t.Errorf("want the lost volume named once:\n%s", undone)
	}
	if now := s.contents(); now["Secret/frozen"] != nil || now["PersistentVolumeClaim/uploads"] != nil || now["PersistentVolumeClaim/archive"]["status"] != "Bound" {
		t.Errorf("want only the retained volume back, and no empty Secret or claim: %v", slices.Sorted(maps.Keys(now)))
	}
}

func TestGraphsGoRound(t *testing.T) {
	t.Parallel()
	kinds := []string{"ConfigMap", "Secret", "ReplicaSet", "CronJob", "Pod"}
	first := numberFromEnv(t, "CASCADE_SEED", 0)
	for seed := first; seed < first+numberFromEnv(t, "CASCADE_GRAPHS", 12); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s, random := newSandbox(t), mathrand.New(mathrand.NewPCG(seed, 17))
			objects := s.randomOwners(random)
			before := s.settled(kinds...)
			public, private := newKey(t)
			p := s.cascade()
			target := kindNames(objects[random.IntN(2)])[0]
			policy := []string{"foreground", "background", "orphan"}[random.IntN(3)]
			if p.run("delete", target, "--policy", policy, "--encrypt-to", public, "--yes").wantExit(0, 1).exit == 1 {
				target = "namespace/" + s.name // its outcome was a race, or could not be promised
				p.run("delete", target, "--encrypt-to", public, "--yes").wantExit(0)
			}
			s.killedAt(p, 1+random.IntN(3*len(objects)), random.IntN(2) == 0, "undo", "--identity", private, "--yes")
			p.run("undo", "--identity", private, "--yes").wantExit(0)
			s.awaitCollector()
			s.awaitContents(before, kinds...)
		})
	}
}

// randomOwners makes objects of several kinds, each with up to three owners. One reference in some graphs closes a cycle.
func (s sandbox) randomOwners(random *mathrand.Rand) (objects []*unstructured.Unstructured) {
	const pod = `template: {metadata: {labels: {app: NAME}}, spec: {restartPolicy: RESTART, containers: [{name: main, image: example.invalid/app}]}}`
	manifests := []string{
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: NAME}, data: {key: NAME}}`,
		`{apiVersion: v1, kind: Secret, metadata: {name: NAME}, stringData: {key: NAME}}`,
		`{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: NAME}, spec: {selector: {matchLabels: {app: NAME}}, ` + strings.Replace(pod, "RESTART", "Always", 1) + `}}`,
		`{apiVersion: batch/v1, kind: CronJob, metadata: {name: NAME}, spec: {schedule: "0 0 29 2 *", jobTemplate: {spec: {` + strings.Replace(pod, "RESTART", "Never", 1) + `}}}}`,
	}
	for i := range 4 + random.IntN(8) {
		var traits []trait
		for _, owner := range random.Perm(i)[:min(i, random.IntN(4))] {
			traits = append(traits, referTo(objects[owner], random.IntN(2) == 0, len(traits) == 0 && random.IntN(2) == 0))
		}
		objects = append(objects, s.add(strings.ReplaceAll(manifests[random.IntN(len(manifests))], "NAME", fmt.Sprint("o", i)), traits...))
	}
	if last := objects[len(objects)-1]; random.IntN(3) == 0 {
		s.patch(objects[0], fmt.Sprintf(`{metadata: {ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %q}]}}`, last.GetAPIVersion(), last.GetKind(), last.GetName(), last.GetUID()))
	}
	return objects
}
