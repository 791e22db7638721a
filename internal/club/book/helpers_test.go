package book_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
)

// played returns a finished night of March 2025. When is a day such as "14", or
// a start in UTC such as "14 19:00". For a table, id is the label.
func played(format night.Format, id, when, order string, changes ...func(*night.Night)) night.Night {
	n := night.Night{Format: format, ID: id, Finished: true, Results: nighttest.Results(order), File: string(format)}
	if format == night.Table {
		n.ID, n.Label = "", id
	}
	if start, err := time.Parse("2006-01-02 15:04", "2025-03-"+when); err == nil {
		n.Start, n.End = start, start.Add(4*time.Hour)
	} else {
		n.Date = "2025-03-" + when
	}
	for _, change := range changes {
		change(&n)
	}
	if p := n.Normalize(); p != nil {
		panic(p)
	}
	return n
}

func unfinished(n *night.Night) { n.Finished, n.Results[0].Place, n.Results[1].Place = false, 0, 0 }
func practice(n *night.Night)   { n.Practice = true }
func continued(n *night.Night)  { unfinished(n); n.Continued = true }
func later(n *night.Night)      { n.End = n.End.Add(time.Minute) }
func overlong(n *night.Night)   { n.End = n.End.Add(night.MaxSpan) }
func repeated(n *night.Night)   { n.Repeated = true }
func otherFile(n *night.Night)  { n.File = "other" }

// history has a line for each night: day, format, order, and any reason.
func history(b *book.Book) []string {
	var lines []string
	for _, e := range b.Nights {
		var order strings.Builder
		for i, r := range e.Results {
			if i > 0 && r.Place > 0 && r.Place == e.Results[i-1].Place {
				order.WriteString("=" + r.Name)
			} else {
				order.WriteString(" " + r.Name)
			}
		}
		lines = append(lines, strings.TrimSpace(strings.TrimPrefix(e.Date, "2025-03-")+" "+string(e.Format)+order.String()+" "+string(e.Reason)))
	}
	return lines
}

// A club keeps a book up to date as a caller does.
type club struct {
	*book.Book
	t  *testing.T
	in book.Input
}

func newClub(t *testing.T, nights ...night.Night) *club {
	c := &club{t: t}
	c.add(nights...)
	return c
}

func (c *club) add(nights ...night.Night) {
	c.in.Nights = append(c.in.Nights, nights...)
	c.Book = book.Resolve(c.in)
}

func (c *club) edit(e book.Edit) {
	c.t.Helper()
	logged, err := c.Prepare(e)
	if err != nil {
		c.t.Fatal(err)
	}
	c.in.Edits = append(c.in.Edits, logged)
	c.add()
}

func (c *club) id(name string) string { return c.PlayerNamed(name).ID }

func (c *club) refuses(e book.Edit, want problem.Code) {
	c.t.Helper()
	if _, err := c.Prepare(e); nighttest.Code(err) != want {
		c.t.Errorf("%+v: got %v, want %s", e, err, want)
	}
}

func (c *club) shows(want ...string) {
	c.t.Helper()
	if got := history(c.Book); !slices.Equal(got, want) {
		c.t.Errorf("got %q, want %q", got, want)
	}
}

// warns checks for a warning, or for none where want is empty.
func (c *club) warns(want problem.Code) {
	c.t.Helper()
	var got problem.Code
	for _, p := range c.Problems() {
		if slices.Contains([]problem.Code{book.CopiesDisagree, book.PossibleDuplicate, book.PlacesMissing, book.FutureDate}, p.Code) {
			got = cmp.Or(got, p.Code)
		}
	}
	if got != want {
		c.t.Errorf("got the warning %q, want %q", got, want)
	}
}
