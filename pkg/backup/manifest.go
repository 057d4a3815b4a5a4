package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// prepare turns a saved object into the manifest that makes it again: without what the server sets, and without owners.
func (it *item) prepare() {
	o := it.saved.DeepCopy()
	it.manifest = o
	if o.GetDeletionTimestamp() != nil {
		o.SetFinalizers(slices.DeleteFunc(o.GetFinalizers(), func(name string) bool {
			return api.IsPolicyFinalizer(name) || name == "customresourcecleanup.apiextensions.k8s.io"
		}))
	}
	remove(o, "metadata", "uid", "resourceVersion", "generation", "selfLink", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "ownerReferences", "managedFields")
	if it.isCustom() {
		restartGeneration(o, it.saved.GetGeneration())
	} else {
		remove(o, "", "status")
	}
	switch it.GroupKind() {
	case secretKind:
		if textAt(o, "type") == "kubernetes.io/service-account-token" { // the old token is dead, and the old UID would have it deleted
			remove(o, "metadata.annotations", "kubernetes.io/service-account.uid")
			remove(o, "", "data")
		}
	case podKind:
		remove(o, "spec", "ephemeralContainers", "priority", "nodeName")
	case claimKind:
		annotations := o.GetAnnotations()
		maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "pv.kubernetes.io/") }) // or it goes Lost
		o.SetAnnotations(annotations)
	case volumeKind: // the claim's name reserves it; the old UID would have it reclaimed
		remove(o, "spec.claimRef", "uid", "resourceVersion")
	case jobKind:
		it.prepareJob()
	case snapshotContentKind:
		asImported(o)
	}
}

// restartGeneration keeps a status as current, or as stale, as it was: a new object is at generation 1.
func restartGeneration(o *unstructured.Unstructured, generation int64) {
	status, _ := o.Object["status"].(map[string]any)
	for _, holder := range append(mapsAt(status, "conditions"), status) {
		if observed, has := holder["observedGeneration"].(int64); has && observed == generation {
			holder["observedGeneration"] = int64(1)
		} else if has {
			holder["observedGeneration"] = int64(0)
		}
	}
}

// body is what is sent to create the object. A Job or a CronJob must not start before it has its status and its history.
func (it *item) body() ([]byte, error) {
	fields := maps.Clone(it.manifest.Object)
	switch {
	case it.startsSuspended():
		held := it.manifest.DeepCopy()
		set(held, true, "spec", "suspend")
		fields = held.Object
	case it.is(revisionKind): // its workload adopts it only if its data is the same, byte for byte
		var raw struct{ Data json.RawMessage }
		if json.Unmarshal(it.line.Object, &raw) == nil && raw.Data != nil {
			fields["data"] = raw.Data
		}
	}
	return json.Marshal(fields)
}

// isBack reports whether the live object, read whole, is what the manifest would make. The server may have added to it.
func (it *item) isBack() bool {
	wanted := maps.Clone(it.manifest.Object)
	delete(wanted, "metadata")
	delete(wanted, "status")
	return equality.Semantic.DeepDerivative(wanted, it.live.Object) && equality.Semantic.DeepDerivative(it.manifest.GetLabels(), it.live.GetLabels()) &&
		(!it.isDefaultAccount() || equality.Semantic.DeepDerivative(it.manifest.GetAnnotations(), it.live.GetAnnotations()))
}

func (it *item) isDefaultAccount() bool { return it.is(accountKind) && it.Name == "default" }

// isBlankAccount reports whether the live object is a Namespace's default ServiceAccount, just as Kubernetes has made it.
func (it *item) isBlankAccount() bool {
	const identityFields = 3 // apiVersion, kind and metadata
	return it.isDefaultAccount() && len(it.live.Object) == identityFields && len(it.live.GetLabels())+len(it.live.GetAnnotations()) == 0
}

// dropTakenAddress takes out of a Service the address or port for which it was refused, and names that.
func (it *item) dropTakenAddress(refusal error) (dropped []string) {
	var status apierrors.APIStatus
	if !it.is(serviceKind) || !errors.As(refusal, &status) {
		return nil
	}
	drop := func(from map[string]any, field, name string) {
		if value, has := from[field]; has {
			dropped = append(dropped, fmt.Sprint(name, " ", value))
			delete(from, field)
		}
	}
	spec, _ := it.manifest.Object["spec"].(map[string]any)
	if apierrors.IsInternalError(refusal) { // the API server gives no cause for this one
		drop(spec, "healthCheckNodePort", "health check port")
	}
	for _, cause := range cmp.Or(status.Status().Details, &metav1.StatusDetails{}).Causes {
		if strings.HasPrefix(cause.Field, "spec.clusterIP") {
			drop(spec, "clusterIP", "address")
			delete(spec, "clusterIPs")
		}
		for i, port := range mapsAt(spec, "ports") {
			if cause.Field == fmt.Sprintf("spec.ports[%d].nodePort", i) {
				drop(port, "nodePort", "node port")
			}
		}
	}
	return dropped
}
