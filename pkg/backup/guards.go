package backup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// restoreGuard creates a webhook configuration or an APIService once each backend that worked before the delete works again.
func (u *Undo) restoreGuard(ctx context.Context, it *item, patience time.Duration) error {
	spec, _ := it.saved.Object["spec"].(map[string]any)
	for _, holder := range append(mapsAt(it.saved.Object, "webhooks"), map[string]any{"clientConfig": spec}) { // an APIService's spec has that shape
		service, _, _ := unstructured.NestedMap(holder, "clientConfig", "service")
		ref := api.Ref{Context: it.Context, APIVersion: "v1", Kind: endpointsKind.Kind, Resource: "endpoints", Namespace: fmt.Sprint(service["namespace"]), Name: fmt.Sprint(service["name"])}
		if was := u.named(ref); it.state != api.ToCreate || was == nil || !isReady(was.saved) || holder["failurePolicy"] == "Ignore" {
			continue
		}
		if wait.PollUntilContextTimeout(ctx, 10*pollEvery, patience, true, func(ctx context.Context) (bool, error) {
			now, _ := u.lookUp(ctx, ref) // what cannot be read is not seen ready
			return isReady(now), nil
		}) != nil {
			it.miss(fmt.Sprintf("its Service %s/%s is not ready yet, and it would fail requests until then: run undo again later", ref.Namespace, ref.Name))
		}
	}
	return cmp.Or(ctx.Err(), u.restore(ctx, it))
}

func isReady(endpoints *unstructured.Unstructured) bool {
	return endpoints != nil && slices.ContainsFunc(mapsAt(endpoints.Object, "subsets"), func(subset map[string]any) bool { return len(mapsAt(subset, "addresses")) > 0 })
}
