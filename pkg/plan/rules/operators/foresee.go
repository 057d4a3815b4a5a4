package operators

import (
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// foresee asks before a delete what `why` would ask once it hangs: is each finalizer's controller there?
func foresee(d *plan.Deletion) {
	if len(d.Finalizers) == 0 || d.Sim.Diagnosing || d.Sim.AssumeStalled {
		return
	}
	unclaimed := d.Unclaimed()
	for _, finalizer := range slices.Concat(thirdParty(d), unclaimed) {
		f, state := inquire(d.Object, finalizer).finding(d.Sim)
		switch {
		case state == working && finalizer == d.Sim.Releasing:
			f.Code, f.Message = api.CannotRelease, fmt.Sprintf("Finalizer %s is not removed while its controller is seen working. %s", finalizer, f.Message)
			d.Refuse(f)
		case state == down:
			f.Message = fmt.Sprintf("Finalizer %s would not be released. %s", finalizer, f.Message)
			d.Stall(finalizer, f)
		case state == missing && slices.Contains(unclaimed, finalizer): // a controller that a rule knows may well run elsewhere
			d.Warn(api.Finding{
				Code:    NoController,
				Message: fmt.Sprintf("No controller was found for finalizer %s. Unless one runs outside the cluster, these will hang.", finalizer),
			})
		}
	}
}

// warnOfUnknown says in one line what no rule knows.
func warnOfUnknown(doomed *plan.Doomed) {
	var names []string
	f := api.Finding{Code: UnknownFinalizer}
	for _, t := range doomed.Types {
		for _, d := range doomed.Of[t] {
			if unknown := d.UnknownFinalizers(); len(unknown) > 0 {
				names, f.Objects = append(names, unknown...), append(f.Objects, d.Ref())
			}
		}
	}
	if slices.Sort(names); len(names) > 0 {
		f.Message = "No rule knows " + text.Some(slices.Compact(names), 3) + ": more may go behind such a finalizer than is listed."
		doomed.Sim.Warn(f)
	}
}
