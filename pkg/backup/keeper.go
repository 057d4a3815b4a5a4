package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// Keeper makes the backup of a delete.
type Keeper struct {
	Clusters *cluster.Clusters
	// Store has an empty Dir for a user with no state folder.
	Store Store
	// File is where the user wants the backup, if not in the store.
	File       string
	Recipients []age.Recipient
}

// Made is the backup of one delete.
type Made struct {
	api.Listing
	// Earlier says that the delete is resumed, and keeps the backup that it had.
	Earlier bool
}

// Foresee says what a backup of the plan would cover. It reads what Save would, and writes nothing.
func (k Keeper) Foresee(ctx context.Context, p *api.Plan) (api.Coverage, error) {
	first := k.firstBackup(p)
	s := newSaver(k.Clusters, p, len(k.Recipients) > 0, first.Saved)
	err := s.write(ctx, io.Discard, api.BackupInfo{})
	return combined(first, s.coverage, p), err
}

// Save writes the backup of a plan that is about to be run. A resumed delete keeps its first backup, and saves only what that lacks.
func (k Keeper) Save(ctx context.Context, p *api.Plan) (Made, error) {
	first, now := k.firstBackup(p), time.Now()
	s := newSaver(k.Clusters, p, len(k.Recipients) > 0, first.Saved)
	if first.ID != "" && len(s.whole) == 0 {
		return Made{first.Listing, true}, nil
	}
	next := pending{TargetUIDs: append(first.TargetUIDs, targetUIDs(p)...)}
	next.BackupInfo = api.BackupInfo{ID: newID(now), Created: now.UTC(), Continues: first.ID}
	for _, c := range p.Clusters {
		next.Clusters = append(next.Clusters, api.Identity{Context: c.Context, Server: c.Server, ID: c.ID})
	}
	for _, request := range p.Requests {
		if request.IsTarget() {
			next.Targets = append(next.Targets, request.AsNamed())
		}
	}
	unlisted := k.Store.prepare()
	name, err := k.fileFor(next.ID, first, unlisted)
	if errors.Is(err, fs.ErrExist) && hasBegun(p) { // as when a job is retried on another machine
		return Made{api.Listing{Coverage: api.Coverage{File: k.File, Late: true}}, true}, nil
	}
	if err == nil {
		err = writeFile(name, k.Recipients, func(to io.Writer) error { return s.write(ctx, to, next.BackupInfo) })
	}
	if err != nil {
		return Made{}, err
	}
	next.Coverage, next.Saved = combined(first, s.coverage, p), append(first.Saved, s.saved...)
	if next.File = name; unlisted == nil {
		unlisted = k.Store.record(next)
		k.Store.prune(next.ID, first.ID)
	}
	if unlisted != nil && k.File == "" {
		return Made{}, unlisted
	}
	return Made{Listing: next.Listing}, nil
}

func (s Store) prepare() error {
	if s.Dir == "" {
		return errors.New("there is no state folder: set XDG_STATE_HOME")
	}
	return os.MkdirAll(s.Dir, 0o700)
}

// fileFor chooses a new backup's file. One that holds something is never replaced.
func (k Keeper) fileFor(id string, first pending, noStore error) (string, error) {
	if k.File == "" || first.ID != "" {
		extension := ".jsonl"
		if len(k.Recipients) > 0 {
			extension += ".age"
		}
		return k.Store.path(id, extension), noStore
	}
	switch info, err := os.Lstat(k.File); {
	case err != nil:
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is no ordinary file", k.File)
	case info.Size() > 0:
		return "", fmt.Errorf("%s is never overwritten: %w", k.File, fs.ErrExist)
	}
	return filepath.Abs(k.File)
}

// firstBackup finds the backup that this delete made before it was stopped, unless the user now wants another file.
func (k Keeper) firstBackup(p *api.Plan) pending {
	targets := sets.New(targetUIDs(p)...)
	named, _ := filepath.Abs(k.File)
	for earlier := range newestFirst[pending](k.Store, ".pending") {
		same := targets.HasAny(earlier.TargetUIDs...)
		if len(targets) == 0 { // they have gone, and the rest of their cascade is followed
			saved := sets.New(earlier.Saved...)
			same = slices.ContainsFunc(p.Objects, func(e api.Entry) bool { return saved.Has(e.ID().UID) })
		}
		if same && exists(earlier.File) && (k.File == "" || named == earlier.File || earlier.Continues != "" && exists(named)) {
			return earlier
		}
	}
	return pending{}
}

func targetUIDs(p *api.Plan) (uids []types.UID) {
	for _, request := range p.Requests {
		if request.IsTarget() {
			uids = append(uids, request.Object.ID().UID)
		}
	}
	return uids
}

func hasBegun(p *api.Plan) bool {
	return len(targetUIDs(p)) == 0 || slices.ContainsFunc(p.Requests, func(request api.Request) bool { return request.Underway })
}

func combined(first pending, next api.Coverage, p *api.Plan) api.Coverage {
	next.Late = first.Late || first.ID == "" && hasBegun(p)
	next.Encrypted, next.Data, next.Servers = next.Encrypted || first.Encrypted, next.Data || first.Data, next.Servers || first.Servers
	next.Nothing = next.Nothing && (first.Nothing || first.ID == "")
	next.Secrets, next.Others = max(next.Secrets, first.Secrets), max(next.Others, first.Others)
	return next
}

// Settle deals with a backup once its delete has ended. One of which nothing was deleted is removed.
func (k Keeper) Settle(made Made, result api.Result) {
	switch {
	case !result.Underway && !made.Earlier:
		for _, name := range []string{made.File, k.Store.path(made.ID, ".json"), k.Store.path(made.ID, ".pending")} {
			_ = os.Remove(name) // what is left is pruned in time
		}
	case result.Outcome == api.AllGone:
		k.Store.Close(made.ID)
		k.Store.Close(made.Continues)
	}
}
