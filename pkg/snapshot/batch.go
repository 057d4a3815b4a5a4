package snapshot

import (
	"cmp"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// manyReads is the number of reads of one type beyond which a wider list is cheaper.
const manyReads = 16

// read is one request, and the wanted queries that it stands for.
type read struct {
	Query
	wanted []Query
}

// batch replaces many narrow reads by one wider list: first of their namespace, then of all.
func (s *store) batch() []read {
	reads := map[Query][]Query{}
	for query := range s.wanted {
		reads[query] = []Query{query}
	}
	for _, widen := range []func(Query) Query{
		func(q Query) Query { q.Name = ""; return q },
		func(q Query) Query {
			if q.Name == "" || !q.Whole || s.covering(Query{Type: q.Type}) != nil { // whole objects, only if their number is known
				q.Namespace, q.Name = "", ""
			}
			return q
		},
	} {
		requests, objects := map[Query]int{}, map[Query]int{}
		for query, wanted := range reads {
			requests[widen(query)]++
			objects[widen(query)] += len(wanted)
		}
		merged := map[Query][]Query{}
		for query, wanted := range reads {
			if wide := widen(query); reads[wide] != nil || requests[wide] > manyReads && s.worthListing(wide, objects[wide]) {
				query = wide
			}
			merged[query] = append(merged[query], wanted...)
		}
		reads = merged
	}
	var sorted []read
	for _, query := range slices.SortedFunc(maps.Keys(reads), compareQueries) {
		sorted = append(sorted, read{query, slices.SortedFunc(slices.Values(reads[query]), compareQueries)})
	}
	return sorted
}

func compareQueries(a, b Query) int {
	return cmp.Or(cmp.Compare(a.Type.Group, b.Type.Group), cmp.Compare(a.Type.Resource, b.Type.Resource),
		cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Fields, b.Fields))
}

// worthListing weighs one list against the reads of that many objects. Whole objects are
// heavy, so a list of those must not bring mostly unwanted ones, nor any unwanted Secret.
func (s *store) worthListing(list Query, objects int) bool {
	if list.Whole && list.Type.Name() == "secrets" || s.results[list] != nil && !s.confirms(list) {
		return false
	}
	known := s.covering(Query{Type: list.Type, Namespace: list.Namespace})
	return !list.Whole || known == nil || len(known.in(list.Namespace)) <= 10*objects
}

// confirms reports whether a list has been made before, so that a second one would show what a read of each name that it lacked would.
func (s *store) confirms(list Query) bool {
	return !list.Whole && list.Fields == "" && s.covering(list) != nil && !MayBeFiltered(list.Type.GroupKind, list.Type.Namespaced)
}

// answer records a read's result. If a wide list fails, the next pass wants its
// narrow reads again and gets them, unless the server has asked for fewer requests.
func (c *Cluster) answer(read read, r *result) {
	again := read.Name == "" && c.confirms(read.Query)
	if !again {
		c.record(read.Query, r)
	}
	for _, query := range read.wanted {
		switch {
		case query == read.Query && !again:
		case apierrors.IsTooManyRequests(r.err) || again && r.err != nil:
			c.record(query, &result{err: r.err})
		case r.err == nil && query.Name != "" && !query.Whole && !MayBeFiltered(query.Type.GroupKind, query.Type.Namespaced):
			one := &result{}
			if o := r.named(query.Namespace, query.Name); o != nil {
				one.objects = []*Object{o}
			}
			c.record(query, one)
		}
	}
}
