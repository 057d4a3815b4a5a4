package cluster

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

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
	return err == nil && now.catalog.Partial == nil && !mayServe(&now.catalog, resource)
}

// mayServe reports whether a catalog has a resource, or its group does not answer.
func mayServe(catalog *snapshot.Catalog, resource schema.GroupResource) bool {
	return slices.ContainsFunc(catalog.Types, func(t *snapshot.Type) bool { return t.GroupResource() == resource }) ||
		slices.ContainsFunc(catalog.Failed, func(gv schema.GroupVersion) bool { return gv.Group == resource.Group })
}
