package federation_test

import (
	"errors"
	"regexp"
	"slices"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// A gap can be consented to, so it must not be all that stands between --keep-members and the loss of a copy.
func TestAFailedReadNeverDropsASwitch(t *testing.T) {
	kinds := regexp.MustCompile(`(?m)^kind: (\w+)`)
	for _, f := range fleets {
		onHub, inMember := f.join("m1")
		manifests := []string{f.hub + onHub + policy(""), inMember}
		attempt := func(t *testing.T, cluster int, unreadable string) (*api.Plan, error) {
			clusters := plantest.Clusters{plantest.Snapshot(t, "hub", manifests[0]), plantest.Snapshot(t, "m1", manifests[1])}
			clusters[cluster].Errors = map[string]error{unreadable: errors.New("no")}
			return planner(clusters, keepMembers).Plan(t.Context(), clusters.Select(t, f.target))
		}
		t.Run(f.system, func(t *testing.T) {
			whole, err := attempt(t, 0, "")
			check(t, err)
			if whole.Verdict != api.Clear {
				t.Fatalf("with every read: %v", findingsOf(whole))
			}
			for cluster, text := range manifests {
				for _, kind := range kinds.FindAllStringSubmatch(text, -1) {
					p, err := attempt(t, cluster, kind[1])
					if err != nil || slices.Contains(findingsOf(p), "refusal:CannotKeepMembers") {
						continue // nothing is deleted
					}
					if len(p.Switches) != len(whole.Switches) || p.Requests[0].Propagation != whole.Requests[0].Propagation {
						t.Errorf("with %s unreadable in cluster %d: %+v and %+v", kind[1], cluster, p.Switches, p.Requests)
					}
				}
			}
		})
	}
}
