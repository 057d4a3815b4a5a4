package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// completerName is the executable that kubectl runs to complete this plugin's arguments.
const completerName = "kubectl_complete-cascade"

func newCompletion() *cobra.Command {
	return &cobra.Command{
		Use:   "completion",
		Short: "Print the script that lets kubectl complete this plugin's arguments",
		Long: `Print the script that lets kubectl complete this plugin's arguments, in every shell
that kubectl's own completion supports. Save it on your PATH as ` + completerName + `.
A link of that name to the plugin works too.`,
		Example: `  kubectl cascade completion > ~/.krew/bin/` + completerName + `
  chmod +x ~/.krew/bin/` + completerName,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), "#!/bin/sh\nexec kubectl cascade __complete \"$@\"\n")
			return err
		},
	}
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the flag does not exist
	}
}

func oneOf(values ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return offer("", values, typed)
	}
}

// offer returns the values that, after prefix, continue what was typed. A value that a shell would interpret is left out.
func offer(prefix string, values []string, typed string) (offered []string, _ cobra.ShellCompDirective) {
	for _, value := range values {
		if strings.HasPrefix(prefix+value, typed) && text.Shell(value) == value {
			offered = append(offered, prefix+value)
		}
	}
	slices.Sort(offered)
	return slices.Compact(offered), cobra.ShellCompDirectiveNoFileComp
}

// upTo returns what was typed, as far as its last separator.
func upTo(typed, separator string) string { return typed[:strings.LastIndex(typed, separator)+1] }

func (f *flags) completeTargets(cmd *cobra.Command, arguments []string, typed string) ([]string, cobra.ShellCompDirective) {
	if kind, _, isPair := strings.Cut(typed, "/"); isPair {
		return offer(kind+"/", f.namesOf(cmd, kind), typed)
	}
	if len(arguments) > 0 && !strings.Contains(arguments[0], "/") {
		names := slices.DeleteFunc(f.namesOf(cmd, arguments[0]), func(name string) bool { return slices.Contains(arguments[1:], name) })
		return offer("", names, typed)
	}
	var types []string
	if clusters, err := cluster.New(f.connection); err == nil {
		if catalog, err := clusters.Catalog(cmd.Context(), clusters.Current()); err == nil {
			for _, t := range catalog.Types {
				if t.Deletable {
					types = append(types, t.Name())
				}
			}
		}
	}
	return offer(upTo(typed, ","), types, typed)
}

func (f *flags) namesOf(cmd *cobra.Command, kind string) (names []string) {
	clusters, err := cluster.New(f.connection)
	if err != nil {
		return nil
	}
	selection, _ := clusters.Select(cmd.Context(), cluster.Targets{Arguments: []string{kind}, All: true, Browsing: true})
	for _, target := range selection.Targets {
		names = append(names, target.Name)
	}
	return names
}

func (f *flags) completeNamespaces(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return offer("", f.namesOf(cmd, "namespaces"), typed)
}

// completeReleases reads the names out of those of Helm's records.
func (f *flags) completeReleases(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var releases []string
	for _, name := range append(f.namesOf(cmd, "secrets"), f.namesOf(cmd, "configmaps")...) {
		if rest, isRecord := strings.CutPrefix(name, "sh.helm.release.v1."); isRecord {
			releases = append(releases, strings.TrimSuffix(upTo(rest, "."), "."))
		}
	}
	return offer("", releases, typed)
}

func (f *flags) completeContexts(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return offer(upTo(typed, ","), f.contextNames(), typed)
}

func (f *flags) completeMember(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	if !strings.Contains(typed, "=") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return offer(upTo(typed, "="), f.contextNames(), typed)
}

func (f *flags) contextNames() []string {
	kubeconfig, _ := f.connection.ToRawKubeConfigLoader().RawConfig()
	return slices.Collect(maps.Keys(kubeconfig.Contexts))
}
