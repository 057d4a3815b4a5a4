// Package longhorn links a PersistentVolume to its Longhorn Volume. Each can take the other, and which is first
// decides whether an edit keeps the data. The rest of Longhorn is in the catalogue's longhorn.rules.yaml.
package longhorn

import (
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Reclaimed is the reason of a Volume that goes with its PersistentVolume.
const Reclaimed api.Reason = "VolumeReclaimed"

const provisionerFinalizer = "external-provisioner.volume.kubernetes.io/finalizer"

var volumeKind = schema.GroupKind{Group: "longhorn.io", Kind: "Volume"}

// Rules returns the rules of Longhorn's volumes.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "longhorn-reclaim", Matches: plan.Kinds(kube.Volume), Delete: reclaim},
		{Name: "longhorn-data", Matches: plan.Kinds(volumeKind), Delete: loseData},
	}
}

type persistentVolume struct {
	Spec struct {
		PersistentVolumeReclaimPolicy string
		ClaimRef                      *struct{}
		CSI                           struct{ Driver, VolumeHandle string }
	}
}

// reclaim is the CSI driver's part. Deleted by itself, a PersistentVolume is sure to reach the driver only with the provisioner's finalizer.
func reclaim(d *plan.Deletion) {
	pv, known := snapshot.Decode[persistentVolume](d.Object)
	if !known || pv.Spec.CSI.Driver != "driver.longhorn.io" || pv.Spec.PersistentVolumeReclaimPolicy != "Delete" || pv.Spec.ClaimRef == nil {
		return
	}
	withClaim := d.Reason() == kube.ClaimDeleted
	retained := d.Sim.KeepData && !withClaim && !d.Terminating() && d.Reason() != api.TakenByOperator
	switch volume := volumesOf(d.Cluster)[pv.Spec.CSI.VolumeHandle]; {
	case retained:
		d.Keep(api.Retained, "its PersistentVolume is set to reclaim policy Retain", volume)
	case withClaim || d.HasFinalizer(provisionerFinalizer):
		d.AfterGone().By("Longhorn's CSI driver").Delete(plan.Link{Reason: Reclaimed, Detail: "reclaim policy Delete"}, volume)
	}
}

// volumesOf finds the Volumes by name, since nothing on a PersistentVolume gives their namespace.
func volumesOf(c *snapshot.Cluster) map[string]*snapshot.Object {
	type key struct{}
	return snapshot.Memo(c, key{}, func() map[string]*snapshot.Object {
		named := map[string]*snapshot.Object{}
		for _, o := range c.List(volumeKind, "").Found {
			named[o.Name] = o
		}
		return named
	})
}

type volume struct {
	Spec   struct{ Size resource.Quantity }
	Status struct {
		KubernetesStatus struct{ Namespace, PVCName, LastPVCRefAt, PVName string }
	}
}

// loseData records a Volume's loss, unless its PersistentVolume stands for that.
func loseData(d *plan.Deletion) {
	if d.Reason() == Reclaimed {
		return
	}
	loss := plan.Loss{What: "Longhorn volume " + d.Name + ", whatever its reclaim policy"}
	if whole, known := snapshot.Decode[volume](d.Object); known {
		if size := whole.Spec.Size.Value(); size > 0 {
			loss.Size = resource.NewQuantity(size, resource.BinarySI).String()
		}
		bound := whole.Status.KubernetesStatus
		if bound.PVCName != "" && bound.LastPVCRefAt == "" {
			loss.KnownAs = "claim " + bound.Namespace + "/" + bound.PVCName
		}
		if bound.PVName != "" && countsAsLost(d.Cluster.Get(kube.Volume, "", bound.PVName).Found) {
			loss.Size = ""
		}
	}
	d.Destroys(loss)
}

// countsAsLost reports whether the delete of a PersistentVolume is a loss of its own, whose size is not to be added twice.
func countsAsLost(o *snapshot.Object) bool {
	if o == nil {
		return false
	}
	pv, known := snapshot.Decode[persistentVolume](o)
	return known && pv.Spec.PersistentVolumeReclaimPolicy == "Delete" && pv.Spec.ClaimRef != nil
}
