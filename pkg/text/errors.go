package text

import "strings"

// Errors is an error that is shown as several lines. Every other error is shown as one,
// so that a line break in a server's message cannot pass for a line of the program's own.
type Errors []error

func (e Errors) Error() string { return strings.Join(Lines(e), "\n") }

func (e Errors) Unwrap() []error { return e }

// Line is a sentence of the program's own among Errors, such as "Nothing was deleted".
type Line string

func (l Line) Error() string { return string(l) }

// And returns the list with another error, unless that is nil.
func (e Errors) And(err error) Errors {
	if err == nil {
		return e
	}
	return append(e, err)
}

// OrNil returns nil for no errors.
func (e Errors) OrNil() error {
	if len(e) == 0 {
		return nil
	}
	return e
}

// Lines returns the lines in which to show an error, safe for a terminal.
func Lines(err error) (lines []string) {
	several, isList := err.(Errors) //nolint:errorlint // a wrapped list is part of its wrapper's line
	if !isList {
		return []string{Prose(strings.TrimSpace(err.Error()))}
	}
	for _, err := range several {
		lines = append(lines, Lines(err)...)
	}
	return lines
}

var breaks = strings.NewReplacer("\n\t", " ", "\n", " ")

// Prose is Escape for a message, in which line breaks are just spaces.
func Prose(message string) string { return Escape(breaks.Replace(message)) }
