// Package configconnector predicts the delete of Google Config Connector's resources, which depends on how
// that delete is reached. Its operator and its references are in the catalogue's config-connector.rules.yaml.
package configconnector

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The codes of this package.
const (
	ActuationPaused api.Code = "ActuationPaused"
	MustBeEmpty     api.Code = "MustBeEmpty"
)

const (
	domain     = "cnrm.cloud.google.com"
	finalizer  = domain + "/finalizer"
	defender   = domain + "/deletion-defender"
	policy     = domain + "/deletion-policy"
	controller = "Config Connector"
	system     = "cnrm-system"
)

var (
	connectorKind = schema.GroupKind{Group: "core." + domain, Kind: "ConfigConnector"}
	contextKind   = schema.GroupKind{Group: "core." + domain, Kind: "ConfigConnectorContext"}
	statefulSet   = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}

	// Any other kind may hold data.
	infrastructure = []string{"ComputeInstance", "ComputeAddress", "ComputeForwardingRule", "ContainerNodePool"}
	// emptiedBy is the annotation without which such a resource is deleted only if it is empty.
	emptiedBy = map[string]string{"StorageBucket": domain + "/force-destroy", "BigQueryDataset": domain + "/delete-contents-on-destroy"}
)

// Rules returns the rule of Config Connector's resources.
func Rules() []plan.Rule {
	return []plan.Rule{{Name: "config-connector-resource", Matches: plan.Finalizers(finalizer, defender), Delete: deleteResource, Review: order}}
}

// settings is the spec of a ConfigConnector or a ConfigConnectorContext.
type settings struct{ Mode, ActuationMode, CredentialSecretName string }

// reference is a field such as instanceRef.
type reference struct{ Kind, Namespace, Name string }

// uninstalled reports whether an object goes only because its CRD does. The defender then abandons its resource.
func uninstalled(d *plan.Deletion) bool {
	return d.Reason() == kube.CRDDeleted && d.HasFinalizer(defender) && !d.IsTarget() &&
		!d.Sim.Going(d.Cluster.Namespace(d.Namespace))
}

func deleteResource(d *plan.Deletion) {
	if d.HasFinalizer(defender) {
		d.Finalizer(defender, controller)
	}
	if !d.HasFinalizer(finalizer) {
		return
	}
	script := d.Finalizer(finalizer, controller)
	if d.Reason() != kube.CRDDeleted {
		destroy(d, script)
		return
	}
	script.Then(func() {
		if !uninstalled(d) {
			destroy(d, script)
		}
	})
}

func destroy(d *plan.Deletion, script *plan.Script) {
	if by := pausedBy(d.Object); by != nil {
		script.Wait(plan.UntilResumed, api.Finding{
			Code: ActuationPaused, Message: "These stay terminating while " + by.String() + " has actuation mode Paused.",
			Remedy: api.Advise("Set spec.actuationMode to Reconciling:", by.Command("edit")),
		})
	}
	if d.Annotation(policy) == "abandon" || d.Sim.Diagnosing {
		return
	}
	if erase := emptiedBy[d.Type.Kind]; d.Destroys(lossOf(d.Object)) && erase != "" && d.Annotation(erase) != "true" {
		d.Warn(api.Finding{Code: MustBeEmpty, Message: "These hang unless they are empty, since they lack annotation " + erase + "=true."})
	}
}

func lossOf(o *snapshot.Object) plan.Loss {
	what := o.Type.Kind + " " + cmp.Or(specOf[struct{ ResourceID string }](o).ResourceID, o.Name)
	if project := o.Annotation(domain + "/project-id"); project != "" {
		what += " in project " + project
	}
	if o.Annotation(emptiedBy[o.Type.Kind]) == "true" {
		what += ", with all its contents"
	}
	return plan.Loss{
		What: what, Infrastructure: slices.Contains(infrastructure, o.Type.Kind),
		Keep: new(plan.SetAnnotation(o, policy, "abandon")), Adopt: "{}",
	}
}

// specOf returns an object's spec, or an empty one if the object is nil or cannot be read.
func specOf[T any](o *snapshot.Object) (spec T) {
	if o != nil {
		if whole, known := snapshot.DecodeOptional[struct{ Spec T }](o); known {
			return whole.Spec
		}
	}
	return spec
}

// only returns the one object of a kind that has a fixed name. Most users may not read it, so that leaves no gap.
func only(c *snapshot.Cluster, kind schema.GroupKind, namespace string) *snapshot.Object {
	return c.Optional().Get(kind, namespace, strings.ToLower(kind.String())).Found
}

// pausedBy returns the setting that stops all work on an object, or nil.
func pausedBy(o *snapshot.Object) *snapshot.Object {
	setting, local := only(o.Cluster, connectorKind, ""), only(o.Cluster, contextKind, o.Namespace)
	if specOf[settings](local).ActuationMode != "" && specOf[settings](setting).Mode != "cluster" {
		setting = local
	}
	if specOf[settings](setting).ActuationMode != "Paused" {
		return nil
	}
	return setting
}

// order has a resource go before all that its delete needs.
func order(d *plan.Deletion) {
	if uninstalled(d) {
		return
	}
	c := d.Cluster.Optional()
	d.Needs("its deletion defender", c.Get(statefulSet, system, "cnrm-deletiondefender").Found)
	if name := specOf[settings](only(c, connectorKind, "")).CredentialSecretName; name != "" {
		d.Needs("its Google credential", c.Get(kube.Secret, system, name).Found)
	}
	spec := specOf[map[string]json.RawMessage](d.Object)
	// Without its parent a child hangs, or leaves its resource behind. A field such as instanceRef names a kind such as SQLInstance.
	for _, field := range slices.Sorted(maps.Keys(spec)) {
		var ref reference
		role, isRef := strings.CutSuffix(field, "Ref")
		if !isRef || json.Unmarshal(spec[field], &ref) != nil {
			continue
		}
		for _, parent := range doomedByName(d)[cmp.Or(ref.Namespace, d.Namespace)+"/"+ref.Name] {
			if strings.HasSuffix(strings.ToLower(parent.Type.Kind), strings.ToLower(cmp.Or(ref.Kind, role))) {
				d.Needs("its "+parent.Type.Kind, parent)
			}
		}
	}
}

func doomedByName(d *plan.Deletion) map[string][]*snapshot.Object {
	type key struct{}
	return snapshot.Memo(d.Cluster, key{}, func() map[string][]*snapshot.Object {
		named := map[string][]*snapshot.Object{}
		for _, other := range d.Sim.All() {
			if name := other.Namespace + "/" + other.Name; other.Cluster.Context == d.Cluster.Context && other.HasFinalizer(finalizer) {
				named[name] = append(named[name], other.Object)
			}
		}
		return named
	})
}
