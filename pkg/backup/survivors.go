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

// hubLabel is taken off a member's copy that Karmada preserves. Without it, Karmada does not take the copy up again.
const hubLabel = "karmada.io/managed"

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
			if s.entries[ref.ID()].Reason == api.Preserved && json.Unmarshal(object, &now) == nil && now.Labels[hubLabel] != "" {
				saved.Labels = map[string]string{hubLabel: now.Labels[hubLabel]}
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
	was := it.saved.GetLabels()[hubLabel]
	if was == "" || it.live.GetLabels()[hubLabel] != "" {
		return nil
	}
	return persist(ctx, func() error {
		return u.clusters.Patch(ctx, it.Ref, fmt.Sprintf(`{"metadata":{"labels":{%q:%q}}}`, hubLabel, was), "")
	})
}
