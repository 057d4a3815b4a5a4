package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/internal/manifests"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

func newPlan(f *flags) *cobra.Command {
	var pruneTo string
	cmd := &cobra.Command{
		Use:   "plan (TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE | --release NAME)",
		Short: "Show what a delete would take, keep and hang on",
		Long: `Show what a delete would take, keep and hang on. Nothing is changed.

Exits 0 if the plan is clear, 2 if something would block the delete, 4 if it has
what --fail-on names, 3 if something that matters could not be read, and 1 on an error.`,
		Example: `  # What goes with a Namespace
  kubectl cascade plan namespace/shop

  # Every object, one to a line
  kubectl cascade plan deployment/web -n shop -o table

  # The same targets in several clusters
  kubectl cascade plan deployment/web -n shop --contexts 'prod-*'

  # What kubectl delete would really do
  kubectl cascade plan deployment/web -n shop --verbatim --policy=background

  # What an upgrade would delete
  helm template web ./chart -n shop | kubectl cascade plan --release web -n shop --prune-to -

  # Save a plan for review, to run with delete --plan
  kubectl cascade plan namespace/shop -o json > plan.json`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			in, err := f.invocation(cmd, arguments)
			if err != nil {
				return err
			}
			question := in.planner.Plan
			if pruneTo != "" {
				question = in.pruneTo(pruneTo)
			}
			p, err := in.askAboutTargets(cmd.Context(), question)
			if err != nil {
				return err
			}
			return in.conclude(cmd.Context(), p)
		},
	}
	f.bindTargets(cmd)
	f.bindIntent(cmd)
	f.bindConsent(cmd)
	cmd.Flags().StringVar(&pruneTo, "prune-to", "", "Plan what the target would prune if it deployed these manifests: a file, a folder, a kustomization, or - for stdin")
	cmd.Flags().BoolVar(&f.options.AssumeStalled, "assume-stalled", false, "Plan as if no operator, kubelet or driver ever acts")
	cmd.Flags().Int64("grace-period", -1, "Accepted as for delete; it does not change what goes")
	return cmd
}

// pruneTo returns the question of what the targets would prune if they deployed the manifests at a path.
func (in invocation) pruneTo(path string) func(context.Context, api.Selection) (*api.Plan, error) {
	return func(ctx context.Context, selection api.Selection) (p *api.Plan, err error) {
		deployers := map[string]bool{}
		for _, t := range selection.Targets {
			deployers[t.Kind+"/"+t.Name] = true
		}
		if len(deployers) > 1 {
			return nil, errors.New("--prune-to takes one target, since the manifests are those of one")
		}
		if in.planner.Options.Manifests, err = manifests.ToDeploy(ctx, path, in.In); err != nil {
			return nil, fmt.Errorf("--prune-to: %w", err)
		}
		return in.planner.Prune(ctx, selection)
	}
}
