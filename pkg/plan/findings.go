package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// findings merges findings that say the same, and keeps their order.
type findings struct {
	list  []Finding
	index map[findingKey]int
	seen  map[concern]bool
}

type findingKey struct {
	code    Code
	message string
}

type concern struct {
	finding int
	object  ID
}

func (f Finding) key() findingKey { return findingKey{f.Code, f.Message} }

func (s *findings) add(f Finding) {
	if s.index == nil {
		s.index, s.seen = map[findingKey]int{}, map[concern]bool{}
	}
	objects := f.Objects
	i, found := s.index[f.key()]
	if !found {
		f.Objects = nil
		i, s.list = len(s.list), append(s.list, f)
		s.index[f.key()] = i
	}
	for _, ref := range objects {
		if c := (concern{i, ref.ID()}); !s.seen[c] {
			s.seen[c] = true
			s.list[i].Objects = append(s.list[i].Objects, ref)
		}
	}
}

func (s *findings) has(f Finding) bool {
	_, found := s.index[f.key()]
	return found
}

// all is never nil, so that JSON shows an empty list.
func (s *findings) all() []Finding { return append([]Finding{}, s.list...) }

// unread gathers failed reads into at most two gaps for each cluster, so that
// someone who may not list a hundred types is told so in one line.
type unread []*failure

type failure struct {
	context string
	code    Code
	first   error
	types   map[string]bool
}

func (u *unread) add(context, what string, err error) {
	code := Unreadable
	if apierrors.IsForbidden(err) {
		code = Forbidden
	}
	i := slices.IndexFunc(*u, func(f *failure) bool { return f.context == context && f.code == code })
	if i < 0 {
		i, *u = len(*u), append(*u, &failure{context, code, err, map[string]bool{}})
	}
	(*u)[i].types[what] = true
}

func (f *failure) gap() Finding {
	gap := Finding{Code: f.code, Types: slices.Sorted(maps.Keys(f.types))}
	what := fmt.Sprintf("%s in %s (%s)", Count(len(gap.Types), "type"), f.context, Some(gap.Types, 2))
	if f.code == Forbidden {
		gap.Message = "You may not read " + what + "."
	} else {
		gap.Message = "Could not read " + what + ": " + strings.TrimSuffix(f.first.Error(), ".") + "."
	}
	return gap
}

// UnreachableContext is the gap left by a context that does not answer.
func UnreachableContext(context string, err error) Finding {
	return Finding{
		Code:    Unreachable,
		Message: fmt.Sprintf("Context %s does not answer, so what would go there is unknown: %v", context, err),
	}
}

// HidesTargets reports whether a gap is a context in which the targets could not even be looked for.
func (f Finding) HidesTargets() bool { return f.Code == Unreachable && len(f.Objects) == 0 }
