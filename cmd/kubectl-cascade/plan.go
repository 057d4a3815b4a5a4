package main

import "github.com/spf13/cobra"

func newPlan(f *flags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plan (TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE)",
		Short: "Show what a delete would take, keep and hang on",
		Long: `Show what a delete would take, keep and hang on. Nothing is changed.

Exits 0 if the plan is clear, 2 if something would block the delete, 3 if
something that matters could not be read, and 1 on an error.`,
		Example: `  # What goes with a Namespace
  kubectl cascade plan namespace/shop

  # Every object, one to a line
  kubectl cascade plan deployment/web -n shop -o table

  # The same targets in several clusters
  kubectl cascade plan deployment/web -n shop --contexts 'prod-*'

  # What kubectl delete would really do
  kubectl cascade plan deployment/web -n shop --verbatim --policy=background

  # Save a plan for review, to run with delete --plan
  kubectl cascade plan namespace/shop -o json > plan.json`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			in, err := f.invocation(cmd, arguments)
			if err != nil {
				return err
			}
			return in.conclude(in.plan(cmd.Context()))
		},
	}
	f.bindTargets(cmd)
	f.bindIntent(cmd)
	cmd.Flags().BoolVar(&f.options.AssumeStalled, "assume-stalled", false, "Plan as if no operator, kubelet or driver ever acts")
	cmd.Flags().Int64("grace-period", -1, "Accepted as for delete; it does not change what goes")
	return cmd
}
