// Package declared turns rules that are written as data into the simulator's own. The catalogue
// of well-known operators is written so, and so are users' rules. docs/rules.md has the format.
package declared

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Rule is a document of a rule file, ready for use.
type Rule struct {
	api.Rule
	// File is where a user's rule was read from. It is empty in the catalogue.
	File string

	digest   string
	compiler compiler
}

// catalogue is the files of the catalogue folder as JSON, which is read in a tenth of the time.
//
//go:generate go test -run Catalogue -update
//go:embed catalogue.json
var catalogue []byte

// Catalogue returns the rules that come with the plugin. It compiles no expression: each is compiled when it is first needed.
var Catalogue = sync.OnceValue(func() (all []*Rule) {
	var documents []api.Rule
	if err := json.Unmarshal(catalogue, &documents); err != nil {
		panic(fmt.Sprint("the catalogue is broken: ", err))
	}
	for _, document := range documents {
		all = append(all, newRule(document))
	}
	return all
})

func newRule(document api.Rule) *Rule {
	return &Rule{Rule: document, compiler: compiler{variables: document.Let}}
}

// InForce returns the catalogue's rules that the user's do not replace, and then the user's.
func InForce(own []*Rule) []*Rule {
	return append(slices.DeleteFunc(slices.Clone(Catalogue()), func(r *Rule) bool {
		return slices.ContainsFunc(own, func(other *Rule) bool { return other.Name == r.Name })
	}), own...)
}

// Compile returns the rule as the simulator takes it.
func (r *Rule) Compile() plan.Rule {
	rule := plan.Rule{Name: r.Name, Digest: r.digest, Types: r.matchesType, Matches: r.matchesMetadata}
	rule.Replacement = r.File != "" && slices.ContainsFunc(Catalogue(), func(other *Rule) bool { return other.Name == r.Name })
	if len(r.Denies) > 0 {
		rule.Admit = r.admit
	}
	if len(r.Match.Finalizers)+len(r.Releases)+len(r.Hangs)+len(r.WaitsFor)+len(r.Loses)+len(r.Takes) > 0 {
		rule.Delete = r.delete
	}
	if len(r.Leaves)+len(r.Before)+len(r.ComesBack)+len(r.Warns) > 0 {
		rule.Review = r.review
	}
	if len(r.Needs)+len(r.Breaks) > 0 {
		rule.Survey = r.survey
	}
	return rule
}

func (r *Rule) matchesType(c *snapshot.Cluster, t *snapshot.Type) bool {
	return (len(r.Match.Kinds) == 0 || isAny(r.Match.Kinds, t.String())) &&
		(r.Match.Serves == "" || c.Optional().Type(schema.ParseGroupKind(r.Match.Serves)) != nil)
}

func (r *Rule) matchesMetadata(o *snapshot.Object) bool {
	return (r.Match.Label == "" || o.Labels.Has(r.Match.Label)) &&
		(len(r.Match.Finalizers) == 0 || slices.ContainsFunc(o.Finalizers, func(name string) bool { return isAny(r.Match.Finalizers, name) }))
}
