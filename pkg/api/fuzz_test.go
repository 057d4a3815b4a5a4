package api_test

import (
	"encoding/json"
	"io"
	"reflect"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// FuzzLoad holds that whatever Load accepts can be used, and means the same to a more lenient reader.
//
//	go test ./pkg/api -run '^$' -fuzz Load -fuzztime 3m -fuzzminimizetime 10x
func FuzzLoad(f *testing.F) {
	f.Add([]byte(firstFormat(f)))
	f.Add([]byte(smallPlan))
	f.Fuzz(func(t *testing.T, document []byte) {
		p, err := api.Load(document)
		if err != nil {
			return
		}
		var lenient api.Plan
		if err := json.Unmarshal(document, &lenient); err == nil && !reflect.DeepEqual(names(p), names(&lenient)) {
			t.Errorf("it requests %v, but another reader sees %v", names(p), names(&lenient))
		}
		sent := 0
		for _, stage := range p.Stages() {
			sent += len(stage.Deletes)
		}
		if sent != len(p.Requests) || len(exec.Excess(p, p))+len(exec.NewGaps(p, p)) > 0 {
			t.Errorf("%d of %d requests are in a stage, or the plan exceeds itself", sent, len(p.Requests))
		}
		if err := render.Plan(render.Screen{Out: io.Discard}, p, render.Tree); err != nil {
			t.Error(err)
		}
	})
}

func names(p *api.Plan) (all []string) {
	for _, request := range p.Requests {
		all = append(all, request.Object.Namespace+"/"+request.Object.Name)
	}
	return all
}
