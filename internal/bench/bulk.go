package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// These trials delete thousands of objects that have no owner, and bring them back.

func bulkTrials(scale float64) []trial {
	count, chart := scaled(5000, scale), chartDelete(scaled(200, scale))
	return []trial{
		fullNamespaceDelete(count), crdDelete(count), selectorDelete(count), chart, untilPodsHaveGone(chart),
		undoVersusCreate(count), backupMemory(scaled(2000, scale)),
	}
}

// bulk is a number of alike objects.
type bulk struct {
	count, size int
	kind        string // as JSON's fields
}

const (
	configMapKind = `"apiVersion": "v1", "kind": "ConfigMap"`
	thingKind     = `"apiVersion": "g1.` + crdDomain + `/v1", "kind": "Thing1"`
	thingCRD      = "thing1s.g1." + crdDomain
)

func (b bulk) manifest(namespace string, i int) string {
	return fmt.Sprintf(`{%s, "metadata": {"name": "bulk-%d", "namespace": %q, "labels": {"bulk": "yes"}}, "data": {"v": %q}}`, b.kind, i, namespace, noiseText(b.size))
}

// in makes those of the objects that are not there.
func (b bulk) in(namespace string) preparation {
	return func(ctx context.Context, r *rig) error {
		return createMany(ctx, r.cluster, b.count, func(ctx context.Context, c *lab.Cluster, i int) error {
			return unlessExists(createFrom(ctx, c, b.manifest(namespace, i)))
		})
	}
}

func inTurn(preparations ...preparation) preparation {
	return func(ctx context.Context, r *rig) error {
		for _, prepare := range preparations {
			if err := prepare(ctx, r); err != nil {
				return err
			}
		}
		return nil
	}
}

func running(line string) preparation {
	return func(ctx context.Context, r *rig) error { return r.run(ctx, line) }
}

func writing(name string, content func() string) preparation {
	return func(_ context.Context, r *rig) error {
		name := filepath.Join(r.cluster.Lab.Dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return err
		}
		return os.WriteFile(name, []byte(content()), 0o600)
	}
}

// configMapsLeft wants that many of a bulk's ConfigMaps to be there.
func configMapsLeft(want int) check {
	return func(ctx context.Context, c *lab.Cluster, _ []byte) error {
		list, err := c.Client.CoreV1().ConfigMaps("").List(ctx, metav1.ListOptions{LabelSelector: "bulk=yes"})
		if err == nil && len(list.Items) != want {
			return fmt.Errorf("there are %d ConfigMaps, expected %d", len(list.Items), want)
		}
		return err
	}
}

// versusKubectl has both delete the same targets, each by its default policy.
func versusKubectl(work, targets string, prepare preparation, done check, g goal) trial {
	return trial{
		work: work, prepare: prepare, goal: g, slow: true,
		ours: command{line: "kubectl cascade delete --yes " + targets, check: done},
		peer: command{name: "kubectl delete", line: "kubectl delete " + targets, check: done},
	}
}

func fullNamespaceDelete(count int) trial {
	prepare := inTurn(freshNamespace, bulk{count, 1000, configMapKind}.in("doomed"))
	return versusKubectl(fmt.Sprintf("`delete` of a Namespace of %d objects", count), "ns/doomed", prepare, namespaceGone, speedup(1.7))
}

func crdDelete(count int) trial {
	define := func(ctx context.Context, r *rig) error { return createCRD(ctx, r.cluster, 1) }
	crdGone := func(ctx context.Context, c *lab.Cluster, _ []byte) error {
		return gone("CRD", c.Client.Discovery().RESTClient().Get().AbsPath("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", thingCRD).Do(ctx).Error())
	}
	prepare := inTurn(define, bulk{count, 1000, thingKind}.in(namespace))
	t := versusKubectl(fmt.Sprintf("`delete` of a CRD with %d instances", count), "crd/"+thingCRD, prepare, crdGone, speedup(2).orFloor("the bare requests"))
	t.third = &command{line: "bare " + thingCRD + " v1", check: crdGone}
	return t
}

func selectorDelete(count int) trial {
	prepare := bulk{count, 1000, configMapKind}.in(namespace)
	t := versusKubectl(fmt.Sprintf("`delete` of %d targets by selector", count), "cm -l bulk=yes -n "+namespace, prepare, configMapsLeft(0), speedup(2))
	// kubectl confirms only five deletes a second, which would take a quarter of an hour.
	t.peer.name, t.peer.line = t.peer.name+" --wait=false", t.peer.line+" --wait=false"
	return t
}

// chartDelete has a chart of apps of four objects each.
func chartDelete(count int) trial {
	findHelm := func(ctx context.Context, r *rig) error {
		helm, err := lab.FindHelm(ctx, lab.Helm4)
		r.path = append([]string{filepath.Dir(helm)}, r.path...)
		return err
	}
	apps := count / 4
	templates := func() string {
		var items strings.Builder
		for i := range apps {
			items.WriteString(strings.NewReplacer("nodeName:", "hostname:", "tier: web", `bulk: "yes"`).Replace(appManifest(namespace, i)))
		}
		return strings.NewReplacer("\n- ", "\n---\n", "\n  ", "\n").Replace(items.String())
	}
	const release = "chart -n " + namespace
	return trial{
		work: fmt.Sprintf("`delete` of a chart of %d objects", count), slow: true, goal: speedup(2).orFloor("a bare helm uninstall"),
		prepare: inTurn(
			findHelm,
			func(ctx context.Context, r *rig) error { return awaitPods(ctx, r.cluster, namespace, 0) },
			writing("chart/Chart.yaml", func() string { return "{apiVersion: v2, name: chart, version: 1.0.0}" }),
			writing("chart/templates/apps.yaml", templates),
			running("helm install --qps=1000 --burst-limit=1000 chart ./"+release),
			func(ctx context.Context, r *rig) error { return awaitPods(ctx, r.cluster, namespace, apps*appPods) },
		),
		ours:  command{line: "kubectl cascade delete --yes --release " + release, check: deploymentGone},
		peer:  command{name: "helm uninstall --wait", line: "helm uninstall --wait " + release, check: configMapsLeft(0)},
		third: &command{line: "helm uninstall " + release, check: configMapsLeft(0)},
	}
}

// untilPodsHaveGone has helm make the promise that we do. By default it waits only for what the manifest holds.
func untilPodsHaveGone(t trial) trial {
	const flag = " --cascade=foreground"
	t.work, t.goal, t.third = t.work+", and its Pods", speedup(2), nil
	t.peer = command{name: t.peer.name + flag, line: t.peer.line + flag, check: deploymentGone}
	return t
}

func undoVersusCreate(count int) trial {
	objects := bulk{count, 1000, configMapKind}
	manifests := func() string {
		var all strings.Builder
		for i := range count {
			all.WriteString(objects.manifest(namespace, i) + "\n")
		}
		return all.String()
	}
	return trial{
		work: fmt.Sprintf("`undo` of %d objects", count), slow: true, goal: speedup(3),
		prepare: inTurn(objects.in(namespace), writing("bulk.json", manifests), running("kubectl cascade delete --yes cm -l bulk=yes -n "+namespace)),
		ours:    command{line: "kubectl cascade undo --yes", check: configMapsLeft(count)},
		peer:    command{name: "kubectl create -f", line: "kubectl create -f bulk.json", check: configMapsLeft(count)},
	}
}

func backupMemory(count int) trial {
	const line = "kubectl-cascade delete --yes cm -l bulk=yes -n " + namespace
	of := func(size int) preparation {
		return inTurn(running(line+" --backup=none"), bulk{count, size, configMapKind}.in(namespace))
	}
	return trial{
		work: fmt.Sprintf("`delete` of %d objects of 100 kB", count), slow: true, goal: memoryWithin(1.2),
		ours: command{line: line, check: configMapsLeft(0), prepare: of(100_000)},
		peer: command{name: "the same, of 1 kB", line: line, check: configMapsLeft(0), prepare: of(1000)},
	}
}
