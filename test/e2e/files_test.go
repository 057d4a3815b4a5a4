package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func manifestOf(configMap string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n", configMap)
}

// asPeopleSaveIt returns text as various editors and shells write it.
func asPeopleSaveIt(t *testing.T, text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	encode := func(as encoding.Encoding) string {
		encoded, err := as.NewEncoder().String(crlf)
		check(t, err)
		return encoded
	}
	return map[string]string{
		"plain":    text,
		"crlf":     crlf,
		"bom":      encode(unicode.UTF8BOM),
		"utf-16le": encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), // PowerShell's >
		"utf-16be": encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	}
}

func TestManifestsAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const a, c = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}`, `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}}`
	for name, text := range map[string]string{
		"documents.yaml": "---\n# nothing here\n---\n" + manifestOf("a") + "---\n\n---\n" + manifestOf("c") + "---\n",
		"list.yaml":      "apiVersion: v1\nkind: List\nitems:\n- " + a + "\n- " + c + "\n",
		"list.json":      `{"apiVersion": "v1", "kind": "List", "items": [` + "\n" + a + ",\n" + c + "]}\n",
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			want := kindNames(append(s.pair(), s.configMap("c"))...)
			p := s.cascade().withFlags("-o", "json")
			for saved, content := range asPeopleSaveIt(t, text) {
				file := tempFile(t, saved+"-"+name, content)
				p.run("plan", "-f", file).wantExit(0).plan().wantFate("deleted", want...)
				p.withStdin(content).run("plan", "-f", "-").wantExit(0).plan().wantFate("deleted", want...)
			}
		})
	}
}

func TestFoldersOfManifests(t *testing.T) {
	s := newSandbox(t)
	s.configMap("a")
	s.configMap("c")
	dir := t.TempDir()
	for name, content := range map[string]string{
		"a.yaml":                asPeopleSaveIt(t, manifestOf("a"))["utf-16le"],
		"notes.txt":             "not a manifest",
		"deeper/c.yml":          manifestOf("c"),
		"../kustomization.yaml": "resources: [manifests/deeper/c.yml]\n",
	} {
		path := filepath.Join(dir, "manifests", name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(content), 0o600))
	}
	p := s.cascade().withFlags("-o", "json")

	p.run("plan", "-f", filepath.Join(dir, "manifests")).wantExit(0).plan().wantFate("deleted", "ConfigMap/a")
	p.run("plan", "-f", filepath.Join(dir, "manifests"), "-R").wantExit(0).plan().wantFate("deleted", "ConfigMap/a", "ConfigMap/c")
	p.run("plan", "-k", dir).wantExit(0).plan().wantFate("deleted", "ConfigMap/c")
}

func TestABrokenManifestDeletesNothing(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, proxy := s.proxied()

	for name, rest := range map[string]string{
		"syntax.yaml":  "kind: [\n",
		"no-kind.yaml": "apiVersion: v1\nmetadata: {name: b}\n",
		"no-name.yaml": "apiVersion: v1\nkind: ConfigMap\n",
		"unknown.yaml": "apiVersion: example.com/v1\nkind: Gizmo\nmetadata: {name: b}\n",
	} {
		p.run("delete", "--yes", "-f", tempFile(t, name, manifestOf("a")+"---\n"+rest)).wantError("")
	}

	wantOnlyReads(t, proxy)
}

func TestPlansAsPeopleSaveThem(t *testing.T) {
	s := newSandbox(t)
	for saved := range asPeopleSaveIt(t, "") {
		pair := s.pair()
		plan := s.cascade().run("plan", "cm/a", "-o", "json").wantExit(0).stdout

		s.cascade().run("delete", "--yes", "--plan", tempFile(t, saved+".json", asPeopleSaveIt(t, plan)[saved])).wantExit(0)

		s.want(stateGone, pair...)
	}
}

func TestAFileThatIsNotAWholePlanIsRefused(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, proxy := s.proxied()
	plan := p.run("plan", "cm/a", "-o", "json").wantExit(0).stdout

	files := []string{filepath.Join(t.TempDir(), "missing.json"), t.TempDir(), tempFile(t, "huge.json", plan)}
	check(t, os.Truncate(files[2], 64<<30)) // sparse
	for name, content := range map[string]string{
		"empty.json":     "",
		"null.json":      "null",
		"object.json":    "{}",
		"heading.json":   `{"apiVersion": "cascade/v1", "kind": "Plan"}`,
		"cut-short.json": plan[:len(plan)/2],
		"two-plans.json": plan + plan,
		"manifest.yaml":  manifestOf("a"),
		"tree.txt":       p.run("plan", "cm/a").stdout,
		"binary":         "\x00\x01\x02\xff",
	} {
		files = append(files, tempFile(t, name, content))
	}
	for _, file := range files {
		p.run("delete", "--yes", "--plan", file).wantError(filepath.Base(file))
	}

	wantOnlyReads(t, proxy)
}
