package snapshot

// Right is something that the caller may or may not do. An empty Namespace or Name stands for all.
type Right struct {
	Verb            string
	Type            *Type
	Namespace, Name string
}

// Answer is what the API server says of a Right.
type Answer uint8

// The answers.
const (
	Unanswered Answer = iota
	Granted
	Withheld
)

// Forbids reports whether the caller is known to lack the right to do that to an object.
// It asks about the widest scope first, so that many objects cost few questions.
func (c *Cluster) Forbids(verb string, o *Object) bool {
	for _, right := range []Right{{verb, o.Type, "", ""}, {verb, o.Type, o.Namespace, ""}, {verb, o.Type, o.Namespace, o.Name}} {
		answer, asked := c.rights[right]
		if !asked {
			c.rights[right], c.questions, c.snapshot.pending = Unanswered, append(c.questions, right), true
		}
		if answer != Withheld {
			return false
		}
	}
	return true
}

// User is the caller, as the API server sees them.
type User struct {
	Name   string `json:"username"`
	Groups []string
}

// Caller returns who the caller is, if that is known.
func (c *Cluster) Caller() (user User, known bool) {
	if c.caller == nil {
		c.wantsCaller, c.snapshot.pending = true, true
		return User{}, false
	}
	return *c.caller, c.caller.Name != ""
}
