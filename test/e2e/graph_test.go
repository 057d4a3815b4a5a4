package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// ownerGraph is some ConfigMaps and ClusterRoles, and a delete.
type ownerGraph struct {
	prefix  string // of every name
	objects []*unstructured.Unstructured
	args    []string

	promises bool                       // it is an orphan without --verbatim
	leaving  metav1.DeletionPropagation // if set, the last object is a co-owner that was deleted so beforehand
}

func randomGraph(seed uint64, prefix, home, other string) ownerGraph {
	random := rand.New(rand.NewPCG(seed, 0))
	chance := func(percent int) bool { return random.IntN(100) < percent }
	g := ownerGraph{prefix: prefix + "-"}

	clusterScoped := 0
	if chance(30) {
		clusterScoped = 1 + random.IntN(2)
	}
	for i := range 3 + random.IntN(7) {
		o := &unstructured.Unstructured{}
		o.SetName(fmt.Sprint(g.prefix, i))
		o.SetAPIVersion("v1")
		o.SetKind("ConfigMap")
		switch {
		case i < clusterScoped:
			o.SetAPIVersion("rbac.authorization.k8s.io/v1")
			o.SetKind("ClusterRole")
		case clusterScoped > 0 && chance(30):
			o.SetNamespace(other)
		default:
			o.SetNamespace(home)
		}
		if chance(10) {
			o.SetFinalizers([]string{metav1.FinalizerOrphanDependents})
		}
		if chance(12) {
			onHold(o)
		}
		g.objects = append(g.objects, o)
	}

	for i, dependent := range g.objects {
		for j, owner := range g.objects {
			// Most objects get an earlier owner and some get several. A later owner may close a cycle.
			percent := 3
			if j < i {
				percent = 125 / i
			}
			if valid := owner.GetNamespace() == "" || owner.GetNamespace() == dependent.GetNamespace(); chance(percent) && valid {
				referTo(owner, chance(75), false)(dependent)
			}
		}
	}

	several := chance(35)
	for i, o := range g.objects {
		if o.GetNamespace() != other && (i == 0 || several && chance(30)) {
			g.args = append(g.args, o.GetKind()+"/"+o.GetName())
		}
	}
	if chance(25) {
		g.addInvalidReferences(random)
	}
	if chance(30) {
		g.addLeavingOwner(random, home)
	}
	policy := []string{"foreground", "foreground", "foreground", "background", "background", "orphan", "orphan"}[random.IntN(7)]
	verbatim := chance(50)
	g.promises = policy == "orphan" && !verbatim
	g.args = append(g.args, "--policy="+policy, fmt.Sprint("--verbatim=", verbatim), "--ignore-not-found")
	return g
}

// addInvalidReferences adds references across namespaces, from a cluster-scoped object to a
// namespaced one, to a version that is not served, and to a UID that never existed.
func (g *ownerGraph) addInvalidReferences(random *rand.Rand) {
	for range 1 + random.IntN(2) {
		i := 1 + random.IntN(len(g.objects)-1)
		dependent, owner := g.objects[i], g.objects[random.IntN(i)].DeepCopy()
		switch random.IntN(4) {
		case 0:
			owner.SetAPIVersion(owner.GetAPIVersion() + "alpha9")
			owner.SetUID(types.UID(fmt.Sprint(g.prefix, "unserved-", random.Int())))
		case 1:
			owner.SetUID(types.UID(fmt.Sprint(g.prefix, "dangling-", random.Int())))
		case 2:
			dependent = &unstructured.Unstructured{}
			dependent.SetAPIVersion("rbac.authorization.k8s.io/v1")
			dependent.SetKind("ClusterRole")
			dependent.SetName(fmt.Sprint(g.prefix, len(g.objects)))
			g.objects = append(g.objects, dependent)
		default:
			dependent = &unstructured.Unstructured{}
			dependent.SetAPIVersion("v1")
			dependent.SetKind("ConfigMap")
			dependent.SetNamespace(metav1.NamespacePublic)
			dependent.SetName(fmt.Sprint(g.prefix, len(g.objects)))
			g.objects = append(g.objects, dependent)
		}
		referTo(owner, random.IntN(4) > 0, false)(dependent)
	}
	g.args = append(g.args, "--probe") // or references from other namespaces are not looked for
}

// addLeavingOwner gives some dependents one more owner, which is terminating behind a finalizer.
func (g *ownerGraph) addLeavingOwner(random *rand.Rand, home string) {
	owner := &unstructured.Unstructured{}
	owner.SetAPIVersion("v1")
	owner.SetKind("ConfigMap")
	owner.SetNamespace(home)
	owner.SetName(g.prefix + "leaving")
	onHold(owner)
	for _, o := range g.objects {
		if o.GetNamespace() == home && len(o.GetOwnerReferences()) > 0 && random.IntN(2) == 0 {
			referTo(owner, random.IntN(2) == 0, false)(o)
		}
	}
	g.objects = append(g.objects, owner)
	g.leaving = []metav1.DeletionPropagation{
		metav1.DeletePropagationBackground, metav1.DeletePropagationBackground, metav1.DeletePropagationForeground, metav1.DeletePropagationOrphan,
	}[random.IntN(4)]
}

func (g ownerGraph) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, "delete", g.args, g.leaving)
	for _, o := range g.objects {
		fmt.Fprint(&text, o.GetKind(), "/", o.GetName(), " in ", o.GetNamespace(), " ", o.GetFinalizers(), " owners:")
		for _, ref := range o.GetOwnerReferences() {
			fmt.Fprint(&text, " ", ref.Name)
			if ref.UID != "" {
				text.WriteString("(" + string(ref.UID) + ")")
			}
			if !*ref.BlockOwnerDeletion {
				text.WriteString("(non-blocking)")
			}
		}
		text.WriteString("\n")
	}
	return strings.ReplaceAll(text.String(), g.prefix, "")
}

// holdsMore reports whether an object other than the leaving co-owner is on hold.
func (g ownerGraph) holdsMore() bool {
	return slices.ContainsFunc(g.objects[:len(g.objects)-1], func(o *unstructured.Unstructured) bool {
		return slices.Contains(o.GetFinalizers(), holdFinalizer)
	})
}
