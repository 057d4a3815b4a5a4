package lab

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Object is the type and metadata of one stored object.
type Object struct {
	metav1.TypeMeta
	metav1.ObjectMeta
}

// String returns Kind/namespace/name.
func (o Object) String() string { return o.Kind + "/" + o.Namespace + "/" + o.Name }

// Snapshot is what a cluster held, by UID.
type Snapshot map[types.UID]Object

// Snapshot lists every object that can be deleted or, given kinds, every object of those.
// If a type cannot be listed, it returns the rest along with the error.
func (c *Cluster) Snapshot(ctx context.Context, kinds ...string) (Snapshot, error) {
	groups, failed := c.Client.Discovery().ServerPreferredResources()
	snapshot := Snapshot{}
	for _, group := range groups {
		version, err := schema.ParseGroupVersion(group.GroupVersion)
		if err != nil {
			return nil, err
		}
		for _, r := range group.APIResources {
			if !slices.Contains(r.Verbs, "list") || !slices.Contains(r.Verbs, "delete") ||
				len(kinds) > 0 && !slices.Contains(kinds, r.Kind) {
				continue
			}
			list, err := c.metadata.Resource(version.WithResource(r.Name)).List(ctx, metav1.ListOptions{})
			if apierrors.IsNotFound(err) { // its CRD has just gone
				continue
			} else if err != nil {
				failed = errors.Join(failed, fmt.Errorf("listing %s: %w", r.Name, err))
				continue
			}
			for _, item := range list.Items {
				item.ManagedFields = nil
				snapshot[item.UID] = Object{metav1.TypeMeta{APIVersion: group.GroupVersion, Kind: r.Kind}, item.ObjectMeta}
			}
		}
	}
	return snapshot, failed
}
