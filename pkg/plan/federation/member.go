package federation

import (
	"cmp"
	"encoding/base64"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// member is a cluster as its hub knows it.
type member struct {
	plan.Member
	registration *plan.Object // the hub's record of it
	// health is the condition without which the hub does not act on it.
	health plan.StatusCondition
}

func newMember(registration *plan.Object, status plan.Status, condition string) member {
	m := member{Member: plan.Member{Name: registration.Name}, registration: registration, health: status.Condition(condition)}
	m.health.Type = condition
	return m
}

// membersOf reads every registration of a kind. If some cannot be read, it returns the others.
func membersOf(hub *plan.Cluster, kind schema.GroupKind, namespace string, read func(*plan.Object) (member, bool)) []member {
	type registry struct {
		kind      schema.GroupKind
		namespace string
	}
	return plan.Memo(hub, registry{kind, namespace}, func() (members []member) {
		registrations, _ := hub.List(kind, namespace)
		for _, o := range registrations {
			if m, known := read(o); known {
				members = append(members, m)
			}
		}
		return members
	})
}

// memberNamed reads one registration. A member that is not registered has only its name.
func memberNamed(n *plan.Node, kind schema.GroupKind, name string, read func(*plan.Object) (member, bool)) (member, bool) {
	registration, known := n.Cluster.Get(kind, "", name)
	if registration == nil {
		return member{Member: plan.Member{Name: name}}, known
	}
	return read(registration)
}

// unregistered is the blocker of an object that is addressed to no member.
func (m member) unregistered(system string) plan.Finding {
	return plan.Finding{
		Code:    MemberNotReady,
		Message: fmt.Sprintf("%s waits for member %s, which is not registered.", system, m.Name),
		Remedy:  "Register the member again. Removing the finalizer instead leaves the copies in it.",
	}
}

func (m member) ready() bool { return m.health.True() }

// notReady is the blocker of a hub that waits for the member.
func (m member) notReady(system, remedy string) plan.Finding {
	state := "it has no " + m.health.Type + " condition"
	if m.health.Status != "" {
		state = m.health.Type + " is " + m.health.Status
	}
	if why := cmp.Or(m.health.Message, m.health.Reason); why != "" {
		state += ": " + why
	}
	return plan.Finding{
		Code:    MemberNotReady,
		Message: fmt.Sprintf("%s waits for member %s, which is not ready (%s).", system, m.Name, state),
		Remedy:  remedy,
	}
}

// unregister is the remedy where removing a member releases all that waits for it.
func (m member) unregister() string {
	return "Bring the member back. If it is gone for good, remove it from the hub, which leaves its copies in it:\n" +
		m.registration.Command("cascade delete")
}

// open returns the member's cluster. If it cannot be reached, that is a gap only where something is at stake.
func (m member) open(hub *plan.Cluster, atStake bool) (*plan.Cluster, bool) {
	if atStake {
		return hub.Member(m.Member)
	}
	c, known := hub.Optional().Member(m.Member)
	if !known {
		return nil, false
	}
	return c.Optional(), true
}

// doomedCopy finds what the hub is about to delete in the member. What cannot be seen is listed as unknown.
func (m member) doomedCopy(n *plan.Node, ref plan.Ref) *plan.Object {
	if c, known := m.open(n.Cluster, true); known {
		if ref.Namespace != "" {
			c.Optional().Scan(ref.Namespace) // its dependents will be wanted next
		}
		if o, known := c.Get(servedAs(c, ref.GroupKind()), ref.Namespace, ref.Name); known {
			return o
		}
		ref.Context = c.Context
	}
	m.unseen(n, ref)
	return nil
}

// unseen lists what the hub says that the member holds.
func (m member) unseen(n *plan.Node, ref plan.Ref) {
	ref.Context = cmp.Or(ref.Context, n.Run.Members[m.Name], m.Name)
	vouch(n, false)
	n.Unseen(ref, "the hub places it in member "+m.Name+", which cannot be read")
}

// keptCopy finds an object that the hub will leave alone, so that failing to is no gap.
func (m member) keptCopy(n *plan.Node, ref plan.Ref) (o *plan.Object, known bool) {
	c, known := m.open(n.Cluster, false)
	if !known {
		return nil, false
	}
	return c.Get(servedAs(c, ref.GroupKind()), ref.Namespace, ref.Name)
}

// servedAs follows a kind out of the extensions group, which an old hub may still use.
func servedAs(c *plan.Cluster, kind schema.GroupKind) schema.GroupKind {
	if kind.Group == "extensions" && c.Type(kind) == nil {
		kind.Group = "apps"
		if kind.Kind == "Ingress" {
			kind.Group = "networking.k8s.io"
		}
	}
	return kind
}

// manifest is the identity of an object that a hub object embeds.
type manifest struct {
	APIVersion, Kind string
	Metadata         struct{ Namespace, Name string }
}

func (m manifest) ref() plan.Ref {
	return plan.Ref{APIVersion: m.APIVersion, Kind: m.Kind, Namespace: m.Metadata.Namespace, Name: m.Metadata.Name}
}

// decodeCA reads a CA bundle as the API serves it. A broken one merely confirms nothing.
func decodeCA(bundle string) []byte {
	ca, err := base64.StdEncoding.DecodeString(bundle)
	if err != nil {
		return nil
	}
	return ca
}
