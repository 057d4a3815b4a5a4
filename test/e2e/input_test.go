package e2e

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnErrorInAManifestDoesNotQuoteASecret(t *testing.T) {
	s := newSandbox(t)
	p := s.cascade()

	// Each is a password that lacks its quotes, and so means something else in YAML.
	for _, value := range []string{"*hunter2", "{{hunter2}}", "!!int hunter2"} {
		file := tempFile(t, "secret.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: "+value+"\n")
		p.run("plan", "-f", file).wantExit(1).wantNoOutput("hunter2")
	}
	noKey := tempFile(t, "kustomization.yaml", "secretGenerator: [{name: db, literals: [hunter2]}]\n")
	p.run("plan", "-k", filepath.Dir(noKey)).wantExit(1).wantNoOutput("hunter2")
}

func TestTheSizeOfAManifestIsBoundedWhenItIsNoPlainFile(t *testing.T) {
	s := newSandbox(t)
	zeros, err := os.Open("/dev/zero")
	check(t, err)
	defer zeros.Close()

	// First a pipe that ends just past the limit, so that a plugin which lacks one cannot take all the memory there is.
	run := s.cascade().command("plan", "-f", "/dev/stdin")
	run.cmd.Stdin = io.LimitReader(zeros, 257<<20)
	run.launch()
	run.wait().wantExit(1).wantOutput("limit")

	s.cascade().run("plan", "-f", "/dev/zero").wantError("limit")
}

func TestAManifestThatWouldBeMisreadIsRefused(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, proxy := s.proxied(readOnly)

	for cause, manifest := range map[string]string{
		// Only the first document would be seen.
		"carriage return": strings.ReplaceAll(manifestOf("a")+"---\n"+manifestOf("b"), "\n", "\r"),
		// A number is no name, so the context's namespace would be used.
		"namespace": "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: 2024}}\n",
	} {
		file := tempFile(t, "objects.yaml", manifest)
		p.run("plan", "-f", file).wantError(cause)
		p.run("delete", "--yes", "-f", file).wantError(cause)
	}

	wantOnlyReads(t, proxy)
}
