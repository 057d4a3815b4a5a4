package kube

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Most of what a delete breaks is one application's trouble, and leaves the verdict alone. What is here harms the whole cluster.

// PolicyDeniesAll is the code of a delete after which an admission policy denies every request that it matches.
const PolicyDeniesAll api.Code = "PolicyDeniesAll"

func surveyHarm(doomed *plan.Doomed) {
	sim, c := doomed.Sim, doomed.Cluster
	servers := map[backend]bool{} // the Services that go, or that lose all their Pods
	for _, d := range doomed.Of[c.Type(Service)] {
		servers[backend{d.Namespace, d.Name}] = true
	}
	for _, b := range sim.Broken() {
		switch {
		case b.Survivor.Cluster.Context != c.Context:
		case b.Survivor.Is(Service):
			servers[backend{b.Survivor.Namespace, b.Survivor.Name}] = true
		case strings.HasPrefix(b.Via, "spec.param") && b.Survivor.Type.Group == admissionKind("").Group:
			sim.Reached(b.Needs).BlockUnlessAdded(api.Finding{
				Code: PolicyDeniesAll, Message: fmt.Sprintf("Without %s, %s denies every request that it matches.", b.Needs, b.Survivor),
			}, b.Survivor)
		}
	}
	if len(servers) == 0 {
		return
	}
	loses := func(b *backend, user *snapshot.Object, via, name, consequence string) (*plan.Deletion, api.Finding) {
		if b == nil || !servers[*b] || !sim.Survives(user) || b.down(c) {
			return nil, api.Finding{}
		}
		parts := slices.DeleteFunc(slices.Clone(b.doomed(sim, c)), func(o *snapshot.Object) bool { return !sim.GoesForGood(o) })
		if len(parts) == 0 {
			return nil, api.Finding{}
		}
		sim.Breaks(user, parts[0], via, api.Now)
		message := fmt.Sprintf("The backend of %s (%s) is part of this delete, and %s.", name, parts[0], consequence)
		return sim.Reached(parts[0]), api.Finding{Code: BackendInCascade, Message: message}
	}
	for _, g := range guardsIn(c).all {
		if d, f := loses(g.required, g.config, "webhooks[].clientConfig.service", g.name, "every request that it matches would fail"); d != nil {
			d.BlockUnlessAdded(f, g.config)
		}
	}
	for o, whole := range aggregatedAPIs(c) {
		if d, f := loses(whole.Spec.Service, o, "spec.service", o.String(), "no Namespace finishes deleting without it"); d != nil {
			d.BlockUnlessAdded(f, o)
		}
	}
	for _, o := range c.List(api.CRDKind, "").Found {
		if t := c.TypeOf(schema.ParseGroupResource(o.Name)); t == nil || len(t.Versions) < 2 || !o.MayConvertByWebhook || !sim.Survives(o) {
			continue
		}
		if whole, known := snapshot.DecodeIn[crd](c, o); known {
			d, f := loses(whole.Spec.Conversion.Webhook.ClientConfig.Service, o, "spec.conversion.webhook", "the conversion webhook of "+o.Name, "that type could not be listed")
			if d != nil {
				f.Remedy = api.Advise("Keep the backend, or first turn conversion off, if all of that type's objects are stored in one version:",
					o.Command("patch", "--type=merge", "-p", `{"spec":{"conversion":{"strategy":"None","webhook":null}}}`))
				d.Block(f)
			}
		}
	}
}
