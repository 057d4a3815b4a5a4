package plan

import "fmt"

// Script is what one controller does about one delete, step by step. Its methods
// add a step and return the script. The engine runs the steps in order, and
// stops at one that waits.
type Script struct {
	node           *Node
	hold           string // what holds the object until the last step is done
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
	later   bool
	await   []*Object
	finding *Finding
	until   phase // a finding with no objects stops the script until this phase
}

// Hold starts a script that Kubernetes itself runs once the object is terminating,
// and that keeps the object until it ends. The name is a finalizer's, as a rule.
func (n *Node) Hold(name string) *Script {
	s := &Script{node: n, hold: name}
	n.scripts = append(n.scripts, s)
	return s
}

// Finalizer is Hold for a controller outside Kubernetes. A finalizer that no rule
// claims gets an empty script of this kind.
func (n *Node) Finalizer(name, controller string) *Script { return n.Hold(name).By(controller) }

// AfterGone starts a script that runs once the object is gone.
func (n *Node) AfterGone() *Script { return n.Hold("") }

// By says that a controller outside Kubernetes runs the script from here on.
// Under --assume-stalled it never does.
func (s *Script) By(controller string) *Script {
	s.controller = controller
	if !s.node.Run.AssumeStalled {
		return s
	}
	stalled := Finding{} // with nothing held, there is nothing to report
	if s.hold != "" {
		stalled = Finding{Code: FinalizerHeld, Message: fmt.Sprintf("Finalizer %s stays if %s never acts.", s.hold, controller)}
	}
	return s.Block(stalled)
}

// ForegroundSafe says that the controller has no need of the object's dependents.
func (s *Script) ForegroundSafe() *Script {
	s.foregroundSafe = true
	return s
}

// Take deletes objects, and does not wait for them. Here and below, nil objects are passed over.
func (s *Script) Take(link Link, objects ...*Object) *Script {
	return s.add(step{do: func() { s.node.Take(link, objects...) }})
}

// Remove deletes objects and waits until they are gone.
func (s *Script) Remove(link Link, objects ...*Object) *Script {
	return s.Take(link, objects...).Await(objects...)
}

// Purge has the client itself delete objects. It belongs in a script of AfterGone.
func (s *Script) Purge(link Link, objects ...*Object) *Script {
	return s.add(step{do: func() {
		after := s.node.Ref().ID()
		for _, o := range objects {
			s.node.Run.request(s.node, o, link, &after)
		}
	}})
}

// Await waits until objects are gone.
func (s *Script) Await(objects ...*Object) *Script { return s.await(nil, objects) }

// AwaitOr is Await, with the blocker to report if nothing deletes them.
func (s *Script) AwaitOr(f Finding, objects ...*Object) *Script { return s.await(&f, objects) }

func (s *Script) await(f *Finding, objects []*Object) *Script {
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

// Block stops the script, on evidence that it cannot go on. What lies behind is kept, and deferred.
func (s *Script) Block(f Finding) *Script { return s.add(step{finding: &f, until: afterBlocks}) }

// Pause is Block for a stop that is meant to be lifted, such as a hook. What lies
// behind is deleted, and deferred.
func (s *Script) Pause(f Finding) *Script { return s.add(step{finding: &f, until: afterPauses}) }

// Expect waits for something that normally comes. A plan passes over it, unless
// under --assume-stalled; a diagnosis reports it.
func (s *Script) Expect(f Finding) *Script {
	if s.node.Run.AssumeStalled {
		return s.Block(f)
	}
	return s.add(step{finding: &f, until: atOnce})
}

// Then leaves the rest of the script to be written when it gets here, after all
// else that can happen without waiting. It is for steps that depend on what is doomed.
func (s *Script) Then(rest func()) *Script { return s.add(step{do: rest, later: true}) }

func (s *Script) add(next step) *Script {
	s.steps = append(s.steps, next)
	return s
}
