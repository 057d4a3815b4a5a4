package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// report turns a simulation into plain data.
func (sim *Simulation) report() *api.Plan {
	p := sim.document()
	p.Intent, p.Switches, p.DataLoss, p.KeptData = sim.Intent, sim.switches, append(p.DataLoss, distinct(sim.losses)...), distinct(sim.saved)
	p.Breaks, p.LeftBehind, p.Rules = sim.sortedBreaks(), sim.leftBehind(), sim.rules.usedOfTheUsers()
	p.Objects = make([]api.Entry, 0, len(sim.order)+len(sim.unseen))
	for _, d := range sim.order {
		if d.request != nil {
			p.Requests = append(p.Requests, *d.request)
		}
		p.Objects = append(p.Objects, d.entry())
		if len(p.Gaps) > 0 {
			p.Objects[len(p.Objects)-1].Assist = "" // the collector may know of dependents that we do not
		}
	}
	skipEmptyStages(p.Requests)
	sim.showUnderOwners(p.Objects)
	p.Objects, p.Confirm = arrange(append(p.Objects, sim.unseen...)), sim.nameToConfirm()
	for i, c := range sim.snapshot.Clusters() {
		sim.date(&p.Clusters[i], c)
	}
	return p
}

// document is the part that plans and diagnoses share.
func (sim *Simulation) document() *api.Plan {
	p := api.NewPlan()
	p.Diagnosis = sim.Diagnosing
	p.Blockers, p.Gaps, p.Warnings = sim.advised(sim.blockers.list), sim.advised(sim.gaps.list), sim.advised(sim.warnings.list)
	for _, c := range sim.snapshot.Clusters() {
		p.Clusters = append(p.Clusters, api.Identity{Context: c.Context, Server: c.Server, ID: c.ID})
	}
	p.SetVerdict()
	return p
}

// nameToConfirm returns the name of the first target that takes a Namespace, a CRD or data with it, or leads to a purge.
func (sim *Simulation) nameToConfirm() string {
	losing := map[api.ID]bool{}
	for _, loss := range sim.losses {
		losing[loss.Object.ID()] = true
	}
	grave := map[*snapshot.Object]bool{}
	for _, d := range sim.order {
		if d.state != spared && (d.Is(api.NamespaceKind) || d.Is(api.CRDKind)) || d.request != nil && d.request.After != nil || len(losing) > 0 && losing[d.Ref().ID()] {
			grave[d.target()] = true
		}
	}
	if i := slices.IndexFunc(sim.order, func(d *Deletion) bool { return d.IsTarget() && grave[d.Object] }); i >= 0 {
		return sim.order[i].request.AsNamed().Name
	}
	return ""
}

// target returns the target that an object goes with, whichever request deletes it.
func (d *Deletion) target() *snapshot.Object {
	switch root := d.root; {
	case root.request == nil || root.IsTarget():
		return root.Object
	case root.request.Early:
		return d.Sim.schedule.unstaged.find(root.Object).target()
	default:
		return root.parent.target()
	}
}

// date records what a later plan needs to tell the objects that are newer than this one. Both times
// come from the API server. That of the newest object makes two plans of an unchanged cluster equal.
func (sim *Simulation) date(identity *api.Identity, c *snapshot.Cluster) {
	var asOf time.Time
	for o := range c.Objects() {
		if o.Created.After(asOf) && !api.IsEvent(o.Type.GroupKind) {
			asOf = o.Created
		}
	}
	if !c.Time.IsZero() && c.Time.Before(asOf) {
		asOf = c.Time
	}
	for o := range c.Objects() {
		if !o.Created.Before(asOf) && sim.find(o) == nil && !api.IsEvent(o.Type.GroupKind) {
			identity.Recent = append(identity.Recent, o.UID)
		}
	}
	identity.AsOf = asOf.UTC()
	slices.Sort(identity.Recent)
}

func (d *Deletion) fate() api.Fate {
	switch {
	case d == nil:
		return api.Kept
	case d.unknown:
		return api.Unknown
	case d.state < terminating || d.phase == afterBlocks && !d.Terminating():
		return api.Kept
	case d.stuck || d.phase == afterBlocks:
		return api.Stuck
	default:
		return api.Deleted
	}
}

func (d *Deletion) entry() api.Entry {
	e := api.Entry{
		Ref: d.Ref(), Fate: d.fate(), Reason: d.link.Reason, Detail: d.link.Detail, Since: d.Since,
		BeforeParent: d.beforeParent && !d.link.Contained, Deferred: d.state >= terminating && d.phase > atOnce && !d.unknown,
		ThirdParty: d.ThirdPartyFinalizers(), OtherOwners: d.otherOwners,
		Routine: (d.routine || d.link.Bookkeeping) && !d.IsTarget(), Copy: d.copy, HubLabel: d.hubLabel,
		Recreated: d.recreated, Notes: d.notes, Created: d.Created, Generated: d.Generated,
	}
	if d.parent != nil {
		e.Parent = new(d.parent.Ref().ID())
	}
	if controller := d.Controller(); controller != nil {
		e.Controller = controller.UID
	}
	switch {
	case e.Fate == api.Kept && d.denial != nil:
		e.Reason, e.Detail = api.Refused, "its delete is refused"
	case e.Fate == api.Kept && e.Deferred:
		e.Reason = api.BehindBlocker
	case e.Fate == api.Deleted && !e.Deferred && !d.noAssist:
		e.Assist, e.Emptying = d.assist, d.emptying
	}
	for _, s := range d.scripts {
		if s.hold != "" && (!api.IsPolicyFinalizer(s.hold) || s.stuck || d.Terminating()) && !slices.Contains(e.WaitsFor, s.hold) {
			e.WaitsFor = append(e.WaitsFor, s.hold)
		}
	}
	return e
}

// showUnderOwners moves a container's contents, entry i being deletion i, under their
// owners in the same container. One move in each cycle of owners is left out.
func (sim *Simulation) showUnderOwners(entries []api.Entry) {
	top := map[*Deletion]*Deletion{}
	topOf := func(d *Deletion) *Deletion {
		for top[d] != nil {
			if above := top[top[d]]; above != nil {
				top[d] = above
			}
			d = top[d]
		}
		return d
	}
	for i, d := range sim.order {
		if !d.link.Contained || len(d.Owners) == 0 {
			continue
		}
		owner := sim.find(d.Cluster.WithUID(cmp.Or(d.Controller(), &d.Owners[0]).UID))
		if owner != nil && owner.link.Contained && owner.parent == d.parent && topOf(owner) != d {
			top[d], entries[i].Parent = owner, new(owner.Ref().ID())
		}
	}
}
