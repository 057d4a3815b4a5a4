package render

import (
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

func stageCount(p *api.Plan) int {
	count := 1
	for _, request := range p.Requests {
		count = max(count, request.Stage)
	}
	return count
}

// staging is where an object that has a request of its own stands in a delete of several stages.
type staging struct {
	stage int
	early string // why it is not in the last
}

func stagingOf(p *api.Plan) map[api.ID]staging {
	all, last := map[api.ID]staging{}, stageCount(p)
	if last == 1 {
		return nil
	}
	for _, request := range p.Requests {
		s := staging{stage: max(request.Stage, 1)}
		if request.WhyEarly != "" && s.stage < last {
			s.early = "first: " + request.WhyEarly
		}
		all[request.Object.ID()] = s
	}
	return all
}
