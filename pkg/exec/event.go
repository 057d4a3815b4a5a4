package exec

import (
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Event is one thing that happened during a delete.
type Event struct {
	APIVersion string     `json:"apiVersion"`
	Type       Type       `json:"type"`
	Time       time.Time  `json:"time"`
	Object     *plan.Ref  `json:"object,omitempty"`
	Message    string     `json:"message,omitempty"`
	Plan       *plan.Plan `json:"plan,omitempty" jsonschema:"in started: what was approved"`
	Progress   []Progress `json:"progress,omitempty" jsonschema:"in started, waiting and finished"`
	Diagnosis  *plan.Plan `json:"diagnosis,omitempty" jsonschema:"in waiting, when nothing has moved: as why gives it"`
	Result     *Result    `json:"result,omitempty" jsonschema:"in finished"`
}

// Type says what an event reports.
type Type string

// The types of event. A delete that was accepted and an object that is gone are different news.
const (
	Started     Type = "started"
	Switched    Type = "switched"
	Requested   Type = "requested"
	Terminating Type = "terminating"
	Gone        Type = "gone"
	Appeared    Type = "appeared"
	Waiting     Type = "waiting"
	Trouble     Type = "trouble"
	Unseen      Type = "unseen"
	Finished    Type = "finished"
)

// Progress counts one cluster's objects.
type Progress struct {
	Context string `json:"context"`
	Gone    int    `json:"gone"`
	Total   int    `json:"total"`
}

// Result is how a delete ended.
type Result struct {
	Outcome   Outcome    `json:"outcome"`
	Remaining []plan.Ref `json:"remaining,omitempty" jsonschema:"not seen to go"`
	Errors    []string   `json:"errors,omitempty"`
	Diagnosis *plan.Plan `json:"diagnosis,omitempty" jsonschema:"after a time-out"`
	Partial   bool       `json:"partial,omitempty" jsonschema:"the plan had gaps, so objects that it did not list may remain"`
	Underway  bool       `json:"underway" jsonschema:"a delete was accepted, so it goes on without the command"`
}

// Outcome is a result in one word.
type Outcome string

// The outcomes.
const (
	AllGone     Outcome = "gone"
	Accepted    Outcome = "accepted" // and not followed
	Failed      Outcome = "failed"
	TimedOut    Outcome = "timedOut"
	NotAllSeen  Outcome = "unseen"
	Interrupted Outcome = "interrupted"
)
