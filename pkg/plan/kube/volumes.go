package kube

import (
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// ClaimDeleted is the reason of a volume that goes with its claim.
const ClaimDeleted plan.Reason = "ClaimDeleted"

const (
	claimProtection  = "kubernetes.io/pvc-protection"
	volumeProtection = "kubernetes.io/pv-protection"
)

type capacity struct{ Storage string }

type claim struct {
	Spec   struct{ VolumeName string }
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
	}
}

// deleteClaim holds a claim while Pods mount it, then reclaims its volume.
func deleteClaim(n *plan.Node) {
	if !n.Is(Claim) {
		return
	}
	if n.Has(claimProtection) {
		n.Hold(claimProtection)
		for _, user := range mounts(n.Object) {
			holdForPod(n, user)
		}
	}
	whole, known := plan.Decode[claim](n.Object)
	if !known || whole.Spec.VolumeName == "" {
		return
	}
	o, known := n.Cluster.Get(Volume, "", whole.Spec.VolumeName)
	if o != nil {
		if bound, read := plan.Decode[volume](o); read {
			reclaim(n, o, bound)
			return
		}
	}
	if o != nil || !known {
		ref := plan.Ref{Context: n.Cluster.Context, APIVersion: "v1", Kind: Volume.Kind, Resource: "persistentvolumes", Name: whole.Spec.VolumeName}
		n.Unseen(ref, "its reclaim policy cannot be read")
		n.Lose(sized(whole.Status.Capacity, "unless its volume, which cannot be read, is retained"))
	}
}

func holdForPod(n *plan.Node, user mount) {
	inUse := plan.Finding{
		Code:    "ClaimInUse",
		Message: fmt.Sprintf("%s mounts %s, and does not go before it.", user.pod, n),
		Remedy:  "Delete the Pod first, or what would make it again:\n" + TopController(user.pod).Command("cascade delete"),
	}
	hold := n.Hold(claimProtection)
	hold.Then(func() {
		// An ephemeral claim is let go once its Pod has stopped, so the two cannot deadlock.
		if pod := n.Run.Doomed(user.pod); pod == nil || !user.ephemeral {
			hold.AwaitOr(inUse, user.pod)
		} else if !pod.Forced {
			awaitKubelet(n, user.pod, func() *plan.Script { return hold })
		}
	})
}

func reclaim(n *plan.Node, o *plan.Object, whole *volume) {
	if ref := whole.Spec.ClaimRef; ref == nil || ref.Namespace != n.Namespace || ref.Name != n.Name || ref.UID != "" && ref.UID != n.UID {
		return
	}
	link := plan.Link{Reason: ClaimDeleted, Detail: "reclaim policy Delete"}
	switch policy, deleter := whole.Spec.PersistentVolumeReclaimPolicy, deleterOf(o, whole); {
	case policy == "Recycle":
		n.Keep("Recycled", "reclaim policy Recycle: its data is wiped", o)
		n.LoseIn(o, sized(whole.Spec.Capacity, "wiped by reclaim policy Recycle"))
		if n.Orphaning() {
			n.Refuse(plan.Finding{Code: plan.CannotOrphan, Message: "--policy=orphan cannot keep the data of " + o.String() + ": its reclaim policy is Recycle."})
		}
	case policy != "Delete":
		n.Keep("Retained", "reclaim policy "+policy, o)
	case deleter != "":
		n.AfterGone().By(deleter).Take(link, o)
	case whole.Spec.HostPath != nil && scratchPath.MatchString(whole.Spec.HostPath.Path):
		n.AfterGone().Take(link, o)
	default:
		n.Keep("NoDeleter", "reclaim policy Delete, but no provisioner can delete it", o)
	}
}

// scratchPath matches the only volumes that kube-controller-manager deletes unaided.
var scratchPath = regexp.MustCompile(`/tmp/.+`)

func deleterOf(o *plan.Object, whole *volume) string {
	if whole.Spec.CSI != nil {
		return "CSI driver " + whole.Spec.CSI.Driver
	}
	if name := o.Annotations.Get("pv.kubernetes.io/provisioned-by"); name != "" && name != "kubernetes.io/host-path" {
		return "provisioner " + name
	}
	return ""
}

// deleteVolume holds a volume while it is bound. Its claim is never deleted for it.
func deleteVolume(n *plan.Node) {
	if !n.Is(Volume) {
		return
	}
	if n.Has("kubernetes.io/pv-controller") {
		n.Hold("kubernetes.io/pv-controller")
	}
	whole, known := plan.Decode[volume](n.Object)
	if known && whole.Spec.ClaimRef != nil && whole.Spec.PersistentVolumeReclaimPolicy == "Delete" {
		n.Lose(sized(whole.Spec.Capacity, "reclaim policy Delete"))
	}
	if !n.Has(volumeProtection) {
		return
	}
	hold := n.Hold(volumeProtection)
	if !known || whole.Spec.ClaimRef == nil {
		return
	}
	ref := whole.Spec.ClaimRef
	if bound, _ := n.Cluster.Get(Claim, ref.Namespace, ref.Name); bound != nil && bound.UID == ref.UID {
		hold.AwaitOr(plan.Finding{
			Code:    "VolumeBound",
			Message: fmt.Sprintf("%s is bound to %s in namespace %s, which is not part of this delete.", n, bound, bound.Namespace),
			Remedy:  "Delete the claim first:\n" + bound.Command("cascade delete"),
		}, bound)
	}
}

func sized(size capacity, what string) string {
	return strings.TrimPrefix(size.Storage+", "+what, ", ")
}
