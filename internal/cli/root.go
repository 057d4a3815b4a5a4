package cli

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

func init() { cobra.EnableCommandSorting = false } // --help lists the commands in the order of their use

// kubectlsOwn says what stands in for the flags of kubectl delete that the plugin lacks.
var kubectlsOwn = map[string]string{
	"force":       "nothing is forced: `kubectl cascade why` says what holds a delete, and --grace-period=1 is the shortest wait",
	"now":         "use --grace-period=1",
	"interactive": "it always asks, unless you give --yes",
}

func newRoot(version string, console *console) *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-cascade",
		Short: "See what a delete takes, delete it all, and undo it",
		Long: `kubectl cascade shows all that a delete would take, lose, break and hang on, in every
cluster that it reaches. It deletes in the order that works, and can take a delete back.`,
		Example: `  kubectl cascade plan namespace/shop
  kubectl cascade delete deployment/web -n shop
  kubectl cascade why -A
  kubectl cascade undo`,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl cascade"},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if unknown := new(pflag.NotExistError); errors.As(err, &unknown) && kubectlsOwn[unknown.GetSpecifiedName()] != "" {
			return text.Errors{err, errors.New(kubectlsOwn[unknown.GetSpecifiedName()])}
		}
		return text.Errors{err, fmt.Errorf("see '%s --help'", cmd.CommandPath())}
	})
	root.SetUsageFunc(usage)
	root.SetIn(console.In)
	root.SetOut(console.Out.Out)
	root.SetErr(console.Err.Out)
	flags := newFlags(console)
	flags.bindConnection(root)
	root.AddCommand(newPlan(flags), newDelete(flags), newWhy(flags), newUndo(flags), newUnstick(flags), newRules(flags), newVersion(version), newCompletion())
	return root
}

func newVersion(version string) *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the plugin's version",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if build, known := debug.ReadBuildInfo(); version == "" && known {
				version = build.Main.Version
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "kubectl cascade", version)
			return err
		},
	}
}
