package api

import "github.com/kubectl-cascade/kubectl-cascade/internal/group"

// Request is one DELETE that the client sends, or one run of helm uninstall.
type Request struct {
	Object      Ref    `json:"object" jsonschema:"under the type and name that the user gave"`
	Propagation Policy `json:"propagation"`
	Because     string `json:"because,omitempty" jsonschema:"whyEarly and whyPolicy in one sentence"`
	WhyEarly    string `json:"whyEarly,omitempty" jsonschema:"why it comes before other requests"`
	WhyPolicy   string `json:"whyPolicy,omitempty" jsonschema:"why the propagation differs from the policy"`
	Early       bool   `json:"early,omitempty" jsonschema:"it is not a target, but would go with one, and has to go first"`
	Underway    bool   `json:"underway,omitempty" jsonschema:"the object is terminating already, so nothing is sent"`
	Stage       int    `json:"stage,omitempty" jsonschema:"it is sent once all that the earlier stages take has gone; absent means 1"`
	After       *ID    `json:"after,omitempty" jsonschema:"it is not a target, but follows from the delete of this object"`
	Delay       int    `json:"delaySeconds,omitempty" jsonschema:"how long to wait once its stage is due"`
	Uninstall   string `json:"uninstall,omitempty" jsonschema:"no DELETE is sent: helm uninstalls the release of this name, whose latest record the object is"`
}

// IsTarget reports whether the user named the object.
func (r Request) IsTarget() bool { return r.After == nil && !r.Early }

// AsNamed is what the user would call the request's object.
func (r Request) AsNamed() Ref {
	if r.Uninstall != "" {
		return ReleaseRef(r.Object.Context, r.Object.Namespace, r.Uninstall)
	}
	return r.Object
}

// Release is a finalizer that the client removes, because its controller never will.
type Release struct {
	Finalizer    string `json:"finalizer"`
	Objects      []Ref  `json:"objects" jsonschema:"it is removed from each of these once that is terminating"`
	Stranded     []Ref  `json:"stranded,omitempty" jsonschema:"what its controller would have deleted"`
	StrandedData []Loss `json:"strandedData,omitempty" jsonschema:"what its controller would have destroyed"`
}

// Switch is an edit that makes a system keep its dependents.
type Switch struct {
	Object Ref         `json:"object"`
	Target ID          `json:"target" jsonschema:"the request that needs it"`
	What   string      `json:"what"`
	Patch  string      `json:"patch" jsonschema:"a JSON merge patch"`
	Undo   string      `json:"undo" jsonschema:"the merge patch that puts it back"`
	Until  []Condition `json:"until" jsonschema:"all of these hold once it has taken effect"`
}

// ByEdit groups the switches that make the same edit, as when one policy governs several targets.
func ByEdit(switches []Switch) [][]Switch {
	type edit struct {
		object Ref
		patch  string
	}
	return group.By(switches, func(s Switch) edit { return edit{s.Object, s.Patch} })
}

// Condition holds when a JSONPath template, run on an object, prints the given text.
// A missing field prints nothing.
type Condition struct {
	Object Ref    `json:"object"`
	Path   string `json:"path"`
	Equals string `json:"equals"`
}

// Stage is a group of steps. Its edits are made first, then its deletes are sent side by side.
// The next stage starts when all of its objects have gone.
type Stage struct {
	Edits   []Switch
	Deletes []Request
	Objects []Entry // those that these deletes are sent to, and all that is at risk from them
}

// Stages returns the plan's steps in order. There is always a first stage. It holds every edit,
// since nothing may go before what is to stay is safe, and what remains of a delete begun earlier.
func (p *Plan) Stages() []Stage {
	stages, stageOf, followUp := []Stage{{Edits: p.Switches}}, map[ID]int{}, map[ID]bool{}
	for _, request := range p.Requests {
		i := max(request.Stage, 1) - 1
		for len(stages) <= i {
			stages = append(stages, Stage{})
		}
		stages[i].Deletes, stageOf[request.Object.ID()] = append(stages[i].Deletes, request), i
		followUp[request.Object.ID()] = request.After != nil
	}
	for _, e := range p.Objects {
		i, requested := stageOf[e.ID()]
		// A target that an earlier stage takes has that stage's object for its parent.
		if e.Parent != nil && !followUp[e.ID()] {
			i = stageOf[*e.Parent]
			stageOf[e.ID()] = i
		}
		if e.AtRisk() || requested {
			stages[i].Objects = append(stages[i].Objects, e)
		}
	}
	return stages
}
