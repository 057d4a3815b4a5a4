package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// lossSection lists losses, the largest first. Folded, it has one row for each object that people know them by.
func lossSection(of *api.Plan, label string, style lipgloss.Style, losses []api.Loss) section {
	s := section{label: label, style: style}
	if len(losses) == 0 {
		return s
	}
	slices.SortStableFunc(losses, func(a, b api.Loss) int { return cmp.Compare(bytesOf(b), bytesOf(a)) })
	topOf := topsIn(of)
	for _, together := range group.By(losses, func(loss api.Loss) api.Ref { return topOf(loss.Object) }) {
		top := topOf(together[0].Object)
		for _, loss := range together {
			about := []string{loss.What}
			if !strings.Contains(loss.What, loss.Size) {
				about = []string{loss.Size, loss.What}
			}
			if loss.KnownAs != "" && !strings.HasSuffix(loss.KnownAs, "/"+top.Name) {
				about = append(about, loss.KnownAs)
			}
			if loss.Object != top {
				about = append(about, loss.Object.String())
			}
			s.rows = append(s.rows, row{placed(of, top), []string{text.Escape(strings.Join(about, "; "))}})
		}
		brief := cmp.Or(totalSize(together), together[0].What)
		if len(together) > 1 {
			brief = strings.TrimSuffix(text.Count(len(together), shortKind(together[0].Object.Kind))+", "+totalSize(together), ", ")
		}
		s.folded = append(s.folded, row{placed(of, top), []string{text.Escape(brief)}})
	}
	return s
}

// topsIn returns a function that finds the highest object that another goes with, short of a Namespace, a CRD, a release or another cluster.
func topsIn(of *api.Plan) func(api.Ref) api.Ref {
	entries := make(map[api.ID]*api.Entry, len(of.Objects))
	deploys := map[api.ID]bool{}
	for i := range of.Objects {
		e := &of.Objects[i]
		if entries[e.ID()] = e; e.Reason == api.Prunes {
			deploys[e.ID()] = true
		}
	}
	for _, request := range of.Requests {
		deploys[request.Object.ID()] = request.Uninstall != ""
	}
	return func(ref api.Ref) api.Ref {
		for e := entries[ref.ID()]; e != nil && e.Parent != nil; {
			if e = entries[*e.Parent]; e == nil || e.Context != ref.Context || isContainer(e) || deploys[e.ID()] {
				break
			}
			ref = e.Ref
		}
		return ref
	}
}

func isContainer(e *api.Entry) bool {
	return e.Kind == api.NamespaceKind.Kind || e.Kind == api.CRDKind.Kind
}

func (p *page) keptSection(of *api.Plan, kept []api.Loss) section {
	s := section{label: "Data kept", style: p.green}
	for _, loss := range kept {
		about := slices.DeleteFunc([]string{cmp.Or(loss.Size, loss.What), loss.KnownAs}, func(part string) bool { return part == "" })
		s.rows = append(s.rows, row{placed(of, loss.Object), []string{text.Escape(strings.Join(about, "; "))}})
	}
	return s
}

func bytesOf(loss api.Loss) float64 {
	size, _ := resource.ParseQuantity(loss.Size) // one that is no quantity counts for nothing
	return size.AsApproximateFloat64()
}

// totalSize adds up the sizes that losses of data have: "1.1Ti".
func totalSize(losses []api.Loss) string {
	total, unit := 0.0, 0
	for _, loss := range losses {
		if loss.IsData() {
			total += bytesOf(loss)
		}
	}
	units := []string{" bytes", "Ki", "Mi", "Gi", "Ti", "Pi"}
	for ; total >= 1024 && unit < len(units)-1; unit++ {
		total /= 1024
	}
	if total <= 0 {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", total), ".0") + units[unit]
}

var shortKinds = map[string]string{"PersistentVolumeClaim": "claim", "PersistentVolume": "volume"}

// shortKind is what people call a kind.
func shortKind(kind string) string { return cmp.Or(shortKinds[kind], kind) }
