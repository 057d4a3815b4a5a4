package plan

import (
	"bytes"
	"cmp"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
)

// Member is what one cluster knows about another. None of it is ever dialled:
// it only picks one of the user's own kubeconfig contexts.
type Member struct {
	Name    string    // as --member takes it
	Servers []string  // its API server's addresses
	ID      types.UID // of its kube-system Namespace
	CA      []byte    // PEM
	// Confirms looks in a context that only has the right name for a copy that points back here.
	Confirms func(*Cluster) bool
}

type memberKey struct{ hub, name, servers string }

// Member finds a member among the kubeconfig's contexts: by --member, then by
// address, then by name if something else confirms it. Failing that, it leaves a gap.
func (c *Cluster) Member(m Member) (member *Cluster, known bool) {
	w := c.world
	key := memberKey{c.Context, m.Name, strings.Join(m.Servers, " ")}
	if member := w.members[key]; member != nil {
		return member, true
	}
	gap := Finding{Code: MemberUnmatched, Message: fmt.Sprintf("No kubeconfig context is known to be member %s.", m.Name)}
	for _, candidate := range w.candidates(m) {
		member, err := w.open(candidate.context)
		switch {
		case err != nil:
			gap = Finding{Code: Unreachable, Message: fmt.Sprintf("Member %s (context %s) does not answer: %v", m.Name, candidate.context, err)}
		case member == nil:
			return nil, false
		case m.ID != "" && member.ID != "" && m.ID != member.ID:
			gap.Message = fmt.Sprintf("Context %s is not member %s: their cluster IDs differ.", candidate.context, m.Name)
		case candidate.trusted || m.ID != "" && m.ID == member.ID || m.Confirms != nil && m.Confirms(member.Optional()):
			// An earlier object of this pass may have failed to confirm it: go round again.
			w.members[key], w.pending = member, true
			return member, true
		default:
			gap.Message = fmt.Sprintf("Context %s has the name of member %s, but nothing confirms that it is that cluster.", candidate.context, m.Name)
		}
	}
	if !c.optional {
		gap.Remedy = "Name its context with " + Shell("--member", m.Name+"=CONTEXT") + "."
		w.run.current.Gap(gap)
	}
	return nil, false
}

type candidate struct {
	context string
	trusted bool
}

// candidates returns the contexts worth contacting: at most one by address and one by name.
func (w *world) candidates(m Member) []candidate {
	if context, given := w.run.Members[m.Name]; given {
		return []candidate{{context, true}}
	}
	serves := func(c Context) bool {
		return slices.ContainsFunc(m.Servers, func(server string) bool { return server != "" && SameServer(server, c.Server) })
	}
	named, hasNamesake := w.context(m.Name)
	if hasNamesake && serves(named) {
		return []candidate{{named.Name, true}}
	}
	var found []candidate
	if i := slices.IndexFunc(w.contexts, serves); i >= 0 {
		found = append(found, candidate{w.contexts[i].Name, true})
	}
	sameCA := len(m.CA) > 0 && bytes.Equal(bytes.TrimSpace(m.CA), bytes.TrimSpace(named.CA))
	if hasNamesake && (sameCA || m.ID != "" || m.Confirms != nil) {
		found = append(found, candidate{named.Name, sameCA})
	}
	return found
}

// SameServer compares two API server addresses, whatever their spelling.
func SameServer(a, b string) bool { return canonical(a) == canonical(b) }

func canonical(server string) string {
	if !strings.Contains(server, "://") {
		server = "https://" + server
	}
	u, err := url.Parse(server)
	if err != nil {
		return server
	}
	port := "443"
	if u.Scheme == "http" {
		port = "80"
	}
	return net.JoinHostPort(strings.ToLower(u.Hostname()), cmp.Or(u.Port(), port)) + strings.TrimRight(u.Path, "/")
}
