package gitops

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

// record is what is kept of a stored Helm release. The rest, which holds the
// release's values and Secrets, is never decoded.
type record struct {
	deleted, kept []item
	hooked        bool   // it has a pre-delete or post-delete hook
	fleetKeeps    string // Fleet's keepResources when it was deployed: "true", "false" or nothing
}

const largestRecord = 128 << 20

// errBadRecord stands for every parser's error, since those quote their input.
var errBadRecord = errors.New("not a Helm release record")

// UnmarshalText takes a Secret's value: base64, twice, of gzipped JSON.
func (r *record) UnmarshalText(text []byte) error {
	var stored struct {
		Manifest string
		Hooks    []struct{ Events []string }
		Chart    struct {
			Metadata struct {
				Annotations struct {
					Keep string `json:"fleet.cattle.io/keep-resources"`
				}
			}
		}
	}
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, base64.NewDecoder(base64.StdEncoding, bytes.NewReader(text))))
	if err != nil || json.NewDecoder(io.LimitReader(unzipped, largestRecord)).Decode(&stored) != nil {
		return errBadRecord
	}
	r.fleetKeeps = stored.Chart.Metadata.Annotations.Keep
	for _, hook := range stored.Hooks {
		r.hooked = r.hooked || slices.Contains(hook.Events, "pre-delete") || slices.Contains(hook.Events, "post-delete")
	}
	for _, document := range documentSeparator.Split(stored.Manifest, -1) {
		var m manifest
		if yaml.Unmarshal([]byte(document), &m) != nil {
			return errBadRecord
		}
		// Helm deletes nothing that has a policy, whatever its value.
		if m.Metadata.Annotations.Policy != nil {
			r.kept = append(r.kept, m.flatten()...)
		} else {
			r.deleted = append(r.deleted, m.flatten()...)
		}
	}
	return nil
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

func (m manifest) flatten() (items []item) {
	if m.Metadata.Name != "" {
		return []item{{schema.FromAPIVersionAndKind(m.APIVersion, m.Kind), m.Metadata.Namespace, m.Metadata.Name}}
	}
	for _, inner := range m.Items {
		items = append(items, inner.flatten()...)
	}
	return items
}
