package render

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

func place(c api.Identity) string {
	return text.Escape(c.Context + " (" + c.Server + ")")
}

// names spells objects, with the context where they are in more than one.
func names(refs []api.Ref) (spelled []string) {
	spread := slices.ContainsFunc(refs, func(ref api.Ref) bool { return ref.Context != refs[0].Context })
	namesakes := map[string]int{}
	for _, ref := range refs {
		spelled = append(spelled, qualified(ref, spread))
		namesakes[spelled[len(spelled)-1]]++
	}
	for i, ref := range refs {
		if namesakes[spelled[i]] > 1 && ref.Namespace != "" {
			spelled[i] += " -n " + text.Escape(ref.Namespace)
		}
	}
	return spelled
}

func qualified(ref api.Ref, withContext bool) string {
	if withContext {
		return text.Escape(ref.Context) + ":" + ref.String()
	}
	return ref.String()
}
