package plan

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Ref names an object in a cluster. One that was not seen has no UID.
type Ref struct {
	Context    string    `json:"context"`
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	Resource   string    `json:"resource,omitempty"`
	Namespace  string    `json:"namespace,omitempty"`
	Name       string    `json:"name"`
	UID        types.UID `json:"uid,omitempty"`
}

// ID is the least that identifies an object.
type ID struct {
	Context string    `json:"context"`
	UID     types.UID `json:"uid"`
}

// ID identifies the object: by its UID or, where it has none, by its name.
func (r Ref) ID() ID {
	if r.UID == "" {
		return ID{r.Context, types.UID(r.GroupKind().String() + "/" + r.Namespace + "/" + r.Name)}
	}
	return ID{r.Context, r.UID}
}

// GroupKind is the object's kind, whatever its version.
func (r Ref) GroupKind() schema.GroupKind { return KindOf(r.APIVersion, r.Kind) }

// GroupVersionResource is the collection that serves the object.
func (r Ref) GroupVersionResource() schema.GroupVersionResource {
	return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupVersion().WithResource(r.Resource)
}

// KindOf reads the apiVersion and kind fields of a reference.
func KindOf(apiVersion, kind string) schema.GroupKind {
	return schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind()
}

// String is the object's short name for a message: Kind/name.
func (r Ref) String() string { return Text(r.Kind + "/" + r.Name) }

// Argument is the object as kubectl takes it: deployment.apps/web.
func (r Ref) Argument() string { return strings.ToLower(r.GroupKind().String()) + "/" + r.Name }

// Command is a kubectl command on the object, safe to paste into a shell:
// Command("cascade delete", "--yes") or Command("annotate", "key-").
func (r Ref) Command(verb string, arguments ...string) string {
	words := append(strings.Fields("kubectl "+verb), r.Argument())
	words = append(words, arguments...)
	if r.Namespace != "" {
		words = append(words, "-n", r.Namespace)
	}
	if r.Context != "" {
		words = append(words, "--context", r.Context)
	}
	return Shell(words...)
}

var plainWord = regexp.MustCompile(`^[\w@%+:,./-][\w@%+=:,./-]*$`)

// Shell joins words into one line that a POSIX shell splits into the same words.
func Shell(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case plainWord.MatchString(word):
			quoted[i] = word
		case Text(word) == word:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = "$'" + escapeBytes(word) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func escapeBytes(word string) string {
	var out strings.Builder
	for _, b := range []byte(word) {
		if b < ' ' || b > '~' || b == '\'' || b == '\\' || b == '!' {
			fmt.Fprintf(&out, `\%03o`, b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// Text spells out every character that a terminal would act on rather than show.
func Text(text string) string {
	hidden := func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }
	if !strings.ContainsFunc(text, hidden) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if hidden(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Some lists the first few of names, and counts the rest.
func Some(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

// Count is a number with its noun: "1 Pod", "3 NetworkPolicies".
func Count(n int, noun string) string {
	switch {
	case n == 1 || strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss"):
	case strings.HasSuffix(noun, "ss"):
		noun += "es"
	case strings.HasSuffix(noun, "y") && !strings.HasSuffix(noun, "ay") && !strings.HasSuffix(noun, "ey"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
