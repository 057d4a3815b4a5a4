package clusterapi

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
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
func callHook(d *plan.Deletion, s *plan.Script) {
	whole := read(d.Object)
	if whole.Spec.Topology == nil || d.HasAnnotation(okToDelete) {
		return
	}
	handlers, known := hookHandlers(d.Object)
	hook := "the " + beforeDelete + " hook"
	if len(handlers) > 0 {
		hook += " (" + text.Some(handlers, 3) + ")"
	}
	if !d.Terminating() {
		if len(handlers) > 0 || !known {
			d.Warn(api.Finding{Code: beforeDelete, Message: fmt.Sprintf("Once deleted, these may be held by %s.", hook)})
		}
		return
	}
	stage, answer := whole.Status.stage().Reason, whole.Status.condition("TopologyReconciled").Message
	answered := strings.Contains(answer, beforeDelete)
	if stage != waitingForHook && (stage != "" || !answered && len(handlers) == 0) {
		return
	}
	message := fmt.Sprintf("%s waits for %s.", d, hook)
	if answered {
		message += " " + sentence(answer)
	}
	s.Wait(plan.UntilResumed, api.Finding{
		Code:    beforeDelete,
		Message: message,
		Remedy:  api.Advise("Let the hook finish, or mend it. To go on without whatever it does, such as a backup:", d.Command("annotate", okToDelete+"=")),
	})
}

// hookHandlers returns the names of the handlers that are called for a Cluster.
func hookHandlers(cluster *snapshot.Object) (names []string, known bool) {
	c := cluster.Cluster.Optional()
	configs := c.List(extensionKind, "")
	known = configs.Complete
	namespace := c.Namespace(cluster.Namespace)
	for _, o := range configs.Found {
		config, read := snapshot.DecodeOptional[extension](o)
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
