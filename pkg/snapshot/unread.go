package snapshot

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// discovery stands among a gap's types for all those that discovery may have left out.
const discovery = "discovery"

// unread gathers failed reads into at most two gaps for each cluster, so that
// someone who may not list a hundred types is told so in one line.
type unread []*failure

type failure struct {
	context string
	code    api.Code
	first   error
	types   map[string]bool
}

// failed records that something could not be read.
func (c *Cluster) failed(what string, err error) {
	if c.need == advisory {
		c.snapshot.pass.unsurveyed = append(c.snapshot.pass.unsurveyed, what)
	}
	if c.need >= advisory {
		return
	}
	pass, code := &c.snapshot.pass, api.Unreadable
	if c.need == decisive {
		pass.failures++
	}
	if apierrors.IsForbidden(err) {
		code = api.Forbidden
	}
	i := slices.IndexFunc(pass.unread, func(f *failure) bool { return f.context == c.Context && f.code == code })
	if i < 0 {
		i, pass.unread = len(pass.unread), append(pass.unread, &failure{c.Context, code, err, map[string]bool{}})
	}
	pass.unread[i].types[what] = true
}

// Unsurveyed returns the types that an advisory read failed on, and that no gap names.
func (s *Snapshot) Unsurveyed() []string {
	slices.Sort(s.pass.unsurveyed)
	return slices.DeleteFunc(slices.Compact(s.pass.unsurveyed), func(what string) bool {
		return slices.ContainsFunc(s.pass.unread, func(f *failure) bool { return f.types[what] })
	})
}

// Gaps returns what this pass needed and could not read.
func (s *Snapshot) Gaps() (gaps []api.Finding) {
	for _, f := range s.pass.unread {
		gap := api.Finding{Code: f.code, Context: f.context, Types: slices.Sorted(maps.Keys(f.types))}
		what := fmt.Sprintf("%s in %s (%s)", text.Count(len(gap.Types), "type"), f.context, text.Some(gap.Types, 2))
		if f.code == api.Forbidden {
			gap.Message = "You may not read " + what + "."
		} else {
			gap.Message = "Could not read " + what + ": " + strings.TrimSuffix(f.first.Error(), ".") + "."
		}
		gaps = append(gaps, gap)
	}
	return gaps
}
