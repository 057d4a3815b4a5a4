// Package operators holds rules of the engine.
package operators

import "github.com/kubectl-cascade/kubectl-cascade/pkg/plan"

// Rules returns the package's rules.
func Rules() []plan.Rule { return nil }
