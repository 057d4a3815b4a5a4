package clusterapi

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	beforeDelete = "BeforeClusterDelete"
	okToDelete   = "runtime." + group + "/ok-to-delete"
)

var extensionKind = schema.GroupKind{Group: "runtime." + group, Kind: "ExtensionConfig"}

type extension struct {
	Spec   struct{ NamespaceSelector metav1.LabelSelector }
	Status struct {
		Handlers []struct {
			Name        string
			RequestHook struct{ Hook string }
		}
	}
}

// callHook holds a Cluster with a managed topology for its BeforeClusterDelete
// hook. The hook is called only after the delete, so until then it only may block.
func callHook(n *plan.Node, s *plan.Script) {
	whole := read(n.Object)
	if whole.Spec.Topology == nil || n.Annotations.Has(okToDelete) {
		return
	}
	handlers, known := hookHandlers(n.Object)
	hook := "the " + beforeDelete + " hook"
	if len(handlers) > 0 {
		hook += " (" + plan.Some(handlers, 3) + ")"
	}
	if !n.Terminating() {
		if len(handlers) > 0 || !known {
			n.Warn(plan.Finding{Code: beforeDelete, Message: fmt.Sprintf("Once deleted, these may be held by %s.", hook)})
		}
		return
	}
	stage, answer := whole.Status.stage().Reason, whole.Status.condition("TopologyReconciled").Message
	answered := strings.Contains(answer, beforeDelete)
	if stage != waitingForHook && (stage != "" || !answered && len(handlers) == 0) {
		return
	}
	message := fmt.Sprintf("%s waits for %s.", n, hook)
	if answered {
		message += " " + sentence(answer)
	}
	s.Pause(plan.Finding{
		Code:    beforeDelete,
		Message: message,
		Remedy:  "Let the hook finish, or mend it. To go on without whatever it does, such as a backup:\n" + n.Command("annotate", okToDelete+"="),
	})
}

// hookHandlers returns the names of the handlers that are called for a Cluster.
func hookHandlers(cluster *plan.Object) (names []string, known bool) {
	c := cluster.Cluster.Optional()
	configs, known := c.List(extensionKind, "")
	namespace, _ := c.Get(plan.NamespaceKind, "", cluster.Namespace)
	for _, o := range configs {
		config, read := plan.Peek[extension](o)
		if known = known && read; !read || namespace != nil && !namespace.Matches(&config.Spec.NamespaceSelector) {
			continue
		}
		for _, handler := range config.Status.Handlers {
			if handler.RequestHook.Hook == beforeDelete {
				names = append(names, handler.Name)
			}
		}
	}
	return names, known
}
