package gitops

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Item is an object as a manager lists it.
type Item struct {
	Kind            schema.GroupVersionKind
	Namespace, Name string
}

// Identity is an item without its version.
type Identity struct {
	kind            schema.GroupKind
	namespace, name string
}

// IdentityOf returns an object's identity.
func IdentityOf(o *snapshot.Object) Identity { return Identity{o.Type.GroupKind, o.Namespace, o.Name} }

// Find returns the items that are known to exist.
func Find(c *snapshot.Cluster, items []Item) (objects []*snapshot.Object) {
	for _, i := range items {
		if o := c.Get(i.Kind.GroupKind(), i.Namespace, i.Name).Found; o != nil {
			objects = append(objects, o)
		}
	}
	return objects
}

// ItemsOf lists objects as a manager would.
func ItemsOf(objects []*snapshot.Object) (items []Item) {
	for _, o := range objects {
		items = append(items, Item{o.Type.WithVersion(o.Type.Version), o.Namespace, o.Name})
	}
	return items
}

// Remains returns the terminating objects that carry the mark of a manager that has gone.
// Someone who may not search the whole cluster still finds those in the manager's namespace.
func Remains(c *snapshot.Cluster, gone api.Ref, marked plan.Match) []*snapshot.Object {
	all := c.Scan("")
	if !all.Complete {
		all.Found = slices.Concat(all.Found, c.Scan(gone.Namespace).Found)
	}
	return slices.DeleteFunc(slices.Clone(all.Found), func(o *snapshot.Object) bool { return !o.Terminating() || !marked(o) })
}

// Lists reports whether o is among a manager's items.
func Lists(deployer *snapshot.Object, items func() []Item, o *snapshot.Object) bool {
	type listedBy *snapshot.Object
	return snapshot.Memo(deployer.Cluster, listedBy(deployer), func() map[Identity]bool { return SetOf(items()) })[IdentityOf(o)]
}

// SetOf returns the identities of items.
func SetOf(items []Item) map[Identity]bool {
	set := make(map[Identity]bool, len(items))
	for _, i := range items {
		set[Identity{i.Kind.GroupKind(), i.Namespace, i.Name}] = true
	}
	return set
}

// Inventory is what a manager says that it has deployed.
type Inventory struct {
	Manager *plan.Deletion
	Items   []Item
	Remote  bool // in another cluster
}

// Leave records that the manager deletes nothing. No other cluster is contacted just to list what stays.
func (v Inventory) Leave(because string) {
	d := v.Manager
	left := 0
	for _, i := range v.Items {
		var o snapshot.One
		if !v.Remote {
			o = d.Cluster.Optional().Get(i.Kind.GroupKind(), i.Namespace, i.Name)
		}
		if d.Keep(api.LeftBehind, because, o.Found); !o.Absent {
			left++
		}
	}
	if left == 0 {
		return
	}
	d.Note(fmt.Sprintf("leaves %s behind: %s", text.Count(left, "object"), because))
	if d.IsTarget() && !v.Promised() {
		d.Warn(api.Finding{Code: ObjectsLeftBehind, Message: fmt.Sprintf("What %s has deployed stays: %s.", d, because)})
	}
}

// Promised reports whether the user asked for the items to stay.
func (v Inventory) Promised() bool {
	return v.Manager.KeepsDependents() || v.Remote && v.Manager.Sim.KeepMembers
}

// Refuse ends a request whose promise cannot be kept.
func (v Inventory) Refuse(because string, remedy api.Remedy) {
	v.Manager.CannotKeep(api.Finding{Message: fmt.Sprintf("What %s has deployed cannot be kept: %s.", v.Manager, because), Remedy: remedy})
}

// SwitchedOff makes the edit that keeps the items, if they were promised to stay, and reports whether they do.
func (v Inventory) SwitchedOff(s api.Switch) bool {
	d := v.Manager
	switch {
	case !v.Promised():
		return false
	case d.Terminating():
		v.Refuse("its delete has begun", nil)
		return false
	case !d.IsTarget():
		v.Refuse("it is not a target itself", api.Advise("Delete it first:", d.Command("cascade delete", "--policy=orphan")))
		return false
	}
	d.Switch(s)
	v.Leave("as asked")
	return true
}

// Member finds the other cluster. Failing that, the items are listed as unknown.
func (v Inventory) Member(m snapshot.Member) *snapshot.Cluster {
	c := v.Manager.Member(m)
	if c == nil {
		for _, i := range v.Items {
			ref := api.Ref{Context: m.Name, APIVersion: i.Kind.GroupVersion().String(), Kind: i.Kind.Kind, Namespace: i.Namespace, Name: i.Name}
			v.Manager.Unseen(ref, "its cluster cannot be read")
		}
	}
	return c
}

// MemberName is the exact name of a member if --member uses that, else the usual one.
func MemberName(d *plan.Deletion, exact, usual string) string {
	if _, given := d.Sim.Members[exact]; given {
		return exact
	}
	return usual
}
