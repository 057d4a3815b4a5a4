package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// --policy=orphan and --keep-members each promise that something stays. A rule only has to say
// how its system is told to keep things (Switch), or that it cannot be (CannotKeep). The simulator
// refuses a promise that the outcome breaks, that a race could break, or that rests on something
// unread. It pins each switch against whoever would undo it. The executor does the rest: it
// holds the switch until the delete is over, and then looks at what was to stay.

// KeepsDependents reports whether the user was promised that what follows from this delete stays.
func (d *Deletion) KeepsDependents() bool {
	return d.root.IsTarget() && d.Sim.Policy == api.Orphan && !d.Sim.Verbatim
}

// KeepsMembers reports whether the user was promised that what follows from it in other clusters stays.
func (d *Deletion) KeepsMembers() bool { return d.Sim.KeepMembers || d.KeepsDependents() }

// MarkBookkeeping says that the object exists only for its parent's sake, however it was reached.
func (d *Deletion) MarkBookkeeping() { d.link.Bookkeeping = !d.IsTarget() }

// CannotKeep refuses the promise, with a finding that needs no code.
func (d *Deletion) CannotKeep(f api.Finding) {
	if f.Code = api.CannotKeepMembers; d.KeepsDependents() {
		f.Code = api.CannotOrphan
	}
	d.Refuse(f)
}

// Switch has the client edit an object before it deletes anything. The rule then plans as if the edit had taken effect.
func (d *Deletion) Switch(s api.Switch) {
	s.Target = d.root.Ref().ID()
	key := switchKey{s.Object, s.Target, s.Patch}
	if i, made := d.Sim.switchIndex[key]; made {
		d.Sim.switches[i].Until = append(d.Sim.switches[i].Until, s.Until...)
		return
	}
	d.Sim.switchIndex[key], d.Sim.switches = len(d.Sim.switches), append(d.Sim.switches, s)
}

type switchKey struct {
	object api.Ref
	target api.ID
	patch  string
}

// SetField returns the switch that sets one field. The new and the old value are JSON.
func SetField(o *snapshot.Object, value, was string, path ...string) api.Switch {
	patch, undo, template := value, was, ""
	for _, name := range slices.Backward(path) {
		patch, undo = fmt.Sprintf("{%q:%s}", name, patch), fmt.Sprintf("{%q:%s}", name, undo)
		template = "." + strings.ReplaceAll(name, ".", `\.`) + template
	}
	plain := value // as JSONPath prints it
	if strings.HasPrefix(value, `"`) || value == "null" {
		plain = ""
		_ = json.Unmarshal([]byte(value), &plain) // it is JSON
	}
	what := fmt.Sprintf("set %s to %s", strings.Join(path, "."), cmp.Or(plain, value))
	if value == "null" {
		what = "remove " + strings.Join(path, ".")
	}
	return api.Switch{
		Object: o.Ref(), What: what, Patch: patch, Undo: undo,
		Until: []api.Condition{{Object: o.Ref(), Path: "{" + template + "}", Equals: plain}},
	}
}

// SetAnnotation returns the switch that sets an annotation.
func SetAnnotation(o *snapshot.Object, key, value string) api.Switch {
	was := []byte("null")
	if o.HasAnnotation(key) {
		was, _ = json.Marshal(o.Annotation(key)) // a string always encodes
	}
	s := SetField(o, strconv.Quote(value), string(was), "metadata", "annotations", key)
	s.What = "set the annotation " + key + "=" + value
	return s
}

// pinSwitches adds to each edit what stops the object's deployer from undoing it. An object
// that stays is left alone: a pin would cut it off from its deployer for good.
func (sim *Simulation) pinSwitches() {
	for i := range sim.switches {
		s := &sim.switches[i]
		c, _ := sim.snapshot.Open(s.Object.Context) // the object was read there
		o := c.WithUID(s.Object.UID)
		for _, rule := range sim.rules.all {
			if rule.Pin == nil || sim.Reached(o) == nil || !rule.Matches(o) {
				continue
			}
			if annotation, needed := rule.Pin(sim.Reached(o)); needed {
				pin := SetAnnotation(o, annotation.Key, annotation.Value)
				s.What, s.Until = s.What+", and "+pin.What+" so that its deployer does not undo that", append(s.Until, pin.Until...)
				s.Patch, s.Undo = mergePatches(s.Patch, pin.Patch), mergePatches(s.Undo, pin.Undo)
			}
		}
	}
}

func mergePatches(a, b string) string {
	merged, err := jsonpatch.MergeMergePatches([]byte(a), []byte(b))
	if err != nil {
		panic(fmt.Sprintf("a rule's switch is no merge patch: %v", err))
	}
	return string(merged)
}

// promisedToStay reports whether a promise covers the object.
func (d *Deletion) promisedToStay() bool {
	return d.root.request != nil && !d.IsTarget() && !d.link.Bookkeeping &&
		(d.KeepsDependents() || d.Sim.KeepMembers && d.Cluster != d.root.Cluster)
}

// checkPromises refuses a request that would take what it promises to keep, whichever rule does
// the taking, or that might. Consent to an incomplete plan must never turn into that loss.
func (sim *Simulation) checkPromises() {
	for _, d := range sim.order {
		switch {
		case d.state < terminating:
		case d.promisedToStay() && !d.Terminating() && !d.unknown:
			d.CannotKeep(d.brokenPromise())
		case d.uninformed && d.KeepsMembers() && d.root.request != nil:
			d.CannotKeep(api.Finding{
				Message: "Nothing can be promised to stay: what decides the fate of all that goes with these cannot be read.",
				Remedy:  api.Advise("Close the plan's gaps first."),
			})
		}
	}
}

func (d *Deletion) brokenPromise() api.Finding {
	if !d.KeepsDependents() {
		return api.Finding{Message: fmt.Sprintf("--keep-members cannot keep its promise: these go with %s, and no switch prevents it.", d.root)}
	}
	return api.Finding{
		Message: fmt.Sprintf("--policy=orphan cannot keep its promise: these go with %s whatever the policy.", d.root),
		Remedy:  api.Advise("To delete them too, use --policy=foreground. To send Orphan all the same, add --verbatim."),
	}
}
