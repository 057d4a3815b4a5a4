package declared

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// isAny reports whether a name fits one of the patterns, in which * is any text and {a,b} either.
func isAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return fits(pattern, name) })
}

var globs sync.Map

func fits(pattern, name string) bool {
	first := strings.IndexAny(pattern, "*{")
	if first < 0 {
		return pattern == name
	}
	if !strings.HasPrefix(name, pattern[:first]) || !strings.HasSuffix(name, pattern[strings.LastIndexAny(pattern, "*{}")+1:]) {
		return false // as for nearly every name, with no need to compile the pattern
	}
	glob, found := globs.Load(pattern)
	if !found {
		// A pattern whose braces do not pair up matches nothing, and is refused when its file is checked.
		compiled, _ := compileGlob(pattern)
		glob, _ = globs.LoadOrStore(pattern, compiled)
	}
	compiled := glob.(*regexp.Regexp)
	return compiled != nil && compiled.MatchString(name)
}

func compileGlob(pattern string) (*regexp.Regexp, error) {
	return regexp.Compile("^(?:" + strings.NewReplacer(`\*`, ".*", `\{`, "(?:", `\}`, ")", ",", "|").Replace(regexp.QuoteMeta(pattern)) + ")$")
}
