package rules_test

import (
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
)

// The planner sorts rules by rank and name, so a name that is missing or shared would make their order matter.
func TestEachRuleHasItsOwnNameAndSaysWhatItMatches(t *testing.T) {
	named := map[string]bool{}
	for _, rule := range rules.All() {
		if rule.Name == "" || named[rule.Name] || rule.Matches == nil {
			t.Errorf("rule %q", rule.Name)
		}
		named[rule.Name] = true
	}
	for _, rule := range rules.All() {
		for _, name := range rule.Replaces {
			if !named[name] {
				t.Errorf("%s replaces %s, which is no rule", rule.Name, name)
			}
		}
	}
}
