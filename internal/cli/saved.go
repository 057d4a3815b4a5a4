package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// planFromFile plans a saved plan's delete again, and refuses if it has outgrown what was approved.
func (f *deleteFlags) planFromFile(cmd *cobra.Command, arguments []string) (in invocation, p *api.Plan, err error) {
	if len(arguments) > 0 {
		return in, nil, errors.New("--plan cannot be used with targets: the plan names its own")
	}
	saved, err := interruptible(cmd.Context(), func() (*api.Plan, error) {
		document, err := text.ReadFile(f.planFile, f.console.In)
		if err != nil {
			return nil, err
		}
		return api.Load(document)
	})
	if err != nil {
		return in, nil, nothingDeleted(fmt.Errorf("cannot use %s: %w", f.planFile, err))
	}
	if err := f.useContextOf(saved); err != nil {
		return in, nil, err
	}
	if in, err = f.invocation(cmd, nil); err != nil {
		return in, nil, err
	}
	asked := in.planner.Options
	if asked.PolicyGiven && asked.Policy != saved.Policy {
		return in, nil, fmt.Errorf("--policy is %s, but the plan was made for %s", asked.Policy, saved.Policy)
	}
	if saved.Members == nil {
		saved.Members = map[string]string{}
	}
	maps.Copy(saved.Members, asked.Members)
	saved.Protect, saved.AllowDataLoss = append(saved.Protect, asked.Protect...), saved.AllowDataLoss || saved.KeepData && f.allowDataLoss
	in.consent.DataLoss = true // the plan's own losses were approved with it, and Renew refuses any other
	if p, err = in.approval(f.yes).Renew(cmd.Context(), saved); err != nil {
		return in, nil, nothingDeleted(err)
	}
	return in, p, nil
}

// useContextOf makes a saved plan's first context the current one, so that --token and the like apply there.
func (f *deleteFlags) useContextOf(saved *api.Plan) error {
	switch context := f.connection.Context; {
	case len(saved.Clusters) == 0:
	case *context == "" && saved.Clusters[0].Context == api.NoContext:
	case *context == "":
		*context = saved.Clusters[0].Context
	case !slices.ContainsFunc(saved.Clusters, func(c api.Identity) bool { return c.Context == *context }):
		return fmt.Errorf("--context is %s, but the plan was made in %s", *context, saved.Clusters[0].Context)
	}
	return nil
}

// offerResume saves the plan, because a target may be gone before its dependents,
// and then the same command would find nothing to follow.
func (in invocation) offerResume(cmd *cobra.Command, p *api.Plan) {
	name, err := save(p)
	if err != nil {
		in.explain("The plan could not be saved for resuming: ", err)
		return
	}
	flags := in.planner.Options.Flags
	command := slices.Concat([]string{"kubectl", "cascade", "delete", "--plan", name}, flags.Everywhere, flags.InContext, flags.Delete,
		repeat(cmd, "allow-blocked", "allow-incomplete", "backup", "context", "fail-on", "output", "probe", "wait", "yes"))
	fmt.Fprintf(in.Err.Out, "To go on with it:\n  %s\n", text.Shell(command...))
}

// savedFor is how long a plan that was saved for resuming is kept.
const savedFor = 7 * 24 * time.Hour

// save writes a plan to the user's cache, and clears out the old ones there.
func save(p *api.Plan) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	const pattern = "plan-*.json"
	dir := filepath.Join(cache, "kubectl-cascade")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	earlier, _ := fs.Glob(os.DirFS(dir), pattern) // the pattern is valid
	for _, name := range earlier {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && time.Since(info.ModTime()) > savedFor {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
	file, err := os.CreateTemp(dir, pattern)
	if err != nil {
		return "", err
	}
	return file.Name(), errors.Join(render.Plan(render.Screen{Out: file}, p, render.JSON), file.Close())
}
