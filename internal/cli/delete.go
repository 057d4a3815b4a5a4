package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

type deleteFlags struct {
	runFlags
	backupFlags
	allowBlocked bool
	planFile     string
}

func newDelete(shared *flags) *cobra.Command {
	f := &deleteFlags{runFlags: newRunFlags(shared)}
	cmd := &cobra.Command{
		Use:   "delete (TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE | --release NAME | --plan FILE)",
		Short: "Plan, confirm, delete, and follow until all of it is gone",
		Long: `Show the plan, ask, save a backup for undo, delete the targets, and follow every object until it is gone.

Exits 0 only if all that was to go was seen to go, and all that was to be kept is
still there; 2 on a time-out; 3 if that could not be seen; and 1 on an error, a
refusal, a declined prompt, or the loss of something that was to be kept.`,
		Example: `  # Delete a Deployment, and wait for its last Pod
  kubectl cascade delete deployment/web -n shop

  # Delete it, and keep what it owns
  kubectl cascade delete deployment/web -n shop --policy=orphan

  # Uninstall a Helm release, and wait for all that goes with it
  kubectl cascade delete --release web -n shop

  # In a pipeline: delete no more than a reviewed plan shows
  kubectl cascade delete --plan plan.json --yes --timeout=10m`,
		RunE: f.run,
	}
	f.bindTargets(cmd)
	f.bindIntent(cmd)
	f.bindConsent(cmd)
	f.bindRun(cmd)
	f.bindBackup(cmd)
	set := cmd.Flags()
	set.BoolVar(&f.allowBlocked, "allow-blocked", false, "Delete although the plan has a blocker")
	set.StringVar(&f.planFile, "plan", "", "Delete what a saved plan -o json approved, and no more; - for stdin")
	set.BoolVar(&f.wait, "wait", true, "Follow the delete; if false, exit status 0 means only that it was accepted")
	set.Int64Var(&f.gracePeriod, "grace-period", -1, "Seconds that the targets get to stop; -1 for their own default; 0 counts as 1")
	return cmd
}

func (f *deleteFlags) run(cmd *cobra.Command, arguments []string) error {
	dryRun, err := f.check()
	if err != nil {
		return err
	}
	keeper, err := f.keeper()
	if err != nil {
		return err
	}
	in, p, err := f.plan(cmd, arguments)
	if err != nil {
		return err
	}
	if in.keeper = keeper; keeper != nil {
		keeper.Clusters = in.clusters
	}
	if dryRun {
		return in.conclude(cmd.Context(), p)
	}
	if !f.wait && p.PurgeMembers {
		return errors.New("--purge-members cannot be used with --wait=false: it deletes only once the member has left")
	}
	if slices.ContainsFunc(p.Requests, func(request api.Request) bool { return request.Uninstall != "" }) {
		if _, err := cluster.FindHelm(); err != nil {
			return nothingDeleted(err)
		}
	}
	in.consent.Blocked = f.allowBlocked
	if p, err = in.approval(f.yes).Approve(cmd.Context(), p); err != nil {
		return nothingDeleted(err)
	}
	return f.execute(cmd, in, p)
}

func (f *deleteFlags) plan(cmd *cobra.Command, arguments []string) (invocation, *api.Plan, error) {
	if f.planFile != "" {
		return f.planFromFile(cmd, arguments)
	}
	in, err := f.invocation(cmd, arguments)
	if err != nil {
		return in, nil, err
	}
	p, err := in.plan(cmd.Context())
	return in, p, err
}
