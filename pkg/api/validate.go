package api

import (
	"errors"
	"fmt"
	"slices"
)

// validate checks that a saved plan is whole, and that its parts agree.
func (p *Plan) validate() (err error) {
	switch {
	case p.APIVersion != APIVersion || p.Kind != "Plan":
		return fmt.Errorf("it is not a plan: its apiVersion is %.40q and its kind %.40q", p.APIVersion, p.Kind)
	case p.Diagnosis:
		return errors.New("it is the output of `why`, which approves no delete")
	case len(p.Pruning) > 0:
		return errors.New("it is the output of `plan --prune-to`, which approves no delete")
	case p.Requests == nil || p.Objects == nil || len(p.Requests)+len(p.Objects) > 0 && len(p.Clusters) == 0:
		return errors.New("it is not a whole plan: its requests, objects or clusters are missing")
	}
	if p.Policy, err = ParsePolicy(string(p.Policy)); err != nil {
		return err
	}
	listed, err := p.validateObjects()
	if err != nil {
		return err
	}
	return p.validateRequests(listed)
}

func (p *Plan) validateObjects() (map[ID]*Entry, error) {
	listed := make(map[ID]*Entry, len(p.Objects))
	for i := range p.Objects {
		switch e := &p.Objects[i]; {
		case e.Reason != NotSeen && !e.whole():
			return nil, fmt.Errorf("it is not a whole plan: entry %d of its objects names no object", i+1)
		case !slices.Contains([]Fate{Deleted, Stuck, Kept, Unknown}, e.Fate):
			return nil, fmt.Errorf("%s has the unknown fate %.40q", e.Ref, e.Fate)
		case listed[e.ID()] != nil:
			return nil, fmt.Errorf("%s is listed twice", e.Ref)
		default:
			listed[e.ID()] = e
		}
	}
	// In the plan of a delete that was under way, release 0.1 named parents that had already gone.
	underway := !slices.ContainsFunc(p.Requests, func(r Request) bool { return !r.Underway })
	earlier := make(map[ID]bool, len(p.Objects))
	for _, e := range p.Objects {
		switch {
		case e.Parent == nil || earlier[*e.Parent]:
		case listed[*e.Parent] != nil:
			return nil, fmt.Errorf("the parent of %s does not come before it, so the parents may be circular", e.Ref)
		case !underway:
			return nil, fmt.Errorf("the parent of %s is not among its objects", e.Ref)
		}
		earlier[e.ID()] = true
	}
	return listed, nil
}

func (p *Plan) validateRequests(listed map[ID]*Entry) error {
	requested := map[ID]bool{}
	for _, request := range p.Requests {
		ref := request.Object
		switch e := listed[ref.ID()]; {
		case !ref.whole():
			return errors.New("it is not a whole plan: a request names no object")
		case !slices.ContainsFunc(p.Clusters, func(c Identity) bool { return c.Context == ref.Context }):
			return fmt.Errorf("the request for %s is in context %s, which is not among its clusters", ref, ref.Context)
		case e == nil || e.Name != ref.Name:
			return fmt.Errorf("it has a request for %s, which is not among its objects", ref)
		case e.Namespace != ref.Namespace:
			return fmt.Errorf("the request for %s has the namespace %q, but that object is listed with %q", ref, ref.Namespace, e.Namespace)
		case request.After != nil && listed[*request.After] == nil:
			return fmt.Errorf("the request for %s comes after an object that is not among its objects", ref)
		case request.Stage < 0 || request.Stage > len(p.Requests)+1:
			return fmt.Errorf("the request for %s has the impossible stage %d", ref, request.Stage)
		}
		requested[ref.ID()] = true
	}
	for _, e := range p.Objects {
		if e.Reason == Requested && !requested[e.ID()] {
			return fmt.Errorf("it is not a whole plan: %s is a target, and has no request", e.Ref)
		}
	}
	return nil
}

func (r Ref) whole() bool {
	return r.APIVersion != "" && r.Kind != "" && r.Resource != "" && r.Name != ""
}
