package cli

import (
	"github.com/spf13/cobra"
)

func newWhy(f *flags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why [TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | -f FILE | --release NAME]",
		Short: "Explain why objects are still terminating",
		Long: `Follow terminating objects to what holds them, and say how to release it.
With no target, explain all that is terminating in the namespace, or with -A in the cluster,
but for Pods within their grace period.

Exits 0 if nothing is held, 2 if something is, 3 if nothing is but something
could not be read, and 1 on an error.`,
		Example: `  # Why a Namespace is still there
  kubectl cascade why namespace/shop

  # All that is stuck in the cluster, by cause
  kubectl cascade why -A

  # For an alert: exits 2 if anything has hung for a quarter of an hour
  kubectl cascade why -A --older-than=15m

  # Also ask admission, by dry runs
  kubectl cascade why deployment/web -n shop --probe`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			in, err := f.invocation(cmd, arguments)
			if err != nil {
				return err
			}
			p, err := in.ask(cmd.Context(), in.planner.Why)
			if err != nil {
				return err
			}
			return in.conclude(cmd.Context(), p)
		},
	}
	f.bindTargets(cmd)
	cmd.Flags().DurationVar(&f.options.OlderThan, "older-than", 0, "Pass over what has been terminating for less time than this")
	return cmd
}
