// Package manifests reads the files, folders, URLs and kustomizations that -f, -k and --prune-to name.
package manifests

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Input names manifests as kubectl's flags do.
type Input struct {
	Files         resource.FilenameOptions
	LabelSelector string
	Stdin         io.Reader // what - reads; by default the process's
}

// Read returns the objects that the input holds. It opens the files itself, since
// cli-runtime would read a pipe or a URL without a limit, and quote a Secret in an error.
func Read(ctx context.Context, from Input) (infos []*resource.Info, err error) {
	switch {
	case from.Files.Kustomize != "" && (len(from.Files.Filenames) > 0 || from.Files.Recursive):
		return nil, errors.New("-k cannot be used with -f or -R")
	case from.Files.Kustomize != "":
		infos, err = parse(from, from.Files.Kustomize, func(b *resource.Builder) { b.FilenameParam(false, &from.Files) })
	default:
		infos, err = readFiles(ctx, from)
	}
	if err == nil && len(infos) == 0 && from.LabelSelector == "" {
		return nil, errors.New("the manifests hold no objects")
	}
	return infos, err
}

// ToDeploy reads what is about to be deployed: a file, stdin, a kustomization's folder, or all that is under any other folder.
func ToDeploy(ctx context.Context, path string, stdin io.Reader) (manifests []api.Manifest, err error) {
	from := Input{Stdin: stdin, Files: resource.FilenameOptions{Filenames: []string{path}, Recursive: true}}
	for _, name := range []string{"kustomization.yaml", "kustomization.yml", "Kustomization"} {
		if _, err := os.Stat(filepath.Join(path, name)); err == nil {
			from.Files = resource.FilenameOptions{Kustomize: path}
		}
	}
	if _, err := os.Stat(filepath.Join(path, "Chart.yaml")); err == nil {
		return nil, fmt.Errorf("%s is a chart: render it with `helm template`", path)
	}
	infos, err := Read(ctx, from)
	for _, info := range infos {
		o := info.Object.(*unstructured.Unstructured)
		switch {
		case o.GetAPIVersion() == "":
			return nil, fmt.Errorf("%s holds a %s with no apiVersion", info.Source, o.GetKind())
		case o.GroupVersionKind().Group == "kustomize.config.k8s.io":
			return nil, fmt.Errorf("%s is a kustomization, and no manifest: give its folder", info.Source)
		case o.GetName() == "" && o.GetGenerateName() == "":
			return nil, fmt.Errorf("%s holds a %s with no name", info.Source, o.GetKind())
		}
		content, _ := o.MarshalJSON() // it was decoded from JSON
		manifests = append(manifests, api.Manifest{
			Kind: o.GroupVersionKind().GroupKind(), Namespace: o.GetNamespace(), Name: o.GetName(), Annotations: o.GetAnnotations(), JSON: content,
		})
	}
	return manifests, err
}

var bareCarriageReturn = regexp.MustCompile(`\r[^\r\n]`)

func readFiles(ctx context.Context, from Input) (infos []*resource.Info, err error) {
	names, err := expand(from.Files)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		shown, content, err := open(ctx, name, from.Stdin)
		if err == nil && bareCarriageReturn.Match(content) {
			err = errors.New("a line ends in a bare carriage return, which would hide the documents after it: save it with LF or CRLF")
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", shown, err)
		}
		more, err := parse(from, shown, func(b *resource.Builder) { b.Stream(bytes.NewReader(content), shown) })
		if err != nil {
			return nil, err
		}
		infos = append(infos, more...)
	}
	return infos, nil
}

// expand replaces folders and patterns by their files, as kubectl does.
func expand(files resource.FilenameOptions) (names []string, err error) {
	for _, name := range files.Filenames {
		roots := []string{name}
		if _, err := os.Stat(name); err != nil {
			if matches, _ := filepath.Glob(name); len(matches) > 0 {
				roots = matches
			}
		}
		for _, root := range roots {
			if info, err := os.Stat(root); err != nil || !info.IsDir() || root == "-" {
				names = append(names, root)
				continue
			}
			err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
				switch {
				case err != nil:
					return fmt.Errorf("cannot read %s: %w", root, err)
				case entry.IsDir() && path != "." && !files.Recursive:
					return fs.SkipDir
				case !entry.IsDir() && slices.Contains(resource.FileExtensions, filepath.Ext(path)):
					names = append(names, filepath.Join(root, path))
				}
				return nil
			})
			if err != nil {
				return nil, err
			}
		}
	}
	return names, nil
}

// open reads a file, a URL or stdin, and says how to call it.
func open(ctx context.Context, name string, stdin io.Reader) (shown string, content []byte, err error) {
	address, err := url.Parse(name)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" {
		if stdin == nil {
			stdin = os.Stdin
		}
		if content, err = text.ReadFile(name, stdin); name == "-" {
			name = "standard input"
		}
		return name, content, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, name, nil)
	if err != nil {
		return address.Redacted(), nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return address.Redacted(), nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return address.Redacted(), nil, errors.New(response.Status)
	}
	content, err = text.Read(response.Body)
	return address.Redacted(), content, err
}
