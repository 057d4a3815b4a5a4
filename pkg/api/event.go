package api

import (
	"time"
)

// Event is one thing that happened during a delete.
type Event struct {
	APIVersion string     `json:"apiVersion"`
	Type       EventType  `json:"type"`
	Time       time.Time  `json:"time"`
	Object     *Ref       `json:"object,omitempty"`
	Message    string     `json:"message,omitempty"`
	Unplanned  bool       `json:"unplanned,omitempty" jsonschema:"in requested: the plan has no such request, and the message says why it was sent"`
	Plan       *Plan      `json:"plan,omitempty" jsonschema:"in started: what was approved"`
	Progress   []Progress `json:"progress,omitempty" jsonschema:"in started, waiting and finished"`
	Diagnosis  *Plan      `json:"diagnosis,omitempty" jsonschema:"in waiting, when nothing has moved: as why gives it"`
	Result     *Result    `json:"result,omitempty" jsonschema:"in finished"`
}

// EventType says what an event reports.
type EventType string

// The types of event. A delete that was accepted and an object that is gone are different news.
const (
	EventStarted     EventType = "started"
	EventStage       EventType = "stage"
	EventSwitched    EventType = "switched"
	EventReleased    EventType = "released"
	EventRequested   EventType = "requested"
	EventTerminating EventType = "terminating"
	EventGone        EventType = "gone"
	EventAppeared    EventType = "appeared"
	EventWaiting     EventType = "waiting"
	EventTrouble     EventType = "trouble"
	EventUnseen      EventType = "unseen"
	EventFinished    EventType = "finished"
)

// Progress counts one cluster's objects.
type Progress struct {
	Context string `json:"context"`
	Gone    int    `json:"gone"`
	Total   int    `json:"total"`
}

// Result is how a delete ended.
type Result struct {
	Outcome   Outcome   `json:"outcome"`
	Remaining []Ref     `json:"remaining,omitempty" jsonschema:"not seen to go"`
	Unsent    []Ref     `json:"unsent,omitempty" jsonschema:"targets whose delete was never sent, because the command was stopped or an earlier stage did not finish"`
	Lost      []Ref     `json:"lost,omitempty" jsonschema:"objects that were to be kept, and have gone or are going"`
	KeptData  []Loss    `json:"keptData,omitempty" jsonschema:"what --keep-data has saved"`
	Backup    *Coverage `json:"backup,omitempty" jsonschema:"where the backup is, and what undo cannot bring back"`
	Errors    []string  `json:"errors,omitempty"`
	Diagnosis *Plan     `json:"diagnosis,omitempty" jsonschema:"after a time-out"`
	Partial   bool      `json:"partial,omitempty" jsonschema:"something could not be read, so objects that were not listed may remain"`
	Underway  bool      `json:"underway" jsonschema:"a delete was accepted, so it goes on without the command"`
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
