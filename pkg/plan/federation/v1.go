package federation

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const (
	v1Name      = "Federation v1"
	v1Finalizer = "federation.kubernetes.io/delete-from-underlying-clusters"
)

var (
	v1Cluster = schema.GroupKind{Group: "federation", Kind: "Cluster"}
	v1Kinds   = []string{
		"Namespace", "ConfigMap", "Secret", "Service", "Ingress", "Deployment", "ReplicaSet", "DaemonSet", "Job", "HorizontalPodAutoscaler",
	}
)

// federationV1 deletes whatever has a hub object's type and name, in every registered cluster.
type federationV1 struct{ copies }

func onV1Hub(o *plan.Object) bool { return o.Cluster.Type(v1Cluster) != nil }

func readV1Member(o *plan.Object) (member, bool) {
	whole, known := plan.Decode[struct {
		Spec struct {
			ServerAddressByClientCIDRs []struct{ ServerAddress string }
		}
		Status plan.Status
	}](o)
	if !known {
		return member{}, false
	}
	m := newMember(o, whole.Status, "Ready")
	for _, address := range whole.Spec.ServerAddressByClientCIDRs {
		m.Servers = append(m.Servers, address.ServerAddress)
	}
	return m, true
}

const noCollector = "a Federation v1 hub has no garbage collector"

// admit chooses the policy, which is all that tells this hub whether to cascade.
func (federationV1) admit(n *plan.Node) {
	if !onV1Hub(n.Object) {
		return
	}
	n.Uncollected = true
	switch {
	case !n.IsTarget():
	case n.Has(v1Finalizer) && keepsMembers(n):
		n.SendOrphan("that is how Federation v1 is told to keep the members' copies")
	default:
		n.SendBackground(noCollector)
	}
}

func (f federationV1) delete(n *plan.Node) {
	if !onV1Hub(n.Object) {
		return
	}
	switch {
	case n.Policy == plan.Foreground:
		neverCollected(n, metav1.FinalizerDeleteDependents)
	case n.Policy == plan.Orphan && !n.Has(v1Finalizer):
		neverCollected(n, metav1.FinalizerOrphanDependents)
	}
	if n.Is(v1Cluster) {
		f.removeMember(n)
	} else if n.Has(v1Finalizer) {
		f.cascade(n)
	}
}

func neverCollected(n *plan.Node, finalizer string) {
	n.Hold(finalizer).Block(plan.Finding{
		Code:    "NoCollector",
		Message: "Finalizer " + finalizer + " stays for ever: " + noCollector + ".",
		Remedy:  "A background delete takes it off, and deletes the members' copies:\n" + n.Command("cascade delete", "--policy=background"),
	})
}

func (f federationV1) cascade(n *plan.Node) {
	ref := plan.Ref{APIVersion: n.Type.APIVersion(), Kind: n.Type.Kind, Namespace: n.Namespace, Name: n.Name}
	var contents []*plan.Object
	if n.Is(plan.NamespaceKind) {
		all, complete := n.Cluster.Scan(n.Name)
		vouch(n, complete)
		contents = slices.DeleteFunc(slices.Clone(all), func(o *plan.Object) bool { return !o.Has(v1Finalizer) })
	}
	if len(contents) > 0 && (n.Policy == plan.Orphan || keepsMembers(n)) {
		const why, way = "Federation v1 deletes a Namespace's contents in background, and so their copies, even if it is orphaned.",
			"To keep the copies, first delete the contents with --keep-members."
		if keepsMembers(n) {
			n.Refuse(cannotKeep(n, why, way))
		} else {
			n.Warn(plan.Finding{Code: OrphanIgnored, Message: why, Remedy: way})
		}
	}
	for _, m := range membersOf(n.Cluster, v1Cluster, "", readV1Member) {
		if n.Policy == plan.Orphan {
			o, _ := m.keptCopy(n, ref)
			n.Keep(Preserved, "orphaned in member "+m.Name, o)
			continue
		}
		link := plan.Link{Reason: MemberCopy, Detail: "same name in member " + m.Name, Policy: plan.Background}
		if n.Is(kube.Job) {
			link.Policy = ""
		}
		o := m.doomedCopy(n, ref)
		if o != nil && !n.Run.Diagnosing {
			n.Warn(v1Namesake(n.Object, o))
		}
		f.removeFrom(n, n.Finalizer(v1Finalizer, "the federation controller manager").Await(contents...), m, v1Name, link, o)
	}
}

// v1Namesake tells what looks like a copy from what does not. A copy is younger than its hub object, and has its labels.
func v1Namesake(hub, o *plan.Object) plan.Finding {
	f := plan.Finding{Code: Namesake, Message: "Federation v1 marks no copies: these go because of their names, whoever made them."}
	lacks := func(label plan.Pair) bool { return !slices.Contains(o.Labels, label) }
	if o.Created.Before(hub.Created) || slices.ContainsFunc(hub.Labels, lacks) {
		f.Message = "These look unrelated: they are older than the hub's object, or lack its labels. Federation v1 deletes every namesake all the same."
		f.Remedy = "To delete on the hub only, use --keep-members."
	}
	return f.About(o)
}

// removeMember estimates what the federation put in a member, by matching names against the hub.
func (f federationV1) removeMember(n *plan.Node) {
	m, known := readV1Member(n.Object)
	if !known {
		return
	}
	hub := forLeftovers(n)
	c, reached := openLeaving(n, m)
	var matches []*plan.Object
	for _, t := range hub.Types {
		if !slices.Contains(v1Kinds, t.Kind) {
			continue
		}
		originals, _ := hub.List(t.GroupKind, "")
		for _, original := range originals {
			if !reached || !original.Has(v1Finalizer) || original.Is(plan.NamespaceKind) && systemNamespace(original.Name) {
				continue
			}
			if o, _ := c.Get(servedAs(c, t.GroupKind), original.Namespace, original.Name); o != nil {
				matches = append(matches, o)
			}
		}
	}
	f.leaveBehind(n, m, "a name match against the hub", matches...)
	if n.Run.PurgeMembers && len(matches) > 0 {
		n.Warn(plan.Finding{
			Code:    Namesake,
			Message: "Federation v1 marks no copies: these are only name matches against the hub, and may be the member's own.",
		}.About(matches...))
	}
}

// federationV1Origin can only guess, from annotations that a copy takes over from its hub object.
func federationV1Origin(n *plan.Node) (system string, source plan.Ref) {
	hinted := hasKey(n.Annotations, "federation.kubernetes.io/") || hasKey(n.Annotations, "ingress.federation.kubernetes.io/") ||
		n.Annotations.Has("federation.alpha.kubernetes.io/cluster-selector")
	if !hinted || onV1Hub(n.Object) {
		return "", source
	}
	return "probably " + v1Name, n.Ref()
}
