package gitops

import (
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// item is an object as a manager lists it.
type item struct {
	kind            schema.GroupVersionKind
	namespace, name string
}

// identity is an item without its version.
type identity struct {
	kind            schema.GroupKind
	namespace, name string
}

func identityOf(o *plan.Object) identity { return identity{o.Type.GroupKind, o.Namespace, o.Name} }

// find returns the items that are known to exist.
func find(c *plan.Cluster, items []item) (objects []*plan.Object) {
	for _, i := range items {
		if o, _ := c.Get(i.kind.GroupKind(), i.namespace, i.name); o != nil {
			objects = append(objects, o)
		}
	}
	return objects
}

// lists reports whether o is among a manager's items.
func lists(manager *plan.Object, items func() []item, o *plan.Object) bool {
	type listedBy *plan.Object
	return plan.Memo(manager.Cluster, listedBy(manager), func() map[identity]bool { return setOf(items()) })[identityOf(o)]
}

func setOf(items []item) map[identity]bool {
	set := make(map[identity]bool, len(items))
	for _, i := range items {
		set[identity{i.kind.GroupKind(), i.namespace, i.name}] = true
	}
	return set
}

// inventory is what a manager says that it has deployed.
type inventory struct {
	manager *plan.Node
	items   []item
	remote  bool // in another cluster
}

// leave records that the manager deletes nothing. No other cluster is contacted just to list what stays.
func (v inventory) leave(because string) {
	n := v.manager
	if len(v.items) == 0 {
		return
	}
	n.Note(fmt.Sprintf("leaves %s behind: %s", plan.Count(len(v.items), "object"), because))
	if !v.remote {
		n.Keep(LeftBehind, because, find(n.Cluster.Optional(), v.items)...)
	}
	if n.IsTarget() && !v.promised() {
		n.Warn(plan.Finding{Code: ObjectsLeftBehind, Message: fmt.Sprintf("What %s has deployed stays: %s.", n, because)})
	}
}

// promised reports whether the user asked for the items to stay.
func (v inventory) promised() bool {
	return v.manager.Root.Orphaning() || v.remote && v.manager.Run.KeepMembers
}

// refuse ends a request whose promise cannot be kept.
func (v inventory) refuse(because, remedy string) {
	code := plan.CannotKeepMembers
	if v.manager.Root.Orphaning() {
		code = plan.CannotOrphan
	}
	v.manager.Refuse(plan.Finding{Code: code, Message: fmt.Sprintf("What %s has deployed cannot be kept: %s.", v.manager, because), Remedy: remedy})
}

// switchedOff makes the edit that keeps the items, if they were promised to stay, and reports whether they do.
func (v inventory) switchedOff(s plan.Switch) bool {
	n := v.manager
	switch {
	case !v.promised():
		return false
	case n.Terminating():
		v.refuse("its delete has begun", "")
		return false
	case !n.IsTarget():
		v.refuse("it is not a target itself", "Delete it first:\n"+n.Command("cascade delete", "--policy=orphan"))
		return false
	}
	n.Switch(s)
	v.leave("kept as asked")
	return true
}

// member finds the other cluster. Failing that, the items are listed as unknown.
func (v inventory) member(m plan.Member) *plan.Cluster {
	c, _ := v.manager.Cluster.Member(m)
	if c == nil {
		for _, i := range v.items {
			ref := plan.Ref{Context: m.Name, APIVersion: i.kind.GroupVersion().String(), Kind: i.kind.Kind, Namespace: i.namespace, Name: i.name}
			v.manager.Unseen(ref, "its cluster cannot be read")
		}
	}
	return c
}

// memberName is the exact name of a member if --member uses that, else the usual one.
func memberName(n *plan.Node, exact, usual string) string {
	if _, given := n.Run.Members[exact]; given {
		return exact
	}
	return usual
}
