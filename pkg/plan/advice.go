package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Flags are those of the user's own flags that a suggested command must repeat.
type Flags struct {
	Everywhere []string // for every kubectl command: --kubeconfig
	Context    string
	InContext  []string // for those in Context, to act as the same user on the same server
	Delete     []string // for kubectl cascade delete
}

// Suggest makes a rule's command fit to offer: it acts as the user does, and a delete keeps what theirs was to keep.
func (o Options) Suggest(c api.Command) api.Command {
	if c.Args[0] != "kubectl" {
		return c
	}
	var flags []string
	if slices.Equal(c.Args[1:min(3, len(c.Args))], []string{"cascade", "delete"}) {
		flags = append(o.intentFlags(c), o.Flags.Delete...)
	}
	if c.Context == o.Flags.Context {
		flags = append(flags, o.Flags.InContext...)
	}
	c.Args = slices.Concat(c.Args, flags, o.Flags.Everywhere)
	return c
}

// intentFlags leaves out --verbatim and --purge-members, which only ever make more go.
func (o Options) intentFlags(c api.Command) (flags []string) {
	ownPolicy := slices.ContainsFunc(c.Args, func(arg string) bool { return strings.HasPrefix(arg, "--policy=") })
	if !ownPolicy && o.Policy != "" && o.Policy != api.Foreground {
		flags = append(flags, "--policy="+string(o.Policy))
	}
	if o.KeepMembers && !slices.Contains(c.Args, "--keep-members") && !slices.Contains(c.Args, "--verbatim") {
		flags = append(flags, "--keep-members")
	}
	if o.KeepData {
		flags = append(flags, "--keep-data")
	}
	for _, selector := range o.Protect {
		flags = append(flags, "--protect="+selector)
	}
	for _, name := range slices.Sorted(maps.Keys(o.Members)) {
		flags = append(flags, "--member="+name+"="+o.Members[name])
	}
	return flags
}

// advised returns findings with their commands fit to offer. It is never nil, so that JSON shows an empty list.
func (o Options) advised(findings []api.Finding) []api.Finding {
	all := make([]api.Finding, 0, len(findings))
	for _, f := range findings {
		f.Remedy = slices.Clone(f.Remedy)
		for i, advice := range f.Remedy {
			f.Remedy[i].Commands = nil
			for _, command := range advice.Commands {
				f.Remedy[i].Commands = append(f.Remedy[i].Commands, o.Suggest(command))
			}
		}
		all = append(all, f)
	}
	return all
}

// Suggest is [Options.Suggest].
func (p Planner) Suggest(c api.Command) api.Command { return p.Options.Suggest(c) }

// Commands returns the fewest commands that name all of these objects: one for each context and namespace.
func Commands(verb string, objects []*snapshot.Object, flags ...string) []api.Command {
	return spell(verb, objects, func(o *snapshot.Object) string { return o.Ref().Argument() }, flags)
}

// deleteCommands is Commands for a delete, in which the record of a release that is a target stands for that release.
func (sim *Simulation) deleteCommands(objects []*snapshot.Object) []api.Command {
	return spell("cascade delete", objects, func(o *snapshot.Object) string {
		if d := sim.find(o); d != nil && d.Uninstalls() {
			return "--release=" + d.request.Uninstall
		}
		return o.Ref().Argument()
	}, nil)
}

func spell(verb string, objects []*snapshot.Object, argument func(*snapshot.Object) string, flags []string) (commands []api.Command) {
	home := map[string]string{} // by context: the namespace whose command also names the cluster-scoped objects
	for _, o := range objects {
		home[o.Cluster.Context] = cmp.Or(home[o.Cluster.Context], o.Namespace)
	}
	scopeOf := func(o *snapshot.Object) api.Scope {
		return api.Scope{Context: o.Cluster.Context, Namespace: cmp.Or(o.Namespace, home[o.Cluster.Context])}
	}
	for _, together := range group.By(objects, scopeOf) {
		args, scope := strings.Fields(verb), scopeOf(together[0])
		for _, o := range together {
			args = append(args, argument(o))
		}
		if args = append(args, flags...); scope.Namespace != "" {
			args = append(args, "-n", scope.Namespace)
		}
		commands = append(commands, api.Kubectl(scope.Context, args...))
	}
	return commands
}
