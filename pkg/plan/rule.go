package plan

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Rule says what one controller does about a delete. Set the hooks that it needs.
type Rule struct {
	// Name is unique among the rules: "flux-kustomization".
	Name string
	// Matches picks the objects that the hooks are called for.
	Matches Match
	// Types, if set, narrows that by type. It is asked once for each, so a rule for types that a cluster lacks costs nothing.
	Types func(*snapshot.Cluster, *snapshot.Type) bool
	// Digest is set on a rule of the user's own. A plan records those that it used, and is not run without them.
	Digest string
	// Replacement says that such a rule stands in place of another, and so counts as used even where it matches nothing.
	Replacement bool
	// Rank says when the rule is asked. The order in which rules are listed never matters.
	Rank Rank
	// Replaces names the rules that do not apply to the objects that this one matches.
	Replaces []string
	// NoDryRun says that even a dry-run delete of these objects has an effect.
	NoDryRun bool

	// Admit sees a delete before it is accepted. It may Deny it, or SetPolicy.
	Admit func(*Deletion)
	// Delete says what follows from an accepted delete.
	Delete func(*Deletion)
	// Review sees each doomed object once a plan's outcome is known. It may warn, but deletes nothing.
	Review func(*Deletion)

	// Survey sees all that goes in a cluster, once. It says which survivors that breaks.
	Survey func(*Doomed)

	// Describe is Review for a diagnosis.
	Describe func(*Deletion)
	// Explain names the cause of a wait that no script accounts for: a finalizer that
	// is due or, if finalizer is empty, a delete that has not come. The first answer counts.
	Explain func(d *Deletion, finalizer string) (api.Finding, bool)

	// Vanished says what still follows from an object of an earlier plan that has gone since.
	Vanished func(*Deletion)
	// Spares says why an object that an earlier plan doomed for this reason no longer goes, if that is so.
	Spares func(o *snapshot.Object, reason api.Reason) (why string)
	// Pin returns the annotation that stops this system from undoing an edit of a doomed object, if it would.
	Pin func(*Deletion) (annotation snapshot.Pair, needed bool)
	// Prune says what a target that stays would delete if it deployed [Simulation.Manifests]. It adds to the script, which runs at once.
	Prune func(*Deletion, *Script) error
	// Release finds the object that stands for a Helm release. With no object and no error, there is none, or it is pending.
	Release func(c *snapshot.Cluster, release api.Ref) (*snapshot.Object, error)
	// Remains finds, by the marks that point back at a target that has gone, what is left of its delete.
	Remains func(c *snapshot.Cluster, gone api.Ref) []*snapshot.Object
	// Prefetch asks early for what the rule will probably need in a target's namespace. That saves a round trip.
	Prefetch func(c *snapshot.Cluster, namespace string)
}

// Rank orders rules as their controllers come into play. Rules of one rank must not depend on each other's order.
type Rank int8

// The ranks, first to last.
const (
	APIServer         Rank = iota - 3 // it sees a request first
	GarbageCollector                  // it acts before any other controller
	ControllerManager                 // Kubernetes' other controllers
	Controller                        // any other; the default
	Consequence                       // builds on what all of those have found
	Guess                             // asked only after all who know
)

// Match picks objects by their type and metadata.
type Match func(*snapshot.Object) bool

// Everything matches every object.
func Everything(*snapshot.Object) bool { return true }

// Kinds matches the objects of these kinds.
func Kinds(kinds ...schema.GroupKind) Match {
	return func(o *snapshot.Object) bool { return slices.Contains(kinds, o.Type.GroupKind) }
}

// Finalizers matches the objects that have one of these finalizers.
func Finalizers(names ...string) Match {
	return func(o *snapshot.Object) bool { return slices.ContainsFunc(names, o.HasFinalizer) }
}

// InClusterWith matches every object of a cluster that serves this kind.
func InClusterWith(kind schema.GroupKind) Match {
	return func(o *snapshot.Object) bool { return o.Cluster.Type(kind) != nil }
}

// ruleSet is the rules by rank and then by name, each with its Matches narrowed by what replaces it.
type ruleSet struct {
	all    []Rule
	byType map[*snapshot.Type]*hooks
	used   map[string]bool
}

// hooks are those of the rules for one type.
type hooks struct{ admit, delete, review, describe, vanished []hook }

type hook struct {
	*Rule
	call func(*Deletion)
}

func newRuleSet(rules []Rule) *ruleSet {
	set := &ruleSet{all: slices.Clone(rules), byType: map[*snapshot.Type]*hooks{}, used: map[string]bool{}}
	slices.SortFunc(set.all, func(a, b Rule) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Name, b.Name)) })
	for i := range rules {
		for _, name := range rules[i].Replaces {
			if j := slices.IndexFunc(set.all, func(rule Rule) bool { return rule.Name == name }); j >= 0 {
				matches, replaced := set.all[j].Matches, rules[i].Matches
				set.all[j].Matches = func(o *snapshot.Object) bool { return matches(o) && !replaced(o) }
			}
		}
	}
	return set
}

func (set *ruleSet) of(o *snapshot.Object) *hooks {
	if set.byType[o.Type] == nil {
		all := &hooks{}
		for i, rule := range set.all {
			add := func(list *[]hook, call func(*Deletion)) {
				if call != nil && (rule.Types == nil || rule.Types(o.Cluster, o.Type)) {
					*list = append(*list, hook{&set.all[i], call})
				}
			}
			add(&all.admit, rule.Admit)
			add(&all.delete, rule.Delete)
			add(&all.review, rule.Review)
			add(&all.describe, rule.Describe)
			add(&all.vanished, rule.Vanished)
		}
		set.byType[o.Type] = all
	}
	return set.byType[o.Type]
}

// Use notes that a plan depends on a rule. That is needed only in Survey.
func (sim *Simulation) Use(rule string) { sim.rules.used[rule] = true }

func (set *ruleSet) usedOfTheUsers() (used []api.RuleUsed) {
	for _, rule := range set.all {
		if rule.Digest != "" && (set.used[rule.Name] || rule.Replacement) {
			used = append(used, api.RuleUsed{Name: rule.Name, Digest: rule.Digest})
		}
	}
	return used
}

// require fails unless each of an earlier plan's rules is in force, and unchanged.
func (set *ruleSet) require(used []api.RuleUsed) error {
	for _, was := range used {
		switch i := slices.IndexFunc(set.all, func(rule Rule) bool { return rule.Name == was.Name && rule.Digest != "" }); {
		case i < 0:
			return fmt.Errorf("the plan was made with the rule %s, which is not in force: give its file with --rules", text.Escape(was.Name))
		case set.all[i].Digest != was.Digest:
			return fmt.Errorf("the rule %s has changed since the plan was made: make and review a new one", was.Name)
		}
	}
	return nil
}
