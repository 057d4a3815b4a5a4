package declared

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// wildcards are those of a rule's patterns: * is any text, and {a,b} either.
const wildcards = text.Wildcards("*{")

// isAny reports whether a name fits one of the patterns.
func isAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return wildcards.Match(pattern, name) })
}
