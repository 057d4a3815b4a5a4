// Command picture draws terminal output as SVG, for the README:
//
//	tmux capture-pane -p -e | go run ./hack/picture > docs/plan.svg
package main

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"log"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"
)

const cell, line, margin = 9, 18, 20 // in pixels

var (
	sequence = regexp.MustCompile("\x1b\\[([0-9;]*)m")
	word     = regexp.MustCompile(`\S+( \S+)*`)
	colours  = map[string]string{"31": "#ff7b72", "32": "#7ee787", "35": "#d2a8ff"}
)

// pen is the style that escape sequences have set so far.
type pen struct{ fill, weight, opacity string }

var plain = pen{"#e6edf3", "normal", "1"}

func (p *pen) set(codes string) {
	for code := range strings.SplitSeq(codes, ";") {
		switch code {
		case "", "0":
			*p = plain
		case "1":
			p.weight = "bold"
		case "2":
			p.opacity = "0.5"
		case "39":
			p.fill = plain.fill
		default:
			p.fill = cmp.Or(colours[code], p.fill)
		}
	}
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	var body strings.Builder
	rows, widest, current := strings.Split(strings.TrimRight(string(input), "\n "), "\n"), 0, plain
	for y, row := range rows {
		column, codes := 0, sequence.FindAllStringSubmatch(row, -1)
		for i, text := range sequence.Split(row, -1) {
			// Each run of text is placed and sized itself, so that columns line up in any font.
			for _, at := range word.FindAllStringIndex(text, -1) {
				run := text[at[0]:at[1]]
				fmt.Fprintf(&body, `<text x="%d" y="%d" textLength="%d" fill="%s" font-weight="%s" opacity="%s">%s</text>`+"\n",
					margin+cell*(column+utf8.RuneCountInString(text[:at[0]])), margin+line*y+13, cell*utf8.RuneCountInString(run),
					current.fill, current.weight, current.opacity, html.EscapeString(run))
			}
			if column += utf8.RuneCountInString(text); i < len(codes) {
				current.set(codes[i][1])
			}
		}
		widest = max(widest, column)
	}
	fmt.Printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<rect width="100%%" height="100%%" rx="8" fill="#0d1117"/>
%s</svg>
`, 2*margin+cell*widest, 2*margin+line*len(rows), &body)
}
