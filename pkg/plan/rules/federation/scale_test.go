package federation_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const latency = 50 * time.Millisecond

// distant is a source whose every answer takes as long as the latency.
type distant struct {
	plantest.Clusters
	reads atomic.Int32
}

func (d *distant) Catalog(ctx context.Context, name string) (*snapshot.Catalog, error) {
	time.Sleep(latency)
	return d.Clusters.Catalog(ctx, name)
}

func (d *distant) Read(ctx context.Context, name string, q snapshot.Query) ([]*snapshot.Object, error) {
	d.reads.Add(1)
	time.Sleep(latency)
	return d.Clusters.Read(ctx, name, q)
}

// fleet is one system's way to put a Deployment in any number of members.
type fleet struct {
	system, hub, target string
	join                func(member string) (onHub, inMember string)
}

var fleets = []fleet{
	{"FederationV1", web(v1Federated), "hub:Deployment/shop/web", func(m string) (string, string) { return v1Member(m, "True"), web() }},
	{"KubeFed", fedTypes + fedNamespace(everywhere) + fedWeb(everywhere), "hub:Spread/shop/web", func(m string) (string, string) {
		return fedMember(m, isReady), fedCopy
	}},
	{"Karmada", template("web"), "hub:Deployment/shop/web", func(m string) (string, string) {
		return karmadaMember(m, "True") + karmadaWork(m, ""), web(karmadaManaged)
	}},
	{"OCM", workSet(""), "hub:ManifestWorkReplicaSet/shop/set", func(m string) (string, string) {
		return managedCluster(m, "True") + manifestWork(m, "", inSet), record(m, "h-web") + web(appliedBy("h-web"))
	}},
}

// planOver returns a function that plans the fleet's delete, and checks that it reaches every member's Pod.
func (f fleet) planOver(t testing.TB, members int) func() {
	source, hub := &distant{}, f.hub
	for i := range members {
		name := fmt.Sprint("m", i)
		onHub, inMember := f.join(name)
		hub, source.Clusters = hub+onHub, append(source.Clusters, plantest.Snapshot(t, name, inMember+pod))
	}
	source.Clusters = append(source.Clusters, plantest.Snapshot(t, "hub", hub))
	return func() {
		p, err := planner(source, api.Intent{}).Plan(t.Context(), source.Select(t, f.target))
		check(t, err)
		if pods := matching(plantest.Named(p, api.Deleted), ":Pod/"); len(pods) != members {
			t.Fatalf("the plan over %d members deletes %v", members, pods)
		}
	}
}

// In a bubble the clock moves only when every read is waiting, so it counts rounds exactly.
func TestRoundsOfReadsDoNotGrowWithTheMembers(t *testing.T) {
	for _, f := range fleets {
		t.Run(f.system, func(t *testing.T) {
			rounds := func(members int) (count int) {
				synctest.Test(t, func(t *testing.T) {
					start := time.Now()
					f.planOver(t, members)()
					count = int(time.Since(start) / latency)
				})
				return count
			}
			if few, many := rounds(2), rounds(20); few == 0 || many > few {
				t.Errorf("2 members take %d rounds of reads, and 20 take %d", few, many)
			}
		})
	}
}

func BenchmarkMembers(b *testing.B) {
	for _, f := range fleets {
		for _, members := range []int{2, 20} {
			b.Run(fmt.Sprintf("%s/%d", f.system, members), func(b *testing.B) {
				planOnce := f.planOver(b, members)
				for b.Loop() {
					planOnce()
				}
			})
		}
	}
}

func TestOtherClustersPayNothing(t *testing.T) {
	reads := func(rules func() []plan.Rule) int32 {
		source := &distant{Clusters: plantest.Clusters{plantest.Snapshot(t, "c", object("v1 Namespace /shop")+web(held)+pod)}}
		synctest.Test(t, func(t *testing.T) {
			_, err := plan.Planner{Source: source, Rules: rules}.Plan(t.Context(), source.Select(t, "c:Deployment/shop/web"))
			check(t, err)
		})
		return source.reads.Load()
	}
	if with, without := reads(planner(nil, api.Intent{}).Rules), reads(kube.Rules); with != without {
		t.Errorf("%d reads with these rules, %d without", with, without)
	}
}
