// Package federation holds rules of the engine.
package federation

import "github.com/kubectl-cascade/kubectl-cascade/pkg/plan"

// Rules returns the package's rules.
func Rules() []plan.Rule { return nil }
