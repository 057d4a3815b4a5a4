package snapshot

import (
	"bytes"
	"cmp"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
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

// FindMember looks for a member among the kubeconfig's contexts: by --member, then by address, then by
// name if something else confirms it. Failing that, it says why. With neither result, it is pending.
func (c *Cluster) FindMember(m Member) (member *Cluster, gap *api.Finding) {
	s := c.snapshot
	key := memberKey{c.Context, m.Name, strings.Join(m.Servers, " ")}
	if member := s.members[key]; member != nil {
		return member, nil
	}
	gap = &api.Finding{Code: api.MemberUnmatched, Message: fmt.Sprintf("No kubeconfig context is known to be member %s.", m.Name), Remedy: m.NameIt()}
	for _, candidate := range s.candidates(m) {
		member, err := s.Open(candidate.context)
		switch {
		case err != nil:
			gap.Code, gap.Message = api.Unreachable, fmt.Sprintf("Member %s (context %s) does not answer: %v", m.Name, candidate.context, err)
		case member == nil:
			return nil, nil
		case m.ID != "" && member.ID != "" && m.ID != member.ID:
			gap.Message = fmt.Sprintf("Context %s is not member %s: their cluster IDs differ.", candidate.context, m.Name)
		case candidate.trusted || m.ID != "" && m.ID == member.ID || m.Confirms != nil && m.Confirms(member.Optional()):
			// An earlier object of this pass may have failed to confirm it: go round again.
			s.members[key], s.pending = member, true
			return member, nil
		default:
			gap.Message = fmt.Sprintf("Context %s has the name of member %s, but nothing confirms that it is that cluster.", candidate.context, m.Name)
		}
	}
	return nil, gap
}

// NameIt is the remedy for a member whose context cannot be found.
func (m Member) NameIt() api.Remedy {
	return api.Advise("Name its context with " + text.Shell("--member", m.Name+"=CONTEXT") + ".")
}

type candidate struct {
	context string
	trusted bool
}

// candidates returns the contexts worth contacting: at most one by address and one by name.
func (s *Snapshot) candidates(m Member) []candidate {
	if context, given := s.named[m.Name]; given {
		return []candidate{{context, true}}
	}
	serves := func(c Context) bool {
		return slices.ContainsFunc(m.Servers, func(server string) bool { return server != "" && SameServer(server, c.Server) })
	}
	named, hasNamesake := s.context(m.Name)
	if hasNamesake && serves(named) {
		return []candidate{{named.Name, true}}
	}
	var found []candidate
	if i := slices.IndexFunc(s.contexts, serves); i >= 0 {
		found = append(found, candidate{s.contexts[i].Name, true})
	}
	sameCA := len(m.CA) > 0 && bytes.Equal(bytes.TrimSpace(m.CA), bytes.TrimSpace(named.CA))
	if hasNamesake && (sameCA || m.ID != "" || m.Confirms != nil) {
		found = append(found, candidate{named.Name, sameCA})
	}
	return found
}

// SameCluster compares two clusters by their IDs or, where one is not known, by their addresses.
func SameCluster(a, b api.Identity) bool {
	if a.ID != "" && b.ID != "" {
		return a.ID == b.ID
	}
	return SameServer(a.Server, b.Server)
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
