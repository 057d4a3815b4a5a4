package plan

import "github.com/kubectl-cascade/kubectl-cascade/pkg/api"

// SendBackground has the object's target deleted with Background, where the policy
// asked for would do harm. It does nothing under --verbatim.
func (d *Deletion) SendBackground(because string) { d.send(override{api.Background, because}) }

// SendOrphan is SendBackground for a system whose switch for keeping members is the Orphan policy.
func (d *Deletion) SendOrphan(because string) { d.send(override{api.Orphan, because}) }

// SendNothing drops the request for a target that is terminating already, where it would change nothing.
func (d *Deletion) SendNothing() {
	if d.Sim.choosing && d.IsTarget() && d.Terminating() && !d.request.Underway {
		d.Sim.overrides[d.Object], d.Sim.again = override{policy: d.StoredPolicy()}, true
	}
}

// override is a policy that a target is sent in place of the one asked for.
type override struct {
	policy  api.Policy
	because string
}

func (d *Deletion) send(instead override) {
	sim, request := d.Sim, d.root.request
	_, decided := sim.overrides[d.root.Object]
	if sim.choosing && request != nil && !request.Underway && request.Propagation != instead.policy && !sim.Verbatim && !decided {
		sim.overrides[d.root.Object], sim.again = instead, true
	}
}
