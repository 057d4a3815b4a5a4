package render

import (
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"
	"k8s.io/cli-runtime/pkg/printers"
)

// Screen is where text goes.
type Screen struct {
	Out   io.Writer
	Color bool
	// Size returns the terminal's columns and rows now. It is nil for a pipe or a file.
	Size func() (width, height int)
}

// NewScreen finds out what a file is able to show.
func NewScreen(file *os.File) Screen {
	s := Screen{Out: file, Color: printers.AllowsColorOutput(file)}
	if term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		s.Size = func() (int, int) {
			if width, height, err := term.GetSize(int(file.Fd())); err == nil && width > 0 && height > 0 {
				return width, height
			}
			return 80, 24
		}
	}
	return s
}

const pipedHeight = 40

// page is one printing. Its writer keeps the first error, so its methods return none.
type page struct {
	io.Writer
	width, height int // a width of 0 wraps nothing
	// Only the terminal's own colours are used, so they suit its background, light or dark.
	bold, faint, red, green, magenta, alarm lipgloss.Style
}

func (s Screen) page(out io.Writer) *page {
	p := &page{Writer: out, height: pipedHeight}
	if s.Size != nil {
		p.width, p.height = s.Size()
	}
	if s.Color {
		plain := lipgloss.NewStyle()
		p.bold, p.faint = plain.Bold(true), plain.Faint(true)
		p.red, p.green, p.magenta = plain.Foreground(lipgloss.Red), plain.Foreground(lipgloss.Green), plain.Foreground(lipgloss.Magenta)
		p.alarm = p.red.Bold(true)
	}
	return p
}

// draft returns a page like p that writes into a string.
func (p *page) draft() (*page, *strings.Builder) {
	copied, text := *p, &strings.Builder{}
	copied.Writer = text
	return &copied, text
}

func (p *page) put(text string) { _, _ = io.WriteString(p, text) }

func (p *page) line(parts ...string) {
	for _, part := range parts {
		p.put(part)
	}
	p.put("\n")
}

// wrap breaks text to fit what is left of a line after an indent.
func (p *page) wrap(text string, indent int) []string {
	if p.width == 0 {
		return []string{text}
	}
	// lipgloss breaks lines at hyphens, which would cut names and flags in two.
	// No text has this stand-in: text.Escape spells it out.
	const hyphen = "\ue000"
	wrapped := lipgloss.Wrap(strings.ReplaceAll(text, "-", hyphen), max(p.width-indent, 20), "")
	return strings.Split(strings.ReplaceAll(wrapped, hyphen, "-"), "\n")
}

func (p *page) paragraph(style lipgloss.Style, text string) {
	for _, line := range p.wrap(text, 0) {
		p.line(style.Render(line))
	}
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-lipgloss.Width(text), 0))
}
