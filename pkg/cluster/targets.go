package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"

	"github.com/kubectl-cascade/kubectl-cascade/internal/manifests"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Targets are kubectl's ways of naming objects.
type Targets struct {
	Arguments     []string
	Releases      []string // of Helm
	Files         resource.FilenameOptions
	LabelSelector string
	FieldSelector string
	All           bool
	AllNamespaces bool
	// Contexts are the contexts to look in. With none it is the current one, and any failure there is an error.
	Contexts       []string
	IgnoreNotFound bool
	// Browsing lifts the refusal of -n with a cluster-scoped type, for a selection that is only looked at.
	Browsing bool
	// Stdin is what -f - reads; by default the process's.
	Stdin io.Reader
}

// FromFiles reports whether manifests name the targets.
func (t Targets) FromFiles() bool { return len(t.Files.Filenames) > 0 || t.Files.Kustomize != "" }

// None reports whether nothing is named.
func (t Targets) None() bool { return len(t.Arguments)+len(t.Releases) == 0 && !t.FromFiles() }

func (t Targets) inBulk() bool { return t.All || t.LabelSelector != "" || t.FieldSelector != "" }

// readFiles reads -f and -k once, for all contexts.
func (t Targets) readFiles(ctx context.Context) ([]*resource.Info, error) {
	if !t.FromFiles() {
		return nil, nil
	}
	return manifests.Read(ctx, manifests.Input{Files: t.Files, LabelSelector: t.LabelSelector, Stdin: t.Stdin})
}

// errUnsafe marks a selection that is refused in every context if it is in one.
var errUnsafe = errors.New("refused")

// Select resolves targets in each context. With none given, it selects each context's namespace, or all, as a scope.
func (c *Clusters) Select(ctx context.Context, t Targets) (api.Selection, error) {
	selection := api.Selection{IgnoreNotFound: t.IgnoreNotFound}
	inFiles, err := t.readFiles(ctx)
	if err != nil {
		return selection, err
	}
	contexts := t.Contexts
	if len(contexts) == 0 {
		contexts = []string{c.current}
	}
	found := make([]resolver, len(contexts))
	var all sync.WaitGroup
	for i, name := range contexts {
		found[i] = resolver{Clusters: c, Targets: t, context: name, unknown: map[string]error{}}
		all.Go(func() { found[i].err = found[i].resolve(ctx, inFiles) })
	}
	all.Wait()
	for _, r := range found {
		if r.err != nil && (len(t.Contexts) == 0 || errors.Is(r.err, errUnsafe) || apierrors.IsBadRequest(r.err)) {
			return selection, r.err
		} else if r.err != nil {
			selection.Gaps = append(selection.Gaps, api.UnreachableContext(r.context, r.err))
			continue
		}
		selection.Targets, selection.Scopes = append(selection.Targets, r.targets...), append(selection.Scopes, r.scopes...)
		for _, argument := range slices.Sorted(maps.Keys(r.unknown)) {
			if !slices.ContainsFunc(found, func(other resolver) bool { return other.unknown[argument] == nil }) {
				return selection, r.unknown[argument]
			}
			selection.Warnings = append(selection.Warnings, api.Finding{Code: api.TargetMissing, Message: fmt.Sprintf("In context %s, %v.", r.context, r.unknown[argument])})
		}
	}
	return selection, ctx.Err()
}

// resolver finds the targets in one context. It is resource.Builder's RESTClientGetter.
type resolver struct {
	*Clusters
	Targets
	context string

	client         *client
	served         *served
	mapper         meta.RESTMapper
	namespace      string
	namespaceGiven bool

	targets []api.Target
	scopes  []api.Scope
	unknown map[string]error // the arguments that mean nothing here
	err     error
}

func (r *resolver) resolve(ctx context.Context, inFiles []*resource.Info) (err error) {
	if r.client, err = r.Clusters.client(r.context); err != nil {
		return err
	}
	if r.namespace, r.namespaceGiven, err = r.Namespace(r.context); err != nil {
		return err
	}
	if r.served, err = r.client.discover(ctx); err != nil {
		return fmt.Errorf("cannot read from the cluster: %w", err)
	}
	r.client.unused.Store(r.served)
	if r.None() {
		if r.AllNamespaces {
			r.namespace = ""
		}
		r.scopes = []api.Scope{{Context: r.context, Namespace: r.namespace}}
		return nil
	}
	groups, err := restmapper.GetAPIGroupResources(r.served)
	if err != nil {
		return err
	}
	r.mapper = restmapper.NewShortcutExpander(restmapper.NewDiscoveryRESTMapper(groups), r.served, nil)
	for _, name := range r.Releases {
		r.targets = append(r.targets, api.Target{Ref: api.ReleaseRef(r.context, r.namespace, name), Argument: "--release=" + name})
	}
	var errs text.Errors
	for _, info := range inFiles {
		errs = errs.And(r.addManifest(info))
	}
	for _, arguments := range r.split() {
		errs = errs.And(r.addArguments(arguments))
	}
	if doubt := r.served.catalog.Doubt(); doubt != nil {
		for _, argument := range slices.Sorted(maps.Keys(r.unknown)) {
			errs = errs.And(fmt.Errorf("%w, as far as can be seen: %w", r.unknown[argument], doubt))
		}
	}
	return errs.OrNil()
}

// split parts the arguments by type, so that a type that one context lacks does not hide the others there.
func (r *resolver) split() (parts [][]string) {
	switch isPair := func(argument string) bool { return strings.Contains(argument, "/") }; {
	case len(r.Arguments) == 0:
	case len(r.Targets.Contexts) > 1 && !slices.ContainsFunc(r.Arguments, func(argument string) bool { return !isPair(argument) }):
		parts = slices.Collect(slices.Chunk(r.Arguments, 1))
	case len(r.Targets.Contexts) > 1 && !slices.ContainsFunc(r.Arguments, isPair):
		for _, kind := range resource.SplitResourceArgument(r.Arguments[0]) {
			parts = append(parts, append([]string{kind}, r.Arguments[1:]...))
		}
	default:
		parts = append(parts, slices.Clone(r.Arguments))
	}
	return parts
}

func (r *resolver) addArguments(arguments []string) error {
	spelling := strings.Join(arguments, " ")
	result := resource.NewBuilder(r).Unstructured().
		NamespaceParam(r.namespace).DefaultNamespace().AllNamespaces(r.AllNamespaces).
		LabelSelectorParam(r.LabelSelector).FieldSelectorParam(r.FieldSelector).SelectAllParam(r.All).
		ResourceTypeOrNameArgs(false, arguments...).RequireObject(false).RequestChunksOf(metadataPage).
		TransformRequests(func(request *rest.Request) { request.SetHeader("Accept", metadataListAsJSON) }).Do()
	if err := result.Err(); err != nil {
		if kind, _, _ := strings.Cut(arguments[0], "/"); kind == api.ReleaseKind { // as a plan's heading spells one
			err = fmt.Errorf("%w: name a Helm release with --release", err)
		}
		r.unknown[spelling] = err
		return nil
	}
	return result.Visit(func(info *resource.Info, err error) error {
		switch {
		case err != nil:
			return err
		case !r.inBulk():
			r.add(info.Mapping, info.Namespace, info.Name, spelling+" "+info.Mapping.Resource.Resource+"/"+info.Name)
			return nil
		case r.namespaceGiven && !info.Namespaced() && !r.Browsing:
			return fmt.Errorf("%w: %s are cluster-scoped, so -n %s would be ignored and those of the whole cluster selected; name them, or drop -n",
				errUnsafe, info.Mapping.Resource.Resource, r.namespace)
		}
		return meta.EachListItem(info.Object, func(item runtime.Object) error {
			o, err := meta.Accessor(item)
			if err == nil {
				r.add(info.Mapping, o.GetNamespace(), o.GetName(), "")
			}
			return err
		})
	})
}

func (r *resolver) addManifest(info *resource.Info) error {
	kind := info.Object.GetObjectKind().GroupVersionKind()
	spelling := kind.String() + " " + info.Namespace + "/" + info.Name
	mapping, err := r.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	switch {
	case info.Name == "":
		return fmt.Errorf("%w: %s holds a %s with no name", errUnsafe, info.Source, kind.Kind)
	case err != nil:
		r.unknown[spelling] = fmt.Errorf("%s: %w", info.Source, err)
	case mapping.Scope.Name() != meta.RESTScopeNameNamespace:
		r.add(mapping, "", info.Name, spelling)
	case r.namespaceGiven && info.Namespace != "" && info.Namespace != r.namespace:
		return fmt.Errorf("%w: %s puts %s/%s in namespace %s, and -n says %s", errUnsafe, info.Source, kind.Kind, info.Name, info.Namespace, r.namespace)
	default:
		r.add(mapping, cmp.Or(info.Namespace, r.namespace), info.Name, spelling)
	}
	return nil
}

func (r *resolver) add(mapping *meta.RESTMapping, namespace, name, argument string) {
	apiVersion, kind := mapping.GroupVersionKind.ToAPIVersionAndKind()
	r.targets = append(r.targets, api.Target{Argument: argument, Ref: api.Ref{
		Context: r.context, APIVersion: apiVersion, Kind: kind, Resource: mapping.Resource.Resource, Namespace: namespace, Name: name,
	}})
}

func (r *resolver) ToRESTConfig() (*rest.Config, error) { return r.client.config(), nil }

func (r *resolver) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return r.served, nil
}

func (r *resolver) ToRESTMapper() (meta.RESTMapper, error) { return r.mapper, nil }
