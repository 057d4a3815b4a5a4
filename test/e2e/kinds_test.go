package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// customKind is a kind whose CRD accepts any content.
type customKind struct {
	schema.GroupVersionKind
	plural, scope string
	alsoServed    string // a second version, if any
	withStatus    bool   // status is a subresource
}

func customKindOf(apiVersion, kind, scope string) customKind {
	return customKind{GroupVersionKind: schema.FromAPIVersionAndKind(apiVersion, kind), plural: strings.ToLower(kind) + "s", scope: scope}
}

func (k customKind) resource() schema.GroupVersionResource {
	return k.GroupVersion().WithResource(k.plural)
}

func (k customKind) install(t *testing.T, c *lab.Cluster) {
	t.Helper()
	content := "schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}"
	if k.withStatus {
		content += ", subresources: {status: {}}"
	}
	versions := fmt.Sprintf("{name: %s, served: true, storage: true, %s}", k.Version, content)
	if k.alsoServed != "" {
		versions += fmt.Sprintf(", {name: %s, served: true, storage: false, %s}", k.alsoServed, content)
	}
	create(t, c, fmt.Sprintf(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %s, annotations: {api-approved.kubernetes.io: "unapproved, a stand-in"}}
spec: {group: %s, scope: %s, names: {kind: %s, plural: %s}, versions: [%s]}`,
		k.resource().GroupResource(), k.Group, k.scope, k.Kind, k.plural, versions))
}

// reconcileUntilTestEnds runs a stand-in controller's step again and again.
func reconcileUntilTestEnds(t *testing.T, step func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { wait.UntilWithContext(t.Context(), step, 200*time.Millisecond) })
	t.Cleanup(running.Wait)
}

// finalize installs the kind, and releases the finalizer of each terminating object once done says so.
func (k customKind) finalize(t *testing.T, c *lab.Cluster, finalizer string, done func(context.Context, *unstructured.Unstructured) bool) {
	k.install(t, c)
	client := c.Dynamic.Resource(k.resource())
	reconcileUntilTestEnds(t, func(ctx context.Context) {
		list, err := client.List(ctx, metav1.ListOptions{})
		if err != nil {
			return
		}
		for _, o := range list.Items {
			if i := slices.Index(o.GetFinalizers(), finalizer); i >= 0 && o.GetDeletionTimestamp() != nil && done(ctx, &o) {
				o.SetFinalizers(slices.Delete(o.GetFinalizers(), i, i+1))
				_, _ = client.Namespace(o.GetNamespace()).Update(ctx, &o, metav1.UpdateOptions{})
			}
		}
	})
}
