package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// flags holds, as typed, what the commands share.
type flags struct {
	console    *console
	connection *genericclioptions.ConfigFlags
	verbosity  int
	targets    cluster.Targets
	contexts   []string
	members    []string
	rulePaths  []string
	output     string
	policy     string
	options    plan.Options
	consentFlags
}

func newFlags(console *console) *flags {
	f := &flags{console: console, connection: genericclioptions.NewConfigFlags(true)}
	f.connection.Timeout = new("30s")
	return f
}

func (f *flags) bindConnection(root *cobra.Command) {
	set := root.PersistentFlags()
	f.connection.AddFlags(set)
	set.IntVarP(&f.verbosity, "v", "v", 0, "At 1 or more, log each request to stderr, without headers or bodies")
	set.StringArrayVar(&f.rulePaths, "rules", nil, "A file or folder of your own rules, besides those in your configuration folder; repeatable")
	set.Lookup("namespace").Usage, set.Lookup("context").Usage = "The namespace of the targets", "The kubeconfig context"
	set.Lookup("cache-dir").Hidden = true // accepted as kubectl does, but discovery is never cached
	completeFlag(root, "namespace", f.completeNamespaces)
	completeFlag(root, "context", f.completeContexts)
}

func (f *flags) bindTargets(cmd *cobra.Command) {
	set, t := cmd.Flags(), &f.targets
	set.StringSliceVarP(&t.Files.Filenames, "filename", "f", nil, "Files or folders that hold the targets; - for stdin")
	set.BoolVarP(&t.Files.Recursive, "recursive", "R", false, "Read the folders of -f recursively")
	set.StringVarP(&t.Files.Kustomize, "kustomize", "k", "", "A kustomization folder that holds the targets")
	set.StringArrayVar(&t.Releases, "release", nil, "A Helm release in the namespace, as a target; repeatable")
	set.StringVarP(&t.LabelSelector, "selector", "l", "", "Select targets by label")
	set.StringVar(&t.FieldSelector, "field-selector", "", "Select targets by field")
	set.BoolVar(&t.All, "all", false, "Select every object of the given types in the namespace")
	set.BoolVarP(&t.AllNamespaces, "all-namespaces", "A", false, "Select targets in every namespace; never needed to see all that goes")
	set.BoolVar(&t.IgnoreNotFound, "ignore-not-found", false, "Pass over a target that does not exist")
	set.StringSliceVar(&f.contexts, "contexts", nil, "Look for the targets in each of these contexts; * and ? match")
	set.StringArrayVar(&f.members, "member", nil, "NAME=CONTEXT: which context is a federation's member; repeatable")
	set.BoolVar(&f.options.Probe, "probe", false, "Look harder for hangs: search the whole cluster, and ask admission by dry runs")
	set.StringVarP(&f.output, "output", "o", string(render.Tree), "One of: "+strings.Join(render.Formats, ", "))
	cmd.ValidArgsFunction = f.completeTargets
	completeFlag(cmd, "contexts", f.completeContexts)
	completeFlag(cmd, "release", f.completeReleases)
	completeFlag(cmd, "member", f.completeMember)
	completeFlag(cmd, "output", oneOf(render.Formats...))
}

func (f *flags) bindIntent(cmd *cobra.Command) {
	set := cmd.Flags()
	set.StringVar(&f.policy, "policy", string(api.Foreground), "foreground (dependents go, and are waited for), background or orphan (they stay); --cascade is an alias")
	set.BoolVar(&f.options.Verbatim, "verbatim", false, "Send the policy as it is, even where that does harm, as kubectl delete does")
	set.BoolVar(&f.options.KeepMembers, "keep-members", false, "Delete on the hub only, and keep the copies in member clusters")
	set.BoolVar(&f.options.PurgeMembers, "purge-members", false, "When removing a member cluster, also delete what the federation put in it")
	set.BoolVar(&f.options.KeepData, "keep-data", false, "First make the edits that keep volumes, snapshots, databases and buckets")
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if name == "cascade" {
			return "policy"
		}
		return pflag.NormalizedName(name)
	})
	completeFlag(cmd, "policy", oneOf(string(api.Foreground), string(api.Background), string(api.Orphan)))
}

// overrides are the flags that change the current context's address or credentials. They must never reach another cluster.
var overrides = []string{"cluster", "user", "server", "token", "client-certificate", "client-key", "certificate-authority",
	"tls-server-name", "insecure-skip-tls-verify", "proxy-url", "as", "as-uid", "as-group", "as-user-extra",
}

// conflicts are the flags that each flag cannot be used with.
var conflicts = []struct {
	flag string
	with []string
}{
	{"contexts", append([]string{"context"}, overrides...)},
	{"all", []string{"selector", "field-selector", "filename", "kustomize"}},
	{"field-selector", []string{"filename", "kustomize"}},
	{"keep-members", []string{"purge-members", "verbatim"}},
	{"release", []string{"all-namespaces", "grace-period", "finalizer"}},
	{"prune-to", []string{"policy", "verbatim", "keep-members", "purge-members", "keep-data", "grace-period"}},
	{"plan", []string{
		"release", "filename", "kustomize", "selector", "field-selector", "all", "all-namespaces", "contexts", "verbatim", "keep-members", "purge-members", "keep-data",
	}},
}

func (f *flags) validate(cmd *cobra.Command) error {
	for _, conflict := range conflicts {
		for _, other := range conflict.with {
			if given(cmd, conflict.flag) && given(cmd, other) {
				return fmt.Errorf("--%s cannot be used with --%s", conflict.flag, other)
			}
		}
	}
	// An empty value is usually an unset shell variable, and its default is another cluster or more objects.
	for _, name := range []string{"context", "contexts", "namespace", "kubeconfig", "selector", "field-selector", "plan", "fail-on", "protect", "prune-to", "backup", "encrypt-to", "identity"} {
		if flag := cmd.Flag(name); flag != nil && flag.Changed && strings.Trim(flag.Value.String(), "[] ") == "" {
			return fmt.Errorf("--%s is empty", name)
		}
	}
	switch t := f.targets; {
	case slices.Contains(t.Releases, ""):
		return errors.New("--release is empty")
	case len(t.Arguments) > 0 && t.FromFiles():
		return errors.New("name targets by arguments or by -f or -k, not both")
	case len(t.Arguments) == 0 && !t.FromFiles() && (t.All || t.LabelSelector != "" || t.FieldSelector != ""):
		return errors.New("--all and selectors need a type, as in: pods -l app=web")
	}
	return nil
}

func given(cmd *cobra.Command, name string) bool {
	flag := cmd.Flag(name)
	return flag != nil && flag.Changed && flag.Value.String() != "false"
}

func (f *flags) planOptions(cmd *cobra.Command) (options plan.Options, err error) {
	options = f.options
	options.PolicyGiven, options.AllowDataLoss = given(cmd, "policy"), options.KeepData && f.allowDataLoss
	if options.OlderThan < 0 {
		return options, errors.New("--older-than is negative")
	}
	if options.Policy, err = api.ParsePolicy(f.policy); err != nil {
		return options, err
	}
	if options.PurgeMembers && options.Policy == api.Orphan {
		return options, errors.New("--purge-members cannot be used with --policy=orphan")
	}
	for _, pair := range f.members {
		name, context, _ := strings.Cut(pair, "=")
		if name == "" || context == "" {
			return options, fmt.Errorf("--member %s: want NAME=CONTEXT", pair)
		}
		if options.Members == nil {
			options.Members = map[string]string{}
		}
		options.Members[name] = context
	}
	return options, nil
}
