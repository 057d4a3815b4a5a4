package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

const top = "../../"

func TestCommittedTemplateIsCurrent(t *testing.T) {
	want, err := generate(top + configFile)
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(top + templateFile)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(got), want); diff != "" {
		t.Errorf("%s is out of date: run `make manifest`\n%s", templateFile, diff)
	}
}

func TestRenderListsOnlyTheArchivesGiven(t *testing.T) {
	text, err := render(top+templateFile, "v1.2.3", archive(t, "kubectl-cascade_windows_arm64.zip"))
	if err != nil {
		t.Fatal(err)
	}
	var got manifest
	if err := yaml.Unmarshal(text, &got); err != nil {
		t.Fatal(err)
	}
	want := []platform{{
		Selector: []byte(`{"matchLabels":{"arch":"arm64","os":"windows"}}`),
		URI:      "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/v1.2.3/kubectl-cascade_windows_arm64.zip",
		SHA256:   "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", // of "abc"
		Bin:      "kubectl-cascade.exe",
	}}
	if diff := cmp.Diff(want, got.Spec.Platforms); diff != "" {
		t.Error(diff)
	}
	if got.Spec.Version != "v1.2.3" {
		t.Errorf("version = %q, want v1.2.3", got.Spec.Version)
	}
}

func TestRenderRefusesAnArchiveThatIsNotReleased(t *testing.T) {
	const name = "kubectl-cascade_plan9_386.tar.gz"
	if _, err := render(top+templateFile, "v1.2.3", archive(t, name)); err == nil || !strings.Contains(err.Error(), name) {
		t.Errorf("error = %v, want one that names %s", err, name)
	}
}

func archive(t *testing.T, name string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("abc"), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{path}
}
