package api

import (
	"slices"
)

// Loss is something that no manifest brings back: a volume, a server, a cloud database.
type Loss struct {
	Object   Ref       `json:"object"`
	What     string    `json:"what"`
	Class    LossClass `json:"class,omitempty" jsonschema:"absent means data"`
	Size     string    `json:"size,omitempty" jsonschema:"a quantity, such as 200Gi"`
	KnownAs  string    `json:"knownAs,omitempty" jsonschema:"the claim or owner by which people know it"`
	Keepable bool      `json:"keepable,omitempty" jsonschema:"--keep-data saves it"`
	Adopt    string    `json:"adopt,omitempty" jsonschema:"the merge patch with which the object, made again, takes up what was kept; absent if none is known"`
}

// LossClass says how grave a loss is.
type LossClass string

// The classes. Infrastructure only has to be made again: a server, a load balancer and its address.
const (
	Data           LossClass = "data"
	Infrastructure LossClass = "infrastructure"
)

// IsData reports whether the loss needs consent of its own.
func (l Loss) IsData() bool { return l.Class != Infrastructure }

// LosesData reports whether any of the plan's losses is of data.
func (p *Plan) LosesData() bool { return slices.ContainsFunc(p.DataLoss, Loss.IsData) }

// Break is a survivor that needs a doomed object.
type Break struct {
	Object Ref    `json:"object"`
	Needs  Ref    `json:"needs"`
	Via    string `json:"via" jsonschema:"the field that names it"`
	When   Hurts  `json:"when"`
}

// Hurts says when a survivor starts to suffer.
type Hurts string

// At once; when a Pod or a container next starts; or only for objects that are made from then on.
const (
	Now       Hurts = "now"
	AtRestart Hurts = "restart"
	WhenNew   Hurts = "new"
)

// Compare puts first what hurts sooner.
func (h Hurts) Compare(other Hurts) int {
	soonest := []Hurts{Now, AtRestart, WhenNew}
	return slices.Index(soonest, h) - slices.Index(soonest, other)
}
