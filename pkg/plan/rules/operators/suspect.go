package operators

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// inquiry is what is known about the controller of one finalizer, on one type in one namespace.
type inquiry struct {
	cluster   *snapshot.Cluster
	finalizer string
	of        *snapshot.Type
	manager   string    // the field manager that wrote the finalizer
	suspects  []suspect // the likeliest, if any is likely; more than one if they tie
	complete  bool      // all RBAC and workloads could be read

	verdict *api.Finding // made once
	state   state
}

// suspect is a possible controller. It has no workload if nothing runs as its account.
type suspect struct {
	workload
	account types.NamespacedName
	grants  []grant
	score   int
}

// likely is the least score that is worth naming: a telling grant, or the field manager's name.
const likely = 2

func inquire(o *snapshot.Object, finalizer string) *inquiry {
	type key struct {
		finalizer, namespace string
		of                   *snapshot.Type
	}
	c := o.Cluster.Optional()
	return snapshot.Memo(c, key{finalizer, o.Namespace, o.Type}, func() *inquiry {
		q := &inquiry{cluster: c, finalizer: finalizer, of: o.Type, manager: managerOf(o, finalizer)}
		q.byRights(o.Namespace)
		if len(q.suspects) == 0 && q.telling() {
			// RBAC is unreadable, or it is what the controller has lost.
			q.byName(o.Namespace)
		}
		return q
	})
}

// managerOf returns the field manager that wrote a finalizer, from the first object of its type that is asked about.
func managerOf(o *snapshot.Object, finalizer string) string {
	type key struct {
		finalizer string
		of        *snapshot.Type
	}
	return snapshot.Memo(o.Cluster, key{finalizer, o.Type}, func() string {
		if o.Is(kube.Secret) {
			return "" // it would have to be read whole
		}
		if managers, known := snapshot.DecodeOptional[snapshot.FieldManagers](o); known {
			return managers.OfFinalizer(finalizer)
		}
		return ""
	})
}

// byRights considers all that runs as a ServiceAccount that could release the finalizer.
func (q *inquiry) byRights(namespace string) {
	var grants []grant
	grants, q.complete = grantsOn(q.cluster, q.of, namespace)
	seen := map[types.NamespacedName]bool{}
	for _, g := range grants {
		if seen[g.account] {
			continue
		}
		seen[g.account] = true
		held := slices.DeleteFunc(slices.Clone(grants), func(other grant) bool { return other.account != g.account })
		slices.SortStableFunc(held, func(a, b grant) int { return cmp.Compare(b.reach, a.reach) })
		score := q.scoreOf(held[0], grants)
		users, known := workloadsUsing(q.cluster, g.account)
		if q.complete = q.complete && known; len(users) == 0 {
			users = []workload{{}}
		}
		for _, w := range users {
			q.consider(suspect{workload: w, account: g.account, grants: held, score: score})
		}
	}
}

// scoreOf weighs a grant. Few are given a custom type by name, but many may update Pods or Secrets.
func (q *inquiry) scoreOf(g grant, all []grant) int {
	custom := !api.IsKubernetesGroup(q.of.Group)
	rival := func(other grant) bool { return other.account != g.account && other.reach > everything }
	switch {
	case g.reach == everything:
		return 0
	case custom && g.reach == toFinalizer:
		return likely + 1
	case custom || !slices.ContainsFunc(all, rival):
		return likely
	default:
		return 1
	}
}

// byName considers the Deployments that are named after the field manager: anywhere or, failing that, nearby.
func (q *inquiry) byName(namespace string) {
	wanted := func(o *snapshot.Object) bool { return q.namedAfterManager(o.Name) }
	named, known := workloadsIn(q.cluster, workloadKinds[:1], "", wanted)
	if !known {
		named, _ = workloadsIn(q.cluster, workloadKinds[:1], namespace, wanted)
	}
	for _, w := range named {
		q.consider(suspect{workload: w, account: w.account()})
	}
}

// consider adds the score of a suspect's names, and keeps it if none is likelier.
func (q *inquiry) consider(s suspect) {
	names := []string{s.account.Name}
	if s.Object != nil {
		names = append(names, s.names()...)
	}
	if slices.ContainsFunc(names, q.namedAfterManager) {
		s.score += likely
	}
	if slices.ContainsFunc(names, q.namedAfterFinalizer) {
		s.score++
	}
	rank := func(s suspect) int { // a workload beats a bare account
		if s.Object == nil {
			return 2 * s.score
		}
		return 2*s.score + 1
	}
	switch {
	case s.score < likely:
	case len(q.suspects) == 0 || rank(s) > rank(q.suspects[0]):
		q.suspects = []suspect{s}
	case rank(s) == rank(q.suspects[0]):
		q.suspects = append(q.suspects, s)
	}
}

// common are words that tell no controller from another.
var common = []string{
	"cleanup", "com", "controller", "dev", "finalizer", "finalizers", "io", "k8s", "kubernetes", "main", "manager", "net", "operator", "org", "sh", "x",
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func distinctive(name string) []string {
	return slices.DeleteFunc(wordsOf(name), func(word string) bool { return slices.Contains(common, word) })
}

// fromManifest reports whether a client wrote the finalizer, rather than a controller.
func (q *inquiry) fromManifest() bool {
	return strings.HasPrefix(q.manager, "kubectl") || q.manager == "helm"
}

// telling reports whether the field manager's name can point at a controller.
func (q *inquiry) telling() bool { return !q.fromManifest() && len(distinctive(q.manager)) > 0 }

func (q *inquiry) namedAfterManager(name string) bool {
	return q.telling() && strings.Contains("-"+strings.Join(wordsOf(name), "-")+"-", "-"+strings.Join(wordsOf(q.manager), "-")+"-")
}

func (q *inquiry) namedAfterFinalizer(name string) bool {
	domain, _, _ := strings.Cut(q.finalizer, "/")
	return slices.ContainsFunc(distinctive(domain), func(word string) bool { return slices.Contains(wordsOf(name), word) })
}

// evidence lists the traces that lead to a suspect.
func (q *inquiry) evidence(s suspect) (traces []string) {
	switch {
	case q.fromManifest():
		traces = append(traces, fmt.Sprintf("field manager %s wrote the finalizer, so it came from a manifest or a person", q.manager))
	case q.manager != "":
		traces = append(traces, fmt.Sprintf("field manager %s wrote the finalizer", q.manager))
	}
	switch {
	case len(s.grants) > 0:
		traces = append(traces, fmt.Sprintf("%s lets ServiceAccount %s update %s", s.grants[0].binding, s.account, q.of.Name()))
	case !q.complete:
		traces = append(traces, "not all RBAC and workloads can be read")
	case s.Object != nil:
		traces = append(traces, fmt.Sprintf("no binding that names its ServiceAccount, %s, lets it update %s", s.account, q.of.Name()))
	default:
		traces = append(traces, "no ServiceAccount's rights on "+q.of.Name()+" point at one")
	}
	return traces
}
