// Package api holds the documents that kubectl cascade reads and writes: plans and events.
// They are plain data, and the source of the JSON Schemas.
package api

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// APIVersion names the format of plans and events. Fields may be added within it.
const APIVersion = "cascade/v1"

// Plan is the outcome of a delete, or the diagnosis of one that is under way.
type Plan struct {
	APIVersion string  `json:"apiVersion"`
	Kind       string  `json:"kind"`
	Diagnosis  bool    `json:"diagnosis,omitempty" jsonschema:"set by why: the document explains a delete and approves none"`
	Pruning    []Ref   `json:"pruning,omitempty" jsonschema:"set by --prune-to: these stay, and the plan is of what they would prune; it approves no delete"`
	Verdict    Verdict `json:"verdict"`
	Intent
	Confirm    string     `json:"confirm,omitempty" jsonschema:"the name to type at the prompt, where y is not enough"`
	Clusters   []Identity `json:"clusters" jsonschema:"the clusters that were read"`
	Rules      []RuleUsed `json:"rules,omitempty" jsonschema:"the rules of the user's own that it was made with"`
	Switches   []Switch   `json:"switches,omitempty" jsonschema:"edits made before the first request, so that dependents stay"`
	Requests   []Request  `json:"requests"`
	Release    *Release   `json:"release,omitempty" jsonschema:"set by unstick"`
	DataLoss   []Loss     `json:"dataLoss"`
	KeptData   []Loss     `json:"keptData,omitempty" jsonschema:"what --keep-data saves"`
	Breaks     []Break    `json:"breaks,omitempty" jsonschema:"survivors that need something that goes"`
	LeftBehind *Finding   `json:"leftBehind,omitempty" jsonschema:"the kept objects that nobody asked to keep, and the command that deletes them too"`
	Objects    []Entry    `json:"objects" jsonschema:"each object once, after its parent"`
	Blockers   []Finding  `json:"blockers"`
	Gaps       []Finding  `json:"gaps"`
	Warnings   []Finding  `json:"warnings"`
}

// NewPlan returns a plan that holds nothing. Its lists are not nil, so that JSON shows them as empty.
func NewPlan() *Plan {
	return &Plan{
		APIVersion: APIVersion, Kind: "Plan", Verdict: Clear, Clusters: []Identity{}, Requests: []Request{},
		DataLoss: []Loss{}, Objects: []Entry{}, Blockers: []Finding{}, Gaps: []Finding{}, Warnings: []Finding{},
	}
}

// NewDiagnosis returns a diagnosis that has found nothing.
func NewDiagnosis() *Plan {
	p := NewPlan()
	p.Diagnosis = true
	return p
}

// SetVerdict sets the verdict from the findings.
func (p *Plan) SetVerdict() {
	switch {
	case len(p.Blockers) > 0:
		p.Verdict = Blocked
	case len(p.Gaps) > 0:
		p.Verdict = Incomplete
	default:
		p.Verdict = Clear
	}
}

// Intent is what the user asked for. A saved plan carries it.
type Intent struct {
	Policy        Policy            `json:"policy,omitempty"`
	PolicyGiven   bool              `json:"policyGiven,omitempty" jsonschema:"the policy was named, so it replaces that of a target already terminating"`
	Verbatim      bool              `json:"verbatim,omitempty"`
	KeepMembers   bool              `json:"keepMembers,omitempty"`
	PurgeMembers  bool              `json:"purgeMembers,omitempty"`
	KeepData      bool              `json:"keepData,omitempty"`
	AllowDataLoss bool              `json:"allowDataLoss,omitempty" jsonschema:"with keepData: data that no edit keeps may be lost"`
	Protect       []string          `json:"protect,omitempty" jsonschema:"label selectors of objects that must not go"`
	Members       map[string]string `json:"members,omitempty" jsonschema:"member names to kubeconfig contexts"`
}

// Policy says what becomes of an object's dependents.
type Policy string

// The policies.
const (
	Foreground Policy = "foreground"
	Background Policy = "background"
	Orphan     Policy = "orphan"
)

// PolicyOf returns the policy that an object's finalizers name, else Background.
func PolicyOf(finalizers []string) Policy {
	switch {
	case slices.Contains(finalizers, metav1.FinalizerOrphanDependents):
		return Orphan
	case slices.Contains(finalizers, metav1.FinalizerDeleteDependents):
		return Foreground
	default:
		return Background
	}
}

// IsPolicyFinalizer reports whether a finalizer only records the policy of a delete.
func IsPolicyFinalizer(name string) bool { return PolicyOf([]string{name}) != Background }

// ParsePolicy accepts a policy in any letter case.
func ParsePolicy(name string) (Policy, error) {
	switch policy := Policy(strings.ToLower(name)); policy {
	case Foreground, Background, Orphan:
		return policy, nil
	default:
		return "", fmt.Errorf("unknown policy %q: use foreground, background or orphan", name)
	}
}

// Verdict sums a plan up.
type Verdict string

// The verdicts. A blocker outranks a gap.
const (
	Clear      Verdict = "clear"
	Blocked    Verdict = "blocked"
	Incomplete Verdict = "incomplete"
)

// Fate is what becomes of one object.
type Fate string

// The fates.
const (
	Deleted Fate = "deleted"
	Stuck   Fate = "stuck"
	Kept    Fate = "kept"
	Unknown Fate = "unknown"
)

// Reason says in one word why an object has its fate. Rules add their own.
type Reason string

// The reasons that do not belong to any one rule.
const (
	Requested          Reason = "Requested"
	OwnerDeleted       Reason = "OwnerDeleted"
	AlreadyTerminating Reason = "AlreadyTerminating"
	BehindBlocker      Reason = "BehindBlocker"
	Refused            Reason = "Refused"
	NotSeen            Reason = "NotSeen"
	Holds              Reason = "Holds"
	Spared             Reason = "Spared"
	LeftBehind         Reason = "LeftBehind"
	Preserved          Reason = "Preserved"
	Retained           Reason = "Retained"
	Unused             Reason = "Unused"
	TakenByOperator    Reason = "TakenByOperator"
	Prunes             Reason = "Prunes"
)

// Entry is one object of a plan.
type Entry struct {
	Ref
	Fate         Fate        `json:"fate"`
	Reason       Reason      `json:"reason"`
	Detail       string      `json:"detail,omitempty" jsonschema:"the reason in words"`
	Parent       *ID         `json:"parent,omitempty" jsonschema:"the object it goes with; in a diagnosis, the object it holds"`
	BeforeParent bool        `json:"beforeParent,omitempty" jsonschema:"its parent's controller deletes it, and does so before the parent goes"`
	Controller   types.UID   `json:"controller,omitempty"`
	OtherOwners  []types.UID `json:"otherOwners,omitempty" jsonschema:"owners that another delete is taking: it goes after the last of them"`
	Since        time.Time   `json:"terminatingSince,omitzero"`
	WaitsFor     []string    `json:"waitsFor,omitempty" jsonschema:"finalizers, and the kubelet"`
	ThirdParty   []string    `json:"thirdParty,omitempty" jsonschema:"those of waitsFor that are up to a controller outside Kubernetes"`
	Deferred     bool        `json:"deferred,omitempty" jsonschema:"it is deleted only once a blocker is lifted"`
	Recreated    *Recreated  `json:"recreated,omitempty"`
	Assist       Policy      `json:"assist,omitempty" jsonschema:"its controller's own request for it, where delete may send that sooner"`
	Routine      bool        `json:"routine,omitempty" jsonschema:"bookkeeping, which a screen only counts"`
	Copy         bool        `json:"copy,omitempty" jsonschema:"a federation makes it from an object of its hub, so undo leaves it to that"`
	Notes        []string    `json:"notes,omitempty"`

	// Created and Generated (it has a generateName) decide whether an earlier approval covers the object.
	// Only a fresh plan is ever checked against an approval, so they are not saved.
	Created   time.Time `json:"-"`
	Generated bool      `json:"-"`
	// Emptying is set where Assist is the request of a container's controller, and not the garbage collector's. Only a fresh plan is run.
	Emptying *Emptying `json:"-"`
	// HubLabel is the label that a hub takes off a copy that it preserves, and needs in order to take the copy up again.
	HubLabel string `json:"-"`
}

// Emptying says when the controller of a container, such as a Namespace, deletes some of its contents.
type Emptying struct {
	Container ID   // once this is terminating
	After     *Ref // and, if set, the collection of this nameless reference is empty
}

// Goes reports whether the delete takes the object, now or once a blocker is lifted.
func (e *Entry) Goes() bool { return e.Fate == Deleted || e.Fate == Stuck || e.Deferred }

// AtRisk reports whether the delete takes the object, or may.
func (e *Entry) AtRisk() bool { return e.Goes() || e.Fate == Unknown }

// MustStay returns the objects that the plan says are kept, but for those that stand in the
// delete's way: deleting one of those is how a blocker is lifted. Nor is it a loss if someone clears away what is unused.
func (p *Plan) MustStay() (kept []Entry) {
	inTheWay := map[ID]bool{}
	for _, f := range p.Blockers {
		for _, ref := range f.Objects {
			inTheWay[ref.ID()] = true
		}
	}
	for _, e := range p.Objects {
		if !e.AtRisk() && e.Since.IsZero() && e.Reason != Holds && e.Reason != Refused && e.Reason != Unused && !inTheWay[e.ID()] {
			kept = append(kept, e)
		}
	}
	return kept
}

// Recreated marks an object that will be made again.
type Recreated struct {
	By      string `json:"by"`
	Instead string `json:"instead,omitempty" jsonschema:"the command that removes it for good, where that takes no more"`
}

// Identity tells one cluster from another.
type Identity struct {
	Context string    `json:"context"`
	Server  string    `json:"server"`
	ID      types.UID `json:"id,omitempty" jsonschema:"the UID of the kube-system Namespace, if it could be read"`
	// A creation time has whole seconds only, so it takes both of these to tell what was created after the plan.
	AsOf   time.Time   `json:"asOf,omitzero" jsonschema:"an object created from this time on is newer than the plan, unless it is listed or in recent"`
	Recent []types.UID `json:"recent,omitempty" jsonschema:"unlisted objects that were already there, although created at asOf or later"`
}
