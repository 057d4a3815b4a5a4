package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

func newUnstick(shared *flags) *cobra.Command {
	f := newRunFlags(shared)
	var finalizer string
	cmd := &cobra.Command{
		Use:   "unstick (TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | -f FILE) --finalizer NAME",
		Short: "Release one dead finalizer throughout a stuck delete",
		Long: `Remove one finalizer from all that is terminating with the targets, and follow the delete to its end.
Whatever its controller would have cleaned up is left behind: that is shown first.

It refuses while the controller is seen working, and for Kubernetes' own finalizers. It exits as delete does.`,
		Example: `  # A Namespace whose operator has been uninstalled
  kubectl cascade unstick namespace/shop --finalizer db.example.com/backup`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			dryRun, err := f.check()
			if err != nil {
				return err
			}
			if finalizer == "" {
				return errors.New("name the finalizer to remove with --finalizer: `kubectl cascade why` lists those that hold a delete")
			}
			in, err := f.invocation(cmd, arguments)
			if err != nil {
				return err
			}
			var selection api.Selection
			p, err := in.askAboutTargets(cmd.Context(), func(ctx context.Context, targets api.Selection) (*api.Plan, error) {
				selection = targets
				return in.planner.Unstick(ctx, targets, finalizer)
			})
			if err != nil {
				return err
			}
			if dryRun {
				return in.conclude(cmd.Context(), p)
			}
			in.consent.Blocked = true // another finalizer may hold it too, and has its own unstick
			approval := in.approval(f.yes)
			approval.Resume = func(ctx context.Context, _ *api.Plan) (*api.Plan, error) {
				return in.scan(ctx, func() (*api.Plan, error) { return in.planner.Unstick(ctx, selection, finalizer) })
			}
			if p, err = approval.Approve(cmd.Context(), p); err != nil {
				return text.Errors{err, text.Line("No finalizer was removed")}
			}
			return f.execute(cmd, in, p)
		},
	}
	f.bindTargets(cmd)
	f.bindConsent(cmd)
	f.bindRun(cmd)
	cmd.Flags().StringVar(&finalizer, "finalizer", "", "The finalizer to remove")
	return cmd
}
