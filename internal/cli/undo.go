package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"filippo.io/age"
	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/backup"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

type undoFlags struct {
	changeFlags
	identities []string
	list       bool
}

func newUndo(shared *flags) *cobra.Command {
	f := &undoFlags{changeFlags: changeFlags{flags: shared}}
	cmd := &cobra.Command{
		Use:   "undo [BACKUP]",
		Short: "Bring back what a delete took",
		Long: `Bring back the last delete in this cluster, or that of a backup: its name in --list, or its file.
Nothing is overwritten or deleted. An undo that was interrupted is finished by running it again.

Exits 0 when all is back, 3 if something could not come back, and 1 on an error or a refusal.`,
		Example: `  # Take back the last delete
  kubectl cascade undo

  # A round trip that keeps the volumes and the Secrets
  kubectl cascade delete namespace/shop --keep-data --encrypt-to "$(cat ~/.ssh/id_ed25519.pub)"
  kubectl cascade undo --identity ~/.ssh/id_ed25519`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeBackups,
		RunE:              f.run,
	}
	set := cmd.Flags()
	set.StringArrayVarP(&f.identities, "identity", "i", nil, "The file of the age or SSH private key that opens the backup; repeatable")
	set.BoolVar(&f.list, "list", false, "List the backups")
	f.bindChange(cmd, "Print what would come back, and exit 3 if something would not", 30*time.Second, "How long to wait for the delete to end, and for a webhook's backend")
	set.StringVarP(&f.output, "output", "o", string(render.Tree), "One of: tree, table, json")
	completeFlag(cmd, "output", oneOf("tree", "table", "json"))
	return cmd
}

func (f *undoFlags) run(cmd *cobra.Command, arguments []string) error {
	ctx, format := cmd.Context(), render.Format(f.output)
	dryRun, err := f.check()
	switch err = cmp.Or(err, f.validate(cmd)); {
	case err != nil:
		return err
	case format != render.Tree && format != render.Table && format != render.JSON:
		return fmt.Errorf("unknown output format %q: use tree, table or json", format)
	case given(cmd, "namespace"):
		return errors.New("undo takes no -n: it brings back the whole of a delete, each object in its own namespace")
	}
	store, _ := backup.DefaultStore() // without one, there is nothing to list
	if f.list {
		return f.listBackups(store, format)
	}
	u, err := f.prepare(ctx, store, arguments, dryRun)
	if err != nil {
		return nothingCreated(ctx, f.console, err)
	}
	before := u.Report()
	if idle := len(before.Edits)+len(before.In(api.ToCreate))+len(before.In(api.ToFinish)) == 0; dryRun || idle {
		return cmp.Or(render.UndoPlan(f.console.Out, before, format), statusOf(before))
	}
	// What is asked about must be in sight, and under -o stdout is kept for the outcome.
	screen, onStdout := f.console.Out, before
	if format != render.Tree || !f.yes && screen.Size == nil {
		screen, onStdout = f.console.Err, &api.Restore{}
	}
	if err := f.approve(ctx, screen, before); err != nil {
		return nothingCreated(ctx, f.console, err)
	}
	store.Close(before.Backup.ID)
	if err := u.Run(ctx, f.timeout); err != nil {
		f.console.explain("error: ", text.Errors{err, text.Line("The undo has not finished. Run it again to go on")})
		if ctx.Err() != nil {
			return interrupted
		}
		return failed
	}
	after := u.Report()
	return cmp.Or(render.UndoResult(f.console.Out, after, onStdout, format), statusOf(after))
}

func nothingCreated(ctx context.Context, c *console, err error) error {
	if ctx.Err() != nil {
		fmt.Fprintln(c.Err.Out, "\nInterrupted. Nothing was created.")
		return interrupted
	}
	return text.Errors{err, text.Line("Nothing was created")}
}

// prepare opens the backup, and surveys the clusters once its delete is over.
func (f *undoFlags) prepare(ctx context.Context, store backup.Store, arguments []string, dryRun bool) (*backup.Undo, error) {
	clusters, err := f.connect()
	if err != nil {
		return nil, err
	}
	file, err := choose(ctx, clusters, store, arguments)
	if err != nil {
		return nil, err
	}
	contents, err := f.open(store, file)
	if err != nil {
		return nil, err
	}
	for deadline, said := time.Now().Add(f.timeout), false; ; said = true {
		u, err := backup.NewUndo(ctx, clusters, contents)
		if err != nil {
			return nil, err
		}
		underway, err := u.Survey(ctx)
		if err != nil || len(underway) == 0 {
			return u, err
		}
		still := fmt.Sprintf("the delete is still under way: %s not gone, such as %s", text.Count(len(underway), "object"), underway[0])
		if dryRun || time.Now().After(deadline) {
			return nil, text.Errors{errors.New(still), fmt.Errorf("see what holds it: %s", underway[0].Command("cascade why"))}
		}
		if !said {
			fmt.Fprintf(f.console.Err.Out, "Waiting up to %s, since %s.\n", f.timeout, still)
		}
		time.Sleep(time.Second)
	}
}

// choose returns the file of the backup that was named, or else of the last one of the current cluster.
func choose(ctx context.Context, clusters *cluster.Clusters, store backup.Store, arguments []string) (string, error) {
	if len(arguments) > 0 {
		if file, found := store.FileOf(arguments[0]); found {
			return file, nil
		}
		if _, err := os.Stat(arguments[0]); errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("%s is neither a backup nor a file: `kubectl cascade undo --list` shows the backups", arguments[0])
		}
		return arguments[0], nil
	}
	current, _, err := clusters.Identify(ctx, clusters.Current())
	if err != nil {
		return "", fmt.Errorf("cannot read from the cluster: %w", err)
	}
	for listing := range store.All() {
		if backup.IsOf(listing.BackupInfo, current) {
			return listing.File, nil
		}
	}
	return "", fmt.Errorf("there is no backup of a delete in context %s: `kubectl cascade undo --list` shows those of other clusters", current.Context)
}

// open reads a backup with the keys of --identity.
func (f *undoFlags) open(store backup.Store, file string) (*backup.Contents, error) {
	var keys []age.Identity
	for _, name := range f.identities {
		content, err := text.ReadFile(name, f.console.In)
		if err != nil {
			return nil, fmt.Errorf("--identity: %w", err)
		}
		more, err := backup.ParseIdentities(content, f.console.passphrase(name))
		if err != nil {
			return nil, fmt.Errorf("--identity %s: %w", name, err)
		}
		keys = append(keys, more...)
	}
	return store.Open(file, keys)
}

// approve shows what would come back, and asks.
func (f *undoFlags) approve(ctx context.Context, to render.Screen, r *api.Restore) error {
	c := f.console
	switch err := render.UndoPlan(to, r, render.Tree); {
	case err != nil || f.yes:
		return err
	case c.DiscardInput == nil:
		return errors.New("there is no terminal to ask on: add --yes to go on without a prompt")
	default:
		return c.ask(ctx, "Bring them back?", "")
	}
}

func statusOf(r *api.Restore) error {
	if len(r.Shortfalls()) > 0 {
		return incomplete
	}
	return nil
}

func (f *undoFlags) listBackups(store backup.Store, format render.Format) error {
	all := slices.Collect(store.All())
	if len(all) == 0 && format != render.JSON {
		fmt.Fprintln(f.console.Err.Out, "No backups found")
		return nil
	}
	return render.Backups(f.console.Out, all, format)
}

func completeBackups(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	store, _ := backup.DefaultStore() // without one, there is nothing to offer
	var ids []string
	for l := range store.All() {
		ids = append(ids, l.ID)
	}
	offered, _ := offer("", ids, typed)
	return offered, cobra.ShellCompDirectiveDefault
}
