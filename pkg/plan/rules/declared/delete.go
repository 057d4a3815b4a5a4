package declared

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The codes that declared rules give.
const (
	// RuleFailed is the gap that an expression leaves when it goes wrong.
	RuleFailed api.Code = "RuleFailed"
	// OperatorWaits is a finalizer that its operator will not release as things stand.
	OperatorWaits api.Code = "OperatorWaits"
	// OperatorWarning is a rule's own warning.
	OperatorWarning api.Code = "OperatorWarning"
)

func (r *Rule) scope(d *plan.Deletion, view *snapshot.Cluster, failed func(api.Finding)) scope {
	return scope{Rule: r, reader: readerOf(d.Sim, view), self: d.Object, failed: failed}
}

func (r *Rule) operator() string { return cmp.Or(r.Controller, "its operator") }

func (s scope) finding(code api.Code, lead string, clause api.Clause) api.Finding {
	f := api.Finding{Code: code, Message: strings.TrimSuffix(lead+s.text(clause.Why), ".") + "."}
	if clause.Remedy != "" {
		f.Remedy = api.Advise(s.text(clause.Remedy))
	}
	return f
}

func (r *Rule) admit(d *plan.Deletion) {
	s := r.scope(d, d.Cluster, d.Gap)
	for _, clause := range r.Denies {
		if !d.Link().SkipsAdmission && s.when(r.Match.When) && s.when(clause.When) {
			d.Deny(s.finding(kube.AdmissionDenied, "The delete of these is refused: ", clause))
		}
	}
}

// delete writes the operator's script: what it destroys, what stops it, what it waits for, and then what it takes.
func (r *Rule) delete(d *plan.Deletion) {
	s := r.scope(d, d.Cluster, d.Gap)
	matches, sure := s.holds(r.Match.When)
	if !matches {
		if !sure {
			s.lose(d, false)
		}
		return
	}
	script, held := r.script(d)
	spared := s.lose(d, true) // first, since an edit that saves the data may also end a hang
	if held {
		for _, clause := range r.Hangs {
			if s.when(clause.When) {
				script.Wait(plan.UntilFixed, s.finding(OperatorWaits, "These stay terminating: ", clause))
			}
		}
		for _, clause := range r.WaitsFor {
			if s.when(clause.When) {
				awaited, _ := s.objects(clause.Objects)
				clause.Why = cmp.Or(clause.Why, "its finalizer waits for them")
				script.WaitForOr(s.finding(OperatorWaits, d.String()+" stays while these do: ", clause), awaited...)
			}
		}
	}
	s.take(d, script, r.Takes, spared)
}

// script starts the work behind the first of the operator's finalizers or, if the object has none, once it has gone.
func (r *Rule) script(d *plan.Deletion) (script *plan.Script, held bool) {
	for _, name := range d.Finalizers {
		if isAny(r.Match.Finalizers, name) || isAny(r.Releases, name) {
			script = cmp.Or(script, d.Finalizer(name, r.operator()))
		}
	}
	if script != nil || len(r.Takes) == 0 {
		return script, script != nil
	}
	return d.AfterGone().By(r.operator()), false
}

// lose records the losses, and returns the objects that an edit has spared. Where it cannot be told whether
// something is lost, it is taken to be.
func (s scope) lose(d *plan.Deletion, matches bool) (spared []*snapshot.Object) {
	for _, clause := range s.Loses {
		lost, sure := s.holds(clause.When)
		if d.Sim.Diagnosing || sure && !lost {
			continue
		}
		holders := []*snapshot.Object{d.Object}
		if clause.Objects != "" {
			holders, _ = s.objects(clause.Objects) // a gap stands for those that cannot be found
		}
		for _, holder := range holders {
			s := s.with(s.value(holder))
			loss := plan.Loss{
				Holder: holder, What: s.text(clause.What), Size: s.text(clause.Size), KnownAs: s.text(clause.KnownAs),
				Infrastructure: clause.Class == api.Infrastructure, Keep: s.edit(holder, holder, clause.Keep), Adopt: clause.Adopt,
			}
			if !sure || !matches {
				loss.What += ", unless a setting that cannot be seen keeps it"
			}
			if !d.Destroys(loss) && clause.Keep.Spares {
				spared = append(spared, holder)
			}
		}
	}
	return spared
}

// take adds one clause at a time to the script, since each may depend on what is doomed by then.
func (s scope) take(d *plan.Deletion, script *plan.Script, clauses []api.Takes, spared []*snapshot.Object) {
	if len(clauses) == 0 {
		return
	}
	script.Then(func() {
		defer s.take(d, script, clauses[1:], spared)
		clause := clauses[0]
		if !s.when(clause.When) {
			return
		}
		objects, _ := s.objects(clause.Objects)
		objects = slices.DeleteFunc(objects, func(o *snapshot.Object) bool {
			if slices.Contains(spared, o) {
				d.Keep(api.LeftBehind, "as asked", o)
			}
			return o == d.Object || slices.Contains(spared, o)
		})
		if len(objects) > 0 && s.keep(d, clause.Keep, objects) {
			d.Keep(api.LeftBehind, "as asked", objects...)
			return
		}
		link := plan.Link{Reason: api.TakenByOperator, Detail: cmp.Or(s.text(clause.Why), "deleted by "+s.operator()), Policy: clause.Policy, Bookkeeping: clause.Bookkeeping}
		if script.Delete(link, objects...); clause.Wait {
			script.WaitFor(objects...)
		}
	})
}

// keep makes the edits that stop the operator from taking some objects, if they are to stay, and reports whether it has.
func (s scope) keep(d *plan.Deletion, edit *api.Edit, objects []*snapshot.Object) bool {
	if edit == nil || d.Terminating() {
		return false
	}
	if wanted := d.KeepsDependents() || d.KeepsData() && edit.ForData != "" && s.when(edit.ForData); !wanted {
		return false
	}
	edited := []*snapshot.Object{d.Object}
	if edit.Spares {
		edited = objects
	}
	var switches []api.Switch
	for _, o := range edited {
		made := s.edit(o, d.Object, edit)
		if made == nil {
			return false
		}
		switches = append(switches, *made)
	}
	for _, made := range switches {
		d.Switch(made)
	}
	return true
}

// review says what cannot change what goes, so its failed reads leave no gap.
func (r *Rule) review(d *plan.Deletion) {
	s := r.scope(d, d.Cluster.Optional(), d.Gap)
	if !s.when(r.Match.When) {
		return
	}
	each := func(clauses []api.Clause, do func(api.Clause, []*snapshot.Object)) {
		for _, clause := range clauses {
			if s.when(clause.When) {
				if objects, _ := s.objects(clause.Objects); len(objects) > 0 || clause.Objects == "" {
					do(clause, objects)
				}
			}
		}
	}
	each(r.Leaves, func(clause api.Clause, left []*snapshot.Object) {
		d.Keep(api.LeftBehind, cmp.Or(s.text(clause.Why), "left behind"), slices.DeleteFunc(left, (*snapshot.Object).Terminating)...)
	})
	each(r.Before, func(clause api.Clause, needed []*snapshot.Object) {
		for _, o := range needed {
			d.Needs(cmp.Or(s.text(clause.Why), "its "+o.Type.Kind), o)
		}
	})
	each(r.ComesBack, func(clause api.Clause, makers []*snapshot.Object) {
		if len(makers) == 0 {
			d.ComesBack(plan.Maker{Name: cmp.Or(s.text(clause.Why), r.operator())})
		}
		for _, o := range makers {
			d.ComesBack(plan.Maker{Object: o, Name: s.text(clause.Why)})
		}
	})
	each(r.Warns, func(clause api.Clause, about []*snapshot.Object) {
		d.Warn(s.finding(OperatorWarning, "", clause).About(plan.Refs(about...)...))
	})
}
