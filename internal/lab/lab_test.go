package lab

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestLab(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	l := must(Start(ctx, Named("one", "two")...))
	defer l.Stop()
	one, two := l.Cluster("one"), l.Cluster("two")

	t.Run("objects get their owners' UIDs and their status", func(t *testing.T) {
		objects := must(one.Create(ctx, `
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
- {apiVersion: v1, kind: ConfigMap, metadata: {name: early, namespace: shop, ownerReferences: [{apiVersion: v1, kind: Pod, name: late}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: late, namespace: shop}, spec: {containers: [{name: c, image: i}]}, status: {phase: Running}}`))
		early, late := objects[1], objects[2]
		if got := must(one.Snapshot(ctx))[early.GetUID()].OwnerReferences; len(got) != 1 || got[0].UID != late.GetUID() {
			t.Errorf("owners are %v, want %s", got, late.GetUID())
		}
		if pod := must(one.Client.CoreV1().Pods("shop").Get(ctx, "late", metav1.GetOptions{})); pod.Status.Phase != "Running" {
			t.Errorf("phase is %s", pod.Status.Phase)
		}
	})

	t.Run("kubectl reaches each cluster by its context", func(t *testing.T) {
		for name, want := range map[string]string{"one": "namespace/shop", "two": ""} {
			kubectl := exec.Command(l.Binaries.Kubectl, "--context", name, "get", "ns/shop", "--ignore-not-found", "-o", "name")
			kubectl.Env = l.Env()
			if got := must(output(kubectl)); got != want {
				t.Errorf("%s has %q, want %q", name, got, want)
			}
		}
	})

	t.Run("a user has only the role's rights, in only one cluster", func(t *testing.T) {
		user := must(one.AddUser(ctx, "editor", "edit", "shop"))
		client := kubernetes.NewForConfigOrDie(user.RESTConfig())
		must(client.CoreV1().Pods("shop").List(ctx, metav1.ListOptions{}))
		if _, err := client.CoreV1().Pods("default").List(ctx, metav1.ListOptions{}); !apierrors.IsForbidden(err) {
			t.Errorf("in another namespace: %v", err)
		}
		user.Server, user.CA = two.Server, two.CA
		if _, err := kubernetes.NewForConfigOrDie(user.RESTConfig()).ServerVersion(); !apierrors.IsUnauthorized(err) {
			t.Errorf("in another cluster: %v", err)
		}
	})

	t.Run("a proxy streams watches over HTTP/2 and records them", func(t *testing.T) {
		protocols := make(chan int, 1)
		proxy := must(one.Proxy("proxied", func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				protocols <- r.ProtoMajor
				next.ServeHTTP(w, r)
			})
		}))
		defer proxy.Close()
		watch := must(kubernetes.NewForConfigOrDie(proxy.RESTConfig()).CoreV1().Pods("shop").Watch(ctx, metav1.ListOptions{}))
		defer watch.Stop()
		if event := <-watch.ResultChan(); event.Type != "ADDED" {
			t.Errorf("first event is %v", event)
		}
		got := proxy.Requests()
		if len(got) != 1 || got[0].String() != "GET /api/v1/namespaces/shop/pods?watch=true" ||
			got[0].Header.Get("Authorization") != "Bearer "+one.Token || <-protocols != 2 {
			t.Errorf("recorded %v", got)
		}
	})

	t.Run("a restart keeps the address and the data", func(t *testing.T) {
		if err := one.RestartAPIServer(ctx); err != nil {
			t.Fatal(err)
		}
		must(one.Client.CoreV1().Namespaces().Get(ctx, "shop", metav1.GetOptions{}))
	})

	t.Run("the end of the context stops everything", func(t *testing.T) {
		children := slices.Clone(l.children.all)
		cancel()
		for _, p := range children {
			<-p.exited
		}
		l.Stop()
		if exists(l.Dir) {
			t.Errorf("%s is still there", l.Dir)
		}
	})
}

func TestFailedStartSaysWhyAndLeavesNothing(t *testing.T) {
	must(FindBinaries(t.Context())) // an install would use the temporary folder too
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	_, err := Start(t.Context(), Spec{Name: "bad", APIServerFlags: []string{"--no-such-flag"}})
	if err == nil || !strings.Contains(err.Error(), "no-such-flag") {
		t.Errorf("error is %v", err)
	}
	if left := must(os.ReadDir(temp)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
