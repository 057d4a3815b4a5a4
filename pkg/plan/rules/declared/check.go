package declared

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/client-go/util/jsonpath"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// mistake is something wrong in a rule.
type mistake struct {
	path  []string
	cause string
}

func (m mistake) String() string { return strings.Join(m.path, ".") + ": " + m.cause }

// checker is a place in a rule, and collects the mistakes that are found from there.
type checker struct {
	rule     *Rule
	path     []string
	mistakes *[]mistake
}

func (c checker) at(keys ...string) checker {
	return checker{c.rule, slices.Concat(c.path, keys), c.mistakes}
}

func (c checker) require(holds bool, key, cause string) {
	if !holds {
		*c.mistakes = append(*c.mistakes, mistake{c.at(key).path, cause})
	}
}

func (c checker) expression(key string, source api.Expression, result resultType) {
	if source != "" {
		err := c.rule.compiler.check(source, result)
		c.require(err == nil, key, fmt.Sprint(err))
	}
}

func (c checker) text(key, template string) {
	parts, err := splitTemplate(template)
	c.require(err == nil, key, fmt.Sprint(err))
	for i := 1; i < len(parts); i += 2 {
		c.expression(key, api.Expression(parts[i]), anything)
	}
}

func (c checker) patterns(key string, patterns []string) {
	for _, pattern := range patterns {
		c.require(wildcards.Valid(pattern) && pattern != "", key, fmt.Sprintf("%q is no pattern", pattern))
	}
}

var (
	ruleName     = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9._-]*$`)
	variableName = regexp.MustCompile(`^[a-zA-Z_]\w*$`)
)

// check returns all of a rule's mistakes. It compiles every expression.
func (r *Rule) check() (mistakes []mistake) {
	c := checker{rule: r, mistakes: &mistakes}
	c.require(r.APIVersion == api.APIVersion, "apiVersion", "it must be "+api.APIVersion)
	c.require(r.Kind == "Rule", "kind", "it must be Rule")
	c.require(ruleName.MatchString(r.Name), "name", "a rule needs a name, of letters, digits, dots and dashes")
	c.require(len(r.Match.Kinds)+len(r.Match.Finalizers)+len(r.Match.Label) > 0, "match", "it needs kinds, finalizers or a label")
	c.require(len(r.Needs) == 0 || len(r.Match.Kinds) > 0, "match", "a rule with needs has to name its kinds")
	c.require(len(r.Hangs)+len(r.WaitsFor) == 0 || len(r.Match.Finalizers)+len(r.Releases) > 0, "match", "only a finalizer can hang or wait: name one")
	c.at("match").patterns("kinds", r.Match.Kinds)
	c.at("match").patterns("finalizers", r.Match.Finalizers)
	c.patterns("releases", r.Releases)
	for _, name := range slices.Sorted(maps.Keys(r.Let)) {
		c.at("let").require(variableName.MatchString(name) && !slices.Contains(givenVariables, name), name, "that cannot be a variable's name")
	}
	if len(mistakes) > 0 {
		return mistakes
	}
	c.at("match").expression("when", r.Match.When, boolean)
	for _, name := range slices.Sorted(maps.Keys(r.Let)) {
		c.at("let").expression(name, r.Let[name], anything)
	}
	for _, list := range []struct {
		key             string
		clauses         []api.Clause
		objects, reason bool // what it must have
	}{
		{"denies", r.Denies, false, true}, {"hangs", r.Hangs, false, true}, {"waitsFor", r.WaitsFor, true, false}, {"leaves", r.Leaves, true, false},
		{"before", r.Before, true, false}, {"comesBack", r.ComesBack, false, false}, {"warns", r.Warns, false, true},
	} {
		for i, clause := range list.clauses {
			c := c.at(list.key, fmt.Sprint(i))
			c.common(clause.When, clause.Objects, list.objects)
			c.require(!list.reason || clause.Why != "", "why", "it is missing")
			c.text("why", clause.Why)
			c.text("remedy", clause.Remedy)
		}
	}
	for i, takes := range r.Takes {
		c.at("takes", fmt.Sprint(i)).takes(takes)
	}
	for i, loses := range r.Loses {
		c.at("loses", fmt.Sprint(i)).loses(loses)
	}
	for i, breaks := range r.Breaks {
		c := c.at("breaks", fmt.Sprint(i))
		c.common(breaks.When, breaks.Objects, true)
		c.harm(breaks.Via, breaks.Hurts)
	}
	for i, needs := range r.Needs {
		c.at("needs", fmt.Sprint(i)).needs(needs)
	}
	return mistakes
}

func (c checker) common(when, objects api.Expression, needsObjects bool) {
	c.expression("when", when, boolean)
	c.expression("objects", objects, objectList)
	c.require(objects != "" || !needsObjects, "objects", "it is missing")
}

func (c checker) takes(takes api.Takes) {
	c.common(takes.When, takes.Objects, true)
	c.text("why", takes.Why)
	c.require(slices.Contains([]api.Policy{"", api.Foreground, api.Background, api.Orphan}, takes.Policy), "policy", "it must be foreground, background or orphan")
	c.at("keep").edit(takes.Keep)
}

func (c checker) loses(loses api.Loses) {
	c.common(loses.When, loses.Objects, false)
	c.require(loses.What != "", "what", "it is missing")
	c.text("what", loses.What)
	c.text("size", loses.Size)
	c.text("knownAs", loses.KnownAs)
	c.require(slices.Contains([]api.LossClass{"", api.Data, api.Infrastructure}, loses.Class), "class", "it must be data or infrastructure")
	c.at("keep").edit(loses.Keep)
	c.at("keep").require(loses.Keep == nil || loses.Keep.ForData == "", "forData", "it belongs in takes: the edit of a loss is always for --keep-data")
	c.require(loses.Adopt == "" || strings.HasPrefix(loses.Adopt, "{") && json.Valid([]byte(loses.Adopt)), "adopt", "it must be a JSON object, in quotes")
}

func (c checker) edit(edit *api.Edit) {
	if edit == nil {
		return
	}
	places := slices.DeleteFunc([]string{edit.Field, edit.Annotation, edit.Label}, func(place string) bool { return place == "" })
	c.require(len(places) == 1, "field", "an edit sets one of field, annotation and label")
	c.require(!strings.HasSuffix(edit.Field, "[]"), "field", "it cannot end in []")
	c.expression("when", edit.When, boolean)
	c.expression("forData", edit.ForData, boolean)
	template, isText := edit.Value.(string)
	c.require(isText || edit.Value == nil || edit.Field != "", "value", "an annotation or a label is a string: put it in quotes")
	c.text("value", template)
	if edit.Until != nil {
		err := jsonpath.New("").Parse(edit.Until.Path)
		c.require(err == nil, "until", fmt.Sprint(err))
	}
}

func (c checker) needs(needs api.Needs) {
	c.common(needs.When, needs.Objects, false)
	c.require((needs.Path == "") != (needs.Objects == ""), "path", "a need has either a path or objects")
	c.require(len(needs.Kinds) > 0, "kinds", "it is missing")
	c.patterns("kinds", needs.Kinds)
	if needs.Path != "" {
		c.patterns("path", strings.Split(needs.Path, "."))
	}
	c.text("namespace", needs.Namespace)
	c.harm(needs.Via+needs.Path, needs.Hurts)
}

func (c checker) harm(via string, hurts api.Hurts) {
	c.require(via != "", "via", "it is missing")
	c.require(slices.Contains([]api.Hurts{api.Now, api.AtRestart, api.WhenNew}, hurts), "hurts", "it must be now, restart or new")
}
