// Package federationv1 holds the rules by which a Federation v1 hub deletes in its members.
package federationv1

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	system           = "Federation v1"
	cascadeFinalizer = "federation.kubernetes.io/delete-from-underlying-clusters"
)

var (
	clusterKind    = schema.GroupKind{Group: "federation", Kind: "Cluster"}
	federatedKinds = []string{
		"Namespace", "ConfigMap", "Secret", "Service", "Ingress", "Deployment", "ReplicaSet", "DaemonSet", "Job", "HorizontalPodAutoscaler",
	}
)

// Rules returns Federation v1's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "federation-v1-hub", Matches: plan.InClusterWith(clusterKind), Replaces: []string{kube.Collector}, Admit: admit, Delete: deleteOnHub},
		{Name: "federation-v1-copy", Matches: looksCopied, Review: markCopy},
	}
}

func readMember(o *snapshot.Object) (federation.Member, bool) {
	whole, known := snapshot.Decode[struct {
		Spec struct {
			ServerAddressByClientCIDRs []struct{ ServerAddress string }
		}
		Status snapshot.Status
	}](o)
	if !known {
		return federation.Member{}, false
	}
	m := federation.NewMember(o, whole.Status, "Ready")
	for _, address := range whole.Spec.ServerAddressByClientCIDRs {
		m.Servers = append(m.Servers, address.ServerAddress)
	}
	return m, true
}

const noCollector = "a Federation v1 hub has no garbage collector"

// admit chooses the policy, which is all that tells this hub whether to cascade.
func admit(d *plan.Deletion) {
	switch {
	case !d.IsTarget():
	case d.HasFinalizer(cascadeFinalizer) && d.KeepsMembers():
		d.SendOrphan("that is how Federation v1 is told to keep the members' copies")
	default:
		d.SendBackground(noCollector)
	}
}

// deleteOnHub deletes whatever has a hub object's type and name, in every registered cluster.
func deleteOnHub(d *plan.Deletion) {
	switch {
	case d.Policy() == api.Foreground:
		neverCollected(d, metav1.FinalizerDeleteDependents)
	case d.Policy() == api.Orphan && !d.HasFinalizer(cascadeFinalizer):
		neverCollected(d, metav1.FinalizerOrphanDependents)
	}
	if d.Is(clusterKind) {
		removeMember(d)
	} else if d.HasFinalizer(cascadeFinalizer) {
		cascade(d)
	}
}

func neverCollected(d *plan.Deletion, finalizer string) {
	d.Hold(finalizer).Wait(plan.UntilFixed, api.Finding{
		Code:    "NoCollector",
		Message: "Finalizer " + finalizer + " stays for ever: " + noCollector + ".",
		Remedy:  api.Advise("A background delete takes it off, and deletes the members' copies:", d.Command("cascade delete", "--policy=background")),
	})
}

func cascade(d *plan.Deletion) {
	ref := api.Ref{APIVersion: d.Type.APIVersion(), Kind: d.Type.Kind, Namespace: d.Namespace, Name: d.Name}
	var contents []*snapshot.Object
	if d.Is(api.NamespaceKind) {
		all := d.Cluster.Scan(d.Name).Found
		contents = slices.DeleteFunc(slices.Clone(all), func(o *snapshot.Object) bool { return !o.HasFinalizer(cascadeFinalizer) })
	}
	if len(contents) > 0 && (d.Policy() == api.Orphan || d.KeepsMembers()) {
		const why, way = "Federation v1 deletes a Namespace's contents in background, and so their copies, even if it is orphaned.",
			"To keep the copies, first delete the contents with --keep-members."
		if d.KeepsMembers() {
			federation.CannotKeep(d, why, api.Advise(way))
		} else {
			d.Warn(api.Finding{Code: federation.OrphanIgnored, Message: why, Remedy: api.Advise(way)})
		}
	}
	for _, m := range federation.MembersOf(d.Cluster, clusterKind, "", readMember) {
		if d.Policy() == api.Orphan {
			o := m.KeptCopy(d, ref).Found
			d.Keep(api.Preserved, "orphaned in member "+m.Name, o)
			continue
		}
		link := plan.Link{Reason: federation.MemberCopy, Detail: "same name in member " + m.Name, Policy: api.Background}
		if d.Is(kube.Job) {
			link.Policy = ""
		}
		o := m.DoomedCopy(d, ref)
		if o != nil && !d.Sim.Diagnosing {
			d.Warn(namesake(d.Object, o))
		}
		federation.RemoveFrom(d, d.Finalizer(cascadeFinalizer, "the federation controller manager").WaitFor(contents...), m, system, link, o)
	}
}

// namesake tells what looks like a copy from what does not. A copy is younger than its hub object, and has its labels.
func namesake(hub, o *snapshot.Object) api.Finding {
	f := api.Finding{Code: federation.Namesake, Message: "Federation v1 marks no copies: these go because of their names, whoever made them."}
	lacks := func(label snapshot.Pair) bool { return !slices.Contains(o.Labels, label) }
	if o.Created.Before(hub.Created) || slices.ContainsFunc(hub.Labels, lacks) {
		f.Message = "These look unrelated: they are older than the hub's object, or lack its labels. Federation v1 deletes every namesake all the same."
		f.Remedy = api.Advise("To delete on the hub only, use --keep-members.")
	}
	return f.About(o.Ref())
}

// removeMember estimates what the federation put in a member, by matching names against the hub.
func removeMember(d *plan.Deletion) {
	m, known := readMember(d.Object)
	if !known {
		return
	}
	hub := federation.ForLeftovers(d)
	c, reached := federation.OpenLeaving(d, m)
	var matches []*snapshot.Object
	for _, t := range hub.Types {
		if !slices.Contains(federatedKinds, t.Kind) {
			continue
		}
		originals := hub.List(t.GroupKind, "").Found
		for _, original := range originals {
			if !reached || !original.HasFinalizer(cascadeFinalizer) || original.Is(api.NamespaceKind) && federation.SystemNamespace(original.Name) {
				continue
			}
			if o := c.Get(federation.ServedAs(c, t.GroupKind), original.Namespace, original.Name).Found; o != nil {
				matches = append(matches, o)
			}
		}
	}
	federation.LeaveBehind(d, m, "a name match against the hub", matches...)
	if d.Sim.PurgeMembers && len(matches) > 0 {
		d.Warn(api.Finding{
			Code:    federation.Namesake,
			Message: "Federation v1 marks no copies: these are only name matches against the hub, and may be the member's own.",
		}.About(plan.Refs(matches...)...))
	}
}

// looksCopied can only guess, from annotations that a copy takes over from its hub object.
func looksCopied(o *snapshot.Object) bool {
	hinted := len(o.AnnotationKeys("federation.kubernetes.io/"))+len(o.AnnotationKeys("ingress.federation.kubernetes.io/")) > 0 ||
		o.HasAnnotation("federation.alpha.kubernetes.io/cluster-selector")
	return hinted && o.Cluster.Type(clusterKind) == nil
}

func markCopy(d *plan.Deletion) { federation.ComesBack(d, "probably "+system, d.Ref()) }
