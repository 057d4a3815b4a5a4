package backup

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"filippo.io/age"
)

func sample(t testing.TB) []byte {
	t.Helper()
	content, err := os.ReadFile("testdata/backup-v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// The file is as the first release that made backups wrote it, and is never changed.
func TestTheFirstVersionStillOpens(t *testing.T) {
	c, err := Read(bytes.NewReader(sample(t)), nil)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, line := range c.Lines {
		lines = append(lines, fmt.Sprint(line.Ref.Kind, " ", line.Unsaved != "", " ", line.Survives))
	}
	slices.Sort(lines)
	want := []string{"ConfigMap false false", "ConfigMap false true", "PersistentVolumeClaim false false", "Secret true false"}
	if !slices.Equal(lines, want) || len(c.Switches) != 1 || len(c.KeptData) != 1 || len(c.Targets) != 1 || c.Clusters[0].ID == "" {
		t.Errorf("got %v, and %+v", lines, c.Backup)
	}
}

func TestNoPartOfABackupIsAccepted(t *testing.T) {
	key, err := age.GenerateX25519Identity()
	name := filepath.Join(t.TempDir(), "backup")
	if err = cmp.Or(err, writeFile(name, []age.Recipient{key.Recipient()}, func(to io.Writer) error {
		_, err := to.Write(sample(t))
		return err
	})); err != nil {
		t.Fatal(err)
	}
	encrypted, _ := os.ReadFile(name)
	for _, whole := range [][]byte{sample(t), encrypted} {
		if _, err := Read(bytes.NewReader(whole), []age.Identity{key}); err != nil {
			t.Fatal(err)
		}
		for n := 0; n < len(whole); n += 13 {
			changed := slices.Clone(whole)
			changed[n] ^= 1
			for _, damaged := range [][]byte{whole[:n], changed} {
				if _, err := Read(bytes.NewReader(damaged), []age.Identity{key}); err == nil {
					t.Fatalf("accepted with damage at byte %d", n)
				}
			}
		}
	}
}

// FuzzRead gives its input a right checksum, so that it gets past that, and has what is accepted prepared and ordered.
func FuzzRead(f *testing.F) {
	whole := sample(f)
	f.Add(whole[:bytes.LastIndex(whole, []byte(`{"sha256"`))])
	f.Fuzz(func(t *testing.T, lines []byte) {
		_, _ = Read(bytes.NewReader(lines), nil)
		c, err := Read(bytes.NewReader(fmt.Appendf(lines, `{"sha256":"%x"}`+"\n", sha256.Sum256(lines))), nil)
		u := &Undo{contents: c}
		if err != nil || u.load(t.Context()) != nil {
			return
		}
		for _, it := range slices.Concat(inWaves(u.items)...) {
			if it.saved == nil {
				continue
			}
			it.prepare()
			body, _ := it.body()
			if sent, err := parse(body); err != nil || sent.GetName() != it.Name || sent.GetNamespace() != it.Namespace || sent.GetKind() != it.Kind {
				t.Errorf("%s would be created as %s", it.Ref, body)
			}
		}
	})
}
