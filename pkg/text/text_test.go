package text_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

func TestAShellReadsBackTheSameWords(t *testing.T) {
	words := []string{"plain", "", "a b", "it's", `"$(echo no)"`, "`echo no`;x", "=x", "~", "*", "a\nb", "\x1b[2J'\\!", "\u202eé", "\xff"}
	line := text.Shell(words...)
	printed, err := exec.CommandContext(t.Context(), "bash", "-c", `printf '%s\0' `+line).Output()
	if got := strings.Split(strings.TrimSuffix(string(printed), "\x00"), "\x00"); err != nil || !slices.Equal(got, words) {
		t.Errorf("%s gave %q, %v", line, got, err)
	}
	if text.Escape(line) != line {
		t.Errorf("%q is not plain text", line)
	}
}

func TestOnlyTheChosenWildcardsAreSpecial(t *testing.T) {
	for _, c := range []struct {
		wildcards     text.Wildcards
		pattern, name string
		fits          bool
	}{
		{"*?", "prod-*", "prod-eu/west", true}, {"*?", "prod-?", "prod-eu", false}, {"*?", "*{a,b}", "x{a,b}", true}, {"*?", "a.*", "ab", false},
		{"*{", "{Pod,Job}.*", "Job.batch", true}, {"*{", "a?*", "ab", false}, {"*{", "{a", "{a", false},
		{"*?[{", "team-[!a]", "team-b", true}, {"*?[{", "team-[!a]", "team-a", false}, {"*?[{", "*", "", true},
	} {
		if c.wildcards.Match(c.pattern, c.name) != c.fits {
			t.Errorf("%+v", c)
		}
	}
}
