package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const helpWidth = 120

// flagGroups orders the flags in --help. Those that are in no group are kubectl's connection flags.
var flagGroups = []struct {
	title string
	flags []string
}{
	{"Most used", []string{"namespace", "context", "finalizer", "list", "identity", "policy", "keep-data", "encrypt-to", "yes", "dry-run", "output"}},
	{"Targets", []string{"filename", "recursive", "kustomize", "selector", "field-selector", "all", "all-namespaces", "release", "prune-to", "plan", "ignore-not-found", "older-than"}},
	{"Safety", []string{"allow-data-loss", "allow-blocked", "allow-incomplete", "fail-on", "protect", "backup"}},
	{"Several clusters", []string{"contexts", "member", "keep-members", "purge-members"}},
	{"Advanced", []string{"timeout", "wait", "grace-period", "assist", "verbatim", "probe", "assume-stalled", "rules", "v", "help"}},
}

// usage is cobra's, with the flags in groups.
func usage(cmd *cobra.Command) error {
	var out strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&out, "%s:\n%s\n\n", title, strings.TrimRight(body, "\n"))
		}
	}
	section("Examples", cmd.Example)
	if cmd.HasAvailableSubCommands() {
		var commands strings.Builder
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				fmt.Fprintf(&commands, "  %-12s%s\n", sub.Name(), sub.Short)
			}
		}
		section("Commands", commands.String())
		fmt.Fprintf(&out, "See '%s COMMAND --help' for a command's flags.\n", cmd.CommandPath())
	} else {
		section("Usage", "  "+cmd.UseLine())
		var grouped []string
		for _, group := range flagGroups {
			section(group.title, describe(cmd, group.flags))
			grouped = append(grouped, group.flags...)
		}
		section("Connection, as for kubectl", namesOfOthers(cmd, grouped))
	}
	_, err := fmt.Fprintln(cmd.OutOrStderr(), strings.TrimRight(out.String(), "\n"))
	return err
}

// describe lists those of the flags that a command has, in that order.
func describe(cmd *cobra.Command, names []string) string {
	set := &pflag.FlagSet{}
	for _, name := range names {
		if flag := cmd.Flag(name); flag != nil && (name != "namespace" || cmd.Flag("filename") != nil) { // only targets have a namespace
			set.AddFlag(flag)
		}
	}
	return set.FlagUsagesWrapped(helpWidth)
}

func namesOfOthers(cmd *cobra.Command, listed []string) string {
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden && !slices.Contains(listed, flag.Name) {
			names = append(names, "--"+flag.Name)
		}
	})
	lines := ""
	for some := range slices.Chunk(names, 5) {
		lines += "  " + strings.Join(some, ", ") + "\n"
	}
	return lines
}
