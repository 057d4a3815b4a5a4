package cluster

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"k8s.io/cli-runtime/pkg/resource"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// readManifests reads -f and -k once, for all contexts.
func readManifests(t Targets) ([]*resource.Info, error) {
	if !t.FromFiles() {
		return nil, nil
	}
	builder := resource.NewLocalBuilder().Unstructured().LabelSelectorParam(t.LabelSelector).Flatten()
	files := t.Files
	files.Filenames = slices.DeleteFunc(slices.Clone(files.Filenames), func(name string) bool { return name == "-" })
	for _, name := range files.Filenames {
		if err := checkSizes(name, files.Recursive); err != nil {
			return nil, err
		}
	}
	if len(files.Filenames) < len(t.Files.Filenames) {
		// Read before parsing, so that too much is refused at once.
		input, err := plan.ReadText(os.Stdin)
		if err != nil {
			return nil, fmt.Errorf("cannot read standard input: %w", err)
		}
		builder.Stream(bytes.NewReader(input), "standard input")
	}
	infos, err := builder.FilenameParam(false, &files).Do().Infos()
	switch {
	case err != nil:
		return nil, withoutContent(err)
	case len(infos) == 0 && t.LabelSelector == "":
		return nil, errors.New("the manifests hold no objects")
	}
	return infos, nil
}

// checkSizes refuses a manifest past the limit. What cannot be read at all is for the builder to report.
func checkSizes(root string, recursive bool) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() && path != root && !recursive {
			return filepath.SkipDir
		}
		read := path == root || slices.Contains(resource.FileExtensions, filepath.Ext(path))
		if info, err := os.Stat(path); err == nil && read && info.Size() > plan.MaxFileSize {
			return fmt.Errorf("cannot read %s: %w", path, plan.ErrTooLarge)
		}
		return nil
	})
}

// quotedDocument is how the decoder quotes a whole document, Secret or not, when it lacks a kind or a version.
var quotedDocument = regexp.MustCompile(`(?s)( is missing) in '.*`)

func withoutContent(err error) error {
	return errors.New(quotedDocument.ReplaceAllString(err.Error(), "$1"))
}
