package plan

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most that is read from a saved plan or a manifest.
const MaxFileSize = 256 << 20

// ErrTooLarge is the refusal of input past MaxFileSize.
var ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", MaxFileSize>>20)

// ReadText reads a file as people save it: in UTF-8 or, after a byte-order mark, UTF-16.
func ReadText(file io.Reader) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxFileSize {
		return nil, ErrTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	return text, err
}

// Load reads a saved plan. It ignores unknown fields.
func Load(file io.Reader) (*Plan, error) {
	text, err := ReadText(file)
	if err != nil {
		return nil, err
	}
	var p Plan
	decoder := json.NewDecoder(bytes.NewReader(text))
	switch err := decoder.Decode(&p); {
	case errors.Is(err, io.EOF):
		return nil, errors.New("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("it is cut short")
	case strings.HasPrefix(p.APIVersion, "cascade/") && p.APIVersion != APIVersion:
		return nil, fmt.Errorf("its version is %s, and this release reads %s: upgrade the plugin", p.APIVersion, APIVersion)
	case err != nil:
		return nil, fmt.Errorf("it is not a plan as `plan -o json` writes it: %w", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("it is not one plan: more text follows the first document")
	}
	return &p, p.validate()
}

func (p *Plan) validate() error {
	switch {
	case p.APIVersion != APIVersion || p.Kind != "Plan":
		return fmt.Errorf("it is not a plan: its apiVersion is %q and its kind %q", p.APIVersion, p.Kind)
	case p.Diagnosis:
		return errors.New("it is the output of `why`, which approves no delete")
	case p.Requests == nil || p.Objects == nil || len(p.Requests) > 0 && len(p.Clusters) == 0:
		return errors.New("it is not a whole plan: its requests, objects or clusters are missing")
	}
	for _, request := range p.Requests {
		if ref := request.Object; ref.Kind == "" || ref.Name == "" || ref.APIVersion == "" {
			return errors.New("it is not a whole plan: a request names no object")
		}
	}
	var err error
	p.Policy, err = ParsePolicy(string(p.Policy))
	return err
}

// Excess returns what p would delete or edit beyond what was approved. Events do
// not count, nor does a new object whose controller is approved, unless data goes with it.
func (p *Plan) Excess(approved *Plan) []Ref {
	allowed, listed := map[ID]bool{}, map[ID]bool{}
	for _, e := range approved.Objects {
		listed[e.ID()], allowed[e.ID()] = true, e.Goes() || e.Fate == Unknown
	}
	accepted, lost := map[ID]bool{}, map[ID]bool{}
	for _, loss := range approved.DataLoss {
		accepted[loss.Object.ID()] = true
	}
	for _, loss := range p.DataLoss {
		lost[loss.Object.ID()] = !accepted[loss.Object.ID()]
	}
	var excess []Ref
	for _, e := range p.Objects {
		id := e.ID()
		allowed[id] = allowed[id] || isEvent(e.GroupKind()) || !listed[id] && e.Controller != "" && allowed[ID{e.Context, e.Controller}]
		if lost[id] || !allowed[id] && (e.Goes() || e.Fate == Unknown) {
			excess = append(excess, e.Ref)
		}
	}
	edited := map[ID]bool{}
	for _, s := range approved.Switches {
		edited[s.Object.ID()] = true
	}
	for _, s := range p.Switches {
		if !edited[s.Object.ID()] && !allowed[s.Object.ID()] {
			excess = append(excess, s.Object)
		}
	}
	return excess
}
