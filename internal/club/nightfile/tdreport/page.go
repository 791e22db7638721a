package tdreport

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A page is the text of one HTML document.
type page struct {
	title  string
	lines  []line
	signed bool // a comment names the program
	closed bool // it is not cut off
}

// A line is a table's row, or text up to a break.
type line struct {
	number int // in the file
	cells  []string
}

// A scanner takes the markup out of documents that may be joined together.
type scanner struct {
	pages  []*page
	number int
	line   line
	cell   strings.Builder
	inside atom.Atom // the last tag that was opened, until any is closed
}

func scan(text string) []*page {
	s := scanner{pages: []*page{{}}, number: 1}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		lineEnds := strings.Count(string(tokens.Raw()), "\n")
		switch kind {
		case html.TextToken:
			s.text(string(tokens.Text()))
		case html.CommentToken:
			s.page().signed = s.page().signed || strings.Contains(string(tokens.Text()), "The Tournament Director")
		default:
			name, _ := tokens.TagName()
			s.tag(atom.Lookup(name), kind != html.EndTagToken)
		}
		s.number += lineEnds
	}
	s.endLine()
	return s.pages
}

func (s *scanner) page() *page { return s.pages[len(s.pages)-1] }

func (s *scanner) text(text string) {
	switch s.inside {
	case atom.Script, atom.Style:
	case atom.Title:
		s.page().title = text
	default:
		if start := len(text) - len(strings.TrimLeft(text, " \t\r\n")); s.line.number == 0 && start < len(text) {
			s.line.number = s.number + strings.Count(text[:start], "\n")
		}
		s.cell.WriteString(text)
	}
}

func (s *scanner) tag(name atom.Atom, opens bool) {
	s.inside = 0
	if opens {
		s.inside = name
	}
	switch name {
	case atom.Td, atom.Th:
		s.endCell()
	case atom.Br, atom.Tr, atom.Table, atom.Div, atom.P, atom.Li, atom.H1, atom.H2, atom.H3, atom.Body:
		s.endLine()
	case atom.Html:
		s.endLine()
		if !opens && len(s.page().lines) > 0 {
			s.page().closed = true
			s.pages = append(s.pages, &page{})
		}
	}
}

func (s *scanner) endCell() {
	if text := strings.Join(strings.Fields(s.cell.String()), " "); text != "" {
		s.line.cells = append(s.line.cells, text)
	}
	s.cell.Reset()
}

func (s *scanner) endLine() {
	s.endCell()
	if len(s.line.cells) > 0 {
		s.page().lines = append(s.page().lines, s.line)
	}
	s.line = line{}
}
