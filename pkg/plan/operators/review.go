package operators

import (
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

// review warns of a delete that takes a controller, or its rights, together with objects that it must finalize.
func review(n *plan.Node) {
	if n.Run.Diagnosing || !slices.ContainsFunc(n.Finalizers, thirdParty) {
		return
	}
	type once struct{} // a warning lists all its objects, so the first of them speaks for the rest
	plan.Memo(n.Cluster, once{}, func() bool {
		doomed := slices.DeleteFunc(n.Run.All(), func(other *plan.Node) bool { return other.Cluster != n.Cluster })
		if slices.ContainsFunc(doomed, mayBeNeeded) {
			for _, h := range hangsAmong(doomed) {
				n.Warn(h.finding())
			}
		}
		return true
	})
}

// mayBeNeeded reports whether a controller could depend on an object. If none does, nothing need be read.
func mayBeNeeded(n *plan.Node) bool {
	return n.Is(kube.ServiceAccount) || n.Type.Group == rbacv1.GroupName ||
		slices.Contains(workloadKinds, n.Type.GroupKind) && (!n.Is(kube.Pod) || n.Controller() == nil)
}

// hang is the objects that need a controller, and the part of it that the delete takes.
type hang struct {
	*inquiry
	suspect suspect
	lost    *plan.Node
	needy   []*plan.Object
}

func hangsAmong(doomed []*plan.Node) (hangs []*hang) {
	type key struct {
		finalizer string
		lost      *plan.Node
	}
	index := map[key]*hang{}
	for _, n := range doomed {
		for _, finalizer := range n.Finalizers {
			if !thirdParty(finalizer) {
				continue
			}
			q := inquire(n.Object, finalizer)
			for _, s := range q.suspects {
				lost := s.lostIn(n.Run)
				if lost == nil || follows(lost, n) {
					continue
				}
				h := index[key{finalizer, lost}]
				if h == nil {
					h = &hang{inquiry: q, suspect: s, lost: lost}
					index[key{finalizer, lost}], hangs = h, append(hangs, h)
				}
				h.needy = append(h.needy, n.Object)
				break
			}
		}
	}
	return hangs
}

// lostIn returns the doomed object without which the suspect cannot work, or nil.
func (s suspect) lostIn(r *plan.Run) *plan.Node {
	if n := r.Doomed(s.Object); n != nil {
		return n
	}
	if len(s.grants) == 0 {
		return nil
	}
	account, _ := s.grants[0].binding.Cluster.Optional().Get(kube.ServiceAccount, s.account.Namespace, s.account.Name)
	lost := r.Doomed(account)
	if lost != nil {
		return lost
	}
	for _, g := range s.grants {
		if lost = r.Doomed(g.binding); lost == nil {
			lost = r.Doomed(g.role)
		}
		if lost == nil {
			return nil // one grant is enough
		}
	}
	return lost
}

// follows reports whether lost goes as a consequence of n, so that deleting n first would change nothing.
func follows(lost, n *plan.Node) bool {
	for ; lost != nil; lost = lost.Parent {
		if lost == n {
			return true
		}
	}
	return false
}

func (h *hang) finding() plan.Finding {
	var message string
	switch h.suspect.Object {
	case h.lost.Object:
		message = fmt.Sprintf("The controller for %s (%s) is part of this delete.", h.finalizer, h.lost)
	case nil:
		message = fmt.Sprintf("The controller for %s needs %s, which is part of this delete.", h.finalizer, h.lost)
	default:
		message = fmt.Sprintf("The controller for %s (%s) needs %s, which is part of this delete.", h.finalizer, h.suspect.Object, h.lost)
	}
	return plan.Finding{
		Code:    OperatorInCascade,
		Message: message + " That is a guess: " + strings.Join(h.evidence(h.suspect), "; ") + ".",
		Remedy:  "Run first:\n" + strings.Join(h.commands(), "\n"),
	}.About(h.needy...)
}

// commands delete the needy objects, or what would make them again: one for each namespace.
func (h *hang) commands() (commands []string) {
	var first []*plan.Object
	others, seen := map[string][]string{}, map[*plan.Object]bool{}
	for _, o := range h.needy {
		if top := h.lost.Run.Doomed(kube.TopController(o)); top != nil && !follows(h.lost, top) && top.Object != kube.TopController(h.lost.Object) {
			o = top.Object
		}
		if seen[o] {
			continue
		}
		seen[o] = true
		if rest, found := others[o.Namespace]; found {
			others[o.Namespace] = append(rest, o.Ref().Argument())
		} else {
			first, others[o.Namespace] = append(first, o), nil
		}
	}
	for _, o := range first {
		commands = append(commands, o.Command("cascade delete", others[o.Namespace]...))
	}
	return commands
}
