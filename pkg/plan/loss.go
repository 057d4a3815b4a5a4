package plan

import (
	"cmp"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Loss is something that a delete destroys, and that no manifest brings back.
type Loss struct {
	// Holder is the object that stands for it, if not the one that is being deleted. It may be one that stays.
	Holder *snapshot.Object
	What   string
	// Size is a quantity, such as 200Gi. KnownAs is the claim or owner by which people know it.
	Size, KnownAs string
	// Infrastructure only has to be made again. All else is data.
	Infrastructure bool
	// Keep is the edit that saves it, if there is one.
	Keep *api.Switch
	// Adopt is the merge patch with which the holder, made again, takes up what was kept: "{}" if it needs none.
	Adopt string
}

// Destroys records a loss and reports true, unless --keep-data saves it.
func (d *Deletion) Destroys(loss Loss) bool {
	if d.Saves(loss) {
		return false
	}
	d.Sim.losses = append(d.Sim.losses, d.describe(loss))
	return true
}

// KeepsData reports whether --keep-data was given, and this delete is the client's to send, so that an edit can come first.
func (d *Deletion) KeepsData() bool { return d.Sim.KeepData && d.root.request != nil }

// Saves makes the edit that keeps data, if --keep-data asks for that and it can be done, and reports whether it has.
func (d *Deletion) Saves(loss Loss) bool {
	if !d.Sim.KeepData || loss.Infrastructure {
		return false
	}
	saved := d.describe(loss)
	if saved.Keepable {
		saved.Adopt = loss.Adopt
		d.Switch(*loss.Keep)
		d.Sim.saved = append(d.Sim.saved, saved)
		d.Sim.savedHolders[cmp.Or(loss.Holder, d.Object)] = true
	}
	return saved.Keepable
}

// Saved reports whether --keep-data has so far saved a loss for which the object stands.
func (sim *Simulation) Saved(o *snapshot.Object) bool { return sim.savedHolders[o] }

func (d *Deletion) describe(loss Loss) api.Loss {
	holder, class := cmp.Or(loss.Holder, d.Object), api.Data
	if loss.Infrastructure {
		class = api.Infrastructure
	}
	// Once its holder is terminating, or the delete that takes it is no longer ours to send, an edit may come too late.
	keepable := loss.Keep != nil && class == api.Data && !holder.Terminating() && d.root.request != nil
	return api.Loss{Object: holder.Ref(), What: loss.What, Class: class, Size: loss.Size, KnownAs: loss.KnownAs, Keepable: keepable}
}

// distinct keeps the first of the losses that have the same holder and description: two rules may know of one.
func distinct(losses []api.Loss) (first []api.Loss) {
	type key struct {
		holder api.ID
		what   string
	}
	for _, same := range group.By(losses, func(loss api.Loss) key { return key{loss.Object.ID(), loss.What} }) {
		first = append(first, same[0])
	}
	return first
}

// checkKeptData refuses --keep-data where it would not keep all of the data, or might not.
func (sim *Simulation) checkKeptData() {
	if !sim.KeepData || sim.AllowDataLoss {
		return
	}
	refuse := func(why string, objects ...api.Ref) {
		sim.blockers.add(api.Finding{
			Code: api.CannotKeepData, Final: true, Message: "--keep-data cannot keep " + why + ".", Objects: objects,
			Remedy: api.Advise("To keep what can be kept and lose the rest, add --allow-data-loss."),
		})
	}
	for _, loss := range sim.losses {
		if loss.IsData() {
			refuse("the data of these: no edit is known to save it in time", loss.Object)
		}
	}
	if slices.ContainsFunc(sim.gaps.list, func(gap api.Finding) bool { return gap.Code != api.Race }) {
		refuse("what cannot be seen")
	}
}
