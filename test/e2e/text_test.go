package e2e

import (
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// wantPlainText fails if the output has a character that a terminal would obey, or a line that a name has forged.
func (r result) wantPlainText() result {
	r.t.Helper()
	if strings.Contains(r.output(), "\nforged") || strings.ContainsFunc(r.output(), func(c rune) bool {
		return unicode.IsControl(c) && c != '\n' && c != '\t' || unicode.Is(unicode.Bidi_Control, c)
	}) {
		r.t.Errorf("%v printed %q", r.args, r.output())
	}
	return r
}

func TestNamesStayText(t *testing.T) {
	s := newSandbox(t)
	owner := s.clusterRole(s.name)
	// RBAC allows nearly anything in a name.
	odd := s.clusterRole(s.name+"\x1b[2J\a\r\u009b\u202e\\\"]; escaped -> x <img src=x> `\nforged", under(owner), onHold)
	p := s.cascade().withFlags("clusterrole", s.name)

	if plan := p.run("plan", "-o", "json").wantExit(0).plan(); plan.object(odd.GetUID()).Name != odd.GetName() {
		t.Errorf("JSON must keep the name exactly\n%s", plan.from)
	}
	for _, format := range planFormats {
		p.run("plan", "--assume-stalled", "-o", format).wantExit(2).wantOutput("escaped").wantPlainText()
	}
	for format, quoted := range map[string]string{"dot": `"(\\.|[^"\\])*"`, "mermaid": `"[^"]*"`} {
		got := p.run("plan", "-o", format)
		if strings.Contains(regexp.MustCompile(quoted).ReplaceAllString(got.stdout, ""), "escaped") ||
			format == "mermaid" && strings.Contains(got.stdout, "<img") {
			t.Errorf("a name has become syntax\n%s", got)
		}
	}
	p.run("delete", "--yes", "--timeout=2s").wantExit(2).wantPlainText()
	p.run("why").wantExit(2).wantPlainText()
}

func TestASuggestedCommandQuotesNames(t *testing.T) {
	s := newSandbox(t)
	// A cluster-scoped dependent of a namespaced owner hangs it, and the remedy has to name it.
	odd := s.clusterRole(s.name+` it's $(echo a) "b"; echo c`, under(s.configMap("a")))

	plan := s.cascade().run("plan", "cm/a", "--verbatim", "--probe", "-o", "json").plan().wantBlocker("kubectl ")

	remedy := plan.Blockers[0].Remedy
	words := shellWords(t, remedy[strings.Index(remedy, "\nkubectl ")+1:])
	if !slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(word, odd.GetName()) }) {
		t.Errorf("a shell reads %s as %q", remedy, words)
	}
}

func TestNoOutputHoldsASecret(t *testing.T) {
	s := newSandbox(t)
	const secret = "correct-horse-battery"
	encoded := base64.StdEncoding.EncodeToString([]byte(secret))
	s.add(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: bot}}`)
	manifest := `
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: bot-token
  annotations:
    kubernetes.io/service-account.name: bot
    kubectl.kubernetes.io/last-applied-configuration: '{"stringData": {"password": "` + secret + `"}}'
    example.com/copy: ` + secret + `
data: {password: ` + encoded + `}`
	s.add(manifest, onHold)
	cache := t.TempDir()
	p := s.cascade().withEnv("XDG_CACHE_HOME="+cache, "HOME="+cache)

	var outputs []string
	for _, format := range planFormats {
		outputs = append(outputs, p.run("plan", "sa/bot", "-o", format).wantExit(0).wantOutput("bot-token").output())
	}
	for _, got := range []result{
		p.run("plan", "secret/bot-token", "-o", "yaml", "-v=9").wantExit(0),
		p.run("plan", "namespace", s.name, "-o", "json", "--probe", "-v=9").wantExit(0),
		p.withStdin(manifest).run("plan", "-f", "-", "-o", "json", "-v=9").wantExit(0),
		p.withStdin(strings.Replace(manifest, "kind: Secret", "", 1)).run("plan", "-f", "-").wantExit(1),
		p.run("delete", "--yes", "--plan", tempFile(t, "secret.yaml", manifest)).wantExit(1),
		p.run("delete", "secret/bot-token", "--yes", "--timeout=1s", "-o", "json", "-v=9").wantExit(2),
		p.run("why", "secret/bot-token", "-o", "json").wantExit(2),
	} {
		outputs = append(outputs, got.output())
	}
	check(t, filepath.WalkDir(cache, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		saved, err := os.ReadFile(path)
		outputs = append(outputs, string(saved))
		return err
	}))

	for _, output := range outputs {
		for _, leak := range []string{secret, encoded, s.cluster.Token} {
			if at := strings.Index(output, leak); at >= 0 {
				t.Errorf("a secret follows %q", output[max(0, at-300):at])
			}
		}
	}
}
