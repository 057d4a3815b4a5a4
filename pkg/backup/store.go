package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"filippo.io/age"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Store is the user's folder of backups. For each, it has ID.json, which lists it, and ID.jsonl or ID.jsonl.age, unless
// the user named another file. While the delete may still be resumed, it also has ID.pending.
type Store struct{ Dir string }

// keptFor is how long the store keeps a backup.
const keptFor = 7 * 24 * time.Hour

// DefaultStore is in the user's state folder.
func DefaultStore() (Store, error) {
	state := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(state) {
		home, err := os.UserHomeDir()
		if err != nil {
			return Store{}, err
		}
		state = filepath.Join(home, ".local", "state")
	}
	return Store{filepath.Join(state, "kubectl-cascade", "backups")}, nil
}

// pending is what a resumed delete needs to know of its first backup.
type pending struct {
	api.Listing
	TargetUIDs, Saved []types.UID
}

// All yields the backups whose files still exist, the newest first. A listing names every target, so each is read only when its turn comes.
func (s Store) All() iter.Seq[api.Listing] {
	return func(yield func(api.Listing) bool) {
		for listing := range newestFirst[api.Listing](s, ".json") {
			if exists(listing.File) && !yield(listing) {
				return
			}
		}
	}
}

// FileOf returns the file of the backup that has an ID, if that is still there.
func (s Store) FileOf(id string) (file string, found bool) {
	if !validID.MatchString(id) {
		return "", false
	}
	listing, found := readDocument[api.Listing](s.path(id, ".json"))
	return listing.File, found && exists(listing.File)
}

// Open reads a backup's file, with those that its delete made before it was resumed.
func (s Store) Open(file string, keys []age.Identity) (*Contents, error) {
	contents, err := readFile(file, keys)
	for read := map[string]bool{}; err == nil && contents.Continues != ""; {
		id := contents.Continues
		earlier, found := s.FileOf(id)
		if !found || read[id] { // a circle of backups has to end
			return nil, fmt.Errorf("cannot use %s: it continues the backup %s, which is no longer there", file, text.Escape(id))
		}
		file, read[id] = earlier, true
		var first *Contents
		if first, err = readFile(file, keys); err == nil {
			contents.Continue(first)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", file, err)
	}
	return contents, nil
}

// newestFirst passes over a file that cannot be read, as another process may be removing it.
func newestFirst[T api.Listing | pending](s Store, extension string) iter.Seq[T] {
	return func(yield func(T) bool) {
		entries, _ := os.ReadDir(s.Dir) // sorted by name, and so by age
		for _, entry := range slices.Backward(entries) {
			if filepath.Ext(entry.Name()) != extension {
				continue
			}
			if document, found := readDocument[T](filepath.Join(s.Dir, entry.Name())); found && !yield(document) {
				return
			}
		}
	}
}

func readDocument[T api.Listing | pending](name string) (document T, found bool) {
	content, err := os.ReadFile(name)
	found = err == nil && json.Unmarshal(content, &document) == nil
	return document, found
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func (s Store) path(id, extension string) string { return filepath.Join(s.Dir, id+extension) }

func (s Store) record(p pending) error {
	listing, _ := json.Marshal(p.Listing) // plain data always encodes
	whole, _ := json.Marshal(p)
	return errors.Join(os.WriteFile(s.path(p.ID, ".json"), listing, 0o600), os.WriteFile(s.path(p.ID, ".pending"), whole, 0o600))
}

// Close notes that a backup's delete is over, or has been undone: a later one of the same objects is another delete.
func (s Store) Close(id string) { _ = os.Remove(s.path(id, ".pending")) }

var storedName = regexp.MustCompile(`^(\d{8}-\d{6}-[a-z0-9]{4})\.`)

// newID ends in the microsecond, in base 36, so that IDs sort by age.
func newID(now time.Time) string {
	return fmt.Sprintf("%s-%04s", now.UTC().Format("20060102-150405"), strconv.FormatInt(int64(now.Nanosecond()/1000), 36))
}

// prune removes the backups that are too old, and then the oldest until the rest fits. It spares those that are named, and every file that is not its own.
func (s Store) prune(spared ...string) {
	entries, _ := os.ReadDir(s.Dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && storedName.MatchString(entry.Name()) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	total, doomed := int64(0), map[string]bool{}
	idOf := func(file fs.FileInfo) string { return storedName.FindStringSubmatch(file.Name())[1] }
	for _, file := range files {
		if total += file.Size(); total > MaxSize || time.Since(file.ModTime()) > keptFor {
			doomed[idOf(file)] = !slices.Contains(spared, idOf(file))
		}
	}
	for _, file := range files {
		if doomed[idOf(file)] {
			_ = os.Remove(filepath.Join(s.Dir, file.Name())) // the next delete tries again
		}
	}
}

// writeFile makes a file that only its owner can read. The file has its name only once it is whole and on disk.
func writeFile(name string, recipients []age.Recipient, fill func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if len(recipients) == 0 {
		err = fill(file)
	} else {
		var encrypted io.WriteCloser
		if encrypted, err = age.Encrypt(file, recipients...); err == nil {
			err = cmp.Or(fill(encrypted), encrypted.Close())
		}
	}
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}
