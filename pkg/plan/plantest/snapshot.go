// Package plantest serves snapshots of clusters to a planner, for tests of rules.
// It deletes nothing, so it shows what a rule predicts, not that the prediction is true.
package plantest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Clusters is a snapshot.Source.
type Clusters []*Cluster

// Cluster is one snapshot. It serves the kinds of its objects.
type Cluster struct {
	snapshot.Context
	Down        error                 // what contacting it answers
	Errors      map[string]error      // what reading a kind answers, by Kind
	Denied      map[string]error      // what a dry run answers, by Kind/name
	User        snapshot.User         // the caller
	Withheld    []string              // the rights that the caller lacks, as "delete Pod"
	Failed      []schema.GroupVersion // groups that do not answer discovery
	Partial     error                 // why discovery is not whole
	Minor       int                   // of the Kubernetes version
	Unwatchable []string              // the groups and kinds, as Kind.group, that have no watch

	objects []*unstructured.Unstructured
	gone    []*unstructured.Unstructured // their kinds are still served
	mutex   sync.Mutex
	visits  int
}

// Parse reads a snapshot from YAML documents or Lists. An object with no UID gets
// "context:Kind/namespace/name", and an owner reference with none that of the object it names.
func Parse(name, manifests string) (*Cluster, error) {
	infos, err := resource.NewLocalBuilder().Unstructured().Stream(strings.NewReader(manifests), name).Flatten().Do().Infos()
	c := &Cluster{Context: snapshot.Context{Name: name, Server: "https://" + name + ".example"}}
	for _, info := range infos {
		o := info.Object.(*unstructured.Unstructured)
		if o.GetUID() == "" {
			o.SetUID(types.UID(name + ":" + o.GetKind() + "/" + o.GetNamespace() + "/" + o.GetName()))
		}
		c.objects = append(c.objects, o)
	}
	for _, o := range c.objects {
		refs := o.GetOwnerReferences()
		for i, ref := range refs {
			if ref.UID == "" {
				refs[i].UID = c.uidOf(ref.Kind, o.GetNamespace(), ref.Name)
			}
		}
		o.SetOwnerReferences(refs)
	}
	return c, err
}

func (c *Cluster) uidOf(kind, namespace, name string) (uid types.UID) {
	for _, o := range c.objects {
		if o.GetKind() == kind && o.GetName() == name && (uid == "" || o.GetNamespace() == namespace) {
			uid = o.GetUID()
		}
	}
	return uid
}

// Add puts more objects in the snapshot.
func (c *Cluster) Add(more *Cluster) { c.objects = append(c.objects, more.objects...) }

// Follows has the snapshot serve the kinds of an earlier one, although it has no object of them.
func (c *Cluster) Follows(earlier *Cluster) { c.gone = earlier.objects }

// Contacted reports whether a planner has opened the cluster.
func (c *Cluster) Contacted() bool { return c.visits > 0 }

func (s Clusters) named(name string) *Cluster {
	return s[slices.IndexFunc(s, func(c *Cluster) bool { return c.Name == name })]
}

// Contexts implements snapshot.Source.
func (s Clusters) Contexts() (contexts []snapshot.Context) {
	for _, c := range s {
		contexts = append(contexts, c.Context)
	}
	return contexts
}

// Catalog implements snapshot.Source.
func (s Clusters) Catalog(_ context.Context, name string) (*snapshot.Catalog, error) {
	c := s.named(name)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.visits++
	catalog := &snapshot.Catalog{ID: c.uidOf("Namespace", "", "kube-system"), Failed: c.Failed, Partial: c.Partial, Minor: c.Minor}
	for _, o := range slices.Concat(c.objects, c.gone) {
		kind := o.GroupVersionKind()
		seen := slices.IndexFunc(catalog.Types, func(t *snapshot.Type) bool { return t.GroupKind == kind.GroupKind() })
		if seen < 0 {
			plural, _ := meta.UnsafeGuessKindToResource(kind)
			catalog.Types = append(catalog.Types, &snapshot.Type{
				GroupKind: kind.GroupKind(), Version: kind.Version, Versions: []string{kind.Version}, Resource: plural.Resource,
				Namespaced: o.GetNamespace() != "", Deletable: true, Collected: !slices.Contains(c.Unwatchable, kind.GroupKind().String()),
			})
		} else if t := catalog.Types[seen]; !slices.Contains(t.Versions, kind.Version) {
			t.Versions = append(t.Versions, kind.Version)
		}
	}
	return catalog, c.Down
}

// Read implements snapshot.Source.
func (s Clusters) Read(_ context.Context, name string, q snapshot.Query) (objects []*snapshot.Object, err error) {
	c := s.named(name)
	if err := c.Errors[q.Type.Kind]; err != nil {
		return nil, err
	}
	selector, err := fields.ParseSelector(q.Fields)
	if err != nil {
		return nil, err
	}
	for _, o := range c.objects {
		if o.GroupVersionKind().GroupKind() != q.Type.GroupKind || !selected(selector, o) ||
			q.Namespace != "" && q.Namespace != o.GetNamespace() || q.Name != "" && q.Name != o.GetName() {
			continue
		}
		var partial metav1.PartialObjectMetadata
		whole, err := o.MarshalJSON()
		if err == nil {
			err = json.Unmarshal(whole, &partial)
		}
		if err != nil {
			return nil, fmt.Errorf("%s/%s: %w", o.GetKind(), o.GetName(), err)
		}
		object := snapshot.NewObject(q.Type, &partial.ObjectMeta)
		if q.Whole {
			object.JSON = whole
		}
		objects = append(objects, object)
	}
	slices.SortFunc(objects, func(a, b *snapshot.Object) int {
		return strings.Compare(a.Namespace+"/"+a.Name, b.Namespace+"/"+b.Name)
	})
	return objects, nil
}

func selected(selector fields.Selector, o *unstructured.Unstructured) bool {
	values := fields.Set{}
	for _, term := range selector.Requirements() {
		values[term.Field], _, _ = unstructured.NestedString(o.Object, strings.Split(term.Field, ".")...)
	}
	return selector.Matches(values)
}

// DryRun implements snapshot.Source.
func (s Clusters) DryRun(_ context.Context, ref api.Ref) snapshot.Admission {
	denial := s.named(ref.Context).Denied[ref.String()]
	if apierrors.IsForbidden(denial) { // the caller's own lack of rights
		return snapshot.Admission{}
	}
	return snapshot.Admission{Allowed: denial == nil, Denial: denial}
}

// Ask implements snapshot.Source.
func (s Clusters) Ask(_ context.Context, name string, right snapshot.Right) snapshot.Answer {
	if slices.Contains(s.named(name).Withheld, right.Verb+" "+right.Type.Kind) {
		return snapshot.Withheld
	}
	return snapshot.Granted
}

// Caller implements snapshot.Source.
func (s Clusters) Caller(_ context.Context, name string) snapshot.User { return s.named(name).User }
