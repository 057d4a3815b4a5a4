package plantest

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Recording is a delete recorded from real controllers: a folder with case.yaml,
// and a snapshot CONTEXT.yaml of each cluster just before the delete.
type Recording struct {
	About   string
	Context string
	Delete  []string // kubectl's arguments: TYPE/NAME, then perhaps -n NAMESPACE
	Policy  api.Policy
	Servers map[string]string
	Outcome
	Released *Outcome // the outcome once the block was lifted

	dir string
}

// Outcome is what became of the objects, each spelled as by Name.
type Outcome struct{ Gone, Stuck, Kept []string }

// Recordings runs a subtest for each recording under a folder.
func Recordings(t *testing.T, dir string, test func(*testing.T, Recording)) {
	t.Helper()
	cases, _ := filepath.Glob(filepath.Join(dir, "*", "case.yaml"))
	if len(cases) == 0 {
		t.Fatalf("no recordings in %s", dir)
	}
	for _, file := range cases {
		r := Recording{dir: filepath.Dir(file)}
		if err := yaml.Unmarshal([]byte(read(t, file)), &r); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		t.Run(filepath.Base(r.dir), func(t *testing.T) { test(t, r) })
	}
}

// Before returns the clusters as they were before the delete.
func (r Recording) Before(t *testing.T) Clusters { return r.snapshots(t, "") }

// Blocked returns the clusters as they were while the delete hung, or nil if it did not.
func (r Recording) Blocked(t *testing.T) Clusters {
	blocked, before := r.snapshots(t, "-blocked"), r.Before(t)
	for _, c := range blocked {
		c.Follows(before.named(c.Name))
	}
	return blocked
}

func (r Recording) snapshots(t *testing.T, suffix string) (clusters Clusters) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(r.dir, "*"+suffix+".yaml"))
	byContext := map[string]string{}
	for _, file := range files {
		if context := strings.TrimSuffix(filepath.Base(file), suffix+".yaml"); context != "case" && !strings.HasSuffix(context, "-blocked") {
			byContext[context] = file
		}
	}
	for _, context := range slices.Sorted(maps.Keys(byContext)) {
		c := Snapshot(t, context, read(t, byContext[context]))
		if server := r.Servers[context]; server != "" {
			c.Server = server
		}
		clusters = append(clusters, c)
	}
	return clusters
}

// Target returns the recorded request's target.
func (r Recording) Target(t *testing.T, clusters Clusters) api.Selection {
	t.Helper()
	kind, name, _ := strings.Cut(r.Delete[0], "/")
	namespace := ""
	if i := slices.Index(r.Delete, "-n"); i >= 0 {
		namespace = r.Delete[i+1]
	}
	return clusters.Select(t, r.Context+":"+kind+"/"+namespace+"/"+name)
}

func read(t *testing.T, file string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
