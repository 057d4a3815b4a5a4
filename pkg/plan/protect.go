package plan

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// checkProtected refuses a delete that takes, or may take, an object that one of the user's selectors protects.
func (sim *Simulation) checkProtected() error {
	for _, given := range sim.Protect {
		selector, err := labels.Parse(given)
		if err != nil || selector.Empty() {
			return fmt.Errorf("--protect %q is no label selector: %w", given, cmp.Or(err, errors.New("it is empty")))
		}
		for _, d := range sim.order {
			if (d.state != spared || d.unknown) && selector.Matches(d.Labels) {
				d.Refuse(api.Finding{Code: api.Protected, Message: "These would be deleted, and --protect " + given + " forbids that."})
			}
		}
	}
	return nil
}
