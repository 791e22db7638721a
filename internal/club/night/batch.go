package night

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// maxProblems keeps a file of nothing but faults from filling memory with them.
const maxProblems = 1000

// A Batch is what a reader got out of one file.
type Batch struct {
	// Nights were read, whether or not they count.
	Nights []Night `json:"nights"`
	// Skipped is how many nights could not be read. A file refused whole is one.
	Skipped int `json:"skipped"`
	// Problems has the causes of the first thousand of those.
	Problems []problem.Problem `json:"problems"`
	// Notes say what was assumed or left unread. They cost no night.
	Notes []problem.Problem `json:"notes,omitempty"`
}

// Add normalizes n and keeps it, or else skips it.
func (b *Batch) Add(n Night) {
	if p := n.Normalize(); p != nil {
		b.Skip(p.At(n.File, n.Line))
		return
	}
	b.Nights = append(b.Nights, n)
}

// Skip records a night or file that could not be read.
func (b *Batch) Skip(p problem.Problem) {
	b.Skipped++
	if len(b.Problems) < maxProblems {
		b.Problems = append(b.Problems, InFull(&p).At(p.File, p.Line))
	}
}

// Note records something that the organiser should check.
func (b *Batch) Note(p problem.Problem) {
	if len(b.Notes) < maxProblems {
		b.Notes = append(b.Notes, InFull(&p).At(p.File, p.Line))
	}
}

// MarkRepeats sets [Night.Repeated], once all of a file's nights are in.
func (b *Batch) MarkRepeats() {
	first := make(map[string]*Night, len(b.Nights))
	for i := range b.Nights {
		n := &b.Nights[i]
		key := []byte(n.DateIn(time.UTC))
		for _, r := range n.Results {
			key = fmt.Appendf(key, "\n%d %s", r.Place, NameKey(r.Name))
		}
		if other := first[string(key)]; other == nil {
			first[string(key)] = n
		} else if other.ID != n.ID || other.Label != n.Label || !other.Start.Equal(n.Start) {
			other.Repeated, n.Repeated = true, true
		}
	}
}

// Refuse returns the batch of a file that cannot be read at all.
func Refuse(p problem.Problem) Batch {
	var b Batch
	b.Skip(p)
	return b
}

// TooManyNights is the problem of a file with more than MaxNights.
func TooManyNights() *problem.Problem {
	return problem.New(problem.TooLarge, "the file has more than the limit of %d nights", MaxNights)
}

// InFull returns p with its message as a sentence. Causes are worded as clauses,
// so that a reader can put the sheet or the player before them.
func InFull(p *problem.Problem) *problem.Problem {
	first, size := utf8.DecodeRuneInString(p.Message)
	return problem.New(p.Code, "%c%s.", unicode.ToUpper(first), strings.TrimSuffix(p.Message[size:], "."))
}
