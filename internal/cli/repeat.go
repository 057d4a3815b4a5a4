package cli

import (
	"net/url"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// flagsToRepeat returns the user's flags that every suggested command must keep.
func flagsToRepeat(cmd *cobra.Command, context string) plan.Flags {
	return plan.Flags{
		Everywhere: repeat(cmd, "kubeconfig", "request-timeout"),
		Context:    context,
		InContext:  repeat(cmd, overrides...),
		Delete:     repeat(cmd, "assist", "encrypt-to", "grace-period", "rules"),
	}
}

// repeat spells those of the named flags that were given. A secret becomes a placeholder:
// left out, it would have the command run as someone else.
func repeat(cmd *cobra.Command, names ...string) (words []string) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Changed || !slices.Contains(names, flag.Name) {
			return
		}
		values := []string{flag.Value.String()}
		if list, isList := flag.Value.(pflag.SliceValue); isList {
			values = list.GetSlice()
		}
		for _, value := range values {
			address, err := url.Parse(value)
			switch {
			case flag.Name == "token":
				value = "=YOUR_TOKEN"
			case flag.NoOptDefVal == value && value != "":
				value = ""
			case (flag.Name == "server" || flag.Name == "proxy-url") && err == nil:
				value = "=" + address.Redacted()
			default:
				value = "=" + value
			}
			words = append(words, "--"+flag.Name+value)
		}
	})
	return words
}
