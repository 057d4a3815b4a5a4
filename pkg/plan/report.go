package plan

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The two kinds whose delete always takes more than itself.
var (
	NamespaceKind  = schema.GroupKind{Kind: "Namespace"}
	DefinitionKind = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
)

// report turns a run into plain data.
func (r *Run) report() *Plan {
	p := r.document()
	p.Intent, p.Switches, p.DataLoss = r.Intent, r.switches, append(p.DataLoss, r.losses...)
	p.Objects = make([]Entry, 0, len(r.order))
	risky := len(p.DataLoss) > 0
	for _, n := range r.order {
		if n.request != nil {
			p.Requests = append(p.Requests, *n.request)
		}
		risky = risky || n.state != spared && (n.Is(NamespaceKind) || n.Is(DefinitionKind)) || n.request != nil && !n.IsTarget()
		p.Objects = append(p.Objects, n.entry())
		if len(p.Gaps) > 0 {
			p.Objects[len(p.Objects)-1].Assist = "" // the collector may know of dependents that we do not
		}
	}
	r.showUnderOwners(p.Objects)
	p.Objects = arrange(append(p.Objects, r.unseen...))
	if risky && len(p.Requests) > 0 {
		p.Confirm = p.Requests[0].Object.Name
	}
	return p
}

// document is the part that plans and diagnoses share.
func (r *Run) document() *Plan {
	for _, failure := range r.unread {
		r.gaps.add(failure.gap())
	}
	p := NewDiagnosis()
	p.Diagnosis, p.Blockers, p.Gaps, p.Warnings = r.Diagnosing, r.blockers.all(), r.gaps.all(), r.warnings.all()
	for _, c := range r.world.clusters {
		p.Clusters = append(p.Clusters, Identity{c.Context, c.Server, c.ID})
	}
	p.Judge()
	return p
}

// NewDiagnosis returns a diagnosis that has found nothing.
func NewDiagnosis() *Plan {
	return &Plan{
		APIVersion: APIVersion, Kind: "Plan", Diagnosis: true, Verdict: Clear, Clusters: []Identity{}, Requests: []Request{},
		DataLoss: []Loss{}, Objects: []Entry{}, Blockers: []Finding{}, Gaps: []Finding{}, Warnings: []Finding{},
	}
}

// Judge sets the verdict from the findings.
func (p *Plan) Judge() {
	switch {
	case len(p.Blockers) > 0:
		p.Verdict = Blocked
	case len(p.Gaps) > 0:
		p.Verdict = Incomplete
	default:
		p.Verdict = Clear
	}
}

func (n *Node) entry() Entry {
	e := Entry{
		Ref: n.Ref(), Fate: n.fate(), Reason: n.Reason, Detail: n.Detail, Since: n.Since,
		Recreated: n.recreated, Notes: n.notes, Deferred: n.state >= terminating && n.phase > atOnce && !n.unknown,
	}
	if n.Parent != nil {
		e.Parent = new(n.Parent.Ref().ID())
	}
	if controller := n.Controller(); controller != nil {
		e.Controller = controller.UID
	}
	switch {
	case e.Fate == Kept && n.denial != nil:
		e.Reason, e.Detail = Refused, "its delete is refused"
	case e.Fate == Kept && e.Deferred:
		e.Reason = BehindBlocker
	case e.Fate == Deleted && !e.Deferred && !n.Guarded:
		e.Assist = n.Assist
	}
	for _, s := range n.scripts {
		implied := s.hold == metav1.FinalizerDeleteDependents || s.hold == metav1.FinalizerOrphanDependents
		if s.hold != "" && (!implied || s.stuck || n.Terminating()) && !slices.Contains(e.WaitsFor, s.hold) {
			e.WaitsFor = append(e.WaitsFor, s.hold)
		}
	}
	return e
}

// showUnderOwners moves a container's contents, entry i being node i, under their
// owners in the same container. One move in each cycle of owners is left out.
func (r *Run) showUnderOwners(entries []Entry) {
	top := map[*Node]*Node{}
	topOf := func(n *Node) *Node {
		for top[n] != nil {
			if above := top[top[n]]; above != nil {
				top[n] = above
			}
			n = top[n]
		}
		return n
	}
	for i, n := range r.order {
		if !n.Contained || len(n.Owners) == 0 {
			continue
		}
		owner := r.find(n.Cluster.objects[cmp.Or(n.Controller(), &n.Owners[0]).UID])
		if owner != nil && owner.Contained && owner.Parent == n.Parent && topOf(owner) != n {
			top[n], entries[i].Parent = owner, new(owner.Ref().ID())
		}
	}
}

// arrange puts each entry once and after its parent, depth first, with siblings sorted.
func arrange(entries []Entry) []Entry {
	index := make(map[ID]int, len(entries))
	var unique []int
	for i := range entries {
		if _, twice := index[entries[i].ID()]; !twice {
			index[entries[i].ID()], unique = i, append(unique, i)
		}
	}
	children, roots := make([][]int, len(entries)), []int(nil)
	for _, i := range unique {
		parent, found := 0, false
		if entries[i].Parent != nil {
			parent, found = index[*entries[i].Parent]
		}
		if found {
			children[parent] = append(children[parent], i)
		} else {
			roots = append(roots, i)
		}
	}
	backwards := func(siblings []int) []int {
		slices.SortFunc(siblings, func(j, i int) int {
			a, b := &entries[i], &entries[j]
			return cmp.Or(cmp.Compare(a.Context, b.Context), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace),
				cmp.Compare(a.Name, b.Name), cmp.Compare(a.APIVersion, b.APIVersion))
		})
		return siblings
	}
	arranged := make([]Entry, 0, len(unique))
	for stack := backwards(roots); len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = append(stack[:len(stack)-1], backwards(children[i])...)
		arranged = append(arranged, entries[i])
	}
	if len(arranged) != len(unique) {
		panic("plan: parents form a cycle, which would drop objects from the plan")
	}
	return arranged
}
