// Package backup saves what a delete is about to take, and brings it back. docs/undo.md describes the file.
package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"
	"regexp"
	"slices"
	"sync"

	"filippo.io/age"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	strictjson "sigs.k8s.io/json"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// MaxSize is the most that a backup holds.
const MaxSize = 1 << 30

// longestLine is far more than any API server stores of one object.
const longestLine = 64 << 20

var errTooLarge = fmt.Errorf("it is larger than the limit of %d GiB", MaxSize>>30)

// writer writes the lines of a backup. It is safe for concurrent use.
type writer struct {
	mutex sync.Mutex
	out   *bufio.Writer
	sum   hash.Hash
	size  int
}

func newWriter(to io.Writer, head api.Backup) (*writer, error) {
	w := &writer{out: bufio.NewWriterSize(to, 64<<10), sum: sha256.New()}
	head.APIVersion, head.Kind = api.APIVersion, "Backup"
	return w, w.add(json.Marshal(head))
}

// write adds a line. Its object has been parsed before, so that is copied as it is if it has no line break.
func (w *writer) write(document api.BackupLine) error {
	object := bytes.TrimSpace(document.Object)
	if len(object) == 0 || bytes.ContainsAny(object, "\r\n") {
		return w.add(json.Marshal(document))
	}
	document.Object = nil
	line, err := json.Marshal(document)
	return w.add(slices.Concat(bytes.TrimSuffix(line, []byte("}")), []byte(`,"object":`), object, []byte("}")), err)
}

func (w *writer) add(line []byte, err error) error {
	if err != nil {
		return err
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	const roomForEncryption = MaxSize / 1000
	if w.size += len(line) + 1; w.size > MaxSize-roomForEncryption {
		return errTooLarge
	}
	_, err = io.MultiWriter(w.out, w.sum).Write(append(line, '\n'))
	return err
}

func (w *writer) close() error {
	return cmp.Or(w.write(api.BackupLine{SHA256: hex.EncodeToString(w.sum.Sum(nil))}), w.out.Flush())
}

// Contents is a backup that has been read and checked.
type Contents struct {
	api.Backup
	Lines []api.BackupLine
}

// ErrEncrypted is the refusal of an encrypted backup for which there is no key.
var ErrEncrypted = errors.New("it is encrypted: give its private key with --identity")

func readFile(name string, keys []age.Identity) (*Contents, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxSize {
		return nil, errTooLarge
	}
	return Read(file, keys)
}

// Read reads a whole backup, and accepts it only exactly as it was written. Its errors quote none of it.
func Read(from io.Reader, keys []age.Identity) (*Contents, error) {
	plain, err := decrypt(bufio.NewReader(io.LimitReader(from, MaxSize)), keys)
	if err != nil {
		return nil, err
	}
	lines, sum := bufio.NewScanner(plain), sha256.New()
	lines.Buffer(nil, longestLine)
	lines.Split(withLineEnds)
	c, ended := &Contents{}, false
	for n := 1; lines.Scan(); n++ {
		var line api.BackupLine
		switch {
		case ended:
			return nil, errors.New("more text follows its end")
		case n == 1:
			err = c.readHead(lines.Bytes())
		case !bytes.HasSuffix(lines.Bytes(), []byte("\n")):
			return nil, errCutShort
		case json.Unmarshal(lines.Bytes(), &line) != nil:
			err = fmt.Errorf("line %d is damaged", n)
		case line.SHA256 == "":
			c.Lines = append(c.Lines, line)
		case line.SHA256 != hex.EncodeToString(sum.Sum(nil)):
			err = errors.New("it has been changed since it was written, if only in its line endings: its checksum does not match")
		default:
			ended = true
		}
		if err != nil {
			return nil, cmp.Or(damage(lines.Err()), err)
		}
		sum.Write(lines.Bytes())
	}
	if !ended || lines.Err() != nil {
		return nil, cmp.Or(damage(lines.Err()), errCutShort)
	}
	return c, c.validate()
}

var errCutShort = errors.New("it is cut short")

func damage(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("it is damaged or cut short: %w", err)
}

// withLineEnds is bufio.ScanLines, but leaves each line as it is, for the checksum.
func withLineEnds(data []byte, atEOF bool) (int, []byte, error) {
	advance, _, err := bufio.ScanLines(data, atEOF)
	if advance == 0 {
		return 0, nil, err
	}
	return advance, data[:advance], err
}

func decrypt(from *bufio.Reader, keys []age.Identity) (io.Reader, error) {
	const intro = "age-encryption.org/"
	switch start, _ := from.Peek(len(intro)); {
	case string(start) != intro:
		return from, nil
	case len(keys) == 0:
		return nil, ErrEncrypted
	}
	plain, err := age.Decrypt(from, keys...)
	if errors.As(err, new(*age.NoIdentityMatchError)) {
		return nil, errors.New("it is encrypted to another key than that of --identity")
	} else if err != nil {
		return nil, fmt.Errorf("it cannot be decrypted: %w", err)
	}
	return plain, nil
}

func (c *Contents) readHead(line []byte) error {
	switch err := json.Unmarshal(line, &c.Backup); {
	case bytes.HasPrefix(line, []byte("\ufeff")), bytes.HasPrefix(line, []byte("\xff\xfe")):
		return errors.New("it has been changed since it was written: an editor has given it a byte-order mark")
	case c.Kind == "Backup" && c.APIVersion != api.APIVersion:
		return fmt.Errorf("its version is %.40q, and this release reads %s: upgrade the plugin", c.APIVersion, api.APIVersion)
	case err != nil || c.Kind != "Backup":
		return errors.New("it is not a backup of kubectl cascade, or its first line is damaged")
	default:
		return nil
	}
}

var validID = regexp.MustCompile(`^[\w-]{1,64}$`)

// validate checks that each object is the one that its line names, so that nothing is created but what undo shows.
func (c *Contents) validate() error {
	if len(c.Clusters) == 0 || !validID.MatchString(c.ID) {
		return errors.New("it has no ID, or names no cluster")
	}
	seen := map[api.ID]bool{}
	for i, line := range c.Lines {
		ref := line.Ref
		var o identity
		switch {
		case seen[ref.ID()]:
			return fmt.Errorf("%s is in it twice", ref)
		case line.Unsaved != "":
		case !slices.ContainsFunc(c.Clusters, func(cluster api.Identity) bool { return cluster.Context == ref.Context }):
			return fmt.Errorf("line %d is in none of its clusters", i+2)
		case ref.Name == "" || ref.Resource == "" || ref.Kind == "" || strictjson.UnmarshalCaseSensitivePreserveInts(line.Object, &o) != nil ||
			o.APIVersion != ref.APIVersion || o.Kind != ref.Kind || o.Metadata.Namespace != ref.Namespace || o.Metadata.Name != ref.Name:
			return fmt.Errorf("line %d does not hold the object that it names", i+2)
		}
		seen[ref.ID()] = true
	}
	return nil
}

// identity is the little of an object that has to be read in order to save it.
type identity struct {
	metav1.TypeMeta
	Metadata struct {
		Namespace       string                  `json:"namespace,omitempty"`
		Name            string                  `json:"name"`
		UID             types.UID               `json:"uid,omitempty"`
		OwnerReferences []metav1.OwnerReference `json:"ownerReferences,omitempty"`
	} `json:"metadata"`
}

// Continue adds the backup that a delete made before it was resumed. Its version of an object is the one from before any edit.
func (c *Contents) Continue(first *Contents) {
	saved := map[api.ID]bool{}
	for _, line := range c.Lines {
		saved[line.Ref.ID()] = line.Unsaved == "" && !line.Survives
	}
	lines := slices.DeleteFunc(first.Lines, func(line api.BackupLine) bool { return line.Unsaved != "" && saved[line.Ref.ID()] })
	earlier := map[api.ID]bool{}
	for _, line := range lines {
		earlier[line.Ref.ID()] = true
	}
	c.Lines = append(lines, slices.DeleteFunc(c.Lines, func(line api.BackupLine) bool { return earlier[line.Ref.ID()] })...)
	c.Switches, c.DataLoss, c.KeptData = append(first.Switches, c.Switches...), append(first.DataLoss, c.DataLoss...), append(first.KeptData, c.KeptData...)
	c.Clusters, c.Targets, c.Continues = append(first.Clusters, c.Clusters...), first.Targets, first.Continues
}
