package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// served is one fresh discovery of a cluster. kubectl's disk cache is never used:
// it hides new types, and so their objects.
type served struct {
	*discovery.DiscoveryClient
	groups  []*metav1.APIGroup
	lists   []*metav1.APIResourceList // by the priority of group, then of version
	catalog snapshot.Catalog
}

// Catalog implements snapshot.Source.
func (c *Clusters) Catalog(ctx context.Context, name string) (*snapshot.Catalog, error) {
	client, err := c.client(name)
	if err != nil {
		return nil, err
	}
	found := client.unused.Swap(nil)
	if found == nil {
		if found, err = client.discover(ctx); err != nil {
			return nil, err
		}
	}
	return &found.catalog, nil
}

// discover asks what a cluster serves. Its answer may be partial for a moment after a CRD has changed, so that is asked again.
func (c *client) discover(ctx context.Context) (s *served, err error) {
	_ = wait.ExponentialBackoffWithContext(ctx, wait.Backoff{Duration: 100 * time.Millisecond, Factor: 3, Steps: 4}, func(ctx context.Context) (bool, error) {
		s, err = c.discoverChecked(ctx)
		return err != nil || s.catalog.Partial == nil, nil
	})
	return s, cmp.Or(err, ctx.Err())
}

// discoverChecked sets catalog.Partial unless discovery is known to be whole. A server
// that is starting answers without its custom resources, and with no sign of that.
func (c *client) discoverChecked(ctx context.Context) (*served, error) {
	var registered *metav1.PartialObjectMetadataList
	var unlisted error
	var listing sync.WaitGroup
	listing.Go(func() {
		// In JSON, as discovery is: a gateway that renames a group in one then does so in both.
		request := at(c.rest.Get(), apiServices, "", "").SetHeader("Accept", Reading{Metadata: true}.accept("PartialObjectMetadataList"))
		registered, _, unlisted = decodeAnswer(request.Do(ctx), func(list *metav1.PartialObjectMetadataList) string { return list.Kind })
	})
	s, err := c.discoverOnce(ctx)
	if err != nil {
		return nil, err
	}
	if listing.Wait(); unlisted == nil {
		s.catalog.Partial = s.lacksAny(registered.Items)
		if s.catalog.Partial != nil || s.catalog.Minor == 0 || s.catalog.Minor >= keepsAPIServicesSince {
			return s, nil
		}
	}
	// Not everyone may list APIServices, but anyone may ask whether the server is ready. That vouches only for a later discovery.
	if err := c.rest.Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error(); InDoubt(err) || apierrors.IsTooManyRequests(err) {
		s.catalog.Partial = errors.New("the API server is not ready, so its discovery may be incomplete")
		return s, nil
	}
	// The server may restart between the two, so that one must also have all that the first had.
	earlier := s.names()
	if s, err = c.discoverOnce(ctx); err == nil {
		s.catalog.Partial = s.lacksAny(earlier)
	}
	return s, err
}

// names returns the APIs that have resources, as their APIServices would list them.
func (s *served) names() (registered []metav1.PartialObjectMetadata) {
	for _, list := range s.lists {
		if gv, _ := schema.ParseGroupVersion(list.GroupVersion); len(list.APIResources) > 0 {
			registered = append(registered, metav1.PartialObjectMetadata{
				ObjectMeta: metav1.ObjectMeta{Name: gv.Version + "." + gv.Group, Labels: map[string]string{servedLocally: "true"}},
			})
		}
	}
	return registered
}

const (
	servedLocally = "kube-aggregator.kubernetes.io/automanaged"
	// An older API server may lack its CRDs' APIServices too while it starts, so their list proves nothing there (kubernetes/kubernetes#118103).
	keepsAPIServicesSince = 28
)

var apiServices = schema.GroupVersionResource{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"}

// lacksAny returns an error that names a registered API of which discovery says nothing.
func (s *served) lacksAny(registered []metav1.PartialObjectMetadata) error {
	resources := map[string]int{} // by the name of an APIService
	for _, gv := range s.catalog.Failed {
		resources[gv.Version+"."+gv.Group] = 1 // it is a gap of its own
	}
	for _, list := range s.lists {
		gv, _ := schema.ParseGroupVersion(list.GroupVersion)
		resources[gv.Version+"."+gv.Group] = len(list.APIResources)
	}
	if resources["v1."] == 0 || len(resources) == 1 {
		return errors.New("the API server's discovery is incomplete: it lacks Kubernetes' own APIs")
	}
	for _, service := range registered {
		// An aggregated API may have no resources at all. The API server's own always have some.
		count, listed := resources[service.Name]
		if !listed || count == 0 && service.Labels[servedLocally] != "" {
			return fmt.Errorf("the API server's discovery is incomplete, as it is while the server starts: it lacks %s", service.Name)
		}
	}
	return nil
}

func (c *client) discoverOnce(ctx context.Context) (*served, error) {
	server, err := discovery.NewDiscoveryClientForConfigAndClient(c.config(), c.http)
	if err != nil {
		return nil, err
	}
	s := &served{DiscoveryClient: server}
	var extras sync.WaitGroup
	extras.Go(func() {
		namespaces := schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}
		if system, err := c.metadata.Resource(namespaces).Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{}); err == nil {
			s.catalog.ID = system.UID
		}
	})
	extras.Go(func() {
		if version, err := server.ServerVersionWithContext(ctx); err == nil {
			s.catalog.Minor, _ = strconv.Atoi(strings.TrimSuffix(version.Minor, "+"))
		}
	})
	groups, lists, err := discovery.ServerGroupsAndResourcesWithContext(ctx, server)
	failed, partial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partial {
		return nil, err
	}
	extras.Wait()
	if date := c.date.Load(); date != nil {
		s.catalog.Time, _ = http.ParseTime(*date)
	}
	s.groups = groups
	s.catalog.Failed = slices.SortedFunc(maps.Keys(failed), func(a, b schema.GroupVersion) int { return cmp.Compare(a.String(), b.String()) })
	s.index(lists)
	return s, nil
}

// index orders the lists, which client-go returns in a map's order, and finds each resource's preferred version.
func (s *served) index(lists []*metav1.APIResourceList) {
	byVersion := map[string]*metav1.APIResourceList{}
	for _, list := range lists {
		byVersion[list.GroupVersion] = list
	}
	for _, group := range s.groups {
		types := map[string]*snapshot.Type{}
		for _, version := range append([]metav1.GroupVersionForDiscovery{group.PreferredVersion}, group.Versions...) {
			list := byVersion[version.GroupVersion]
			if list == nil {
				continue
			}
			delete(byVersion, version.GroupVersion)
			s.lists = append(s.lists, list)
			for _, r := range list.APIResources {
				if strings.Contains(r.Name, "/") {
					continue
				}
				if types[r.Name] == nil {
					deletable := slices.Contains(r.Verbs, "list") && slices.Contains(r.Verbs, "delete")
					types[r.Name] = &snapshot.Type{
						GroupKind: schema.GroupKind{Group: group.Name, Kind: r.Kind}, Version: version.Version, Resource: r.Name,
						Namespaced: r.Namespaced, ReadOnly: !slices.Contains(r.Verbs, "delete"),
						Deletable: deletable, Collected: deletable && slices.Contains(r.Verbs, "watch"),
					}
					s.catalog.Types = append(s.catalog.Types, types[r.Name])
				}
				types[r.Name].Versions = append(types[r.Name].Versions, version.Version)
			}
		}
	}
}

// The methods below make served the cached discovery that resource.Builder asks for.

func (s *served) ServerGroupsAndResources() ([]*metav1.APIGroup, []*metav1.APIResourceList, error) {
	return s.groups, s.lists, nil
}

func (s *served) ServerGroupsAndResourcesWithContext(context.Context) ([]*metav1.APIGroup, []*metav1.APIResourceList, error) {
	return s.ServerGroupsAndResources()
}

func (s *served) Fresh() bool { return true }

func (s *served) Invalidate() {}

// withdrawn reports whether a cluster has stopped serving a resource, in every version.
func (c *client) withdrawn(ctx context.Context, resource schema.GroupResource) bool {
	now, err := c.discover(ctx)
	return err == nil && now.catalog.Partial == nil &&
		!slices.ContainsFunc(now.catalog.Types, func(t *snapshot.Type) bool { return t.GroupResource() == resource }) &&
		!slices.ContainsFunc(now.catalog.Failed, func(gv schema.GroupVersion) bool { return gv.Group == resource.Group })
}
