package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// operator is a stand-in that releases backupFinalizer from the ConfigMaps of its namespace. As a real one, it
// takes a moment over each, acts as its ServiceAccount, and stops when its Pod or its credentials go.
type operator struct {
	sandbox
	deployment, database *unstructured.Unstructured
	paused               *atomic.Bool
}

func (s sandbox) runOperator() operator {
	s.t.Helper()
	o := operator{sandbox: s, paused: &atomic.Bool{}}
	s.add(`{apiVersion: v1, kind: Secret, metadata: {name: cloud}}`)
	o.database = s.configMap("main", withLabel)
	o.deployment, _ = s.installOperator(s.name, o.database, "configmaps")
	eventually(s.t, func() error {
		now, err := s.cluster.Client.AppsV1().Deployments(s.name).Get(s.t.Context(), s.name, metav1.GetOptions{})
		if err == nil && now.Status.ReadyReplicas == 0 {
			return errors.New("the operator is not ready")
		}
		return err
	})

	config := &rest.Config{Host: s.cluster.Server, BearerToken: s.cluster.Token, TLSClientConfig: rest.TLSClientConfig{CAData: s.cluster.CA}, QPS: -1}
	config.Impersonate.UserName = fmt.Sprintf("system:serviceaccount:%s:pg", s.name)
	client, err := kubernetes.NewForConfig(config)
	check(s.t, err)
	reconcileUntilTestEnds(s.t, func(ctx context.Context) {
		held, err := client.CoreV1().ConfigMaps(s.name).List(ctx, metav1.ListOptions{})
		if err != nil {
			return
		}
		for _, c := range held.Items {
			if c.DeletionTimestamp != nil && slices.Contains(c.Finalizers, backupFinalizer) && o.outlastsItsWork(ctx) {
				c.Finalizers = slices.DeleteFunc(c.Finalizers, func(name string) bool { return name == backupFinalizer })
				_, _ = client.CoreV1().ConfigMaps(s.name).Update(ctx, &c, metav1.UpdateOptions{}) // the next round tries again
			}
		}
	})
	return o
}

func (o operator) outlastsItsWork(ctx context.Context) bool {
	time.Sleep(2 * time.Second)
	return !o.paused.Load() && o.equipped(ctx)
}

// equipped reports whether the operator has its Pod, its account, its rights and its credentials.
func (o operator) equipped(ctx context.Context) bool {
	core := o.cluster.Client.CoreV1()
	pods, err := core.Pods(o.name).List(ctx, metav1.ListOptions{LabelSelector: "app=pg"})
	_, noAccount := core.ServiceAccounts(o.name).Get(ctx, "pg", metav1.GetOptions{})
	_, noSecret := core.Secrets(o.name).Get(ctx, "cloud", metav1.GetOptions{})
	_, noRole := o.cluster.Client.RbacV1().Roles(o.name).Get(ctx, "pg", metav1.GetOptions{})
	return errors.Join(err, noAccount, noSecret, noRole) == nil && len(pods.Items) > 0
}
