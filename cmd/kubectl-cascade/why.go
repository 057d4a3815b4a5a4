package main

import "github.com/spf13/cobra"

func newWhy(f *flags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why [TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | -f FILE]",
		Short: "Explain why objects are still terminating",
		Long: `Follow terminating objects to what holds them, and say how to release it.
With no target, explain all that is terminating in the namespace, or with -A in the cluster.

Exits 0 if nothing is held, 2 if something is, 3 if nothing is but something
could not be read, and 1 on an error.`,
		Example: `  # Why a Namespace is still there
  kubectl cascade why namespace/shop

  # All that is stuck in the cluster, by cause
  kubectl cascade why -A

  # Also ask admission, by dry runs
  kubectl cascade why deployment/web -n shop --probe`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			in, err := f.invocation(cmd, arguments)
			if err != nil {
				return err
			}
			return in.conclude(in.ask(cmd.Context(), in.planner.Why))
		},
	}
	f.bindTargets(cmd)
	return cmd
}
