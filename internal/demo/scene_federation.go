package main

import (
	"context"

	"github.com/kubectl-cascade/kubectl-cascade/internal/standin"
)

const hub = "hub"

var federationScene = scene{
	title:    "A hub and two members",
	clusters: []string{hub, "east", "west"},
	steps: []step{
		federate("east", "west"),
		create(hub, store),
		await("--context east -n store deploy/web --for=create"),
		await("--context west -n store deploy/web --for=create"),
		await("--context east -n store deploy/web --for=jsonpath={.status.replicas}=2"),
		await("--context west -n store deploy/web --for=jsonpath={.status.replicas}=2"),
		say("A stand-in for Karmada has copied the hub's Deployment web to the members east and west.",
			"Deleting a copy would be no use:"),
		show("cascade plan --context west -n store deploy/web"),
		say("Karmada's hub does not wait for its members. delete does: it follows the cascade into both."),
		show("cascade delete --context hub -n store deploy/web --yes"),
		show("get --context west -n store deploy,pods"),
		create("west", `{apiVersion: v1, kind: Secret, metadata: {name: local-key, namespace: store}}`),
		say("Someone has put a Secret of their own in west. Deleting the hub's Namespace would take that too."),
		show("cascade plan --context hub namespace/store"),
	},
}

// federate joins members to the hub, and runs a stand-in for Karmada's controllers until the demo ends.
func federate(names ...string) step {
	return func(ctx context.Context, s *stage) error {
		var members []standin.Member
		for _, name := range names {
			c := s.lab.Cluster(name)
			members = append(members, standin.Member{Context: c.Context, Cluster: c})
		}
		_, err := standin.Karmada.Start(ctx, s.lab.Cluster(hub), members...)
		return err
	}
}

const store = `
- {apiVersion: v1, kind: Namespace, metadata: {name: store}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: store}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: web, image: web:1}]}
- apiVersion: policy.karmada.io/v1alpha1
  kind: PropagationPolicy
  metadata: {name: web, namespace: store}
  spec:
    resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]
`
