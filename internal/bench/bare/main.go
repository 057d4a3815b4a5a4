// Command bare is the floor for the delete of a CRD: bare PLURAL.GROUP VERSION.
//
// It deletes the CRD, then its instances side by side, and waits until the CRD has gone. It plans, saves and watches nothing.
// Taking the instances first would be quicker, but would lose them even if the CRD's delete then failed.
package main

import (
	"context"
	"log"
	"os"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/clientcmd"
)

var crds = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}

func main() {
	if len(os.Args) != 3 || os.Getenv("KUBECONFIG") == "" {
		log.Fatal("usage: KUBECONFIG=FILE bare PLURAL.GROUP VERSION")
	}
	if err := run(context.Background(), schema.ParseGroupResource(os.Args[1]).WithVersion(os.Args[2])); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, resource schema.GroupVersionResource) error {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		return err
	}
	config.QPS = -1
	client, err := metadata.NewForConfig(config)
	if err != nil {
		return err
	}
	instances, err := client.Resource(resource).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	name := resource.GroupResource().String()
	if err := client.Resource(crds).Delete(ctx, name, metav1.DeleteOptions{}); err != nil {
		return err
	}
	var pool errgroup.Group
	pool.SetLimit(32)
	for _, o := range instances.Items {
		pool.Go(func() error {
			if err := client.Resource(resource).Namespace(o.Namespace).Delete(ctx, o.Name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
				return err
			}
			return nil // the API server was first
		})
	}
	if err := pool.Wait(); err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		_, err := client.Resource(crds).Get(ctx, name, metav1.GetOptions{})
		return apierrors.IsNotFound(err), nil
	})
}
