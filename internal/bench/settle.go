package main

import (
	"context"
	"fmt"
	"regexp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

func await(ctx context.Context, what string, interval time.Duration, done wait.ConditionWithContextFunc) error {
	if err := wait.PollUntilContextTimeout(ctx, interval, 20*time.Minute, true, done); err != nil {
		return fmt.Errorf("waiting for %s: %w", what, err)
	}
	return nil
}

func awaitPods(ctx context.Context, c *lab.Cluster, namespace string, want int) error {
	return await(ctx, fmt.Sprint(want, " Pods"), time.Second, func(ctx context.Context) (bool, error) {
		pods, err := countPods(ctx, c, namespace)
		return pods == want, err
	})
}

func countPods(ctx context.Context, c *lab.Cluster, namespace string) (int, error) {
	page, err := c.Client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return 0, err
	}
	if page.RemainingItemCount == nil {
		return len(page.Items), nil
	}
	return len(page.Items) + int(*page.RemainingItemCount), nil
}

var watchedCRD = regexp.MustCompile(`(?m)^apiserver_longrunning_requests\{.*` + regexp.QuoteMeta(crdDomain) + `".*verb="WATCH".*\} [1-9]`)

// awaitWatches waits until the garbage collector watches every CRD. It looks for new types
// only every 30 s and then lists them all, which must not fall into a timed run.
func awaitWatches(ctx context.Context, c *lab.Cluster, crds int) error {
	return await(ctx, "the controllers to watch the CRDs", 3*time.Second, func(ctx context.Context) (bool, error) {
		metrics, err := c.Client.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
		return len(watchedCRD.FindAllIndex(metrics, -1)) >= crds, err
	})
}

// awaitIdle waits for two seconds with no write, which also refills the controllers' rate
// limiters. The resourceVersion of any list is the revision of all of etcd.
func awaitIdle(ctx context.Context, c *lab.Cluster) error {
	var last string
	return await(ctx, "the cluster to go idle", 2*time.Second, func(ctx context.Context) (bool, error) {
		list, err := c.Client.CoreV1().Namespaces().List(ctx, metav1.ListOptions{Limit: 1})
		if err != nil {
			return false, err
		}
		idle := list.ResourceVersion == last
		last = list.ResourceVersion
		return idle, nil
	})
}
