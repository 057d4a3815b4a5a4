package plan

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Script is what one controller does about one delete, step by step. Its methods add a step
// and return the script. The simulator runs the steps in order, and stops at one that waits.
type Script struct {
	deletion       *Deletion
	hold           string // what keeps the object until the last step is done
	controller     string // who runs it, if not Kubernetes' own control plane
	foregroundSafe bool

	steps   []step
	next    int
	awaited int   // how many objects of the current step are not gone
	stop    *step // the step at which it stands
	first   *step // the first step that waits: in a live cluster, the current one
	stuck   bool
}

type step struct {
	do      func()
	queue   *[]*Script // if set, it waits its turn there: see Then and Last
	await   []*snapshot.Object
	finding *api.Finding
	until   phase // a finding with no objects stops the script until this phase
}

// Hold starts a script that Kubernetes itself runs once the object is terminating,
// and that keeps the object until it ends. The name is a finalizer's, as a rule.
func (d *Deletion) Hold(name string) *Script {
	s := &Script{deletion: d, hold: name}
	d.scripts = append(d.scripts, s)
	return s
}

const unknownController = "its controller"

// Finalizer is Hold for a controller outside Kubernetes. A finalizer that no rule
// claims gets an empty script of this kind.
func (d *Deletion) Finalizer(name, controller string) *Script { return d.Hold(name).By(controller) }

// AfterGone starts a script that runs once the object is gone.
func (d *Deletion) AfterGone() *Script { return d.Hold("") }

// By says that a controller outside Kubernetes runs the script from here on.
// Under --assume-stalled it never does.
func (s *Script) By(controller string) *Script {
	s.controller = controller
	if !s.deletion.Sim.AssumeStalled {
		return s
	}
	stalled := api.Finding{} // with nothing held, there is nothing to report
	if s.hold != "" {
		stalled = api.Finding{Code: api.FinalizerHeld, Message: fmt.Sprintf("Finalizer %s stays if %s never acts.", s.hold, controller)}
	}
	return s.Wait(UntilFixed, stalled)
}

// ForegroundSafe says that the controller has no need of the object's dependents.
func (s *Script) ForegroundSafe() *Script {
	s.foregroundSafe = true
	return s
}

// Delete deletes objects, and does not wait for them. Here and below, nil objects are passed over.
func (s *Script) Delete(link Link, objects ...*snapshot.Object) *Script {
	return s.add(step{do: func() { s.deletion.Delete(link, objects...) }})
}

// DeleteAndWait deletes objects and waits until they are gone.
func (s *Script) DeleteAndWait(link Link, objects ...*snapshot.Object) *Script {
	return s.Delete(link, objects...).WaitFor(objects...)
}

// Request has the client itself delete objects that no controller would: after all other stages, and a delay.
func (s *Script) Request(link Link, delay time.Duration, objects ...*snapshot.Object) *Script {
	return s.add(step{do: func() {
		sim, after := s.deletion.Sim, s.deletion.Ref().ID()
		for _, o := range objects {
			sim.request(s.deletion, o, link, api.Request{Object: o.Ref(), After: &after, Stage: len(sim.stages) + 1, Delay: int(delay.Seconds())})
		}
	}})
}

// WaitFor waits until objects are gone.
func (s *Script) WaitFor(objects ...*snapshot.Object) *Script { return s.waitFor(nil, objects) }

// WaitForOr is WaitFor, with the blocker to report if nothing deletes them.
func (s *Script) WaitForOr(f api.Finding, objects ...*snapshot.Object) *Script {
	return s.waitFor(&f, objects)
}

func (s *Script) waitFor(f *api.Finding, objects []*snapshot.Object) *Script {
	wait := step{finding: f}
	for _, o := range objects {
		if o != nil {
			wait.await = append(wait.await, o)
		}
	}
	if len(wait.await) == 0 {
		return s
	}
	return s.add(wait)
}

// HowLong is the length of a wait for something other than a delete.
type HowLong phase

const (
	// Briefly is for what normally comes by itself. A plan passes over it, unless under --assume-stalled.
	Briefly = HowLong(atOnce)
	// UntilResumed is for a stop that is meant to end, such as a hook. It is a blocker, and what lies behind it is deleted and deferred.
	UntilResumed = HowLong(afterPauses)
	// UntilFixed is for evidence that the controller cannot go on. It is a blocker, and what lies behind it is kept and deferred.
	UntilFixed = HowLong(afterBlocks)
)

// Wait stops the script, for the cause that the finding gives. A diagnosis reports it however short it is.
func (s *Script) Wait(howLong HowLong, cause api.Finding) *Script {
	if howLong == Briefly && s.deletion.Sim.AssumeStalled {
		howLong = UntilFixed
	}
	return s.add(step{finding: &cause, until: phase(howLong)})
}

// Then leaves the rest of the script to be written when it gets here, after all
// else that can happen without waiting. It is for steps that depend on what is doomed.
func (s *Script) Then(rest func()) *Script {
	return s.add(step{do: rest, queue: &s.deletion.Sim.later})
}

// Last is Then for the slowest that a controller can be: it comes after every Then, and all that follows from those.
func (s *Script) Last(rest func()) *Script { return s.add(step{do: rest, queue: &s.deletion.Sim.last}) }

func (s *Script) add(next step) *Script {
	s.steps = append(s.steps, next)
	return s
}

// Waves groups objects by a number, from the lowest, for a controller that deletes them a group at a time.
func Waves(objects []*snapshot.Object, number func(*snapshot.Object) int) (waves [][]*snapshot.Object) {
	numbered := map[int][]*snapshot.Object{}
	for _, o := range objects {
		n := number(o)
		numbered[n] = append(numbered[n], o)
	}
	for _, n := range slices.Sorted(maps.Keys(numbered)) {
		waves = append(waves, numbered[n])
	}
	return waves
}
