package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

var (
	// ordinalEndings follow a place: 1st, 2:a, 3e, 1º.
	ordinalEndings = []string{"", "st", "nd", "rd", "th", "a", "e", "o", "er", "re", "eme", "de", "ste", "te", "位"}
	placeWords     = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	yesWords       = []string{
		"1", "true", "yes", "y", "x", "t", "ja", "j", "wahr", "sant", "sann", "sand", "waar", "oui", "vrai", "si", "sim",
		"verdadero", "verdadeiro", "vero", "kylla", "tosi", "tak", "prawda", "да", "истина", "practice", "continued",
	}
	noWords = []string{
		"0", "false", "no", "n", "f", "nein", "nej", "nei", "nee", "falsch", "falskt", "falsk", "usann", "onwaar", "non",
		"faux", "nao", "falso", "ei", "epatosi", "nie", "fałsz", "нет", "ложь",
	}
)

// A cellReader reads the cells of one row and keeps the first fault.
type cellReader struct {
	row     *row
	amounts *notation.Amounts
	fault   *problem.Problem
}

func (c *cellReader) fail(col column, want string) {
	c.fault = cmp.Or(c.fault, problem.New(night.Invalid, "the %s %s is not %s", col.name(), problem.Excerpt(c.row.cells[col]), want))
}

func (c *cellReader) name() string {
	name, p := night.CleanName(c.row.cells[colPlayer])
	c.fault = cmp.Or(c.fault, p)
	if slices.Contains([]string{"#N/A", "#REF!", "#NAME?", "#VALUE!"}, name) {
		c.fail(colPlayer, "a name but a formula's error")
	}
	return name
}

// place returns 0 for a blank cell.
func (c *cellReader) place() int {
	text := c.row.cells[colPlace]
	if isBlank(text) {
		return 0
	}
	place, ok := parsePlace(text)
	if !ok || place < 1 {
		c.fail(colPlace, "a place such as 1, 2nd or T3")
	}
	return place
}

func isPlace(text string) bool {
	place, ok := parsePlace(text)
	return ok && place >= 1
}

func parsePlace(text string) (int, bool) {
	if place, ok := parseWhole(text); ok {
		return place, true
	}
	text = strings.ToLower(norm.NFKC.String(text))
	if from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-"); isRange && hasDigit(from) && hasDigit(to) {
		best, ok := parseWhole(strings.Trim(from, " .t"))
		worst, _ := parseWhole(strings.Trim(to, " ."))
		return best, ok && best < worst // a tie written as 3-4
	}
	words := slices.DeleteFunc(night.Words(text), func(word string) bool {
		return slices.Contains([]string{"t", "tie", "tied", "joint", "chop", "place", "platz"}, word)
	})
	if len(words) == 0 || slices.ContainsFunc(words[1:], hasDigit) {
		return 0, false
	}
	word := strings.Join(words, "")
	if word == "winner" {
		return 1, true
	}
	if i := slices.Index(placeWords, word); i >= 0 {
		return i + 1, true
	}
	word = strings.TrimPrefix(word, "t")
	ending := strings.TrimLeft(word, "0123456789")
	place, err := strconv.Atoi(strings.TrimSuffix(word, ending))
	return place, err == nil && (ending == "t" || slices.Contains(ordinalEndings, ending))
}

// parseWhole reads 3, and also the 3.0 and 3,00 of a formatted column.
func parseWhole(text string) (int, bool) {
	text = strings.TrimPrefix(text, "'")
	if i := strings.IndexAny(text, ".,"); i > 0 && len(text)-i != len(".000") && strings.Trim(text[i+1:], "0") == "" {
		text = text[:i]
	}
	whole, err := strconv.Atoi(text)
	return whole, err == nil
}

// count reads a number of times. A tick is once.
func (c *cellReader) count(col column) int {
	text := c.row.cells[col]
	if count, ok := parseWhole(text); ok {
		return count
	}
	yes, ok := parseFlag(text)
	if !ok {
		c.fail(col, "a whole number")
	}
	if yes {
		return 1
	}
	return 0
}

// share reads a count that may have a fraction, as in half a knockout.
func (c *cellReader) share(col column) float64 {
	text := strings.Replace(c.row.cells[col], ",", ".", 1)
	if share, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, ".") {
		return share
	}
	return float64(c.count(col))
}

func (c *cellReader) flag(col column) bool {
	yes, ok := parseFlag(c.row.cells[col])
	if !ok {
		c.fail(col, "yes or no")
	}
	return yes
}

func parseFlag(text string) (yes, ok bool) {
	if isBlank(text) {
		return false, true
	}
	if whole, ok := parseWhole(text); ok {
		return whole == 1, whole == 0 || whole == 1
	}
	yes = strings.ContainsAny(text, "✓✔✅☑") || isOneOf(text, yesWords...)
	return yes, yes || text == "☐" || isOneOf(text, noWords...)
}

func (c *cellReader) amount(col column) *float64 {
	text := c.row.cells[col]
	if isBlank(text) {
		return nil
	}
	amount, p := c.amounts.Read(text, c.row.numeric[col])
	if p != nil {
		c.fault = cmp.Or(c.fault, problem.New(p.Code, "the %s %s %s", col.name(), problem.Excerpt(text), p.Message))
	}
	return &amount
}

func (c *cellReader) total(cols ...column) (sum float64) {
	for _, col := range cols {
		if amount := c.amount(col); amount != nil {
			sum += *amount
		}
	}
	return sum
}

// isBlank reports whether text is one of the ways to write "nothing here".
func isBlank(text string) bool {
	switch strings.ToLower(text) {
	case "", "-", "--", "–", "—", "n/a", "na", "null", "none", "nan", `\n`:
		return true
	}
	return false
}
