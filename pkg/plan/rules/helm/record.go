package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
)

// record is what is kept of a stored Helm release. The rest, which holds the
// release's values and Secrets, is never decoded.
type record struct {
	namespace        string
	deleted, kept    []gitops.Item
	crds             []gitops.Item // in the chart's crds folder; a record has those of no subchart
	hooks            []hook
	chartAnnotations map[string]string
}

const largestRecord = 128 << 20

// errBadRecord stands for every parser's error, since those quote their input.
var errBadRecord = errors.New("not a Helm release record")

// gzipInBase64 is how the base64 of any gzipped data begins.
const gzipInBase64 = "H4sI"

// UnmarshalText takes base64 of gzipped JSON, as a ConfigMap has it, or base64 of that, as a Secret does.
func (r *record) UnmarshalText(text []byte) error {
	var stored struct {
		Namespace, Manifest string
		Hooks               []struct {
			hook
			Manifest string
		}
		Chart struct {
			Metadata struct{ Annotations map[string]string }
			Files    []struct {
				Name string
				Data []byte
			}
		}
	}
	zipped := base64.NewDecoder(base64.StdEncoding, bytes.NewReader(text))
	if !bytes.HasPrefix(text, []byte(gzipInBase64)) {
		zipped = base64.NewDecoder(base64.StdEncoding, zipped)
	}
	unzipped, err := gzip.NewReader(zipped)
	if err != nil || json.NewDecoder(io.LimitReader(unzipped, largestRecord)).Decode(&stored) != nil {
		return errBadRecord
	}
	r.namespace, r.chartAnnotations = stored.Namespace, stored.Chart.Metadata.Annotations
	if r.deleted, r.kept, err = parse(stored.Manifest); err != nil {
		return err
	}
	for _, h := range stored.Hooks {
		plain, marked, err := parse(h.Manifest)
		if err != nil {
			return err
		}
		h.items = append(plain, marked...)
		r.hooks = append(r.hooks, h.hook)
	}
	for _, file := range stored.Chart.Files {
		if strings.HasPrefix(file.Name, "crds/") {
			plain, marked, _ := parse(string(file.Data)) // it need not be a manifest
			r.crds = slices.Concat(r.crds, plain, marked)
		}
	}
	return nil
}

// parse returns a manifest's objects, without and with a resource policy. Helm uninstalls nothing that has one, whatever its value.
func parse(documents string) (plain, marked []gitops.Item, err error) {
	for _, document := range documentSeparator.Split(documents, -1) {
		var m manifest
		switch {
		case yaml.Unmarshal([]byte(document), &m) != nil:
			return nil, nil, errBadRecord
		case m.Metadata.Annotations.Policy != nil:
			marked = append(marked, m.flatten()...)
		default:
			plain = append(plain, m.flatten()...)
		}
	}
	return plain, marked, nil
}

var documentSeparator = regexp.MustCompile(`(?m)^---`)

type manifest struct {
	APIVersion, Kind string
	Metadata         struct {
		Namespace, Name string
		Annotations     struct {
			Policy *string `json:"helm.sh/resource-policy"`
		}
	}
	Items []manifest // of a List
}

func (m manifest) flatten() (items []gitops.Item) {
	if m.Metadata.Name != "" {
		return []gitops.Item{{Kind: schema.FromAPIVersionAndKind(m.APIVersion, m.Kind), Namespace: m.Metadata.Namespace, Name: m.Metadata.Name}}
	}
	for _, inner := range m.Items {
		items = append(items, inner.flatten()...)
	}
	return items
}
