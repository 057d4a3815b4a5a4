package plantest

import (
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Snapshot is Parse for a test.
func Snapshot(t testing.TB, context, manifests string) *Cluster {
	t.Helper()
	c, err := Parse(context, manifests)
	if err != nil {
		t.Fatalf("snapshot %s: %v", context, err)
	}
	return c
}

// Name spells an object as tests do: "context:Kind/namespace/name".
func Name(ref api.Ref) string {
	return ref.Context + ":" + ref.Kind + "/" + ref.Namespace + "/" + ref.Name
}

// Select makes targets of objects spelled as by Name. The kind may be in lower case, and may carry its group.
func (s Clusters) Select(t testing.TB, names ...string) (selection api.Selection) {
	t.Helper()
	for _, name := range names {
		context, rest, _ := strings.Cut(name, ":")
		kind, path, _ := strings.Cut(rest, "/")
		found := len(selection.Targets)
		for _, o := range s.named(context).objects {
			spelled := strings.EqualFold(kind, o.GetKind()) || strings.EqualFold(kind, o.GroupVersionKind().GroupKind().String())
			if spelled && path == o.GetNamespace()+"/"+o.GetName() {
				ref := api.Ref{Context: context, APIVersion: o.GetAPIVersion(), Kind: o.GetKind(), Namespace: o.GetNamespace(), Name: o.GetName()}
				selection.Targets = append(selection.Targets, api.Target{Ref: ref, Argument: name})
			}
		}
		if len(selection.Targets) != found+1 {
			t.Fatalf("%s names %d objects of the snapshot", name, len(selection.Targets)-found)
		}
	}
	return selection
}

// Named returns the sorted names of a plan's objects that have one of these fates.
func Named(p *api.Plan, fates ...api.Fate) (names []string) {
	for _, e := range p.Objects {
		if slices.Contains(fates, e.Fate) {
			names = append(names, Name(e.Ref))
		}
	}
	slices.Sort(names)
	return names
}

// Entry returns the plan's entry for an object spelled as by Name.
func Entry(t testing.TB, p *api.Plan, name string) api.Entry {
	t.Helper()
	i := slices.IndexFunc(p.Objects, func(e api.Entry) bool { return Name(e.Ref) == name })
	if i < 0 {
		t.Fatalf("the plan does not list %s", name)
	}
	return p.Objects[i]
}

// Codes returns the sorted codes of findings, each once.
func Codes(findings []api.Finding) (codes []api.Code) {
	for _, f := range findings {
		codes = append(codes, f.Code)
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

// Want fails unless got holds just what is wanted, in any order.
func Want[T ~string](t testing.TB, what string, got []T, want ...T) {
	t.Helper()
	if diff := gocmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// WantFinalizersKnown fails if a plan warns of a finalizer that no rule knows, other than one that a recording made up.
func WantFinalizersKnown(t testing.TB, p *api.Plan) {
	t.Helper()
	for _, f := range p.Warnings {
		if f.Code == "UnknownFinalizer" && !strings.Contains(f.Message, "example.com/") {
			t.Error(f.Message)
		}
	}
}
