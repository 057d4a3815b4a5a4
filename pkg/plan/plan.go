// Package plan predicts what a delete removes, keeps and hangs on.
//
// A [Planner] reads clusters through a [Source], runs a set of [Rule]s to their
// least fixed point, and returns a [Plan], which is plain data. It sends no
// write and knows no terminal.
package plan

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// APIVersion names the format of plans and events. Fields may be added within it.
const APIVersion = "cascade/v1"

// Plan is the outcome of a delete, or the diagnosis of one that is under way.
type Plan struct {
	APIVersion string  `json:"apiVersion"`
	Kind       string  `json:"kind"`
	Diagnosis  bool    `json:"diagnosis,omitempty" jsonschema:"set by why: the document explains a delete and approves none"`
	Verdict    Verdict `json:"verdict"`
	Intent
	Confirm  string     `json:"confirm,omitempty" jsonschema:"the name to type at the prompt, where y is not enough"`
	Clusters []Identity `json:"clusters" jsonschema:"the clusters that were read"`
	Switches []Switch   `json:"switches,omitempty" jsonschema:"edits made before the first request, so that dependents stay"`
	Requests []Request  `json:"requests"`
	DataLoss []Loss     `json:"dataLoss"`
	Objects  []Entry    `json:"objects" jsonschema:"each object once, after its parent; unlisted objects are untouched"`
	Blockers []Finding  `json:"blockers"`
	Gaps     []Finding  `json:"gaps"`
	Warnings []Finding  `json:"warnings"`
}

// Intent is what the user asked for. A saved plan carries it.
type Intent struct {
	Policy       Policy            `json:"policy,omitempty"`
	PolicyGiven  bool              `json:"policyGiven,omitempty" jsonschema:"the policy was named, so it replaces that of a target already terminating"`
	Verbatim     bool              `json:"verbatim,omitempty"`
	KeepMembers  bool              `json:"keepMembers,omitempty"`
	PurgeMembers bool              `json:"purgeMembers,omitempty"`
	Members      map[string]string `json:"members,omitempty" jsonschema:"member names to kubeconfig contexts"`
}

// Policy says what becomes of an object's dependents.
type Policy string

// The policies.
const (
	Foreground Policy = "foreground"
	Background Policy = "background"
	Orphan     Policy = "orphan"
)

// ParsePolicy accepts a policy in any letter case.
func ParsePolicy(text string) (Policy, error) {
	switch policy := Policy(strings.ToLower(text)); policy {
	case Foreground, Background, Orphan:
		return policy, nil
	default:
		return "", fmt.Errorf("unknown policy %q: use foreground, background or orphan", text)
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

// The reasons that the engine itself gives or acts on.
const (
	Requested          Reason = "Requested"
	OwnerDeleted       Reason = "OwnerDeleted"
	AlreadyTerminating Reason = "AlreadyTerminating"
	BehindBlocker      Reason = "BehindBlocker"
	Refused            Reason = "Refused"
	NotSeen            Reason = "NotSeen"
	Holds              Reason = "Holds"
)

// Entry is one object of a plan.
type Entry struct {
	Ref
	Fate       Fate       `json:"fate"`
	Reason     Reason     `json:"reason"`
	Detail     string     `json:"detail,omitempty" jsonschema:"the reason in words"`
	Parent     *ID        `json:"parent,omitempty" jsonschema:"the object it goes with; in a diagnosis, the object it holds"`
	Controller types.UID  `json:"controller,omitempty"`
	Since      time.Time  `json:"terminatingSince,omitzero"`
	WaitsFor   []string   `json:"waitsFor,omitempty" jsonschema:"finalizers, and the kubelet"`
	Deferred   bool       `json:"deferred,omitempty" jsonschema:"it is deleted only once a blocker is lifted"`
	Recreated  *Recreated `json:"recreated,omitempty"`
	Assist     Policy     `json:"assist,omitempty" jsonschema:"the garbage collector's own request for it, where delete may send that sooner"`
	Notes      []string   `json:"notes,omitempty"`
}

// Goes reports whether the delete takes the object, now or once a blocker is lifted.
func (e *Entry) Goes() bool { return e.Fate == Deleted || e.Fate == Stuck || e.Deferred }

// Recreated marks an object that will be made again.
type Recreated struct {
	By      string `json:"by"`
	Instead string `json:"instead,omitempty" jsonschema:"the command that removes it for good"`
}

// Identity tells one cluster from another.
type Identity struct {
	Context string    `json:"context"`
	Server  string    `json:"server"`
	ID      types.UID `json:"id,omitempty" jsonschema:"the UID of the kube-system Namespace, if it could be read"`
}

// Request is one DELETE that the client sends.
type Request struct {
	Object      Ref    `json:"object"`
	Propagation Policy `json:"propagation"`
	Because     string `json:"because,omitempty" jsonschema:"why the propagation differs from the policy"`
	Underway    bool   `json:"underway,omitempty" jsonschema:"the object is terminating already, so nothing is sent"`
	After       *ID    `json:"after,omitempty" jsonschema:"it is sent once this object is gone"`
}

// Switch is an edit that makes a system keep its dependents.
type Switch struct {
	Object Ref         `json:"object"`
	Target ID          `json:"target" jsonschema:"the request that needs it"`
	What   string      `json:"what"`
	Patch  string      `json:"patch" jsonschema:"a JSON merge patch"`
	Undo   string      `json:"undo" jsonschema:"the merge patch that puts it back"`
	Until  []Condition `json:"until" jsonschema:"all of these hold once it has taken effect"`
}

// Condition holds when a JSONPath template, run on an object, prints the given text.
// A missing field prints nothing.
type Condition struct {
	Object Ref    `json:"object"`
	Path   string `json:"path"`
	Equals string `json:"equals"`
}

// Loss is something that no manifest brings back: a volume, a server, a cloud database.
type Loss struct {
	Object Ref    `json:"object"`
	What   string `json:"what"`
}

// Code classifies a finding. Rules add their own.
type Code string

// The codes that the engine itself gives.
const (
	Forbidden         Code = "Forbidden"
	Unreadable        Code = "Unreadable"
	Unreachable       Code = "Unreachable"
	MemberUnmatched   Code = "MemberUnmatched"
	TargetMissing     Code = "TargetMissing"
	Race              Code = "Race"
	Deadlock          Code = "Deadlock"
	FinalizerHeld     Code = "FinalizerHeld"
	NotDeleted        Code = "NotDeleted"
	NotTerminating    Code = "NotTerminating"
	CannotOrphan      Code = "CannotOrphan"
	CannotKeepMembers Code = "CannotKeepMembers"
)

// Finding is a blocker, a gap or a warning. Findings with the same code and
// message are merged, so a message that names no object stands for many.
type Finding struct {
	Code    Code     `json:"code"`
	Message string   `json:"message"`
	Objects []Ref    `json:"objects,omitempty"`
	Types   []string `json:"types,omitempty" jsonschema:"what could not be read"`
	Remedy  string   `json:"remedy,omitempty" jsonschema:"a sentence, then any commands to paste, each on its own line"`
	Final   bool     `json:"final,omitempty" jsonschema:"no flag makes delete go on"`
}

// About returns the finding with these objects added to those it concerns.
func (f Finding) About(objects ...*Object) Finding {
	f.Objects = f.Objects[:len(f.Objects):len(f.Objects)]
	for _, o := range objects {
		f.Objects = append(f.Objects, o.Ref())
	}
	return f
}
