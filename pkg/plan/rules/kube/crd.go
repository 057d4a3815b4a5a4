package kube

import (
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// CRDDeleted is the reason of a CustomResourceDefinition's instances.
const CRDDeleted api.Reason = "DefinitionDeleted"

const (
	crdFinalizer     = "customresourcecleanup.apiextensions.k8s.io"
	absentOwnersKept = 500 // how many vanished owners the collector remembers
)

type crd struct {
	Spec struct {
		Conversion struct {
			Strategy string
			Webhook  struct{ ClientConfig struct{ Service *backend } }
		}
	}
}

// deleteCRD takes a CRD's instances in every namespace, past admission.
func deleteCRD(d *plan.Deletion) {
	cleanup := d.Hold(crdFinalizer)
	t := d.Cluster.TypeOf(schema.ParseGroupResource(d.Name))
	if t == nil {
		d.Gap(api.Finding{
			Code:    "NotServed",
			Message: fmt.Sprintf("%s serves no version, so the instances that go with it cannot be listed.", d),
			Remedy:  api.Advise("Serve one of its versions, and plan again."),
		})
		return
	}

	instances := d.Cluster.List(t.GroupKind, "").Found
	cleanup.DeleteAndWait(plan.Link{Reason: CRDDeleted, Contained: true, SkipsAdmission: true}, instances...)
	blockOnConversion(d, crdFinalizer, t, "")
}

// blockOnConversion holds a container whose controller cannot list a type, because
// that type's conversion webhook is down.
func blockOnConversion(d *plan.Deletion, hold string, t *snapshot.Type, namespace string) {
	err := d.Cluster.ReadError(t, namespace, "")
	if err == nil || apierrors.IsForbidden(err) {
		return
	}
	o := d.Cluster.CRD(t).Found
	if o == nil {
		return
	}
	whole, known := snapshot.DecodeOptional[crd](o)
	if !known || whole.Spec.Conversion.Strategy != "Webhook" {
		return
	}
	// The API server answers 500 when the webhook fails, or 429 while that keeps it from filling its cache.
	if !apierrors.IsInternalError(err) && !apierrors.IsTooManyRequests(err) && !whole.Spec.Conversion.Webhook.ClientConfig.Service.down(d.Cluster) {
		return
	}
	d.Hold(hold).Wait(plan.UntilFixed, api.Finding{
		Code:    "ConversionWebhookDown",
		Message: fmt.Sprintf("The conversion webhook of %s does not answer, so they can be neither listed nor deleted: %v", t.Name(), err),
		Remedy: api.Advise("Bring the webhook back. This shows where it should be:",
			api.Kubectl(d.Cluster.Context, "get", "crd/"+t.Name(), "-o", "jsonpath={.spec.conversion.webhook.clientConfig}")),
	})
}

func reviewCRD(d *plan.Deletion) {
	if t := d.Cluster.TypeOf(schema.ParseGroupResource(d.Name)); t != nil {
		instances := d.Cluster.List(t.GroupKind, "").Found
		d.AssistContents(instances, nil)
		orderOwnersFirst(d, instances)
	}
	orderBeforeConversion(d)
}

// orderOwnersFirst has a CRD's many instances go before it, if they have dependents. The garbage collector looks up
// an owner that it does not remember. Once the CRD has gone it cannot, and leaves the dependent behind.
func orderOwnersFirst(d *plan.Deletion, instances []*snapshot.Object) {
	if len(instances) <= absentOwnersKept {
		return
	}
	forgotten := api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("%s has so many instances that the garbage collector may forget their kind, and leave dependents of these behind.", d),
	}
	for _, o := range instances {
		switch maker := o.ControlledBy(); {
		case len(edgesTo(o)) == 0:
		case maker != nil && !d.Sim.Going(maker): // it would make the instance again, for as long as the CRD is there
			d.Warn(forgotten.About(o.Ref()))
		default:
			d.Sim.Order(plan.Order{First: o, Then: d.Object, Because: "its dependents need its CRD in order to be collected", Otherwise: forgotten})
		}
	}
}

// orderBeforeConversion has a CRD go before its conversion webhook, without which its instances cannot be listed.
func orderBeforeConversion(d *plan.Deletion) {
	takesAServer := len(d.Sim.AllOf(d.Cluster, Service))+len(d.Sim.AllOf(d.Cluster, Pod)) > 0
	if !takesAServer || !d.MayConvertByWebhook {
		return
	}
	if whole, known := snapshot.DecodeOptional[crd](d.Object); known {
		served{"the conversion webhook of " + d.Name, d.Object, whole.Spec.Conversion.Webhook.ClientConfig.Service.doomed(d.Sim, d.Cluster)}.unregisterFirst(d)
	}
}
