package declared

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/ext"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// costLimit bounds one evaluation of a user's expression, in CEL's own units. It allows a filter over some 100,000 objects.
const costLimit = 2_000_000

// givenVariables are what every expression has.
var givenVariables = []string{"self", "it", "cluster"}

var language = sync.OnceValues(func() (*cel.Env, error) {
	options := []cel.EnvOption{cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), ext.Strings(), ext.Lists(), ext.TwoVarComprehensions()}
	for _, name := range givenVariables {
		options = append(options, cel.Variable(name, cel.DynType))
	}
	return cel.NewEnv(append(options, lookups()...)...)
})

// compiler compiles one rule's expressions, each once.
type compiler struct {
	variables map[string]api.Expression
	limited   bool

	mutex    sync.Mutex
	env      *cel.Env
	programs map[api.Expression]*program
}

type program struct {
	cel.Program
	result *cel.Type
	uses   []string // variables
	err    error    // of compiling it, or of the evaluation that went over the limit
}

func (c *compiler) compile(source api.Expression) *program {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.programs[source] == nil {
		if c.programs == nil {
			c.programs = map[api.Expression]*program{}
		}
		p := &program{}
		p.err = c.build(p, source)
		c.programs[source] = p
	}
	return c.programs[source]
}

func (c *compiler) build(p *program, source api.Expression) (err error) {
	if c.env == nil {
		var declarations []cel.EnvOption
		for name := range c.variables {
			declarations = append(declarations, cel.Variable(name, cel.DynType))
		}
		base, err := language()
		if err == nil {
			c.env, err = base.Extend(declarations...)
		}
		if err != nil {
			return err
		}
	}
	checked, issues := c.env.Compile(string(source))
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return fmt.Errorf("%s, at column %d of the expression", strings.Replace(first.Message, " (in container '')", "", 1), first.Location.Column()+1)
	}
	p.result = checked.OutputType()
	for _, reference := range checked.NativeRep().ReferenceMap() {
		p.uses = append(p.uses, reference.Name)
	}
	var options []cel.ProgramOption
	if c.limited {
		options = append(options, cel.CostLimit(costLimit))
	}
	p.Program, err = c.env.Program(checked, options...)
	return err
}

// resultType is what an expression has to give.
type resultType uint8

const (
	anything resultType = iota
	boolean
	objectList
)

func (c *compiler) check(source api.Expression, result resultType) error {
	switch p := c.compile(source); {
	case p.err != nil:
		return p.err
	case c.dependsOn(source, nil, func(name string, above []string) bool { return slices.Contains(above, name) }):
		return errors.New("a variable that it uses is defined by itself")
	case p.result.Kind() == cel.DynKind || result == anything:
		return nil
	case result == boolean && p.result.Kind() != cel.BoolKind:
		return fmt.Errorf("it gives a %s, not true or false", p.result)
	case result == objectList && p.result.Kind() != cel.ListKind:
		return fmt.Errorf("it gives a %s, not a list of objects", p.result)
	default:
		return nil
	}
}

// dependsOn reports whether an expression uses such a variable, itself or through the rule's own.
func (c *compiler) dependsOn(source api.Expression, above []string, such func(name string, above []string) bool) bool {
	return slices.ContainsFunc(c.compile(source).uses, func(name string) bool {
		return such(name, above) || c.variables[name] != "" && c.dependsOn(c.variables[name], append(slices.Clip(above), name), such)
	})
}

// splitTemplate cuts text at each ${...}. The parts at odd indexes are the expressions.
func splitTemplate(template string) (parts []string, err error) {
	for {
		before, rest, found := strings.Cut(template, "${")
		if parts = append(parts, before); !found {
			return parts, nil
		}
		depth := 1
		end := strings.IndexFunc(rest, func(r rune) bool {
			depth += map[rune]int{'{': 1, '}': -1}[r]
			return depth == 0
		})
		if end < 1 {
			return nil, errors.New("a ${ is empty, or is not closed")
		}
		parts, template = append(parts, rest[:end]), rest[end+1:]
	}
}

// giveUp has every further evaluation of a program fail.
func (c *compiler) giveUp(p *program, why error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for source, known := range c.programs {
		if known == p {
			c.programs[source] = &program{uses: p.uses, err: why}
		}
	}
}
