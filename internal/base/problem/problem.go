// Package problem describes input that could not be used: where it is, and why.
//
// A problem is a result, not a failure. Readers report one and carry on with
// the rest of the file.
package problem

import "fmt"

// A Code names a kind of problem. Codes are part of the API and never change.
type Code string

// Codes shared by every kind of input. A reader may define more of its own.
const (
	Empty         Code = "empty_file"
	UnknownFormat Code = "unknown_format"
	Corrupt       Code = "corrupt"
	Truncated     Code = "truncated"
	Malformed     Code = "malformed"
	TooLarge      Code = "too_large"
	Unreadable    Code = "unreadable"
)

// A Problem is one hand, night or file that was left out.
type Problem struct {
	File    string `json:"file" doc:"The file, after the archives that hold it: 2025.zip/march.txt."`
	Line    int    `json:"line" doc:"Counted from 1; 0 when the problem is the whole file."`
	Code    Code   `json:"code" doc:"A stable name for the cause."`
	Message string `json:"message" doc:"The cause in plain words, and what to do about it."`

	Names []string `json:"names,omitempty" doc:"With no_hero: the names at the table. Upload the file again with yours as hero."`
	Night string   `json:"night_id,omitempty" doc:"For a club's night that was read but does not count: its id."`
}

// New returns a problem whose place the caller has yet to fill in.
func New(code Code, format string, args ...any) *Problem {
	return &Problem{Code: code, Message: fmt.Sprintf(format, args...)}
}

// At returns p placed in a file and at a line.
func (p *Problem) At(file string, line int) Problem {
	return Problem{File: file, Line: line, Code: p.Code, Message: p.Message, Names: p.Names}
}

// Error lets a problem travel through code that only knows errors.
func (p *Problem) Error() string { return p.Message }

// Excerpt quotes the start of users' text for use in a message.
func Excerpt(text string) string {
	const longest = 80
	runes := 0
	for i := range text {
		runes++
		if runes > longest {
			return fmt.Sprintf("%q…", text[:i])
		}
	}
	return fmt.Sprintf("%q", text)
}
