package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// ownerGraph is some ConfigMaps and ClusterRoles, and a delete.
type ownerGraph struct {
	prefix  string // of every name
	objects []*unstructured.Unstructured
	args    []string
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
	policy := []string{"foreground", "foreground", "foreground", "background", "background", "orphan"}[random.IntN(6)]
	g.args = append(g.args, "--policy="+policy, fmt.Sprint("--verbatim=", policy == "orphan" || chance(70)))
	return g
}

func (g ownerGraph) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, "delete", g.args)
	for _, o := range g.objects {
		fmt.Fprint(&text, o.GetKind(), "/", o.GetName(), " ", o.GetFinalizers(), " owners:")
		for _, ref := range o.GetOwnerReferences() {
			fmt.Fprint(&text, " ", ref.Name)
			if !*ref.BlockOwnerDeletion {
				text.WriteString("(non-blocking)")
			}
		}
		text.WriteString("\n")
	}
	return strings.ReplaceAll(text.String(), g.prefix, "")
}
