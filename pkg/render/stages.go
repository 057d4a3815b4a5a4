package render

import (
	"strings"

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
		if because, _, _ := strings.Cut(request.Because, "; "); because != "" && s.stage < last {
			s.early = "first: " + because
		}
		all[request.Object.ID()] = s
	}
	return all
}

// whyThisPolicy returns the last of a request's reasons. One that comes early gives the reason for that first.
func whyThisPolicy(request api.Request) string {
	reasons := strings.Split(request.Because, "; ")
	return reasons[len(reasons)-1]
}
