package render

import (
	"cmp"
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// All text from a cluster stands in code, where nothing is markup, a link or a mention.

const (
	// A comment on a pull request may have 65,536 characters. Each of the three blocks gets a share.
	blockSize  = 20_000
	titleSize  = 2_000
	blockLines = 200
)

// markdown prints a plan for a pull request: the verdict, the losses and the breaks first, and the tree collapsed.
func markdown(out *page, p *api.Plan) {
	drawn := func(draw func(*page)) string {
		var text strings.Builder
		draw(&page{Writer: &text, height: blockLines})
		return text.String()
	}
	out.line("### kubectl cascade: ", headline(p))
	out.code(title(p)+"\n"+summary(p), titleSize)

	sections := out.sections(p)
	for _, s := range sections {
		if len(s.rows) > 0 {
			out.line("\n**", s.label, "**")
			s.label, s.style = "", lipgloss.Style{}
			out.code(dedent(drawn(func(plain *page) { plain.section(s, blockLines) })), blockSize/len(sections))
		}
	}
	if findings := drawn(func(plain *page) { plain.findings(p) }); findings != "" {
		out.line("\n**To look at**")
		out.code(findings, blockSize)
	}
	if len(p.Objects) > 0 {
		out.line("\n<details><summary>", text.Count(len(p.Objects), "object"), "</summary>")
		out.code(drawn(func(plain *page) { plain.trees(p, blockLines) }), blockSize)
		out.line("\n</details>")
	}
}

// headline is the verdict with what the delete costs. One that costs something is not called clear.
func headline(p *api.Plan) string {
	var parts []string
	if p.Verdict != api.Clear {
		parts = append(parts, string(p.Verdict))
	}
	if p.LosesData() {
		parts = append(parts, "loses data")
	}
	if len(p.Breaks) > 0 {
		parts = append(parts, "breaks "+text.Count(len(bySurvivor(p.Breaks)), "object"))
	}
	return capitalized(cmp.Or(strings.Join(parts, ", "), string(api.Clear)))
}

func dedent(lines string) string {
	return strings.ReplaceAll("\n"+lines, "\n"+pad("", margin), "\n")[1:]
}

// fences are what could end a block. They are broken up, so that no fence need be longer than three.
var fences = regexp.MustCompile("``+")

// code prints a fenced block, cut at a line's end to at most that many bytes.
func (p *page) code(lines string, size int) {
	lines = fences.ReplaceAllStringFunc(strings.TrimRight(lines, "\n"), func(run string) string { return strings.Repeat("` ", len(run)) })
	if len(lines) > size {
		lines = lines[:strings.LastIndex(lines[:size], "\n")+1] + "... and more, which -o json has"
	}
	p.line("\n```text\n", lines, "\n```")
}
