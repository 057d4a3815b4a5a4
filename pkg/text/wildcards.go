package text

import (
	"regexp"
	"strings"
	"sync"
)

// Wildcards are the characters that are special in one kind of pattern, out of * ? [ and {.
// Unlike in path.Match, * also spans slashes, which the names of contexts, servers and finalizers hold.
type Wildcards string

// meanings turns each wildcard, as regexp.QuoteMeta leaves it, into a regular expression.
var meanings = map[rune][]string{
	'*': {`\*`, ".*"},
	'?': {`\?`, "."},
	'[': {`\[!`, "[^", `\[`, "[", `\]`, "]"},
	'{': {`\{`, "(?:", `\}`, ")", ",", "|"},
}

type pattern struct {
	wildcards Wildcards
	text      string
}

var compiled sync.Map // from a pattern to its *regexp.Regexp, which is nil if it is not valid

// Match reports whether a name fits a pattern. One that is not valid fits none.
func (w Wildcards) Match(pattern, name string) bool {
	first := strings.IndexAny(pattern, string(w))
	if first < 0 {
		return pattern == name
	}
	if !strings.HasPrefix(name, pattern[:first]) || !strings.HasSuffix(name, pattern[strings.LastIndexAny(pattern, "*?[]{}")+1:]) {
		return false // as for nearly every name, with no need to compile the pattern
	}
	expression := w.compile(pattern)
	return expression != nil && expression.MatchString(name)
}

// Valid reports whether a pattern's brackets and braces pair up.
func (w Wildcards) Valid(pattern string) bool { return w.compile(pattern) != nil }

func (w Wildcards) compile(text string) *regexp.Regexp {
	if known, found := compiled.Load(pattern{w, text}); found {
		return known.(*regexp.Regexp)
	}
	var replacements []string
	for _, wildcard := range w {
		replacements = append(replacements, meanings[wildcard]...)
	}
	expression, _ := regexp.Compile("^(?:" + strings.NewReplacer(replacements...).Replace(regexp.QuoteMeta(text)) + ")$")
	compiled.Store(pattern{w, text}, expression)
	return expression
}
