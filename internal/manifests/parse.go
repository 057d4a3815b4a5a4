package manifests

import (
	"encoding/json"
	"fmt"
	"regexp"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/cli-runtime/pkg/resource"
)

func parse(from Input, name string, input func(*resource.Builder)) ([]*resource.Info, error) {
	if _, err := labels.Parse(from.LabelSelector); err != nil {
		return nil, err
	}
	builder := resource.NewLocalBuilder().Unstructured().LabelSelectorParam(from.LabelSelector).Schema(stringNames{}).Flatten()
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
