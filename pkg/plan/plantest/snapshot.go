// Package plantest serves snapshots of clusters to a planner, for tests of rules.
// It deletes nothing, so it shows what a rule predicts, not that the prediction is true.
package plantest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Clusters is a plan.Source.
type Clusters []*Cluster

// Cluster is one snapshot. It serves the kinds of its objects.
type Cluster struct {
	plan.Context
	Down   error                 // what contacting it answers
	Errors map[string]error      // what reading a kind answers, by Kind
	Denied map[string]error      // what a dry run answers, by Kind/name
	Failed []schema.GroupVersion // groups that do not answer discovery

	objects []*unstructured.Unstructured
	mutex   sync.Mutex
	visits  int
}

// Parse reads a snapshot from YAML documents or Lists. An object with no UID gets
// "context:Kind/namespace/name", and an owner reference with none that of the object it names.
func Parse(name, manifests string) (*Cluster, error) {
	infos, err := resource.NewLocalBuilder().Unstructured().Stream(strings.NewReader(manifests), name).Flatten().Do().Infos()
	c := &Cluster{Context: plan.Context{Name: name, Server: "https://" + name + ".example"}}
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

// Contacted reports whether a planner has opened the cluster.
func (c *Cluster) Contacted() bool { return c.visits > 0 }

func (s Clusters) named(name string) *Cluster {
	return s[slices.IndexFunc(s, func(c *Cluster) bool { return c.Name == name })]
}

// Contexts implements plan.Source.
func (s Clusters) Contexts() (contexts []plan.Context) {
	for _, c := range s {
		contexts = append(contexts, c.Context)
	}
	return contexts
}

// Catalog implements plan.Source.
func (s Clusters) Catalog(_ context.Context, name string) (*plan.Catalog, error) {
	c := s.named(name)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.visits++
	catalog := &plan.Catalog{ID: c.uidOf("Namespace", "", "kube-system"), Failed: c.Failed}
	for _, o := range c.objects {
		kind := o.GroupVersionKind()
		if !slices.ContainsFunc(catalog.Types, func(t *plan.Type) bool { return t.GroupKind == kind.GroupKind() }) {
			plural, _ := meta.UnsafeGuessKindToResource(kind)
			catalog.Types = append(catalog.Types, &plan.Type{
				GroupKind: kind.GroupKind(), Version: kind.Version, Versions: []string{kind.Version}, Resource: plural.Resource,
				Namespaced: o.GetNamespace() != "", Deletable: true, Collected: true,
			})
		}
	}
	return catalog, c.Down
}

// Read implements plan.Source.
func (s Clusters) Read(_ context.Context, name string, q plan.Query) (objects []*plan.Object, err error) {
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
		object := plan.NewObject(q.Type, &partial.ObjectMeta)
		if q.Whole {
			object.JSON = whole
		}
		objects = append(objects, object)
	}
	slices.SortFunc(objects, func(a, b *plan.Object) int { return strings.Compare(a.Namespace+"/"+a.Name, b.Namespace+"/"+b.Name) })
	return objects, nil
}

func selected(selector fields.Selector, o *unstructured.Unstructured) bool {
	values := fields.Set{}
	for _, term := range selector.Requirements() {
		values[term.Field], _, _ = unstructured.NestedString(o.Object, strings.Split(term.Field, ".")...)
	}
	return selector.Matches(values)
}

// DryRun implements plan.Source.
func (s Clusters) DryRun(_ context.Context, ref plan.Ref) error {
	return s.named(ref.Context).Denied[ref.String()]
}
