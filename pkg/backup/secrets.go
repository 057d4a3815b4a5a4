package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// isSecret recognises, without reading it, a Secret and what always holds a copy of one's data, however encoded.
func isSecret(ref api.Ref) bool {
	switch kind := ref.GroupKind(); {
	case kind == secretKind, kind.Kind == "FederatedSecret", strings.HasPrefix(kind.Kind, "OAuth") && kind.Group == "oauth.openshift.io":
		return true
	case kind == configMapKind:
		return isHelmRecord(ref)
	default:
		return kind.Group == "fleet.cattle.io" && slices.Contains([]string{"Bundle", "Content"}, kind.Kind)
	}
}

func isHelmRecord(ref api.Ref) bool { return strings.HasPrefix(ref.Name, "sh.helm.release.") }

var (
	privateKey  = []byte("PRIVATE KEY-----")
	namesSecret = regexp.MustCompile(`kind[\\"']*: *[\\"']*Secret\b`)
)

// holdsSecret reports whether an object has a private key or a Secret's manifest anywhere in it: in a federation's Work, say, or in an annotation.
func holdsSecret(object []byte) bool {
	if bytes.Contains(object, privateKey) {
		return true
	}
	var value any
	return bytes.Contains(object, []byte("Secret")) && namesSecret.Match(object) && (json.Unmarshal(object, &value) != nil || embedsSecret(value))
}

func embedsSecret(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, embedsSecret)
	case map[string]any:
		isMap := func(field string) bool { _, is := value[field].(map[string]any); return is }
		return value["kind"] == secretKind.Kind && (isMap("data") || isMap("stringData")) || slices.ContainsFunc(slices.Collect(maps.Values(value)), embedsSecret)
	case string:
		return namesSecret.MatchString(value) && textEmbedsSecret(value)
	default:
		return false
	}
}

var hasData = regexp.MustCompile(`\b(data|stringData)[\\"']*:`)

// textEmbedsSecret reads YAML or JSON. Other text, such as a template, is judged by its words.
func textEmbedsSecret(text string) bool {
	for documents := yaml.NewYAMLOrJSONDecoder(strings.NewReader(text), len(text)); ; {
		var document map[string]any
		switch err := documents.Decode(&document); {
		case errors.Is(err, io.EOF):
			return false
		case err != nil:
			return hasData.MatchString(text)
		case embedsSecret(document):
			return true
		}
	}
}
