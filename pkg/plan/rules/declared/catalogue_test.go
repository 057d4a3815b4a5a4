package declared

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

var update = flag.Bool("update", false, "write catalogue.json")

func TestTheCatalogueIsItsFiles(t *testing.T) {
	files, _ := filepath.Glob("catalogue/*.rules.yaml")
	written, err := Load(files...)
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		var lines [][]byte
		for _, r := range written {
			line, _ := json.Marshal(r.Rule) // Load has checked that it can be
			lines = append(lines, line)
		}
		catalogue = slices.Concat([]byte("[\n"), bytes.Join(lines, []byte(",\n")), []byte("\n]\n"))
		if err := os.WriteFile("catalogue.json", catalogue, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(written, Catalogue(), cmp.Transformer("document", func(r *Rule) api.Rule { return r.Rule })); diff != "" {
		t.Errorf("catalogue.json is out of date: run go generate ./pkg/...\n%s", diff)
	}
}
