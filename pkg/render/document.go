package render

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// JSON and YAML both allow characters that a terminal would act on. These writers escape those too.

func writeJSON[T any](out io.Writer, document T, indent string) error {
	encoder := json.NewEncoder(inert{out, func(r rune) (escaped []byte) {
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
		return escaped
	}})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(document)
}

// writeYAML goes by way of JSON, so that the two have the same fields in the same order.
// It writes long lists in parts, since the YAML encoder holds on to all that it has written.
func writeYAML(out io.Writer, p *api.Plan) error {
	whole, err := json.Marshal(p)
	fields := json.NewDecoder(bytes.NewReader(whole))
	for _, _ = fields.Token(); err == nil && fields.More(); { // it was just encoded, so it decodes
		var value json.RawMessage
		var items []json.RawMessage
		key, _ := fields.Token()
		if _ = fields.Decode(&value); json.Unmarshal(value, &items) != nil || len(items) == 0 {
			err = writeAsYAML(out, map[string]json.RawMessage{fmt.Sprint(key): value})
			continue
		}
		_, err = fmt.Fprint(out, key, ":\n")
		for part := range slices.Chunk(items, 20) {
			err = cmp.Or(err, writeAsYAML(out, part))
		}
	}
	return err
}

func writeAsYAML[T any](out io.Writer, value T) error {
	escape := func(r rune) []byte { return fmt.Appendf(nil, `\U%08x`, r) }
	var asJSON, asYAML bytes.Buffer
	var document yaml.Node
	if err := errors.Join(json.NewEncoder(inert{&asJSON, escape}).Encode(value), yaml.Unmarshal(asJSON.Bytes(), &document)); err != nil {
		return err
	}
	useBlockStyle(&document)
	encoder := yaml.NewEncoder(&asYAML)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := errors.Join(encoder.Encode(&document), encoder.Close()); err != nil {
		return err
	}
	_, err := inert{out, escape}.Write(asYAML.Bytes())
	return err
}

// notAWord matches what a reader of YAML 1.1, such as kubectl, might take for a number or a boolean.
var notAWord = regexp.MustCompile(`(?i)^([^a-z]|(y|n|yes|no|on|off)$)`)

// useBlockStyle leaves quotes on a string that may need an escape.
func useBlockStyle(node *yaml.Node) {
	if text.Escape(node.Value) == node.Value && !notAWord.MatchString(node.Value) {
		node.Style = 0
	}
	for _, child := range node.Content {
		useBlockStyle(child)
	}
}

// inert escapes what is neither ASCII nor printable. Each write must hold whole characters.
type inert struct {
	out    io.Writer
	escape func(rune) []byte
}

func (w inert) Write(document []byte) (int, error) {
	for rest := document; ; {
		i := bytes.IndexFunc(rest, func(r rune) bool { return r > '~' && !unicode.IsPrint(r) })
		if i < 0 {
			_, err := w.out.Write(rest)
			return len(document), err
		}
		r, size := utf8.DecodeRune(rest[i:])
		if _, err := w.out.Write(append(rest[:i:i], w.escape(r)...)); err != nil {
			return 0, err
		}
		rest = rest[i+size:]
	}
}
