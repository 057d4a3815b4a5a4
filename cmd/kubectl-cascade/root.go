package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the release build.
var version string

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-cascade",
		Short: "See what a delete takes, delete it all, and learn why it hangs",
		Long: `kubectl cascade follows owner references, finalizers and federation links across
kubeconfig contexts, and shows what a delete would take, keep and hang on.`,
		Example: `  kubectl cascade plan namespace/shop
  kubectl cascade delete deployment/web -n shop
  kubectl cascade why -A`,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl cascade"},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee '%s --help'", err, cmd.CommandPath())
	})
	flags := newFlags()
	flags.bindConnection(root)
	root.AddCommand(newPlan(flags), newDelete(flags), newWhy(flags), newVersion(), newCompletion())
	return root
}

func newVersion() *cobra.Command {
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
