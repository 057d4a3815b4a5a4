package lab

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

func TestDownload(t *testing.T) {
	// Each program's content is its name. Release 6.6.6 is corrupt.
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		dir, file := path.Split(r.URL.Path)
		program, isChecksum := strings.CutSuffix(file, ".sha256")
		switch {
		case dir != "/v1.2.3/bin/linux/arm64/" && dir != "/v6.6.6/bin/linux/arm64/":
			http.NotFound(w, r)
		case isChecksum:
			_, _ = fmt.Fprintf(w, "%x\n", sha256.Sum256([]byte(program)))
		case strings.Contains(dir, "6.6.6"):
			_, _ = fmt.Fprint(w, "something else")
		default:
			_, _ = fmt.Fprint(w, program)
		}
	}))
	defer site.Close()

	dir := t.TempDir()
	if err := (release{site.URL, "1.2.3", "linux", "arm64"}).download(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	for _, program := range kubernetesPrograms {
		file := filepath.Join(dir, program)
		if string(must(os.ReadFile(file))) != program || must(os.Stat(file)).Mode()&0o100 == 0 {
			t.Errorf("%s is wrong or not executable", program)
		}
	}

	for want, r := range map[string]release{
		"checksum":        {site.URL, "6.6.6", "linux", "arm64"},
		"404":             {site.URL, "0.0.0", "linux", "arm64"},
		"CASCADE_K8S_BIN": {site.URL, "1.2.3", "darwin", "arm64"},
	} {
		if err := r.download(t.Context(), t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: the error is %v, want one about %s", r, err, want)
		}
	}
}

func TestCacheHoldsOnlyWholeInstalls(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	write := func(dir, content string) error {
		return os.WriteFile(filepath.Join(dir, "file"), []byte(content), 0o600)
	}
	interrupted := errors.New("interrupted")

	if _, err := cached("x", func(dir string) error { return errors.Join(write(dir, "half"), interrupted) }); !errors.Is(err, interrupted) {
		t.Fatalf("the error is %v", err)
	}
	must(cached("x", func(dir string) error {
		must(cached("x", func(dir string) error { return write(dir, "first to finish") }))
		return write(dir, "second to finish")
	}))
	dir := must(cached("x", func(string) error { return errors.New("installed again") }))

	if got := string(must(os.ReadFile(filepath.Join(dir, "file")))); got != "first to finish" {
		t.Errorf("the cache holds %q", got)
	}
	if entries := must(os.ReadDir(filepath.Dir(dir))); len(entries) != 1 {
		t.Errorf("the cache has leftovers: %v", entries)
	}
}

func TestNamedFolderMustHoldEveryProgram(t *testing.T) {
	t.Setenv("CASCADE_K8S_BIN", t.TempDir())
	if _, err := FindBinaries(t.Context()); err == nil || !strings.Contains(err.Error(), "has no kube-apiserver") {
		t.Errorf("the error is %v", err)
	}
}
