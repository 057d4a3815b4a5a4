package kube

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// While a deployer prunes, it also applies the new manifests. So a workload may stop needing what is pruned.

// rollsAwayFrom reports whether a Pod is about to be replaced by one that does not mount a claim.
func rollsAwayFrom(pod, claim *snapshot.Object) bool {
	next := pod.TopController().Next
	return next != nil && !bytes.Contains(next, fmt.Appendf(nil, `"claimName":%q`, claim.Name))
}

// GetsNewPods reports whether one of the manifests that are about to be deployed makes Pods that a Service selects.
func GetsNewPods(sim *plan.Simulation, o *snapshot.Object) bool {
	if len(sim.Manifests) == 0 || !o.Is(Service) {
		return false
	}
	whole, known := snapshot.DecodeIn[service](o.Cluster.Advisory(), o)
	return known && slices.ContainsFunc(sim.Manifests, func(m api.Manifest) bool {
		var workload struct {
			Spec struct {
				Template struct {
					Metadata struct{ Labels labels.Set }
				}
			}
		}
		return cmp.Or(m.Namespace, o.Namespace) == o.Namespace && json.Unmarshal(m.JSON, &workload) == nil &&
			labels.SelectorFromSet(whole.Spec.Selector).Matches(workload.Spec.Template.Metadata.Labels)
	})
}
