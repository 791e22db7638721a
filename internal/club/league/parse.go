package league

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

const howToList = "write points by place with a comma and a space between them, such as 1000, 750, 7.5"

var (
	onlyNumbers = regexp.MustCompile(`^[\d.,]+([\s;:|]+[\d.,]+)+;?$`)
	leadingZero = regexp.MustCompile(`\d,0\d`)
	tightComma  = regexp.MustCompile(`(?:^|[\s,])(\d+,\d+)`)
)

// ParseScoring reads a scoring from one line of text, as a flag or a query
// gives it: a formula's name, a table such as "10,7,5", or an expression. It
// refuses text that would be read as something other than what was meant.
func ParseScoring(text string) (Scoring, error) {
	s, err := guessScoring(text)
	if err != nil {
		return Scoring{}, err
	}
	r, err := s.compile()
	if err != nil {
		return Scoring{}, err
	}
	if err := s.CheckMeant(); err != nil {
		return Scoring{}, err
	}
	return r.Scoring, nil
}

// CheckMeant refuses an expression such as 10-7-5-3-1, which is a table read as
// a sum. It is no part of [Season.Check], since a saved season may hold one.
func (s Scoring) CheckMeant() error {
	parsed, err := formula.Parse(s.Expression)
	if err != nil || parsed.Reads() != 0 || isNumber(s.Expression) {
		return nil //nolint:nilerr // a faulty expression is for compile to refuse
	}
	return FieldError(InvalidFormula, "expression",
		"%s is arithmetic that gives every place the same points; %s", problem.Excerpt(s.Expression), howToList)
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return err == nil
}

func guessScoring(text string) (Scoring, *refusal.Error) {
	word := strings.TrimSpace(text)
	if table, ok := parseTable(word); ok {
		return Scoring{Table: table}, cmp.Or(checkCommas(word), checkWinnerLeads(table))
	}
	if onlyNumbers.MatchString(word) {
		return Scoring{}, FieldError(InvalidFormula, "table", howToList)
	}
	// One word that means nothing as an expression is a name, right or wrong.
	_, err := formula.Parse(text)
	notOfName := func(r rune) bool { return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if err != nil && !strings.ContainsFunc(word, notOfName) {
		return Scoring{Formula: word}, nil
	}
	return Scoring{Expression: text}, nil
}

func parseTable(text string) (table []float64, ok bool) {
	for cell := range strings.SplitSeq(strings.TrimSuffix(text, ","), ",") {
		points, err := strconv.ParseFloat(strings.TrimSpace(cell), 64)
		if err != nil {
			return nil, false
		}
		table = append(table, points)
	}
	return table, strings.Contains(text, ",")
}

// checkCommas refuses a comma that may stand within a number: before a leading
// zero, or without the space that other commas have.
func checkCommas(text string) *refusal.Error {
	tight := tightComma.FindStringSubmatch(text)
	if tight != nil && (strings.Contains(text, ", ") || leadingZero.MatchString(text)) {
		return FieldError(InvalidFormula, "table", "%s could be one number or two; %s", problem.Excerpt(tight[1]), howToList)
	}
	return nil
}

// checkWinnerLeads catches what thousands marks leave behind, as in 1.000, 750.
func checkWinnerLeads(table []float64) *refusal.Error {
	if i := slices.IndexFunc(table, func(points float64) bool { return points > table[0] }); i >= 0 {
		return FieldError(InvalidFormula, "table", "place %d would earn %s and the winner only %s; %s",
			i+1, numberText(table[i]), numberText(table[0]), howToList)
	}
	return nil
}
