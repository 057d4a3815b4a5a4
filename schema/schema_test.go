// Package schema holds the JSON Schemas of plans, events and rules, which its test
// generates from the Go types: go test ./schema -update.
package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

var update = flag.Bool("update", false, "write the schemas")

func enum[T ~string](values ...T) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
	return s
}

// generate leaves reasons, codes and event types open, and allows unknown fields: releases add to all of those.
func generate[T any](t *testing.T, title string, nested map[string]*jsonschema.Schema) *jsonschema.Schema {
	t.Helper()
	options := &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[api.Policy]():    enum(api.Foreground, api.Background, api.Orphan),
		reflect.TypeFor[api.Verdict]():   enum(api.Clear, api.Blocked, api.Incomplete),
		reflect.TypeFor[api.Fate]():      enum(api.Deleted, api.Stuck, api.Kept, api.Unknown),
		reflect.TypeFor[api.Outcome]():   enum(api.AllGone, api.Accepted, api.Failed, api.TimedOut, api.NotAllSeen, api.Interrupted),
		reflect.TypeFor[api.Hurts]():     enum(api.Now, api.AtRestart, api.WhenNew),
		reflect.TypeFor[api.LossClass](): enum(api.Data, api.Infrastructure),
		reflect.TypeFor[api.Remedy]():    {Type: "string"},
		reflect.TypeFor[time.Time]():     {Type: "string", Format: "date-time"},
	}}
	if nested != nil {
		options.TypeSchemas[reflect.TypeFor[api.Plan]()] = &jsonschema.Schema{Ref: "#/$defs/plan"}
	}
	s, err := jsonschema.For[T](options)
	if err != nil {
		t.Fatal(err)
	}
	if reflect.TypeFor[T]() != reflect.TypeFor[api.Rule]() { // in what users write, an unknown field is a mistake
		allowUnknownFields(s)
	}
	s.Title, s.Defs, s.Properties["apiVersion"].Enum = title, nested, enum(api.APIVersion).Enum
	return s
}

func allowUnknownFields(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if s.Properties != nil {
		s.AdditionalProperties = nil
	}
	if s.Ref != "" {
		s.Types = nil
	}
	allowUnknownFields(s.Items)
	for _, property := range s.Properties {
		allowUnknownFields(property)
	}
}

func TestSchemasFollowTheGoTypes(t *testing.T) {
	const planTitle = "A plan or a diagnosis of kubectl cascade"
	for file, s := range map[string]*jsonschema.Schema{
		"plan.schema.json":    generate[api.Plan](t, planTitle, nil),
		"restore.schema.json": generate[api.Restore](t, "What kubectl cascade undo -o json prints", nil),
		"rule.schema.json":    generate[api.Rule](t, "A rule of kubectl cascade", nil),
		"event.schema.json": generate[api.Event](t, "One line of kubectl cascade delete -o json",
			map[string]*jsonschema.Schema{"plan": generate[api.Plan](t, planTitle, nil)}),
	} {
		s.Schema = "https://json-schema.org/draft/2020-12/schema"
		want, err := json.MarshalIndent(s, "", "  ")
		if want = append(want, '\n'); err == nil && *update {
			err = os.WriteFile(file, want, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(file); !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go test ./schema -update", file)
		}
	}
}

func validate(t *testing.T, file string, document []byte) error {
	t.Helper()
	var s jsonschema.Schema
	var instance any
	text, err := os.ReadFile(file)
	if err := errors.Join(err, json.Unmarshal(text, &s), json.Unmarshal(document, &instance)); err != nil {
		t.Fatal(err)
	}
	resolved, err := s.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return resolved.Validate(instance)
}

func TestRealOutputIsValid(t *testing.T) {
	saved, err := os.ReadFile("../pkg/api/testdata/plan-v1.json")
	events, eventsErr := os.ReadFile("testdata/events.jsonl")
	if err := errors.Join(err, eventsErr); err != nil {
		t.Fatal(err)
	}
	if err := validate(t, "plan.schema.json", saved); err != nil {
		t.Errorf("a saved plan: %v", err)
	}
	if validate(t, "plan.schema.json", bytes.Replace(saved, []byte(`"deleted"`), []byte(`"vaporized"`), 1)) == nil {
		t.Error("a plan with an unknown fate is valid")
	}
	for line := range bytes.Lines(events) {
		if err := validate(t, "event.schema.json", line); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}
