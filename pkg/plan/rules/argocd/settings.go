package argocd

import (
	"cmp"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// installation is one Argo CD, as its ConfigMap argocd-cm sets it up.
type installation struct {
	Data struct {
		TrackingMethod   string                    `json:"application.resourceTrackingMethod"`
		LabelKey         string                    `json:"application.instanceLabelKey"`
		ID               string                    `json:"installationID"`
		InClusterEnabled string                    `json:"cluster.inClusterEnabled"`
		Impersonation    string                    `json:"application.sync.impersonation.enabled"`
		Exclusions       embedded[[]kindFilter]    `json:"resource.exclusions"`
		Inclusions       embedded[[]kindFilter]    `json:"resource.inclusions"`
		GlobalProjects   embedded[[]globalProject] `json:"globalProjects"`
	}
}

type kindFilter struct{ APIGroups, Kinds, Clusters []string }

type globalProject struct {
	ProjectName   string
	LabelSelector metav1.LabelSelector
}

// embedded is YAML inside a ConfigMap's value.
type embedded[T any] struct{ value T }

func (e *embedded[T]) UnmarshalText(text []byte) error {
	if yaml.Unmarshal(text, &e.value) != nil {
		return errors.New("a setting is not valid YAML")
	}
	return nil
}

func (i *installation) labelKey() string { return cmp.Or(i.Data.LabelKey, instanceLabel) }

// watches reports whether Argo CD sees objects of a type at all.
func (i *installation) watches(t *snapshot.Type, server string) bool {
	onCluster := func(f kindFilter) bool { return anyGlob(f.Clusters, server) }
	matches := func(f kindFilter) bool {
		return onCluster(f) && anyGlob(f.APIGroups, t.Group) && anyGlob(f.Kinds, t.Kind)
	}
	lease := t.Group == "coordination.k8s.io" && t.Kind == "Lease"
	included := slices.ContainsFunc(i.Data.Inclusions.value, matches) || !slices.ContainsFunc(i.Data.Inclusions.value, onCluster)
	return !lease && included && !slices.ContainsFunc(i.Data.Exclusions.value, matches)
}

// anyGlob reports whether a name matches one of the patterns, or there are none.
func anyGlob(patterns []string, name string) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool { return glob(pattern, name) })
}

// glob matches as Argo CD does.
func glob(pattern, name string) bool { return text.Wildcards("*?[{").Match(pattern, name) }
