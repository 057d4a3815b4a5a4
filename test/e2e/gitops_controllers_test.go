package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// Stand-ins for the controllers of Argo CD, Flux, Crossplane and a CSI driver. Each
// does only what the real one does about a delete, and tries again after any error.

// gitopsKind is a kind with a CRD that accepts any content.
type gitopsKind struct {
	schema.GroupVersionKind
	scope string
}

func gitopsKindOf(apiVersion, kind, scope string) gitopsKind {
	return gitopsKind{schema.FromAPIVersionAndKind(apiVersion, kind), scope}
}

var (
	argoApplication     = gitopsKindOf("argoproj.io/v1alpha1", "Application", "Namespaced")
	argoProject         = gitopsKindOf("argoproj.io/v1alpha1", "AppProject", "Namespaced")
	fluxKustomization   = gitopsKindOf("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "Namespaced")
	fluxHelmRelease     = gitopsKindOf("helm.toolkit.fluxcd.io/v2", "HelmRelease", "Namespaced")
	crossplaneClaim     = gitopsKindOf("cloud.example.com/v1", "Database", "Namespaced")
	crossplaneComposite = gitopsKindOf("cloud.example.com/v1", "XDatabase", "Cluster")
	crossplaneManaged   = gitopsKindOf("cloud.example.com/v1", "Instance", "Cluster")
)

func (k gitopsKind) resource() schema.GroupVersionResource {
	return k.GroupVersion().WithResource(strings.ToLower(k.Kind) + "s")
}

func (k gitopsKind) install(t *testing.T, c *lab.Cluster) {
	create(t, c, fmt.Sprintf(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %s}
spec:
  group: %s
  scope: %s
  names: {kind: %s, plural: %s}
  versions: [{name: %s, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
`, k.resource().GroupResource(), k.Group, k.scope, k.Kind, k.resource().Resource, k.Version))
}

func reconcileUntilTestEnds(t *testing.T, step func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { wait.UntilWithContext(t.Context(), step, 200*time.Millisecond) })
	t.Cleanup(running.Wait)
}

// finalize installs the kind, and releases the finalizer of each terminating object once done says so.
func (k gitopsKind) finalize(t *testing.T, c *lab.Cluster, finalizer string, done func(context.Context, *unstructured.Unstructured) bool) {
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

// deleteDeployed deletes the Namespaces and ConfigMaps that match, and reports whether none was left.
func deleteDeployed(ctx context.Context, c *lab.Cluster, policy metav1.DeletionPropagation, matches func(*unstructured.Unstructured) bool) bool {
	none := true
	for _, resource := range []string{"namespaces", "configmaps"} {
		client := c.Dynamic.Resource(corev1.SchemeGroupVersion.WithResource(resource))
		list, err := client.List(ctx, metav1.ListOptions{})
		if err != nil {
			return false
		}
		for _, o := range list.Items {
			if !matches(&o) {
				continue
			}
			if none = false; o.GetDeletionTimestamp() == nil {
				_ = client.Namespace(o.GetNamespace()).Delete(ctx, o.GetName(), metav1.DeleteOptions{PropagationPolicy: &policy})
			}
		}
	}
	return none
}

func specField(o *unstructured.Unstructured, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(o.Object, append([]string{"spec"}, path...)...)
	return value
}

func runArgoCD(t *testing.T, hub, member *lab.Cluster) {
	argoProject.install(t, hub)
	argoApplication.finalize(t, hub, "resources-finalizer.argocd.argoproj.io", func(ctx context.Context, app *unstructured.Unstructured) bool {
		destination := member
		if specField(app, "destination", "name") == "in-cluster" {
			destination = hub
		}
		return deleteDeployed(ctx, destination, metav1.DeletePropagationForeground, func(o *unstructured.Unstructured) bool {
			return strings.HasPrefix(o.GetAnnotations()["argocd.argoproj.io/tracking-id"], app.GetName()+":")
		})
	})
}

func runFlux(t *testing.T, c *lab.Cluster) {
	for _, kind := range []gitopsKind{fluxKustomization, fluxHelmRelease} {
		kind.finalize(t, c, "finalizers.fluxcd.io", func(ctx context.Context, manager *unstructured.Unstructured) bool {
			return specField(manager, "suspend") == true || specField(manager, "deletionPolicy") == "Orphan" ||
				deleteDeployed(ctx, c, metav1.DeletePropagationBackground, func(o *unstructured.Unstructured) bool {
					return o.GetLabels()[kind.Group+"/name"] == manager.GetName()
				})
		})
	}
}

// runCrossplane's provider fails for as long as a managed resource has a status.
func runCrossplane(t *testing.T, c *lab.Cluster) {
	crossplaneClaim.finalize(t, c, "finalizer.apiextensions.crossplane.io", func(ctx context.Context, claim *unstructured.Unstructured) bool {
		name := fmt.Sprint(specField(claim, "resourceRef", "name"))
		err := c.Dynamic.Resource(crossplaneComposite.resource()).Delete(ctx, name, metav1.DeleteOptions{})
		return err == nil || apierrors.IsNotFound(err)
	})
	crossplaneComposite.finalize(t, c, "composite.apiextensions.crossplane.io", func(context.Context, *unstructured.Unstructured) bool { return true })
	crossplaneManaged.finalize(t, c, "finalizer.managedresource.crossplane.io", func(_ context.Context, o *unstructured.Unstructured) bool {
		return o.Object["status"] == nil
	})
}

func runDiskDriver(t *testing.T, c *lab.Cluster) {
	volumes := c.Client.CoreV1().PersistentVolumes()
	reconcileUntilTestEnds(t, func(ctx context.Context) {
		list, err := volumes.List(ctx, metav1.ListOptions{})
		if err != nil {
			return
		}
		for _, v := range list.Items {
			if v.Status.Phase == corev1.VolumeReleased && v.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimDelete {
				_ = volumes.Delete(ctx, v.Name, metav1.DeleteOptions{})
			}
		}
	})
}
