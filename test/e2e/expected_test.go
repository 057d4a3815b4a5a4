package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// expectation is a file of testdata/expected: what plans must say where no real controller has been recorded.
// Its answers are model-labelled, from the source that it names.
type expectation struct {
	About, Source string
	Since         string // the first release of Kubernetes for which it holds
	CRDs          []struct{ Group, Version, Kind, Plural, Scope string }
	Objects       []json.RawMessage // "@uid:Kind/name" is an earlier one's UID, and manager is the field manager
	Checks        []expectedPlan
}

// expectedPlan spells objects as Kind/namespace/name, with globs, and A|B for either.
type expectedPlan struct {
	Plan                       []string
	Verdict                    string
	Deleted, Stuck, Kept       []string
	DataLoss, Breaks, Switches []string // an empty DataLoss means none at all
	Spared, Intact             []string // not doomed; not broken
	Before                     [][2]string
	Says, Never                []string
}

// TestExpectations only plans, so all files share one cluster. CASCADE_EXPECTED picks files by a glob.
func TestExpectations(t *testing.T) {
	t.Parallel()
	l := startLab(t, lab.Spec{Name: "expected", ControllerFlags: lab.FastControllers})
	files, _ := filepath.Glob("testdata/expected/" + cmp.Or(os.Getenv("CASCADE_EXPECTED"), "*") + ".yaml")
	all := make([]expectation, len(files))
	defined := map[string]bool{}
	for i, file := range files {
		content, err := os.ReadFile(file)
		check(t, errors.Join(err, yaml.UnmarshalStrict(content, &all[i])))
		if olderThan(t, l.Clusters[0], all[i].Since) {
			all[i].CRDs, all[i].Objects = nil, nil // that release would refuse them
		}
		all[i].define(t, l.Clusters[0], defined)
	}
	settled := time.Now().Add(45 * time.Second) // by then claims have bound, and no type is new to the collector
	for _, e := range all {
		e.load(t, l.Clusters[0])
	}
	for i, e := range all {
		for n, want := range e.Checks {
			t.Run(fmt.Sprint(strings.TrimSuffix(filepath.Base(files[i]), ".yaml"), " ", n+1), func(t *testing.T) {
				since(t, l.Clusters[0], e.Since)
				if want.compare(cascade(t, l)) != nil {
					time.Sleep(time.Until(settled))
					check(t, want.compare(cascade(t, l)))
				}
			})
		}
	}
}

func (e expectation) define(t *testing.T, c *lab.Cluster, defined map[string]bool) {
	for _, crd := range e.CRDs {
		if name := crd.Plural + "." + crd.Group; !defined[name] {
			defined[name] = true
			kind := customKindOf(crd.Group+"/"+crd.Version, crd.Kind, cmp.Or(crd.Scope, "Namespaced"))
			kind.plural = crd.Plural
			kind.install(t, c)
		}
	}
}

var earlierUID = regexp.MustCompile(`@uid:[^"]+`)

func (e expectation) load(t *testing.T, c *lab.Cluster) {
	uids := map[string]types.UID{}
	for _, manifest := range e.Objects {
		var o unstructured.Unstructured
		check(t, o.UnmarshalJSON(earlierUID.ReplaceAllFunc(manifest, func(name []byte) []byte { return []byte(uids[string(name[len("@uid:"):])]) })))
		manager, _ := o.Object["manager"].(string)
		delete(o.Object, "manager")
		refs := o.GetOwnerReferences()
		for i, ref := range refs {
			refs[i].UID = cmp.Or(ref.UID, uids[ref.Kind+"/"+ref.Name])
		}
		o.SetOwnerReferences(refs)
		eventually(t, func() error { // its type, or its Namespace's ServiceAccount, may not be there yet
			resource, err := c.Resource(o.GroupVersionKind(), o.GetNamespace())
			if err != nil {
				return err
			}
			stored, err := resource.Create(t.Context(), &o, metav1.CreateOptions{FieldManager: cmp.Or(manager, "kubectl-create")})
			if err == nil {
				uids[o.GetKind()+"/"+o.GetName()] = stored.GetUID()
			}
			return err
		})
		if status, found := o.Object["status"]; found {
			if _, err := c.Patch(t.Context(), &o, map[string]any{"status": status}, "status"); !apierrors.IsNotFound(err) {
				check(t, err)
			}
		}
	}
}

func (want expectedPlan) compare(p plugin) (problems error) {
	got := p.run(slices.Concat([]string{"plan", "-o", "json"}, want.Plan)...).plan()
	problem := func(format string, args ...any) { problems = errors.Join(problems, fmt.Errorf(format, args...)) }
	withFate := func(fates ...string) (names []string) {
		for _, o := range got.Objects {
			if slices.Contains(fates, o.Fate) {
				names = append(names, o.String())
			}
		}
		return names
	}
	for _, list := range []struct {
		name      string
		want, got []string
		present   bool
	}{
		{"deleted", want.Deleted, withFate("deleted"), true}, {"stuck", want.Stuck, withFate("stuck"), true}, {"kept", want.Kept, withFate("kept"), true},
		{"lost", want.DataLoss, objectsOf(got.DataLoss), true}, {"edited", want.Switches, objectsOf(got.Switches), true},
		{"broken", want.Breaks, objectsOf(got.Breaks), true}, {"broken", want.Intact, objectsOf(got.Breaks), false},
		{"doomed", want.Spared, withFate("deleted", "stuck", "unknown"), false},
	} {
		for _, pattern := range list.want {
			if slices.ContainsFunc(list.got, globbed(pattern)) != list.present {
				problem("%s is %s: %t", pattern, list.name, !list.present)
			}
		}
	}
	if want.DataLoss != nil && len(want.DataLoss) == 0 && len(got.DataLoss) > 0 || cmp.Or(want.Verdict, got.Verdict) != got.Verdict {
		problem("the verdict is %s, with %d losses", got.Verdict, len(got.DataLoss))
	}
	for _, pair := range want.Before {
		if first, then := got.stagesOf(pair[0]), got.stagesOf(pair[1]); len(first) == 0 || len(then) == 0 || slices.Max(first) >= slices.Min(then) {
			problem("%s is not deleted before %s", pair[0], pair[1])
		}
	}
	screen := p.run(append([]string{"plan"}, want.Plan...)...)
	for _, words := range slices.Concat(want.Says, want.Never) {
		if says := strings.Contains(strings.Join(strings.Fields(screen.stdout), " "), words); says != slices.Contains(want.Says, words) {
			problem("the screen has %q: %t", words, says)
		}
	}
	if problems != nil {
		problem("%s", screen)
	}
	return problems
}

func globbed(pattern string) func(name string) bool {
	return func(name string) bool {
		return slices.ContainsFunc(strings.Split(pattern, "|"), func(alternative string) bool {
			matched, _ := path.Match(alternative, name)
			return matched
		})
	}
}

func objectsOf(entries []effectJSON) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Object.String())
	}
	return names
}

func (p planJSON) stagesOf(pattern string) (stages []int) {
	for _, request := range p.Requests {
		if globbed(pattern)(request.Object.String()) {
			stages = append(stages, max(request.Stage, 1))
		}
	}
	return stages
}
