package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	strictjson "sigs.k8s.io/json"
)

// Load reads a saved plan. It ignores unknown fields, and refuses a document that
// another reader, such as the reviewer's jq, could understand differently.
func Load(document []byte) (*Plan, error) {
	if err := checkSyntax(document); err != nil {
		return nil, err
	}
	var p Plan
	switch err := strictjson.UnmarshalCaseSensitivePreserveInts(document, &p); {
	case strings.HasPrefix(p.APIVersion, "cascade/") && p.APIVersion != APIVersion:
		return nil, fmt.Errorf("its version is %s, and this release reads %s: upgrade the plugin", p.APIVersion, APIVersion)
	case err != nil:
		return nil, notAPlan(err)
	}
	p.nameContexts()
	if err := p.validate(); err != nil {
		return nil, err
	}
	return &p, nil
}

func notAPlan(cause error) error {
	return fmt.Errorf("it is not a plan as `plan -o json` writes it: %w", cause)
}

// checkSyntax accepts one JSON value, in which no object has a key twice, in any letter case.
func checkSyntax(document []byte) error {
	if len(bytes.TrimSpace(document)) == 0 {
		return errors.New("it is empty")
	}
	// Each item of a list takes hundreds of bytes once decoded, and at least as many in a real plan's text.
	c := syntaxCheck{json.NewDecoder(bytes.NewReader(document)), 50_000 + len(document)/64}
	c.UseNumber()
	switch err := c.value("", 0); {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut short")
	case err != nil:
		return notAPlan(err)
	}
	if _, err := c.Token(); !errors.Is(err, io.EOF) {
		return errors.New("it is not one plan: more text follows the first document")
	}
	return nil
}

type syntaxCheck struct {
	*json.Decoder
	itemsLeft int
}

// value reads the value of the named field.
func (c *syntaxCheck) value(field string, depth int) error {
	const deepest = 100
	token, err := c.Token()
	opening, nested := token.(json.Delim)
	switch {
	case !nested:
		return err
	case depth > deepest:
		return errors.New("it is nested too deeply")
	case opening == '[':
		err = c.list(depth)
	default:
		err = c.object(field, depth)
	}
	if err == nil {
		_, err = c.Token() // the closing bracket
	}
	return err
}

func (c *syntaxCheck) list(depth int) error {
	for c.More() {
		if c.itemsLeft--; c.itemsLeft < 0 {
			return errors.New("its lists have too many items for its size")
		}
		if err := c.value("", depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (c *syntaxCheck) object(field string, depth int) error {
	seen := map[string]string{}
	for c.More() {
		token, err := c.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		folded := strings.ToLower(strings.ToUpper(key))
		if field == "members" { // its keys are names, not fields
			folded = key
		}
		if first, twice := seen[folded]; twice {
			return fmt.Errorf("it has one key twice, as %.40q and as %.40q", first, key)
		}
		seen[folded] = key
		if err := c.value(key, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// nameContexts fills in NoContext, which release 0.1 saved as an empty name.
func (p *Plan) nameContexts() {
	name := func(context *string) {
		if *context == "" {
			*context = NoContext
		}
	}
	for i := range p.Clusters {
		name(&p.Clusters[i].Context)
	}
	for i, request := range p.Requests {
		if name(&p.Requests[i].Object.Context); request.After != nil {
			name(&request.After.Context)
		}
	}
	for i, e := range p.Objects {
		if name(&p.Objects[i].Context); e.Parent != nil {
			name(&e.Parent.Context)
		}
	}
	for i := range p.Switches {
		name(&p.Switches[i].Object.Context)
		name(&p.Switches[i].Target.Context)
	}
	for i := range p.DataLoss {
		name(&p.DataLoss[i].Object.Context)
	}
	for _, f := range slices.Concat(p.Blockers, p.Gaps) {
		for i := range f.Objects {
			name(&f.Objects[i].Context)
		}
	}
}
