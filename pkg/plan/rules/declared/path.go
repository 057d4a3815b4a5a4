package declared

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// podSpec is a field that every workload has, in paths and expressions: the spec of its Pods, wherever its kind keeps that.
const podSpec = "podSpec"

var podSpecPaths = map[schema.GroupKind]string{
	{Kind: "Pod"}:                        "spec",
	{Kind: "ReplicationController"}:      "spec.template.spec",
	{Group: "apps", Kind: "Deployment"}:  "spec.template.spec",
	{Group: "apps", Kind: "ReplicaSet"}:  "spec.template.spec",
	{Group: "apps", Kind: "StatefulSet"}: "spec.template.spec",
	{Group: "apps", Kind: "DaemonSet"}:   "spec.template.spec",
	{Group: "batch", Kind: "Job"}:        "spec.template.spec",
	{Group: "batch", Kind: "CronJob"}:    "spec.jobTemplate.spec.template.spec",
}

func podSpecOf(o *snapshot.Object, fields map[string]any) (path string, spec map[string]any) {
	path, spec = podSpecPaths[o.Type.GroupKind], fields
	for key := range strings.SplitSeq(path, ".") {
		spec, _ = spec[key].(map[string]any)
	}
	return path, spec
}

// hit is a name that was found at a path.
type hit struct {
	name   string
	field  string         // the path that led to it
	holder map[string]any // the map that it is in
}

// namesAt finds the strings at a path such as spec.rules[].backend.name. A key may be a pattern, and ** is any depth.
func namesAt(o *snapshot.Object, fields map[string]any, path string) (hits []hit) {
	var walk func(value any, keys []string, at hit)
	walk = func(value any, keys []string, at hit) {
		switch value := value.(type) {
		case string:
			if at.name = value; len(keys) == 0 && value != "" {
				at.field = strings.TrimPrefix(at.field, ".")
				hits = append(hits, at)
			}
		case []any:
			for _, item := range value {
				walk(item, keys, hit{field: at.field + "[]", holder: at.holder})
			}
		case map[string]any:
			if len(keys) == 0 {
				return
			}
			candidates, rest := []string{keys[0]}, keys[1:]
			if keys[0] == "**" {
				walk(value, rest, at)
				rest = keys
			}
			if strings.ContainsAny(keys[0], string(wildcards)) {
				candidates = slices.Sorted(maps.Keys(value))
			}
			for _, key := range candidates {
				if inner, found := value[key]; found && wildcards.Match(keys[0], key) {
					walk(inner, rest, hit{field: at.field + "." + key, holder: value})
				}
			}
		}
	}
	if rest, inPod := strings.CutPrefix(path, podSpec+"."); inPod {
		path = podSpecPaths[o.Type.GroupKind] + "." + rest
	}
	walk(fields, strings.Split(strings.ReplaceAll(path, "[]", ""), "."), hit{})
	return hits
}
