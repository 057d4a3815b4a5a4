// Command library uses pkg/plan without the plugin: it lists what would go with
// its arguments, in the current kubeconfig context. It only reads.
//
//	go run ./examples/library namespace/shop
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
)

func main() {
	ctx := context.Background()
	flags := genericclioptions.NewConfigFlags(true)
	flags.Timeout = new("30s")
	clusters, err := cluster.New(flags)
	if err != nil {
		log.Fatal(err)
	}
	selection, err := clusters.Select(ctx, cluster.Targets{Arguments: os.Args[1:]})
	if err != nil {
		log.Fatal(err)
	}
	p, err := plan.Planner{Source: clusters, Rules: rules.All}.Plan(ctx, selection)
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range p.Objects {
		fmt.Printf("%-8s %s (%s)\n", e.Fate, e.Ref, e.Reason)
	}
	fmt.Println("verdict:", p.Verdict)
}
