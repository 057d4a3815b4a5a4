package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// matrixScenario is one delete that the matrix spoils in every way.
type matrixScenario struct {
	name             string
	build            func(s sandbox, name string) matrixFixture // the name is from matrixName
	saved            bool                                       // it is planned without faults, and deleted with --plan
	losses, switches int                                        // how many its plan has
	delay            time.Duration                              // how long Kubernetes waits before it begins
}

// matrixFixture is a fresh copy of a scenario's objects.
type matrixFixture struct {
	args         []string                     // the target, and the policy
	doomed, kept []*unstructured.Unstructured // the target is the first of the doomed

	// straggler, if set, is one of the doomed that is on hold, and that the target does not wait for. Without it all
	// would go so fast that a plugin that stopped following too early would seem to be right.
	straggler *unstructured.Unstructured
}

var matrixScenarios = []matrixScenario{
	{name: "deployment", build: matrixDeployment},
	{name: "claim", build: matrixClaim, losses: 1},
	{name: "orphan", build: matrixOrphan, switches: 1},
	{name: "namespace", build: matrixNamespace, delay: 5 * time.Second},
	{name: "saved", build: matrixSharedDependent, saved: true},
}

func matrixDeployment(s sandbox, name string) matrixFixture {
	all := s.deployment(name, 1)
	straggler := s.configMap(name, looselyUnder(all[0]), onHold)
	return matrixFixture{args: []string{"deployment/" + name}, doomed: append(all, straggler), straggler: straggler}
}

func matrixClaim(s sandbox, name string) matrixFixture {
	claim, volume := s.boundClaim(name, "Delete")
	s.patch(volume, `{metadata: {finalizers: [kubernetes.io/pv-protection, `+holdFinalizer+`]}}`)
	return matrixFixture{args: []string{"pvc/" + name}, doomed: []*unstructured.Unstructured{claim, volume}, straggler: volume}
}

func matrixOrphan(s sandbox, name string) matrixFixture {
	// An error quotes the name, and this word in it must not make the error pass for a webhook's denial.
	name += "-webhook"
	manager, deployed := deployByKustomization(s, name)
	return matrixFixture{
		args:   []string{"kustomization/" + name, "--policy=orphan"},
		doomed: []*unstructured.Unstructured{manager},
		kept:   []*unstructured.Unstructured{deployed},
	}
}

func matrixNamespace(s sandbox, name string) matrixFixture {
	inner := sandboxIn(s.t, s.cluster, name)
	return matrixFixture{args: []string{"namespace/" + name}, doomed: append([]*unstructured.Unstructured{inner.namespace}, inner.pair()...)}
}

// matrixSharedDependent has one dependent that goes, and one that another owner keeps.
func matrixSharedDependent(s sandbox, name string) matrixFixture {
	owner, other := s.configMap(name), s.configMap(name+"-other")
	straggler := s.add(fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: %s}}`, name), looselyUnder(owner), onHold)
	return matrixFixture{
		args:      []string{"configmap/" + name},
		doomed:    []*unstructured.Unstructured{owner, straggler},
		kept:      []*unstructured.Unstructured{other, s.configMap(name+"-shared", under(owner), under(other))},
		straggler: straggler,
	}
}

func (f matrixFixture) objects() []*unstructured.Unstructured { return slices.Concat(f.doomed, f.kept) }

// release lets the straggler go, if there is one and it is still there.
func (f matrixFixture) release(s sandbox) {
	if f.straggler == nil {
		return
	}
	resource, err := s.cluster.Resource(f.straggler.GroupVersionKind(), f.straggler.GetNamespace())
	check(s.t, err)
	_, err = resource.Patch(s.t.Context(), f.straggler.GetName(), types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`), metav1.PatchOptions{})
	if !apierrors.IsNotFound(err) {
		check(s.t, err)
	}
}

// discard deletes whatever is left, so that the cluster stays small. It need not wait, since no name is used twice.
func (f matrixFixture) discard(s sandbox) {
	f.release(s)
	for _, o := range f.objects() {
		resource, err := s.cluster.Resource(o.GroupVersionKind(), o.GetNamespace())
		check(s.t, err)
		if err := resource.Delete(s.t.Context(), o.GetName(), metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
			check(s.t, err)
		}
	}
}

// matrixName returns a new name for a sandbox or a fixture.
func matrixName() string { return fmt.Sprint("matrix-", namesMade.Add(1)) }

// matrixNames matches those names, with any suffixes that controllers add. Such suffixes have no vowels.
var matrixNames = regexp.MustCompile(`matrix-\d+(-[bcdfghjklmnpqrstvwxz2-9]+)*\b`)

// matrixPlain takes out of a text what differs between two copies of a fixture.
func matrixPlain(text string) string { return matrixNames.ReplaceAllString(text, "NAME") }
