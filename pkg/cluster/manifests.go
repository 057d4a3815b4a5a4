package cluster

import (
	"bytes"
	"context"
	"encoding/json"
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
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// readManifests reads -f and -k once, for all contexts. It opens the files itself, since
// cli-runtime would read a pipe or a URL without a limit, and quote a Secret in an error.
func readManifests(ctx context.Context, t Targets) (infos []*resource.Info, err error) {
	switch {
	case !t.FromFiles():
		return nil, nil
	case t.Files.Kustomize != "" && (len(t.Files.Filenames) > 0 || t.Files.Recursive):
		return nil, errors.New("-k cannot be used with -f or -R")
	case t.Files.Kustomize != "":
		infos, err = parse(t, t.Files.Kustomize, func(b *resource.Builder) { b.FilenameParam(false, &t.Files) })
	default:
		infos, err = readFiles(ctx, t)
	}
	if err == nil && len(infos) == 0 && t.LabelSelector == "" {
		return nil, errors.New("the manifests hold no objects")
	}
	return infos, err
}

// ReadManifests reads what is about to be deployed: a file, stdin, a kustomization's folder, or all that is under any other folder.
func ReadManifests(ctx context.Context, path string, stdin io.Reader) (manifests []api.Manifest, err error) {
	from := Targets{Stdin: stdin, Files: resource.FilenameOptions{Filenames: []string{path}, Recursive: true}}
	for _, name := range []string{"kustomization.yaml", "kustomization.yml", "Kustomization"} {
		if _, err := os.Stat(filepath.Join(path, name)); err == nil {
			from.Files = resource.FilenameOptions{Kustomize: path}
		}
	}
	if _, err := os.Stat(filepath.Join(path, "Chart.yaml")); err == nil {
		return nil, fmt.Errorf("%s is a chart: render it with `helm template`", path)
	}
	infos, err := readManifests(ctx, from)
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

func readFiles(ctx context.Context, t Targets) (infos []*resource.Info, err error) {
	names, err := expand(t.Files)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		shown, content, err := open(ctx, name, t.Stdin)
		if err == nil && bareCarriageReturn.Match(content) {
			err = errors.New("a line ends in a bare carriage return, which would hide the documents after it: save it with LF or CRLF")
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", shown, err)
		}
		more, err := parse(t, shown, func(b *resource.Builder) { b.Stream(bytes.NewReader(content), shown) })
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

func parse(t Targets, name string, input func(*resource.Builder)) ([]*resource.Info, error) {
	if _, err := labels.Parse(t.LabelSelector); err != nil {
		return nil, err
	}
	builder := resource.NewLocalBuilder().Unstructured().LabelSelectorParam(t.LabelSelector).Schema(stringNames{}).Flatten()
	input(builder)
	infos, err := builder.Do().Infos()
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %s", name, causeOf(err))
	}
	return infos, nil
}

// stringNames refuses a document such as one with `namespace: 2024`. The builder would take
// that value for an empty one, and so use the context's namespace.
type stringNames struct {
	Metadata struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace"`
	} `json:"metadata"`
	Items []stringNames `json:"items"`
}

func (names stringNames) ValidateBytes(document []byte) error {
	return json.Unmarshal(document, &names)
}

// parserErrors are the parts of the parsers' messages that are safe to show. The rest may quote a Secret's value.
var parserErrors = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile(`yaml: unknown anchor`), "a value starts with *, so it needs quotes"},
	{regexp.MustCompile(`invalid map key|unsupported map key`), "a value starts with {{, so it needs quotes, or its template was not rendered"},
	{regexp.MustCompile(`yaml: cannot decode`), "a value does not fit its !! tag"},
	{regexp.MustCompile(`invalid literal source`), "a generator's literal is not KEY=VALUE"},
	{regexp.MustCompile(`invalid Yaml document separator`), "text follows a --- on its line"},
	{regexp.MustCompile(`yaml: line (\d+): ((?:did not|could not|found|mapping|block) [a-zA-Z',:<>\[\]{} -]+)`), "in line $1 of a document: $2"},
	{regexp.MustCompile(`Object '(\w+)' is missing`), "a document's $1 is missing"},
	{regexp.MustCompile(`cannot unmarshal (\w+) into Go struct field \S*metadata\.(name|namespace) `), "metadata.$2 is a $1, not a string: put it in quotes"},
	{regexp.MustCompile(`cannot unmarshal (\w+) into Go struct field (\S+)`), "$2 must not be a $1"},
	{regexp.MustCompile(`cannot unmarshal (\w+) into`), "a $1 stands where an object belongs"},
	{regexp.MustCompile(`unknown field "[\w.-]+"|unable to find one of .* in directory '[^']*'|\S+: (no such file or directory|permission denied)|must be a directory`), "$0"},
	{regexp.MustCompile(`invalid character|unexpected EOF|unexpected end of JSON`), "it is not valid JSON"},
}

func causeOf(err error) string {
	message := err.Error()
	for _, known := range parserErrors {
		if match := known.pattern.FindStringSubmatchIndex(message); match != nil {
			return string(known.pattern.ExpandString(nil, known.cause, message, match))
		}
	}
	return "it is not a valid manifest or kustomization. The parser's message is left out, since it may quote a Secret: kubectl create --dry-run=client shows it"
}
