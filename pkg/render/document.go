package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// writeJSON also escapes what JSON allows but a terminal would act on.
func writeJSON[T any](out io.Writer, document T, indent string) error {
	encoder := json.NewEncoder(inert{out})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(document)
}

type inert struct{ out io.Writer }

func (w inert) Write(document []byte) (int, error) {
	for text := document; ; {
		i := bytes.IndexFunc(text, func(r rune) bool { return r > '~' && !unicode.IsPrint(r) })
		if i < 0 {
			_, err := w.out.Write(text)
			return len(document), err
		}
		r, size := utf8.DecodeRune(text[i:])
		escaped := text[:i:i]
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
		if _, err := w.out.Write(escaped); err != nil {
			return 0, err
		}
		text = text[i+size:]
	}
}

// writeYAML rewrites indented JSON, in which each line is one member, as block YAML.
// sigs.k8s.io/yaml takes several times as long, and allocates 40 kB for each object.
func writeYAML(out *page, p *plan.Plan) error {
	document, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	itemStarts := false // the last line opened a mapping in a list
	for line := range strings.Lines(string(document)) {
		member := strings.TrimLeft(line, " ")
		indent := line[:max(len(line)-len(member)-2, 0)]
		member = strings.TrimRight(member, ",\n")
		if member[0] != '"' {
			itemStarts = member == "{" && indent != ""
			continue
		}
		first, _ := strconv.QuotedPrefix(member)
		value, isPair := strings.CutPrefix(member[len(first):], ": ")
		if itemStarts {
			indent, itemStarts = indent[2:]+"- ", false
		}
		switch {
		case !isPair:
			out.line(indent, "- ", scalar(first))
		case value == "{" || value == "[":
			out.line(indent, scalar(first), ":")
		default:
			out.line(indent, scalar(first), ": ", scalar(value))
		}
	}
	return nil
}

var (
	bare    = regexp.MustCompile(`^"[A-Za-z][\w./-]*"$`)
	keyword = regexp.MustCompile(`(?i)^"(y|n|yes|no|on|off|true|false|null)"$`)
)

func scalar(value string) string {
	if bare.MatchString(value) && !keyword.MatchString(value) {
		return value[1 : len(value)-1]
	}
	if text, err := strconv.Unquote(value); err == nil {
		return strconv.Quote(text) // Go's escapes are all YAML's too
	}
	return value
}
