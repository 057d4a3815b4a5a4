package operators

import (
	"fmt"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// explain names the probable controller of a finalizer that is due, or of the
// finalizer behind which an object should have been deleted.
func explain(n *plan.Node, finalizer string) (plan.Finding, bool) {
	held, symptom := n, "Finalizer %s has not been released."
	if finalizer == "" {
		if n.Parent == nil || !n.Parent.Terminating() || n.Reason == plan.OwnerDeleted || n.Contained {
			return plan.Finding{}, false
		}
		held, finalizer, symptom = n.Parent, n.Parent.Ordered(), "These are due, but the controller of %s has not deleted them."
	}
	if !thirdParty(finalizer) || !held.Has(finalizer) {
		return plan.Finding{}, false
	}
	q := inquire(held.Object, finalizer)
	f, running := q.finding(n.Run)
	f.Message = fmt.Sprintf(symptom, finalizer) + " " + f.Message
	switch {
	case held != n && len(q.suspects) == 0:
		return plan.Finding{}, false
	case held == n && !running:
		f.Remedy += fmt.Sprintf("\nOnly if it is gone for good, remove the finalizer. Whatever the controller made for %s, "+
			"such as cloud resources, data or entries in other systems, is then left behind:\n%s", n, RemoveFinalizer(n.Object, finalizer))
	}
	return f, true
}

// finding says who the controller probably is, whether it runs, and what to do about it.
func (q *inquiry) finding(r *plan.Run) (f plan.Finding, running bool) {
	var s suspect
	if len(q.suspects) > 0 {
		s = q.suspects[0]
	}
	f = plan.Finding{Code: plan.FinalizerHeld, Remedy: "Find its controller, and start or reinstall it."}
	evidence := q.evidence(s)
	leading, leadership := q.leadership(s, r.Now())
	switch {
	case s.Object != nil:
		ready, readiness := s.readiness()
		evidence = append(evidence, readiness)
		state := "is running"
		f.Remedy = "See what it is waiting for:\n" + s.Command("logs")
		switch {
		case !ready && !leading:
			f.Code, state, f.Remedy = ControllerDown, "is not running", "Bring the controller back:\n"+s.revive()
		case !leading && leadership != "":
			f.Code, state = ControllerDown, "is up but has no leader"
		case len(s.grants) == 0 && q.complete:
			f.Code, state = ControllerDown, "is up but seems to lack the right to release it"
			f.Remedy = "Restore its RBAC, unless it is another installation of the same operator. See whether it is being refused:\n" + s.Command("logs")
		}
		f.Message = fmt.Sprintf("A guess: its controller is %s in namespace %s, which %s.%s", s.Object, s.Namespace, state, q.others())
	case leading:
		f.Message, f.Remedy = "A guess: its controller is running, outside the workloads that can be seen.", "See the controller's logs."
	case len(s.grants) > 0 && q.complete:
		f.Code, f.Message = ControllerDown, fmt.Sprintf("A guess: its controller is not running, since no workload uses ServiceAccount %s.", s.account)
	case leadership != "":
		f.Code, f.Message = ControllerDown, "A guess: its controller is not running."
	case q.complete:
		f.Message = "No controller for it was found: it may have been uninstalled, or run outside the cluster."
	default:
		f.Message = "Whether its controller is running is unknown."
	}
	if leadership != "" {
		evidence = append(evidence, leadership)
	}
	f.Message += " Evidence: " + strings.Join(evidence, "; ") + "."
	return f, f.Code != ControllerDown && (s.Object != nil || leading)
}

// others names the suspects that are as likely as the first.
func (q *inquiry) others() string {
	var names []string
	for _, s := range q.suspects[1:] {
		names = append(names, s.String()+" in namespace "+s.Namespace)
	}
	if len(names) == 0 {
		return ""
	}
	return " Just as likely: " + plan.Some(names, 2) + "."
}

// revive is the command that starts a workload, or else shows why it does not start.
func (w workload) revive() string {
	if w.Spec.Replicas != nil && *w.Spec.Replicas == 0 {
		return w.Command("scale", "--replicas=1")
	}
	return w.Command("describe")
}
