package backup

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

const needsEncryption = "a Secret's data is saved only with --encrypt-to"

// saver writes the backup of one plan.
type saver struct {
	*cluster.Clusters
	plan      *api.Plan
	entries   map[api.ID]*api.Entry
	encrypted bool

	whole, survivors []api.Ref
	unsaved          []api.BackupLine

	mutex       sync.Mutex
	coverage    api.Coverage
	saved       []types.UID
	partitioned map[types.UID]bool // StatefulSets in the middle of a rollout
}

// newSaver chooses what a restore needs of a plan's objects, but for those that an earlier backup has.
func newSaver(clusters *cluster.Clusters, p *api.Plan, encrypted bool, earlier []types.UID) *saver {
	s := &saver{Clusters: clusters, plan: p, entries: make(map[api.ID]*api.Entry, len(p.Objects)), encrypted: encrypted, partitioned: map[types.UID]bool{}}
	for i := range p.Objects {
		s.entries[p.Objects[i].ID()] = &p.Objects[i]
	}
	has := sets.New(earlier...)
	for i := range p.Objects {
		switch e := &p.Objects[i]; {
		case has.Has(e.ID().UID) || e.AtRisk() && s.isRemade(e, 0):
		case e.Reason == api.NotSeen:
			s.leaveOut(e.Ref, "it could not be read")
		case !e.AtRisk() && e.Reason != api.Refused:
			s.survivors = append(s.survivors, e.Ref)
		case isSecret(e.Ref) && !encrypted:
			s.leaveOut(e.Ref, needsEncryption)
		default:
			s.whole = append(s.whole, e.Ref)
		}
	}
	return s
}

// isRemade reports whether a controller makes the object again by itself once the rest is back.
// A federation would also make a claim again, but empty; and a member's own objects need their Namespace and CRD before the hub is back.
func (s *saver) isRemade(e *api.Entry, depth int) bool {
	const deepest = 16 // references can form a cycle
	kind, controller := e.GroupKind(), s.entries[api.ID{Context: e.Context, UID: e.Controller}]
	switch {
	case api.IsEvent(kind), kind == ipAddressKind, kind == configMapKind && e.Name == "kube-root-ca.crt":
		return true
	case kind == podKind || kind == endpointSliceKind:
		return e.Controller != "" || e.Copy
	case kind == api.NamespaceKind || kind == api.CRDKind || kind == volumeKind:
		return false
	case kind == claimKind:
		return controller != nil && controller.GroupKind() == podKind && s.isRemade(controller, depth)
	default:
		return e.Copy || controller != nil && depth < deepest && s.isRemade(controller, depth+1)
	}
}

func (s *saver) leaveOut(ref api.Ref, why string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.unsaved = append(s.unsaved, api.BackupLine{Ref: ref, Parent: s.entries[ref.ID()].Parent, Unsaved: why})
	if why == needsEncryption {
		s.coverage.Secrets++
	} else {
		s.coverage.Others++
	}
}

// write reads the chosen objects and writes the backup, one object at a time.
func (s *saver) write(ctx context.Context, to io.Writer, info api.BackupInfo) error {
	p := s.plan
	w, err := newWriter(to, api.Backup{BackupInfo: info, Switches: p.Switches, DataLoss: p.DataLoss, KeptData: p.KeptData})
	if err != nil {
		return err
	}
	var barred map[collection]bool
	reads, ctx := errgroup.WithContext(ctx)
	reads.Go(func() error {
		barred = forbidden(ctx, s.Clusters, s.whole)
		return nil
	})
	reads.Go(func() error { return s.saveSurvivors(ctx, w) })
	reads.Go(func() error { return cmp.Or(s.saveWhole(ctx, w, s.whole), s.saveWhole(ctx, w, s.partitionedPods())) })
	if err := reads.Wait(); err != nil {
		return err
	}
	for _, line := range s.unsaved {
		if err := w.write(line); err != nil {
			return err
		}
	}
	s.settleCoverage(barred)
	return w.close()
}

func (s *saver) saveWhole(ctx context.Context, w *writer, refs []api.Ref) error {
	doomed := map[api.Scope]bool{}
	for _, ref := range refs {
		if ref.GroupKind() == api.NamespaceKind {
			doomed[api.Scope{Context: ref.Context, Namespace: ref.Name}] = true
		}
	}
	return reader{
		Clusters: s.Clusters,
		mayList: func(in collection) bool {
			return !isSecret(in) || doomed[api.Scope{Context: in.Context, Namespace: in.Namespace}]
		},
		found: func(ref api.Ref, object []byte, head identity) error {
			switch {
			case head.Metadata.UID != ref.UID: // the one that was planned has gone, and this one is not deleted
				return nil
			case !s.encrypted && holdsSecret(object):
				s.leaveOut(ref, needsEncryption)
				return nil
			case head.Kind == "": // as in a list of a built-in type
				object = fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q,%s`, ref.APIVersion, ref.Kind, bytes.TrimSpace(object)[1:])
			}
			s.noteSaved(ref, object)
			return w.write(api.BackupLine{Ref: ref, Parent: s.entries[ref.ID()].Parent, Object: object})
		},
		failed: s.unreadable,
	}.read(ctx, refs)
}

func (s *saver) noteSaved(ref api.Ref, object []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.saved = append(s.saved, ref.ID().UID)
	if ref.GroupKind() == statefulSetKind && heldRevision(object) != "" {
		s.partitioned[ref.UID] = true
	}
}

// partitionedPods returns the Pods that have to come back as they were: new ones would jump to the new template.
func (s *saver) partitionedPods() (pods []api.Ref) {
	for _, e := range s.plan.Objects {
		if s.partitioned[e.Controller] && e.GroupKind() == podKind && e.AtRisk() {
			pods = append(pods, e.Ref)
		}
	}
	return pods
}

// unreadable passes over what the caller may not read. Any other failure is that of the backup.
func (s *saver) unreadable(refs []api.Ref, err error) error {
	if !apierrors.IsForbidden(err) {
		return fmt.Errorf("cannot read %s: %w", refs[0], err)
	}
	for _, ref := range refs {
		s.leaveOut(ref, "you were not allowed to read it")
	}
	return nil
}

func (s *saver) settleCoverage(barred map[collection]bool) {
	c := &s.coverage
	c.Encrypted, c.Data = s.encrypted, s.plan.LosesData()
	c.Servers = slices.ContainsFunc(s.plan.DataLoss, func(loss api.Loss) bool { return !loss.IsData() })
	unadopted, emptied := map[api.ID]bool{}, map[api.ID]bool{}
	for _, kept := range s.plan.KeptData {
		unadopted[kept.Object.ID()] = !adopts(kept)
	}
	for _, loss := range s.plan.DataLoss {
		id := loss.Object.ID()
		emptied[id] = emptied[id] || loss.IsData()
		if holder := s.entries[id]; holder != nil && holder.Parent != nil && holder.GroupKind() == volumeKind {
			emptied[*holder.Parent] = true // its claim
		}
	}
	saved, anyReturns := sets.New(s.saved...), false
	for _, ref := range s.whole {
		if barred[collectionOf(ref)] || unadopted[ref.ID()] || isGroupSnapshot(ref) {
			c.Others++
		} else if saved.Has(ref.ID().UID) && !emptied[ref.ID()] {
			anyReturns = true
		}
	}
	c.Nothing = !anyReturns && (c.Data || c.Secrets+c.Others > 0)
}
