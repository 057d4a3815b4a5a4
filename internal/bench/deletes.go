package main

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// Deletes go through kubectl, as their peer has to start it too.

func bigDelete(pods int) trial {
	t := deploymentDelete(pods)
	t.goal, t.slow = speedup(18), true
	return t
}

func backupCost(pods int) trial {
	t := bigDelete(pods)
	t.work, t.goal = t.work+", with its backup", atMost(1.1)
	t.peer.name, t.peer.line = "--backup=none", t.ours.line+" --backup=none"
	return t
}

func smallDelete() trial {
	const pods = 3
	t := deploymentDelete(pods)
	t.third = &command{line: "kubectl cascade plan -n " + namespace + " deploy/doomed", check: summary(pods + 2)}
	t.goal = withinPlan()
	return t
}

func deploymentDelete(pods int) trial {
	const target = "-n " + namespace + " deploy/doomed"
	return trial{
		work: fmt.Sprintf("`delete` of a %d-Pod Deployment", pods),
		prepare: func(ctx context.Context, r *rig) error {
			if err := createDeployment(ctx, r.cluster, "doomed", pods); err != nil {
				return err
			}
			return awaitPods(ctx, r.cluster, namespace, pods)
		},
		ours: command{line: "kubectl cascade delete --yes " + target, check: deploymentGone},
		peer: command{
			name:  "kubectl delete --cascade=foreground",
			line:  "kubectl delete --cascade=foreground " + target,
			check: deploymentGone,
		},
	}
}

func namespaceDelete() trial {
	return trial{
		work:    "`delete` of an empty Namespace",
		prepare: freshNamespace,
		third:   &command{line: "kubectl cascade plan ns/doomed", check: summary(1)},
		ours:    command{line: "kubectl cascade delete --yes ns/doomed", check: namespaceGone},
		peer:    command{name: "kubectl delete", line: "kubectl delete ns/doomed", check: namespaceGone},
		goal:    withinPlan(),
		slow:    true,
	}
}

func freshNamespace(ctx context.Context, r *rig) error {
	// The namespace controller queues a name for 5 s after each change. An entry
	// left from the last run would spare the next command that wait.
	time.Sleep(5 * time.Second)
	return createNamespace(ctx, r.cluster, "doomed")
}

func deploymentGone(ctx context.Context, c *lab.Cluster, _ []byte) error {
	if pods, err := countPods(ctx, c, namespace); err != nil {
		return err
	} else if pods > 0 {
		return fmt.Errorf("%d Pods are still there", pods)
	}
	_, err := c.Client.AppsV1().Deployments(namespace).Get(ctx, "doomed", metav1.GetOptions{})
	return gone("Deployment", err)
}

func namespaceGone(ctx context.Context, c *lab.Cluster, _ []byte) error {
	_, err := c.Client.CoreV1().Namespaces().Get(ctx, "doomed", metav1.GetOptions{})
	return gone("Namespace", err)
}

// gone takes the error of a GET.
func gone(kind string, err error) error {
	switch {
	case err == nil:
		return fmt.Errorf("the %s is still there", kind)
	case apierrors.IsNotFound(err):
		return nil
	}
	return err
}
