package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/declared"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

func newRules(f *flags) *cobra.Command {
	return &cobra.Command{
		Use:   "rules [FILE...]",
		Short: "List the rules in force, and check your own",
		Long: `List the rules in force: those that are built in, the catalogue of operators, and your own from
--rules and from the folder kubectl-cascade/rules in your configuration folder. No cluster is contacted.

Exits 1, with the file, line and cause, if one of yours has a mistake.`,
		Example: `  # Check a rule file
  kubectl cascade rules --rules bucket.yaml`,
		RunE: func(_ *cobra.Command, files []string) error {
			f.rulePaths = append(f.rulePaths, files...)
			own, err := f.ownRules()
			if err != nil {
				return err
			}
			var rows [][]string
			for _, rule := range rules.BuiltIn() {
				rows = append(rows, []string{rule.Name, "built in", ""})
			}
			for _, r := range declared.InForce(own) {
				matches := slices.Concat(r.Match.Kinds, r.Match.Finalizers, strings.Fields(r.Match.Label))
				rows = append(rows, []string{r.Name, cmp.Or(r.File, "catalogue"), text.Some(matches, 2)})
			}
			return render.Rows(f.console.Out, []string{"NAME", "FROM", "MATCHES"}, rows)
		},
	}
}

// ownRules reads the user's rules: those in their configuration folder, and those of --rules.
func (f *flags) ownRules() ([]*declared.Rule, error) {
	paths := f.rulePaths
	if slices.Contains(paths, "") {
		return nil, errors.New("--rules is empty")
	}
	home, _ := os.UserConfigDir() // without a home there is no such folder
	if home = cmp.Or(os.Getenv("XDG_CONFIG_HOME"), home); home != "" {
		folder := filepath.Join(home, "kubectl-cascade", "rules")
		if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
			paths = append([]string{folder}, paths...)
		}
	}
	own, err := declared.Load(paths...)
	for _, r := range own {
		if slices.ContainsFunc(rules.BuiltIn(), func(other plan.Rule) bool { return other.Name == r.Name }) && err == nil {
			err = fmt.Errorf("%s: %s is the name of a built-in rule, which cannot be replaced", r.File, r.Name)
		}
	}
	return own, err
}
