package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// planFromFile plans a saved plan's delete again, and refuses if it has outgrown what was approved.
func (f *deleteFlags) planFromFile(cmd *cobra.Command, arguments []string) (in invocation, p *plan.Plan, err error) {
	if len(arguments) > 0 {
		return in, nil, errors.New("--plan cannot be used with targets: the plan names its own")
	}
	saved, err := interruptible(cmd.Context(), func() (*plan.Plan, error) { return load(f.planFile) })
	if err != nil {
		return in, nil, fmt.Errorf("cannot use %s: %w", f.planFile, err)
	}
	if context := f.connection.Context; len(saved.Clusters) > 0 {
		if *context == "" {
			*context = saved.Clusters[0].Context // so that --token and the like apply there
		} else if !slices.ContainsFunc(saved.Clusters, func(c plan.Identity) bool { return c.Context == *context }) {
			return in, nil, fmt.Errorf("--context is %s, but the plan was made in %s", *context, saved.Clusters[0].Context)
		}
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
	if p, err = in.scan(cmd.Context(), func() (*plan.Plan, error) { return in.planner.Resume(cmd.Context(), saved) }); err != nil {
		return in, nil, nothingDeleted(err)
	}
	if excess := p.Excess(saved); len(excess) > 0 {
		return in, nil, nothingDeleted(fmt.Errorf("the saved plan is out of date: make and review a new one. %s", more(excess)))
	}
	return in, p, nil
}

func load(name string) (*plan.Plan, error) {
	if name == "-" {
		return plan.Load(os.Stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > plan.MaxFileSize {
		return nil, plan.ErrTooLarge
	}
	return plan.Load(file)
}

// offerResume saves the plan, because a target may be gone before its dependents,
// and then the same command would find nothing to follow.
func (f *deleteFlags) offerResume(p *plan.Plan) {
	name, err := save(p)
	if err != nil {
		fmt.Fprintln(os.Stderr, "The plan could not be saved for resuming:", err)
		return
	}
	command := []string{"kubectl", "cascade", "delete", "--plan", name}
	if kubeconfig := *f.connection.KubeConfig; kubeconfig != "" {
		command = append(command, "--kubeconfig", kubeconfig)
	}
	if slices.ContainsFunc(p.Gaps, plan.Finding.HidesTargets) {
		command = append(command, "--allow-incomplete")
	}
	if f.yes {
		command = append(command, "--yes")
	}
	fmt.Fprintf(os.Stderr, "To follow it again:\n  %s\n", plan.Shell(command...))
}

func save(p *plan.Plan) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "kubectl-cascade")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, "plan-*.json")
	if err != nil {
		return "", err
	}
	return file.Name(), errors.Join(render.Plan(render.Screen{Out: file}, p, render.JSON), file.Close())
}
