package operators

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

var (
	// Most conditions say that all is well when they are true. These say so when they are false.
	badWhenTrue = regexp.MustCompile(`(?i)error|fail|degraded|stalled|blocked|terminal|pressure|unavailable|not[a-z]*ready`)
	// And these say nothing either way.
	neutral = regexp.MustCompile(`(?i)progressing|reconciling|paused|deleting|drifted|recoverable`)
)

const (
	longestQuote = 400
	sample       = 10 // of each type
)

// quoteConditions adds a held object's failing conditions to a diagnosis. Most operators write the cause there.
func quoteConditions(d *plan.Deletion) {
	if d.Is(kube.Secret) || len(thirdParty(d)) == 0 {
		return
	}
	type key struct{ *snapshot.Type }
	quoted := snapshot.Memo(d.Cluster, key{d.Type}, func() *int { return new(0) })
	if *quoted++; *quoted > sample && d.Sim.Following {
		return
	}
	whole, known := snapshot.DecodeOptional[struct{ Status snapshot.Status }](d.Object)
	if !known {
		return
	}
	for _, c := range whole.Status.Conditions {
		failing := c.Status == "False" && !neutral.MatchString(c.Type)
		if badWhenTrue.MatchString(c.Type) {
			failing = c.True()
		}
		if cause := []rune(strings.Join(strings.Fields(cmp.Or(c.Message, c.Reason)), " ")); failing && len(cause) > 0 {
			d.Note(c.Type + "=" + c.Status + ": " + string(cause[:min(len(cause), longestQuote)]))
		}
	}
}
