package rules_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// secret is in the cases' Secrets, and must be in no plan.
const secret = "hunter2"

// object is a manifest. A Secret has stringData, in which a Helm release is written out as a map.
type object map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// snapshots applies a case's changes to the suite's clusters.
func (s suite) snapshots(t *testing.T, c testCase) (clusters plantest.Clusters) {
	edits := map[string]json.RawMessage{}
	for name, patch := range c.Edit {
		edits[inFull(name)] = patch
	}
	for _, context := range slices.Sorted(maps.Keys(s.Clusters)) {
		var manifests, removed bytes.Buffer
		for _, o := range slices.Concat(s.Clusters[context], c.Add[context]) {
			u := unstructured.Unstructured{Object: o}
			name := context + ":" + u.GetKind() + "/" + u.GetNamespace() + "/" + u.GetName()
			manifest, patch := must(json.Marshal(o)), edits[name]
			delete(edits, name)
			if string(patch) == "null" {
				removed.Write(asStored(manifest))
				continue
			} else if patch != nil {
				manifest = must(jsonpatch.MergePatch(manifest, patch))
			}
			manifests.Write(asStored(manifest))
		}
		cluster := plantest.Snapshot(t, context, manifests.String())
		cluster.Follows(plantest.Snapshot(t, context, removed.String()))
		cluster.Errors = map[string]error{}
		for _, name := range c.Forbidden {
			if kind, found := strings.CutPrefix(inFull(name), context+":"); found {
				cluster.Errors[kind] = apierrors.NewForbidden(schema.GroupResource{Resource: kind}, "", errors.New("no rights"))
			}
		}
		if slices.Contains(c.Down, context) {
			cluster.Down = errors.New("connection refused")
		}
		clusters = append(clusters, cluster)
	}
	for name := range edits {
		t.Fatalf("there is no %s to edit", name)
	}
	return clusters
}

// asStored encodes a Secret's stringData as the API server would, and a release as Helm would.
func asStored(manifest []byte) []byte {
	var o object
	must(0, json.Unmarshal(manifest, &o))
	plain, found := o["stringData"].(map[string]any)
	if !found {
		return manifest
	}
	data := map[string][]byte{}
	for key, value := range plain {
		text, isText := value.(string)
		if !isText {
			var zipped bytes.Buffer
			w := gzip.NewWriter(&zipped)
			must(0, errors.Join(json.NewEncoder(w).Encode(value), w.Close()))
			text = base64.StdEncoding.EncodeToString(zipped.Bytes())
		}
		data[key] = []byte(text)
	}
	delete(o, "stringData")
	o["data"] = data
	return must(json.Marshal(o))
}
