package api

import (
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Code classifies a finding. Rules add their own.
type Code string

// The codes that do not belong to any one rule.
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
	CannotKeepData    Code = "CannotKeepData"
	CannotRelease     Code = "CannotRelease"
	BreaksUnknown     Code = "BreaksUnknown"
	Protected         Code = "Protected"
)

// Finding is a blocker, a gap or a warning. Findings with the same code and
// message are merged, so a message that names no object stands for many.
type Finding struct {
	Code     Code     `json:"code"`
	Message  string   `json:"message"`
	Evidence string   `json:"evidence,omitempty" jsonschema:"what a guess rests on"`
	Objects  []Ref    `json:"objects,omitempty"`
	Context  string   `json:"context,omitempty" jsonschema:"where the types could not be read"`
	Types    []string `json:"types,omitempty" jsonschema:"what could not be read"`
	Remedy   Remedy   `json:"remedy,omitempty" jsonschema:"a sentence, then any commands to paste, each on its own line"`
	Final    bool     `json:"final,omitempty" jsonschema:"no flag makes delete go on"`
}

// About returns the finding with these objects added to those it concerns.
func (f Finding) About(objects ...Ref) Finding {
	f.Objects = append(slices.Clip(f.Objects), objects...)
	return f
}

// UnreachableContext is the gap left by a context that does not answer.
func UnreachableContext(context string, err error) Finding {
	return Finding{Code: Unreachable, Message: "Context " + context + " does not answer, so what would go there is unknown: " + err.Error()}
}

// HidesTargets reports whether a gap is a context in which the targets could not even be looked for.
func (f Finding) HidesTargets() bool { return f.Code == Unreachable && len(f.Objects) == 0 }

// Remedy is what to do about a finding. In JSON it is one string.
type Remedy []Advice

// Advice is a sentence, and the commands that carry it out.
type Advice struct {
	Text     string
	Commands []Command
}

// Advise returns a remedy of one sentence.
func Advise(sentence string, commands ...Command) Remedy { return Remedy{{sentence, commands}} }

// String has each sentence and each command on a line of its own.
func (r Remedy) String() string {
	var lines []string
	for _, advice := range r {
		lines = append(lines, advice.Text)
		for _, command := range advice.Commands {
			lines = append(lines, command.String())
		}
	}
	return strings.Join(lines, "\n")
}

// MarshalText implements encoding.TextMarshaler.
func (r Remedy) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText keeps a saved remedy as text: nothing in a saved plan is ever offered as a command.
func (r *Remedy) UnmarshalText(saved []byte) error {
	*r = Advise(string(saved))
	return nil
}

// Command is a command to suggest, as a list of arguments.
type Command struct {
	Args []string
	// Context is the kubeconfig context in which a kubectl command must run.
	Context string
}

// Kubectl returns a kubectl command.
func Kubectl(context string, args ...string) Command {
	return Command{append([]string{"kubectl"}, args...), context}
}

// String is the command, safe to paste into a shell.
func (c Command) String() string {
	if c.Context == "" || c.Context == NoContext {
		return text.Shell(c.Args...)
	}
	return text.Shell(slices.Concat(c.Args, []string{"--context", c.Context})...)
}
