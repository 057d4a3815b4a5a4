package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// An API server that is starting answers discovery without its custom resources, and with no sign of that.
// So discovery is compared with what the cluster has stored: its APIServices and, on an old server, its CRDs.

var apiServices = schema.GroupVersionResource{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"}

// keepsAPIServicesSince is the minor version from which a starting server leaves its CRDs' APIServices alone (kubernetes/kubernetes#118103).
const keepsAPIServicesSince = 28

// discoverChecked sets catalog.Partial unless discovery is known to be whole.
func (c *client) discoverChecked(ctx context.Context) (*served, error) {
	var registered []metav1.PartialObjectMetadata
	var unchecked error
	var listing sync.WaitGroup
	listing.Go(func() { registered, unchecked = c.listAll(ctx, apiServices) })
	s, err := c.discoverOnce(ctx)
	if err != nil {
		return nil, err
	}
	if listing.Wait(); unchecked == nil {
		s.catalog.Partial = s.lacksAny(expectedOf(registered))
		if s.catalog.Partial == nil && s.catalog.Minor < keepsAPIServicesSince {
			unchecked = c.checkCRDs(ctx, &s.catalog)
		}
	}
	if unchecked != nil {
		return c.rediscoverIfReady(ctx, s)
	}
	return s, nil
}

// listAll reads a short collection's metadata. It asks for JSON, as discovery does: a gateway that renames a group in one then does so in both.
func (c *client) listAll(ctx context.Context, resource schema.GroupVersionResource) ([]metav1.PartialObjectMetadata, error) {
	request := at(c.rest.Get(), resource, "", "").SetHeader("Accept", metadataListAsJSON)
	list, _, err := decodeAnswer(request.Do(ctx), func(list *metav1.PartialObjectMetadataList) string { return list.Kind })
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

// expectedAPI is a group and version that discovery has to list.
type expectedAPI struct {
	name       string // as its APIService is called: v1.apps
	mayBeEmpty bool   // an aggregated API may have no resources at all
}

func apiServiceName(gv schema.GroupVersion) string { return gv.Version + "." + gv.Group }

func expectedOf(apiServices []metav1.PartialObjectMetadata) (apis []expectedAPI) {
	for _, service := range apiServices {
		apis = append(apis, expectedAPI{service.Name, service.Labels[snapshot.ServedLocallyLabel] == ""})
	}
	return apis
}

// resourceCounts says how many resources each API has, by the name of its APIService.
func (s *served) resourceCounts() map[string]int {
	counts := map[string]int{}
	for _, list := range s.lists {
		gv, _ := schema.ParseGroupVersion(list.GroupVersion) // client-go has made it
		counts[apiServiceName(gv)] = len(list.APIResources)
	}
	return counts
}

// lacksAny returns an error that names an expected API of which discovery says nothing.
func (s *served) lacksAny(expected []expectedAPI) error {
	counts := s.resourceCounts()
	for _, gv := range s.catalog.Failed {
		counts[apiServiceName(gv)] = 1 // it is a gap of its own
	}
	if counts["v1."] == 0 || len(counts) == 1 {
		return errors.New("the API server's discovery is incomplete: it lacks Kubernetes' own APIs")
	}
	for _, api := range expected {
		if count, listed := counts[api.name]; !listed || count == 0 && !api.mayBeEmpty {
			return stillStarting(api.name)
		}
	}
	return nil
}

func stillStarting(missing string) error {
	return fmt.Errorf("the API server's discovery is incomplete, as it is while the server starts: it lacks %s", missing)
}

// checkCRDs sets catalog.Partial if it lacks the type of a CRD that is being served. It fails if the CRDs cannot be read.
func (c *client) checkCRDs(ctx context.Context, catalog *snapshot.Catalog) error {
	all, err := c.listAll(ctx, crds)
	for _, crd := range all {
		if mayServe(catalog, schema.ParseGroupResource(crd.Name)) {
			continue
		}
		whole, _, err := decodeAnswer(at(c.rest.Get(), crds, "", crd.Name).Do(ctx), func(whole *definition) string { return whole.Kind })
		switch {
		case noSuchObject(err, crd.Name):
		case err != nil:
			return err
		case whole.isServed():
			catalog.Partial = stillStarting(crd.Name)
			return nil
		}
	}
	return err
}

// definition is what says whether discovery should list a CRD's type.
type definition struct {
	Kind   string
	Spec   struct{ Versions []definedVersion }
	Status snapshot.Status
}

type definedVersion struct{ Served bool }

func (d *definition) isServed() bool {
	return d.Status.Condition("Established").True() && slices.Contains(d.Spec.Versions, definedVersion{Served: true})
}

// rediscoverIfReady is for a caller who may not read what the cluster has stored. Anyone may ask whether the server is ready, but
// that vouches only for a later discovery. And the server may restart in between, so the later one must have all that the first had.
func (c *client) rediscoverIfReady(ctx context.Context, first *served) (*served, error) {
	if err := c.rest.Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error(); InDoubt(err) || apierrors.IsTooManyRequests(err) {
		first.catalog.Partial = errors.New("the API server is not ready, so its discovery may be incomplete")
		return first, nil
	}
	var expected []expectedAPI
	for name, count := range first.resourceCounts() {
		expected = append(expected, expectedAPI{name, count == 0})
	}
	second, err := c.discoverOnce(ctx)
	if err == nil {
		second.catalog.Partial = second.lacksAny(expected)
	}
	return second, err
}
