package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// scenario is one cluster, and what is timed on it.
type scenario struct {
	name         string
	fill         func(context.Context, *lab.Cluster) error
	defaultRates bool // leave the controllers their limit of about 20 requests a second
	trials       []trial
}

func (s scenario) needsTree() bool {
	return slices.ContainsFunc(s.trials, func(t trial) bool { return strings.HasPrefix(t.peer.name, "kubectl-tree") })
}

func scenarios(scale float64) []scenario {
	standard, large := standardLoad(scale), standardLoad(10*scale)
	large.crds = standard.crds // ten times the objects, of the same types
	crds := load{deployments: 1, crds: scaled(700, scale)}
	small, tenfold := production{scaled(300, scale), 1}, production{scaled(300, scale), 10}
	neverSlower := speedup(1)

	return []scenario{
		{name: "standard", fill: standard.fill, trials: slices.Concat(
			[]trial{
				versusTree("standard load", leaner(12, 5)),
				throughKubectl(versusTree("standard load, both run through kubectl", goal{})),
				far(versusTree("standard load", neverSlower)),
			},
			widerCommands("standard load", standard, atMost(2)),
			otherCommands(),
			formats(standard),
		)},
		{name: "large", fill: large.fill, trials: slices.Concat(
			[]trial{versusTree("scale 10", leaner(20, 20))},
			widerCommands("scale 10", large, goal{}),
		)},
		{name: "crds", fill: crds.fill, trials: []trial{versusTree(fmt.Sprint(crds.crds, " CRDs"), neverSlower)}},
		{name: "empty", fill: load{deployments: 1}.fill, trials: nearAndFar(versusTree("nearly empty cluster", neverSlower))},
		{name: "production", fill: small.fill, trials: nearAndFar(small.trials()...)},
		{name: "production-10", fill: tenfold.fill, trials: nearAndFar(tenfold.trials()...)},
		{name: "delete", fill: load{}.fill, defaultRates: true, trials: []trial{bigDelete(scaled(500, scale)), backupCost(scaled(500, scale))}},
		{name: "small-delete", fill: load{}.fill, defaultRates: true, trials: append(nearAndFar(smallDelete()), namespaceDelete())},
		{name: "bulk", fill: load{crds: 1}.fill, defaultRates: true, trials: bulkTrials(scale)},
	}
}

func far(t trial) trial {
	t.work, t.far = fmt.Sprintf("%s, %d ms latency", t.work, latency.Milliseconds()), true
	return t
}

func nearAndFar(trials ...trial) []trial {
	for _, t := range slices.Clone(trials) {
		trials = append(trials, far(t))
	}
	return trials
}

// The plugins are run directly, because kubectl's own start would add the same time
// to both, and its memory would be the least that either could show.
var planDeployment = command{
	name:  "plan of the Deployment",
	line:  "kubectl-cascade plan -n " + namespace + " deploy/app-0",
	check: summary(replicas + 2),
}

func planNamespace(l load) command {
	return command{name: "plan of the Namespace", line: "kubectl-cascade plan ns/" + namespace, check: summary(l.objects())}
}

func versusTree(where string, g goal) trial {
	return trial{
		work: "`plan` of a Deployment, " + where,
		ours: planDeployment,
		peer: command{
			name:  "kubectl-tree",
			line:  "kubectl-tree -n " + namespace + " deploy app-0",
			check: mentions(podName, replicas),
		},
		goal: g,
	}
}

func throughKubectl(t trial) trial {
	for _, c := range []*command{&t.ours, &t.peer} {
		c.line = strings.Replace(c.line, "kubectl-", "kubectl ", 1)
	}
	return t
}

func widerCommands(where string, l load, g goal) []trial {
	why := command{line: "kubectl-cascade why -A", status: 2, check: mentions("ConfigMap/"+heldName, 1)}
	return []trial{
		{work: "`plan` of the Namespace, " + where, ours: planNamespace(l), peer: planDeployment, goal: g},
		{work: "`why -A`, " + where, ours: why, peer: planDeployment, goal: g},
	}
}

func otherCommands() []trial {
	var trials []trial
	for _, words := range []string{"plan --probe", "delete --dry-run"} {
		ours := planDeployment
		ours.line = strings.Replace(ours.line, "plan", words, 1)
		trials = append(trials, trial{work: "`" + words + "` of a Deployment", ours: ours, peer: planDeployment})
	}
	return trials
}

// formats uses the Namespace, since a plan must be long for its printing to show.
func formats(l load) []trial {
	var trials []trial
	for _, format := range []string{"table", "json", "yaml", "name", "dot", "mermaid"} {
		ours := planNamespace(l)
		ours.line += " -o " + format
		ours.check = mentions(podName, l.deployments*replicas)
		trials = append(trials, trial{work: "`plan -o " + format + "` of the Namespace", ours: ours, peer: planNamespace(l)})
	}
	return trials
}
