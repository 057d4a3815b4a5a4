package backup

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// Of an object that stays, a backup has only what the delete takes off it: its references to doomed owners, and its hub's label.

// saveSurvivors saves the objects that stay and lose something.
func (s *saver) saveSurvivors(ctx context.Context, w *writer) error {
	return reader{
		Clusters: s.Clusters, how: cluster.Reading{Metadata: true},
		found: func(ref api.Ref, object []byte, head identity) error {
			if head.Metadata.UID != ref.UID {
				return nil
			}
			saved := metav1.PartialObjectMetadata{
				TypeMeta:   metav1.TypeMeta{APIVersion: ref.APIVersion, Kind: ref.Kind},
				ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name, UID: ref.UID, OwnerReferences: head.Metadata.OwnerReferences},
			}
			var now metav1.PartialObjectMetadata
			if label := s.entries[ref.ID()].HubLabel; label != "" && json.Unmarshal(object, &now) == nil && now.Labels[label] != "" {
				saved.Labels = map[string]string{label: now.Labels[label]}
			}
			if saved.Labels == nil && !slices.ContainsFunc(saved.OwnerReferences, func(owner metav1.OwnerReference) bool {
				e := s.entries[api.ID{Context: ref.Context, UID: owner.UID}]
				return e != nil && e.AtRisk()
			}) {
				return nil
			}
			object, _ = json.Marshal(saved) // strings always encode
			return w.write(api.BackupLine{Ref: ref, Survives: true, Object: object})
		},
		failed: s.unreadable,
	}.read(ctx, s.survivors)
}

// relabel gives a preserved copy its hub's label back.
func (u *Undo) relabel(ctx context.Context, it *item) error {
	if !it.line.Survives || !it.untouched() {
		return nil
	}
	for label, was := range it.saved.GetLabels() {
		if it.live.GetLabels()[label] != "" {
			continue
		}
		patch := fmt.Sprintf(`{"metadata":{"labels":{%q:%q}}}`, label, was)
		if err := persist(ctx, func() error { return u.clusters.Patch(ctx, it.Ref, patch, "") }); err != nil {
			return err
		}
	}
	return nil
}
