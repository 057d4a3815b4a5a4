package kube

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// ClaimDeleted is the reason of a volume that goes with its claim.
const ClaimDeleted api.Reason = "ClaimDeleted"

const (
	claimProtection  = "kubernetes.io/pvc-protection"
	volumeProtection = "kubernetes.io/pv-protection"
)

type capacity struct{ Storage string }

type claim struct {
	Spec struct {
		VolumeName string
		Resources  struct{ Requests capacity }
	}
	Status struct{ Capacity capacity }
}

type volume struct {
	Spec struct {
		Capacity                      capacity
		PersistentVolumeReclaimPolicy string
		ClaimRef                      *struct {
			Namespace, Name string
			UID             types.UID
		}
		CSI      *struct{ Driver string }
		HostPath *struct{ Path string }
		inTree
	}
}

// deleteClaim holds a claim while Pods mount it, then reclaims its volume.
func deleteClaim(d *plan.Deletion) {
	if d.HasFinalizer(claimProtection) {
		d.Hold(claimProtection)
		for _, user := range mounts(d.Object) {
			if len(d.Sim.Manifests) == 0 || !rollsAwayFrom(user.pod, d.Object) {
				holdForPod(d, user)
			}
		}
	}
	whole, known := snapshot.Decode[claim](d.Object)
	if !known {
		d.Destroys(plan.Loss{What: "the data of this claim, which cannot be read, unless its volume is retained"})
		return
	}
	if whole.Spec.VolumeName == "" {
		return
	}
	found := d.Cluster.Get(Volume, "", whole.Spec.VolumeName)
	if o := found.Found; o != nil {
		if bound, read := snapshot.Decode[volume](o); read {
			reclaim(d, o, bound)
			return
		}
	}
	if !found.Absent {
		ref := api.Ref{Context: d.Cluster.Context, APIVersion: "v1", Kind: Volume.Kind, Resource: "persistentvolumes", Name: whole.Spec.VolumeName}
		d.Unseen(ref, "its reclaim policy cannot be read")
		d.Destroys(plan.Loss{What: sized(whole.Status.Capacity, "unless its volume, which cannot be read, is retained"), Size: whole.Status.Capacity.Storage})
	}
}

func holdForPod(d *plan.Deletion, user mount) {
	inUse := api.Finding{
		Code:    "ClaimInUse",
		Message: fmt.Sprintf("%s mounts %s, and does not go before it.", user.pod, d),
		Remedy:  api.Advise("Delete the Pod first, or what would make it again:", user.pod.TopController().Command("cascade delete")),
	}
	hold := d.Hold(claimProtection)
	hold.Then(func() {
		// An ephemeral claim is let go once its Pod has stopped, so the two cannot deadlock.
		if pod := d.Sim.Doomed(user.pod); pod == nil || !user.ephemeral {
			hold.WaitForOr(inUse, user.pod)
		} else if !pod.Link().NoGracePeriod {
			awaitKubelet(d, user.pod, func() *plan.Script { return hold })
		}
	})
}

func reclaim(d *plan.Deletion, o *snapshot.Object, whole *volume) {
	if ref := whole.Spec.ClaimRef; ref == nil || ref.Namespace != d.Namespace || ref.Name != d.Name || ref.UID != "" && ref.UID != d.UID {
		return
	}
	link := plan.Link{Reason: ClaimDeleted, Detail: "reclaim policy Delete"}
	switch policy, deleter := whole.Spec.PersistentVolumeReclaimPolicy, deleterOf(o, whole); {
	case policy != "Retain" && d.Saves(whole.loss(o)):
		d.Keep(api.Retained, "set to reclaim policy Retain", o)
	case policy == "Recycle":
		d.Keep("Recycled", "reclaim policy Recycle: its data is wiped", o)
		d.Destroys(whole.loss(o))
		if d.KeepsDependents() {
			d.CannotKeep(api.Finding{Message: "--policy=orphan cannot keep the data of " + o.String() + ": its reclaim policy is Recycle."})
		}
	case policy != "Delete":
		d.Keep(api.Retained, sized(whole.Spec.Capacity, "of claim "+d.Name+": reclaim policy "+policy), o)
	case deleter != "":
		d.AfterGone().By(deleter).Delete(link, o)
	case whole.Spec.HostPath != nil && scratchPath.MatchString(whole.Spec.HostPath.Path):
		d.AfterGone().Delete(link, o)
	case whole.Spec.deletedIn(d.Cluster.Minor):
		d.AfterGone().By("its storage system").Delete(link, o)
	default:
		d.Keep("NoDeleter", sized(whole.Spec.Capacity, "reclaim policy Delete, but no provisioner can delete it"), o)
	}
}

// loss is what reclaiming a bound volume destroys.
func (v *volume) loss(o *snapshot.Object) plan.Loss {
	policy, claim := v.Spec.PersistentVolumeReclaimPolicy, v.Spec.ClaimRef
	return plan.Loss{
		Holder: o, What: sized(v.Spec.Capacity, "reclaim policy "+policy), Size: v.Spec.Capacity.Storage, KnownAs: "claim " + claim.Namespace + "/" + claim.Name,
		Keep: new(plan.SetField(o, `"Retain"`, strconv.Quote(policy), "spec", "persistentVolumeReclaimPolicy")),
	}
}

// inTree holds the kinds of volume for which kube-controller-manager has had a deleter of its own.
type inTree struct {
	AWSElasticBlockStore, AzureDisk, AzureFile, Cinder, GCEPersistentDisk, Glusterfs, PortworxVolume, RBD, VsphereVolume *struct{}
}

// deletedIn reports whether that minor version of Kubernetes deletes such a volume even if nothing provisioned it.
// An unknown version is 0, which gives the answer that loses data.
func (v inTree) deletedIn(minor int) bool {
	until := func(last int, kinds ...*struct{}) bool { return minor <= last && cmp.Or(kinds...) != nil }
	return until(25, v.Cinder, v.Glusterfs) || until(26, v.AWSElasticBlockStore, v.AzureDisk) || until(27, v.GCEPersistentDisk) ||
		until(29, v.AzureFile, v.VsphereVolume) || until(30, v.RBD) || v.PortworxVolume != nil
}

// scratchPath matches the hostPath volumes that kube-controller-manager deletes unaided.
var scratchPath = regexp.MustCompile(`/tmp/.+`)

func deleterOf(o *snapshot.Object, whole *volume) string {
	if whole.Spec.CSI != nil {
		return "CSI driver " + whole.Spec.CSI.Driver
	}
	if name := cmp.Or(o.Annotation("pv.kubernetes.io/migrated-to"), o.Annotation("pv.kubernetes.io/provisioned-by")); name != "" && name != "kubernetes.io/host-path" {
		return "provisioner " + name
	}
	return ""
}

// deleteVolume holds a volume while it is bound. Its claim is never deleted for it.
func deleteVolume(d *plan.Deletion) {
	if d.HasFinalizer("kubernetes.io/pv-controller") {
		d.Hold("kubernetes.io/pv-controller")
	}
	for _, name := range d.Finalizers {
		if strings.HasPrefix(name, "external-provisioner.") || strings.HasPrefix(name, "external-attacher/") {
			d.Finalizer(name, "its CSI driver")
		}
	}
	whole, known := snapshot.Decode[volume](d.Object)
	if known && whole.Spec.ClaimRef != nil && whole.Spec.PersistentVolumeReclaimPolicy == "Delete" {
		loss := whole.loss(d.Object)
		if d.Reason() == api.TakenByOperator {
			loss.Keep = nil // an operator that deletes a volume may well destroy its data first, whatever the policy
		}
		d.Destroys(loss)
	}
	if !d.HasFinalizer(volumeProtection) {
		return
	}
	hold := d.Hold(volumeProtection)
	if !known || whole.Spec.ClaimRef == nil {
		return
	}
	ref := whole.Spec.ClaimRef
	if bound := d.Cluster.Get(Claim, ref.Namespace, ref.Name).Found; bound != nil && bound.UID == ref.UID {
		hold.WaitForOr(api.Finding{
			Code:    "VolumeBound",
			Message: fmt.Sprintf("%s is bound to %s in namespace %s, which is not part of this delete.", d, bound, bound.Namespace),
			Remedy:  api.Advise("Delete the claim first:", bound.Command("cascade delete")),
		}, bound)
	}
}

func sized(size capacity, what string) string {
	return strings.TrimPrefix(size.Storage+", "+what, ", ")
}

// sparesVolume notices a volume that was told to stay after the plan, and before its claim went.
func sparesVolume(o *snapshot.Object, reason api.Reason) string {
	if whole, known := snapshot.Decode[volume](o); known && reason == ClaimDeleted && whole.Spec.PersistentVolumeReclaimPolicy != "Delete" {
		return "reclaim policy " + whole.Spec.PersistentVolumeReclaimPolicy
	}
	return ""
}
