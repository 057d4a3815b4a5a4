package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/types"
)

// result is what one run of the plugin did.
type result struct {
	t              *testing.T
	args           []string
	exit           int // -1 if a signal ended it
	stdout, stderr string
}

func (r result) String() string {
	return fmt.Sprintf("$ kubectl cascade %s\nexit status %d\n--- stdout\n%s\n--- stderr\n%s",
		strings.Join(r.args, " "), r.exit, bothEnds(r.stdout), bothEnds(r.stderr))
}

func bothEnds(text string) string {
	const keep = 4000
	if len(text) <= 2*keep {
		return text
	}
	return text[:keep] + "\n[...]\n" + text[len(text)-keep:]
}

func (r result) output() string { return r.stdout + r.stderr }

// wantExit fails unless the exit status is one of these.
func (r result) wantExit(statuses ...int) result {
	r.t.Helper()
	if !slices.Contains(statuses, r.exit) {
		r.t.Fatalf("want exit status %v\n%s", statuses, r)
	}
	return r
}

// wantOutput fails unless each text is on stdout or stderr, in any letter case.
func (r result) wantOutput(texts ...string) result {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(strings.ToLower(r.output()), strings.ToLower(text)) {
			r.t.Fatalf("want %q in the output\n%s", text, r)
		}
	}
	return r
}

// The JSON is declared again here, rather than imported, so that a change to the format fails these tests.
type (
	planJSON struct {
		APIVersion, Kind, Policy, Verdict string
		Objects                           []objectJSON
		Requests                          []requestJSON
		DataLoss, Switches, Breaks        []effectJSON
		Blockers, Gaps, Warnings          []findingJSON

		from result
	}
	refJSON struct {
		Context, APIVersion, Kind, Namespace, Name string
		UID                                        types.UID
	}
	objectJSON struct {
		refJSON
		Fate, Reason string
		Parent       refJSON
		Deferred     bool
	}
	requestJSON struct {
		Object      refJSON
		Propagation string
		Stage       int
	}
	effectJSON struct {
		Object refJSON
		What   string
	}
	findingJSON struct {
		Code, Message, Remedy string
		Objects               []refJSON
		Final                 bool
	}
	eventJSON struct {
		Type   string
		Object refJSON
		Line   string `json:"-"` // as printed
	}
)

// String returns Kind/namespace/name.
func (r refJSON) String() string { return r.Kind + "/" + r.Namespace + "/" + r.Name }

// plan decodes the output of `plan -o json`.
func (r result) plan() planJSON {
	r.t.Helper()
	p := planJSON{from: r}
	if err := json.Unmarshal([]byte(r.stdout), &p); err != nil || p.Kind != "Plan" {
		r.t.Fatalf("stdout is not a plan: %v\n%s", err, r)
	}
	return p
}

// events decodes the whole lines that `delete -o json` has printed: all of them, or those of the given types.
func (r result) events(eventTypes ...string) []eventJSON {
	r.t.Helper()
	var events []eventJSON
	for line := range strings.Lines(r.stdout[:strings.LastIndex(r.stdout, "\n")+1]) {
		event := eventJSON{Line: line}
		if err := json.Unmarshal([]byte(line), &event); err != nil || event.Type == "" {
			r.t.Fatalf("%q is not an event: %v\n%s", line, err, r)
		}
		if len(eventTypes) == 0 || slices.Contains(eventTypes, event.Type) {
			events = append(events, event)
		}
	}
	return events
}

// object returns the plan's entry for a UID. Its Fate is empty if there is none.
func (p planJSON) object(uid types.UID) objectJSON {
	for _, o := range p.Objects {
		if o.UID == uid {
			return o
		}
	}
	return objectJSON{}
}

// wantFate fails unless exactly these objects, each given as Kind/name, have that fate.
func (p planJSON) wantFate(fate string, want ...string) planJSON {
	p.from.t.Helper()
	var got []string
	for _, o := range p.Objects {
		if o.Fate == fate {
			got = append(got, o.Kind+"/"+o.Name)
		}
	}
	if diff := cmp.Diff(want, got, cmpopts.SortSlices(strings.Compare), cmpopts.EquateEmpty()); diff != "" {
		p.from.t.Fatalf("objects with the fate %s (-want +got):\n%s\n%s", fate, diff, p.from)
	}
	return p
}
