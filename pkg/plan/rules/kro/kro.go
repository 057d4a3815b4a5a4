// Package kro predicts the delete of a kro instance, as of kubernetes-sigs/kro 0302e659e. The rules for
// definitions and members are in the catalogue.
package kro

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// The blockers of an instance.
const (
	// DefinitionGone is an instance whose controller has stopped with its ResourceGraphDefinition.
	DefinitionGone api.Code = "DefinitionGone"
	// InventoryInvalid is an instance whose list of members kro does not trust.
	InventoryInvalid api.Code = "InventoryInvalid"
)

const (
	finalizer = "kro.run/finalizer"

	definitionLabel = "kro.run/resource-graph-definition-name"
	idLabel         = "applyset.kubernetes.io/id"
	partOfLabel     = "applyset.kubernetes.io/part-of"

	toolingAnnotation    = "applyset.kubernetes.io/tooling"
	kindsAnnotation      = "applyset.kubernetes.io/contains-group-kinds"
	namespacesAnnotation = "applyset.kubernetes.io/additional-namespaces"
	hashAnnotation       = "internal.kro.run/applyset-inventory-hash"
	waveAnnotation       = "internal.kro.run/apply-order"
)

var definitionKind = schema.GroupKind{Group: "kro.run", Kind: "ResourceGraphDefinition"}

// Rules returns the rule for instances, which can be of any kind.
func Rules() []plan.Rule {
	isInstance := func(o *snapshot.Object) bool { return o.HasFinalizer(finalizer) && o.Labels.Has(idLabel) }
	return []plan.Rule{{Name: "kro-instance", Matches: isInstance, Delete: deleteInstance}}
}

func deleteInstance(d *plan.Deletion) {
	script := d.Finalizer(finalizer, "kro")
	if name := d.Labels.Get(definitionLabel); name != "" {
		definition := d.Cluster.Optional().Get(definitionKind, "", name)
		if definition.Absent || stopsFirst(definition.Found, d) {
			script.Wait(plan.UntilFixed, api.Finding{
				Code:    DefinitionGone,
				Message: fmt.Sprintf("These stay terminating: kro does not act on them without the ResourceGraphDefinition %s.", name),
				Remedy:  api.Advise("Delete instances before their definition. If it has gone already, apply it again."),
			})
		}
		d.Needs("its definition", definition.Found)
	}

	kinds, namespaces := setIn(d.Annotation(kindsAnnotation)), setIn(d.Annotation(namespacesAnnotation))
	if !trusted(d.Object, kinds, namespaces) {
		script.Wait(plan.UntilFixed, api.Finding{
			Code:    InventoryInvalid,
			Message: "These stay terminating: their applyset.kubernetes.io annotations are not as kro wrote them, so it deletes nothing.",
			Remedy:  api.Advise("Restore the annotations. The instance's conditions name the one at fault:", d.Command("describe")),
		})
	}
	for _, wave := range plan.Waves(members(d.Object, kinds, namespaces), waveOf) {
		script.DeleteAndWait(plan.Link{Reason: api.TakenByOperator, Detail: "a member of the instance"}, wave...)
	}
}

// stopsFirst reports whether a definition's delete has begun before the instance's, in a way that no stage can put right.
func stopsFirst(definition *snapshot.Object, instance *plan.Deletion) bool {
	doomed := instance.Sim.Doomed(definition)
	return definition != nil && definition.Terminating() || doomed != nil && doomed.Takes(instance.Object)
}

// setIn returns the distinct items of a list with commas, sorted.
func setIn(list string) []string {
	return slices.Compact(slices.Sorted(slices.Values(text.Items(list))))
}

// trusted reports whether kro accepts the inventory. One that an older version wrote has no hash.
func trusted(instance *snapshot.Object, kinds, namespaces []string) bool {
	sum := sha256.Sum256([]byte(instance.Labels.Get(idLabel) + "\x00" + strings.Join(kinds, ",") + "\x00" + strings.Join(namespaces, ",")))
	return strings.HasPrefix(instance.Annotation(toolingAnnotation), "kro/") &&
		instance.HasAnnotation(kindsAnnotation) && instance.HasAnnotation(namespacesAnnotation) &&
		(!instance.HasAnnotation(hashAnnotation) || instance.Annotation(hashAnnotation) == "sha256:"+base64.RawURLEncoding.EncodeToString(sum[:]))
}

// members finds what has the instance's label, whoever put it there, but only where the inventory says to look.
func members(instance *snapshot.Object, kinds, namespaces []string) (found []*snapshot.Object) {
	if own := cmp.Or(instance.Namespace, metav1.NamespaceDefault); !slices.Contains(namespaces, own) {
		namespaces = append(slices.Clip(namespaces), own)
	}
	for _, name := range kinds {
		kind, scopes := schema.ParseGroupKind(name), namespaces
		if t := instance.Cluster.Type(kind); t != nil && !t.Namespaced {
			scopes = []string{""}
		}
		for _, namespace := range scopes {
			found = append(found, instance.Cluster.Labelled(kind, namespace, partOfLabel, instance.Labels.Get(idLabel)).Found...)
		}
	}
	return found
}

// waveOf puts first what was applied last. A member without a number goes last.
func waveOf(member *snapshot.Object) int {
	applied, _ := strconv.Atoi(member.Annotation(waveAnnotation))
	return -max(applied, 0)
}
