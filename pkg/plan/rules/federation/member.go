package federation

import (
	"cmp"
	"encoding/base64"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Member is a cluster as its hub knows it.
type Member struct {
	snapshot.Member
	Registration *snapshot.Object // the hub's record of it
	// Health is the condition without which the hub does not act on it.
	Health snapshot.StatusCondition
	// Pulls says that an agent in the member does the hub's work there.
	Pulls bool
}

// NewMember returns the member that a registration stands for. The condition says whether the hub acts on it.
func NewMember(registration *snapshot.Object, status snapshot.Status, condition string) Member {
	m := Member{Member: snapshot.Member{Name: registration.Name}, Registration: registration, Health: status.Condition(condition)}
	m.Health.Type = condition
	return m
}

// MembersOf reads every registration of a kind. If some cannot be read, it returns the others.
func MembersOf(hub *snapshot.Cluster, kind schema.GroupKind, namespace string, read func(*snapshot.Object) (Member, bool)) []Member {
	type registry struct {
		kind      schema.GroupKind
		namespace string
	}
	return snapshot.Memo(hub, registry{kind, namespace}, func() (members []Member) {
		registrations := hub.List(kind, namespace).Found
		for _, o := range registrations {
			if m, known := read(o); known {
				members = append(members, m)
			}
		}
		return members
	})
}

// MemberNamed reads one registration. A member that is not registered has only its name.
func MemberNamed(d *plan.Deletion, kind schema.GroupKind, name string, read func(*snapshot.Object) (Member, bool)) (Member, bool) {
	registration := d.Cluster.Get(kind, "", name)
	if registration.Found == nil {
		return Member{Member: snapshot.Member{Name: name}}, registration.Absent
	}
	return read(registration.Found)
}

// Unregistered is the blocker of an object that is addressed to no member.
func (m Member) Unregistered(system string) api.Finding {
	return api.Finding{
		Code:    MemberNotReady,
		Message: fmt.Sprintf("%s waits for member %s, which is not registered.", system, m.Name),
		Remedy:  api.Advise("Register the member again. Removing the finalizer instead leaves the copies in it."),
	}
}

// Ready reports whether the hub acts on the member.
func (m Member) Ready() bool { return m.Health.True() }

// NotReady is the blocker of a hub that waits for the member.
func (m Member) NotReady(system string, remedy api.Remedy) api.Finding {
	state := "it has no " + m.Health.Type + " condition"
	if m.Health.Status != "" {
		state = m.Health.Type + " is " + m.Health.Status
	}
	if why := cmp.Or(m.Health.Message, m.Health.Reason); why != "" {
		state += ": " + why
	}
	return api.Finding{
		Code:    MemberNotReady,
		Message: fmt.Sprintf("%s waits for member %s, which is not ready (%s).", system, m.Name, state),
		Remedy:  remedy,
	}
}

// Unregister is the remedy where removing a member releases all that waits for it.
func (m Member) Unregister() api.Remedy {
	return api.Advise("Bring the member back. If it is gone for good, remove it from the hub, which leaves its copies in it:",
		m.Registration.Command("cascade delete"))
}

// Open returns the member's cluster. If it cannot be reached, that is a gap only where something is at stake.
func (m Member) Open(d *plan.Deletion, atStake bool) (*snapshot.Cluster, bool) {
	if atStake {
		c := d.Member(m.Member)
		return c, c != nil
	}
	if c, _ := d.Cluster.FindMember(m.Member); c != nil {
		return c.Optional(), true
	}
	return nil, false
}

// DoomedCopy finds what the hub is about to delete in the member. What cannot be seen is listed as unknown.
func (m Member) DoomedCopy(d *plan.Deletion, ref api.Ref) *snapshot.Object {
	if c, known := m.Open(d, true); known {
		if ref.Namespace != "" {
			c.Optional().Scan(ref.Namespace) // its dependents will be wanted next
		}
		if o := c.Get(ServedAs(c, ref.GroupKind()), ref.Namespace, ref.Name); o.Known() {
			return o.Found
		}
		ref.Context = c.Context
	}
	m.Unseen(d, ref)
	return nil
}

// Unseen lists what the hub says that the member holds.
func (m Member) Unseen(d *plan.Deletion, ref api.Ref) {
	ref.Context = cmp.Or(ref.Context, d.Sim.Members[m.Name], m.Name)
	d.Unseen(ref, "the hub places it in member "+m.Name+", which cannot be read")
}

// KeptCopy finds an object that the hub will leave alone, so that failing to is no gap.
func (m Member) KeptCopy(d *plan.Deletion, ref api.Ref) snapshot.One {
	c, known := m.Open(d, false)
	if !known {
		return snapshot.One{}
	}
	return c.Get(ServedAs(c, ref.GroupKind()), ref.Namespace, ref.Name)
}

// ServedAs follows a kind out of the extensions group, which an old hub may still use.
func ServedAs(c *snapshot.Cluster, kind schema.GroupKind) schema.GroupKind {
	if kind.Group == "extensions" && c.Type(kind) == nil {
		kind.Group = "apps"
		if kind.Kind == "Ingress" {
			kind.Group = "networking.k8s.io"
		}
	}
	return kind
}

// Manifest is the identity of an object that a hub object embeds.
type Manifest struct {
	APIVersion, Kind string
	Metadata         struct{ Namespace, Name string }
}

// Ref names the object, but for its context.
func (m Manifest) Ref() api.Ref {
	return api.Ref{APIVersion: m.APIVersion, Kind: m.Kind, Namespace: m.Metadata.Namespace, Name: m.Metadata.Name}
}

// DecodeCA reads a CA bundle as the API serves it. A broken one merely confirms nothing.
func DecodeCA(bundle string) []byte {
	ca, err := base64.StdEncoding.DecodeString(bundle)
	if err != nil {
		return nil
	}
	return ca
}

// RemainsIn finds what is left in the members of a hub object that has gone: a terminating copy that still has the hub's mark, and its dependents.
func RemainsIn(hub *snapshot.Cluster, members []Member, copied api.Ref, marked plan.Match) (remains []*snapshot.Object) {
	for _, m := range members {
		if c, _ := hub.FindMember(m.Member); c != nil {
			if o := c.Get(copied.GroupKind(), copied.Namespace, copied.Name).Found; o != nil && o.Terminating() && marked(o) {
				remains = append(remains, o)
			}
			remains = append(remains, kube.RemainsOf(c, copied)...)
		}
	}
	return remains
}
