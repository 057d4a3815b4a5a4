package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

const (
	nodes      = 20
	realCRDs   = 60
	crdSize    = 300_000
	appPods    = 3
	objectsPer = appPods + 8 // of each app: Deployment, ReplicaSet, Service, Endpoints, EndpointSlice, IPAddress, ConfigMap, Secret
)

// production is a load like a real cluster's: many namespaces of apps whose Pods have Nodes, and CRDs of real size.
// The namespace shop always has one app.
type production struct{ namespaces, appsInEach int }

func (p production) apps() int { return p.namespaces * p.appsInEach }

func (p production) fill(ctx context.Context, c *lab.Cluster) error {
	team := func(i int) string { return fmt.Sprint("team-", i%p.namespaces) }
	for _, batch := range []struct {
		count  int
		create func(context.Context, *lab.Cluster, int) error
	}{
		{nodes, func(ctx context.Context, c *lab.Cluster, i int) error {
			return createFrom(ctx, c, fmt.Sprintf(`{apiVersion: v1, kind: Node, metadata: {name: node-%d}, status: {conditions: [{type: Ready, status: "True"}]}}`, i))
		}},
		{realCRDs, func(ctx context.Context, c *lab.Cluster, i int) error {
			return createDescribedCRD(ctx, c, i, noiseText(crdSize))
		}},
		{p.namespaces, func(ctx context.Context, c *lab.Cluster, i int) error { return createNamespace(ctx, c, team(i)) }},
		{p.apps(), func(ctx context.Context, c *lab.Cluster, i int) error {
			return createFrom(ctx, c, appManifest(team(i), i))
		}},
	} {
		if err := createMany(ctx, c, batch.count, batch.create); err != nil {
			return err
		}
	}
	if err := createFrom(ctx, c, "- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}"+appManifest("shop", 0)); err != nil {
		return err
	}
	if err := createHeld(ctx, c); err != nil {
		return err
	}
	if err := awaitPods(ctx, c, "", (p.apps()+1)*appPods); err != nil {
		return err
	}
	return awaitWatches(ctx, c, realCRDs)
}

func createFrom(ctx context.Context, c *lab.Cluster, manifest string) error {
	_, err := c.Create(ctx, manifest)
	return err
}

func appManifest(namespace string, i int) string {
	return strings.NewReplacer("$META", fmt.Sprintf("{name: app-%d, namespace: %s, labels: {tier: web}}", i, namespace),
		"$APP", fmt.Sprint("app-", i), "$NODE", fmt.Sprint("node-", i%nodes), "$PODS", fmt.Sprint(appPods), "$NOISE", noiseText(2000)).Replace(`
- {apiVersion: v1, kind: ConfigMap, metadata: $META, data: {settings: "$NOISE"}}
- {apiVersion: v1, kind: Secret, metadata: $META, data: {key: "$NOISE"}}
- {apiVersion: v1, kind: Service, metadata: $META, spec: {selector: {app: $APP}, ports: [{port: 80}]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: $META
  spec:
    replicas: $PODS
    selector: {matchLabels: {app: $APP}}
    template:
      metadata: {labels: {app: $APP}}
      spec:
        nodeName: $NODE
        containers: [{name: app, image: "app:1", envFrom: [{configMapRef: {name: $APP}}, {secretRef: {name: $APP}}]}]
`)
}

func (p production) trials() []trial {
	tree := command{name: "kubectl-tree of the Deployment", line: "kubectl-tree -n shop deploy app-0", check: mentions(podName, appPods)}
	app := command{name: "plan of the app", line: "kubectl-cascade plan -n shop deploy/app-0 svc/app-0 cm/app-0 secret/app-0", check: summary(objectsPer)}
	trials := []trial{
		{work: "`plan` of a small app", ours: app, peer: tree, goal: speedup(1)},
		{work: "`plan` of a Secret in use", ours: command{line: "kubectl-cascade plan -n shop secret/app-0", check: mentions("Deployment/app-0", 1)}, peer: tree, goal: speedup(1)},
		{work: "`plan --probe` of the app", ours: command{line: app.line + " --probe", check: app.check}, peer: app},
		{work: "`plan` of its Namespace", ours: command{line: "kubectl-cascade plan ns/shop", check: app.check}, peer: app},
		{work: "`plan` of a Node", ours: command{line: "kubectl-cascade plan node/node-0", check: summary(p.apps() / nodes * appPods)}, peer: app},
		{work: "`why -A`", ours: command{line: "kubectl-cascade why -A", status: 2, check: mentions("ConfigMap/"+heldName, 1)}, peer: app},
	}
	for _, format := range []string{"tree", "table", "json", "yaml", "name", "markdown", "dot", "mermaid"} {
		every := command{line: "kubectl-cascade plan deploy,svc,cm,secret -A -l tier=web -o " + format, check: mentions(podName, p.apps()*appPods)}
		if format == "tree" || format == "markdown" { // these fold
			every.check = mentions(`\d deleted`, 1)
		}
		trials = append(trials, trial{work: "`plan -o " + format + "` of every app", ours: every, peer: app, slow: true})
	}
	for i := range trials {
		trials[i].work += fmt.Sprintf(", among %d objects", p.apps()*objectsPer)
	}
	return trials
}
