package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// Stand-ins for the controllers of Argo CD, Flux, Crossplane and a CSI driver. Each
// does only what the real one does about a delete, and tries again after any error.

var (
	argoApplication     = customKindOf("argoproj.io/v1alpha1", "Application", "Namespaced")
	argoProject         = customKindOf("argoproj.io/v1alpha1", "AppProject", "Namespaced")
	fluxKustomization   = customKindOf("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "Namespaced")
	fluxHelmRelease     = customKindOf("helm.toolkit.fluxcd.io/v2", "HelmRelease", "Namespaced")
	crossplaneClaim     = customKindOf("cloud.example.com/v1", "Database", "Namespaced")
	crossplaneComposite = customKindOf("cloud.example.com/v1", "XDatabase", "Cluster")
	crossplaneManaged   = customKindOf("cloud.example.com/v1", "Instance", "Cluster")
)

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
	for _, kind := range []customKind{fluxKustomization, fluxHelmRelease} {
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
