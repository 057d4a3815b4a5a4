package main

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

const (
	namespace = "load"
	replicas  = 10 // Pods of each Deployment
	groups    = 20 // API groups of the CRDs, and how many of the CRDs have instances
	crdDomain = "load.example"
	heldName  = "held"
)

// load is what a cluster is filled with. All that is namespaced is in one Namespace, except the held object.
type load struct {
	crds        int
	deployments int  // app-0 and so on
	secrets     int  // of 20 kB
	configMaps  int  // of 5 kB
	things      int  // custom resources of 2 kB
	held        bool // a ConfigMap that stays terminating, for `why` to find
}

// standardLoad is, at scale 1, 100 CRDs and about 6,400 objects.
func standardLoad(scale float64) load {
	return load{
		crds:        scaled(100, scale),
		deployments: scaled(200, scale),
		secrets:     scaled(1000, scale),
		configMaps:  scaled(1000, scale),
		things:      scaled(2000, scale),
		held:        true,
	}
}

func scaled(count int, scale float64) int { return max(1, int(float64(count)*scale)) }

// objects counts what is in the Namespace, leaving out Events and what every Namespace has.
func (l load) objects() int { return l.deployments*(replicas+2) + l.secrets + l.configMaps + l.things }

func (l load) fill(ctx context.Context, c *lab.Cluster) error {
	if err := createNamespace(ctx, c, namespace); err != nil {
		return err
	}
	if l.held {
		if err := createHeld(ctx, c); err != nil {
			return err
		}
	}
	for _, batch := range []struct {
		count  int
		create func(context.Context, *lab.Cluster, int) error
	}{
		{l.crds, createCRD},
		{l.deployments, createApp},
		{l.secrets, createSecret},
		{l.configMaps, createConfigMap},
		{l.things, l.createThing},
	} {
		if err := createMany(ctx, c, batch.count, batch.create); err != nil {
			return err
		}
	}
	if err := awaitPods(ctx, c, namespace, l.deployments*replicas); err != nil {
		return err
	}
	return awaitWatches(ctx, c, l.crds)
}

func createMany(ctx context.Context, c *lab.Cluster, count int, create func(context.Context, *lab.Cluster, int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for i := range count {
		group.Go(func() error { return create(ctx, c, i) })
	}
	return group.Wait()
}

func createNamespace(ctx context.Context, c *lab.Cluster, name string) error {
	_, err := c.Client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: named(name)}, metav1.CreateOptions{})
	return unlessExists(err)
}

func createHeld(ctx context.Context, c *lab.Cluster) error {
	configMaps := c.Client.CoreV1().ConfigMaps(metav1.NamespaceDefault)
	held := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: heldName, Finalizers: []string{crdDomain + "/hold"}}}
	if _, err := configMaps.Create(ctx, held, metav1.CreateOptions{}); err != nil {
		return err
	}
	return configMaps.Delete(ctx, heldName, metav1.DeleteOptions{})
}

func createCRD(ctx context.Context, c *lab.Cluster, i int) error {
	return createDescribedCRD(ctx, c, i, "")
}

// createDescribedCRD makes the kind Thing<i>. Most of a real CRD is the descriptions in its schema.
func createDescribedCRD(ctx context.Context, c *lab.Cluster, i int, description string) error {
	_, err := c.Create(ctx, fmt.Sprintf(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: thing%[1]ds.g%[2]d.%[3]s}
spec:
  group: g%[2]d.%[3]s
  scope: Namespaced
  names: {kind: Thing%[1]d, plural: thing%[1]ds}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, description: %[4]q}}
`, i, i%groups, crdDomain, description))
	return unlessExists(err)
}

func (l load) createThing(ctx context.Context, c *lab.Cluster, i int) error {
	var manifest strings.Builder
	fmt.Fprintf(&manifest, `
apiVersion: g%[1]d.%[2]s/v1
kind: Thing%[1]d
metadata: {name: thing-%[3]d, namespace: %[4]s}
spec:
`, i%min(groups, l.crds), crdDomain, i, namespace)
	for key := range 20 {
		fmt.Fprintf(&manifest, "  key%d: %q\n", key, noiseText(80))
	}
	_, err := c.Create(ctx, manifest.String())
	return err
}

func createApp(ctx context.Context, c *lab.Cluster, i int) error {
	return createDeployment(ctx, c, fmt.Sprint("app-", i), replicas)
}

func createDeployment(ctx context.Context, c *lab.Cluster, name string, pods int) error {
	container := corev1.Container{Name: "app", Image: "app:1"}
	for i := range 15 {
		container.Env = append(container.Env, corev1.EnvVar{Name: fmt.Sprint("V", i), Value: noiseText(24)})
	}
	labels := map[string]string{"app": name}
	_, err := c.Client.AppsV1().Deployments(namespace).Create(ctx, &appsv1.Deployment{
		ObjectMeta: named(name),
		Spec: appsv1.DeploymentSpec{
			Replicas: new(int32(pods)),
			Selector: &metav1.LabelSelector{MatchLabels: labels},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: labels},
				Spec:       corev1.PodSpec{Containers: []corev1.Container{container}},
			},
		},
	}, metav1.CreateOptions{})
	return unlessExists(err)
}

func createSecret(ctx context.Context, c *lab.Cluster, i int) error {
	secret := &corev1.Secret{ObjectMeta: named(fmt.Sprint("s-", i)), Data: map[string][]byte{"v": noise(20_000)}}
	_, err := c.Client.CoreV1().Secrets(namespace).Create(ctx, secret, metav1.CreateOptions{})
	return err
}

func createConfigMap(ctx context.Context, c *lab.Cluster, i int) error {
	configMap := &corev1.ConfigMap{ObjectMeta: named(fmt.Sprint("c-", i)), Data: map[string]string{"v": noiseText(5_000)}}
	_, err := c.Client.CoreV1().ConfigMaps(namespace).Create(ctx, configMap, metav1.CreateOptions{})
	return err
}

func named(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Name: name} }

// unlessExists lets a trial prepare again after a command that deleted nothing.
func unlessExists(err error) error {
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// noise returns random bytes, which do not compress, whose base64 form has the given size.
func noise(size int) []byte {
	data := make([]byte, size*3/4)
	_, _ = rand.Read(data) // never fails
	return data
}

func noiseText(size int) string { return base64.StdEncoding.EncodeToString(noise(size)) }
