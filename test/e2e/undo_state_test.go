package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"filippo.io/age"
	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// newKey returns a public key, and the file of its private one.
func newKey(t *testing.T) (public, file string) {
	t.Helper()
	key, err := age.GenerateX25519Identity()
	check(t, err)
	return key.Recipient().String(), tempFile(t, "key.txt", "\ufeff# saved on Windows\r\n"+key.String()+"\r\n")
}

// contents is what a namespace holds, by Kind/name, less all that the server or a controller sets anew.
type contents map[string]map[string]any

// contents reads the sandbox's namespace, and the volumes that are reserved for it.
func (s sandbox) contents(kinds ...string) contents {
	s.t.Helper()
	all, listed := contents{}, snapshot(s.t, s.cluster, kinds...)
	for _, o := range listed {
		ours := o.Namespace == s.name || o.Kind == "Namespace" && o.Name == s.name || o.Kind == "PersistentVolume" && strings.HasPrefix(o.Name, s.name+"-")
		if !ours || o.Kind == "Event" || o.Kind == "EndpointSlice" {
			continue
		}
		resource, err := s.cluster.Resource(o.GroupVersionKind(), o.Namespace)
		check(s.t, err)
		whole, err := resource.Get(s.t.Context(), o.Name, metav1.GetOptions{})
		if err != nil {
			continue // it has just gone, which the comparison shows
		}
		var owners []string
		for _, ref := range whole.GetOwnerReferences() {
			owners = append(owners, fmt.Sprint(listed[ref.UID], ref.Controller != nil && *ref.Controller, ref.BlockOwnerDeletion != nil && *ref.BlockOwnerDeletion))
		}
		slices.Sort(owners)
		controller, phase := metav1.GetControllerOf(whole), textOf(whole, "status", "phase")
		switch {
		case o.Kind == "Pod" && (phase == "Succeeded" || phase == "Failed"):
		case o.Kind == "Pod" && controller != nil:
			key := "Pods of " + controller.Name
			count, _ := all[key]["count"].(int)
			all[key] = map[string]any{"count": count + 1}
		default:
			all[o.Kind+"/"+o.Name] = asWritten(whole)
			all[o.Kind+"/"+o.Name]["owners"] = owners
		}
	}
	return all
}

func textOf(o *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(o.Object, path...)
	return value
}

func asWritten(o *unstructured.Unstructured) map[string]any {
	for _, entry := range o.GetManagedFields() {
		if strings.HasPrefix(entry.Manager, "cascade-undo") {
			o.Object["unfinished"] = true
		}
	}
	drop := [][]string{{"spec", "claimRef", "uid"}, {"spec", "claimRef", "resourceVersion"}}
	for _, field := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "ownerReferences"} {
		drop = append(drop, []string{"metadata", field})
	}
	for _, key := range []string{"pv.kubernetes.io/bound-by-controller", "kubernetes.io/service-account.uid", "endpoints.kubernetes.io/last-change-trigger-time"} {
		drop = append(drop, []string{"metadata", "annotations", key})
	}
	for _, key := range []string{"controller-uid", "batch.kubernetes.io/controller-uid"} {
		drop = append(drop, []string{"metadata", "labels", key}, []string{"spec", "template", "metadata", "labels", key}, []string{"spec", "selector", "matchLabels", key})
	}
	if textOf(o, "type") == "kubernetes.io/service-account-token" {
		drop = append(drop, []string{"data", "token"})
	}
	switch status, _ := o.Object["status"].(map[string]any); o.GetKind() {
	case "Job":
		o.Object["status"] = []any{status["succeeded"], status["failed"], status["completionTime"]}
	case "PersistentVolume", "PersistentVolumeClaim":
		o.Object["status"] = status["phase"]
	case "Database":
	default:
		drop = append(drop, []string{"status"})
	}
	for _, path := range drop {
		unstructured.RemoveNestedField(o.Object, path...)
	}
	if len(o.GetAnnotations()) == 0 {
		o.SetAnnotations(nil)
	}
	return o.Object
}

// awaitContents waits until the namespace holds just what it did.
func (s sandbox) awaitContents(want contents, kinds ...string) {
	s.t.Helper()
	eventually(s.t, func() error {
		if diff := cmp.Diff(want, s.contents(kinds...)); diff != "" {
			return errors.New("(-before +now)\n" + diff)
		}
		return nil
	})
}

// settled returns the namespace's contents once its controllers have stopped changing them.
func (s sandbox) settled(kinds ...string) (now contents) {
	s.t.Helper()
	eventually(s.t, func() error {
		before := s.contents(kinds...)
		time.Sleep(time.Second)
		if now = s.contents(kinds...); !cmp.Equal(before, now) {
			return errors.New("the namespace is still changing")
		}
		return nil
	})
	return now
}

// killedAt runs the plugin through a proxy, and kills it at its nth write: just before that is carried out, or just after.
func (s sandbox) killedAt(p plugin, n int, after bool, args ...string) {
	s.t.Helper()
	var writes atomic.Int32
	started := make(chan *running, 1)
	proxy := startProxy(s.t, s.cluster, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !isWrite(r.Method, r.URL) {
				next.ServeHTTP(w, r)
				return
			}
			count := int(writes.Add(1))
			if count < n || count == n && after {
				next.ServeHTTP(w, r)
			}
			if count == n {
				_ = (<-started).cmd.Process.Kill() // it may have ended by itself
			} else if count > n {
				panic(http.ErrAbortHandler)
			}
		})
	})
	run := p.withContexts(proxy.Context).start(args...)
	started <- run
	run.wait()
}
