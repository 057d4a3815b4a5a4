package api_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

func load(saved string) (*api.Plan, error) {
	document, err := text.Read(strings.NewReader(saved))
	if err != nil {
		return nil, err
	}
	return api.Load(document)
}

// firstFormat was saved by release 0.1. It is never regenerated: every later release must open it whole.
func firstFormat(t testing.TB) string {
	t.Helper()
	saved, err := os.ReadFile("testdata/plan-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(saved)
}

func TestASavedPlanOpensWhole(t *testing.T) {
	clean := firstFormat(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	var want bytes.Buffer
	if err := json.Compact(&want, []byte(clean)); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean": clean, "byte-order mark": "\ufeff" + clean, "as PowerShell writes it": utf16,
		"with a later release's field": strings.Replace(clean, "{", `{"novelty": [1],`, 1),
	} {
		p, err := load(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, _ := json.Marshal(p); !bytes.Equal(got, want.Bytes()) {
			t.Errorf("%s:\n%s", name, cmp.Diff(want.String(), string(got)))
		}
	}
}

func TestOtherFilesAreRefusedByTheirCause(t *testing.T) {
	clean := firstFormat(t)
	for cause, text := range map[string]string{
		"empty":             " \n",
		"cut short":         clean[:len(clean)/2],
		"cascade/v2":        `{"apiVersion": "cascade/v2", "objects": "another shape"}`,
		"as `plan -o json`": "apiVersion: cascade/v1\n",
		`kind "Pod"`:        `{"apiVersion": "v1", "kind": "Pod"}`,
		"not one plan":      clean + clean,
		"output of `why`":   strings.Replace(clean, "{", `{"diagnosis": true,`, 1),
		"not a whole plan":  `{"apiVersion": "cascade/v1", "kind": "Plan", "policy": "foreground"}`,
		"unknown policy":    strings.Replace(clean, `"foreground"`, `"sideways"`, 1),
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error that says %s, got %v", cause, err)
		}
	}
	if _, err := text.Read(io.LimitReader(endless{}, 2*text.MaxFileSize)); !errors.Is(err, text.ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

const (
	objectA   = `"context": "c", "apiVersion": "v1", "kind": "ConfigMap", "resource": "configmaps", "namespace": "ns", "name": "a", "uid": "1"`
	objectB   = `"context": "c", "apiVersion": "v1", "kind": "ConfigMap", "resource": "configmaps", "namespace": "ns", "name": "b", "uid": "2"`
	smallPlan = `{"apiVersion": "cascade/v1", "kind": "Plan", "policy": "foreground", "clusters": [{"context": "c"}],
		"requests": [{"object": {` + objectA + `}, "propagation": "foreground"}],
		"objects": [{` + objectA + `, "fate": "deleted", "reason": "Requested"},
			{` + objectB + `, "fate": "deleted", "reason": "OwnerDeleted", "parent": {"context": "c", "uid": "1"}}]}`
)

func TestAPlanThatContradictsItselfIsRefused(t *testing.T) {
	for _, test := range []struct{ old, new, cause string }{
		{`"objects":`, `"Requests": [], "objects":`, `twice, as "requests" and as "Requests"`},
		{`"objects":`, `"requeſts": [], "objects":`, "twice"},
		{`"name": "a"`, `"name": "x", "name": "a"`, "twice"},
		{`"uid": "1"}}]`, `"uid": "2"}}]`, "circular"},
		{`"uid": "1"}}]`, `"uid": "3"}}]`, "not among its objects"},
		{`"namespace": "ns", `, "", "namespace"},
		{`"name": "a"`, `"name": "x"`, "not among its objects"},
		{`"uid": "2"`, `"uid": "1"`, "listed twice"},
		{`"fate": "deleted"`, `"fate": "spared"`, "unknown fate"},
		{`"propagation"`, `"stage": 1000000000, "propagation"`, "impossible stage"},
		{`"OwnerDeleted"`, `"Requested"`, "has no request"},
		{`[{"context": "c"}]`, `[{"context": "d"}]`, "not among its clusters"},
		{`"objects": [`, `"objects": [` + strings.Repeat("{},", 300_000), "too many items"},
	} {
		if _, err := load(strings.Replace(smallPlan, test.old, test.new, 1)); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("with %.40s: want an error that says %s, got %v", test.new, test.cause, err)
		}
	}
}

func TestAPlanThatWasSavedWithNoContextGetsItsName(t *testing.T) {
	p, err := load(strings.ReplaceAll(smallPlan, `"context": "c"`, `"context": ""`))
	if err != nil || p.Requests[0].Object.Context != api.NoContext || p.Objects[1].Parent.Context != api.NoContext {
		t.Errorf("%+v, %v", p, err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }
