package operators

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// explain names the probable controller of a finalizer that is due, or of the
// finalizer behind which an object should have been deleted.
func explain(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	held, symptom := d, "Finalizer %s has not been released."
	if finalizer == "" {
		if d.Parent() == nil || !d.Parent().Terminating() || d.Reason() == api.OwnerDeleted || d.Link().Contained {
			return api.Finding{}, false
		}
		held, finalizer, symptom = d.Parent(), d.Parent().OrderingFinalizer(), "These are due, but the controller of %s has not deleted them."
	}
	if !slices.Contains(thirdParty(held), finalizer) {
		return api.Finding{}, false
	}
	q := inquire(held.Object, finalizer)
	f, state := q.finding(d.Sim)
	f.Message = fmt.Sprintf(symptom, finalizer) + " " + f.Message
	switch controller := held.ControllerOf(finalizer); {
	case held != d && len(q.suspects) == 0:
		return api.Finding{}, false
	case held == d && controller != "" && (state == missing || state == unclear && len(q.suspects) == 0):
		return outOfSight(d, finalizer, controller), true
	case held == d && state != working:
		f.Remedy = slices.Concat(f.Remedy, unstick(d, finalizer))
	}
	return f, true
}

// overdue is how long a controller that cannot be seen is taken to be at work.
const overdue = 10 * time.Minute

// outOfSight is for a controller that a rule knows, and that may well run in another cluster.
func outOfSight(d *plan.Deletion, finalizer, controller string) api.Finding {
	f := api.Finding{
		Code:    api.FinalizerHeld,
		Message: fmt.Sprintf("Finalizer %s has not been released by %s. No workload of this cluster is seen to run that, so its state is unknown.", finalizer, controller),
		Remedy:  api.Advise("Read its log, wherever it runs."),
	}
	if d.Sim.Now().Sub(d.Since) > overdue {
		f.Remedy = slices.Concat(f.Remedy, unstick(d, finalizer))
	}
	return f
}

// unstick says how to release a finalizer wherever it holds this diagnosis.
func unstick(d *plan.Deletion, finalizer string) api.Remedy {
	type released string
	return snapshot.Memo(d.Cluster, released(finalizer), func() api.Remedy {
		var tops []*snapshot.Object
		var names []string
		seen := map[*snapshot.Object]bool{}
		for _, held := range d.Sim.All() {
			if !held.Terminating() || !held.HasFinalizer(finalizer) {
				continue
			}
			top := held.Object
			names = append(names, held.String())
			for _, above := range []*snapshot.Object{held.Root().Object, held.Cluster.Listed(api.NamespaceKind, "", held.Namespace)} {
				if d.Sim.Doomed(above) != nil && above.Terminating() {
					top = above
				}
			}
			if !seen[top] {
				seen[top], tops = true, append(tops, top)
			}
		}
		return api.Advise("Only if it is gone for good, remove the finalizer. Whatever the controller made for "+text.Some(names, 2)+
			", such as cloud resources, data or entries in other systems, is then left behind:", plan.Commands("cascade unstick", tops, "--finalizer", finalizer)...)
	})
}

// state is what can be seen of a controller.
type state uint8

const (
	unclear state = iota
	working
	down    // it is there, and is seen not to work
	missing // nothing that could be it runs in the cluster
)

// finding says who the controller probably is, whether it runs, and what to do about it.
func (q *inquiry) finding(sim *plan.Simulation) (api.Finding, state) {
	if q.verdict == nil {
		f, state := q.judge(sim)
		q.verdict, q.state = &f, state
	}
	return *q.verdict, q.state
}

func (q *inquiry) judge(sim *plan.Simulation) (f api.Finding, seen state) {
	var s suspect
	if len(q.suspects) > 0 {
		// Of those that are as likely, one that runs is reason enough not to raise an alarm.
		s = q.suspects[max(0, slices.IndexFunc(q.suspects, suspect.runs))]
	}
	f = api.Finding{Code: api.FinalizerHeld, Remedy: api.Advise("Find its controller, and start or reinstall it.")}
	evidence := q.evidence(s)
	leading, leadership := q.leadership(s, sim.Now())
	switch {
	case s.Object != nil:
		ready, readiness := s.readiness()
		evidence = append(evidence, readiness)
		state := "is running"
		seen = working
		f.Remedy = api.Advise("See what it is waiting for:", s.Command("logs"))
		switch {
		case !ready && !leading:
			seen, f.Code, state, f.Remedy = down, ControllerDown, "is not running", api.Advise("Bring the controller back:", s.revive())
		case !leading && leadership != "":
			seen, f.Code, state = down, ControllerDown, "is up but has no leader"
		case len(s.grants) == 0 && q.complete:
			seen, f.Code, state = unclear, ControllerDown, "is up but seems to lack the right to release it"
			f.Remedy = api.Advise("Restore its RBAC, unless it is another installation of the same operator. See whether it is being refused:", s.Command("logs"))
		}
		f.Message = fmt.Sprintf("A guess: its controller is %s in namespace %s, which %s.%s", s.Object, s.Namespace, state, q.others(s))
	case leading:
		seen = working
		f.Message, f.Remedy = "A guess: its controller is running, outside the workloads that can be seen.", api.Advise("See the controller's logs.")
	case len(s.grants) > 0 && q.complete:
		seen = missing
		f.Code, f.Message = ControllerDown, fmt.Sprintf("A guess: its controller is not running, since no workload uses ServiceAccount %s.", s.account)
	case leadership != "":
		seen, f.Code, f.Message = down, ControllerDown, "A guess: its controller is not running."
	case q.complete:
		seen, f.Message = missing, "No controller for it was found: it may have been uninstalled, or run outside the cluster."
	default:
		f.Message = "Whether its controller is running is unknown."
	}
	if leadership != "" {
		evidence = append(evidence, leadership)
	}
	if f.Evidence = strings.Join(evidence, "; "); sim.Diagnosing {
		f.Message += " Evidence: " + f.Evidence + "."
	}
	return f, seen
}

func (s suspect) runs() bool {
	if s.Object == nil {
		return false
	}
	ready, _ := s.readiness()
	return ready
}

// others names the suspects that are as likely as the chosen one.
func (q *inquiry) others(chosen suspect) string {
	var names []string
	for _, s := range q.suspects {
		if s.Object != chosen.Object {
			names = append(names, s.String()+" in namespace "+s.Namespace)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " Just as likely: " + text.Some(names, 2) + "."
}

// revive is the command that starts a workload, or else shows why it does not start.
func (w workload) revive() api.Command {
	if w.Spec.Replicas != nil && *w.Spec.Replicas == 0 {
		return w.Command("scale", "--replicas=1")
	}
	return w.Command("describe")
}
