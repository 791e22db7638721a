package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// currencies are the words that may stand beside an amount. Any other could
// change its meaning, as the k of 5k does.
var currencies = []string{
	"usd", "us", "eur", "euro", "euros", "gbp", "chf", "fr", "sfr", "sek", "nok", "dkk", "isk", "kr", "cad", "ca", "c",
	"aud", "au", "a", "nzd", "nz", "pln", "zł", "czk", "kc", "huf", "ft", "ron", "lei", "bgn", "лв", "rub", "руб", "р",
	"uah", "грн", "try", "tl", "brl", "r", "mxn", "mx", "ars", "zar", "inr", "rs", "jpy", "円", "cny", "元", "krw", "hkd",
	"hk", "sgd", "s", "php", "thb", "myr", "rm", "ils", "aed",
}

// AmbiguousNumber is the code for an amount such as 1.250.
const AmbiguousNumber problem.Code = "ambiguous_number"

// Amounts reads money, having learnt from the whole file whether 1.250 is more
// than a thousand or less than two.
type Amounts struct {
	Separator    rune // of a CSV file
	point, comma bool // some amount has it as its decimal mark
}

// Learn notes the decimal mark of one of the file's amounts, if it shows.
func (a *Amounts) Learn(text string) {
	if figure, _, ok := bareFigure(text); ok {
		mark := decimalMark(figure)
		a.point, a.comma = a.point || mark == '.', a.comma || mark == ','
	}
}

// IsPrice reports whether text is an amount with a currency.
func IsPrice(text string) bool {
	_, priced, ok := bareFigure(text)
	return priced && ok
}

// IsCurrencyWord reports whether a word of [night.Words] names a currency.
func IsCurrencyWord(word string) bool { return slices.Contains(currencies, word) }

// Read returns the amount, or a problem whose message continues a sentence.
func (a *Amounts) Read(text string, numeric bool) (float64, *problem.Problem) {
	if amount, err := strconv.ParseFloat(text, 64); err == nil && (numeric || strings.ContainsAny(text, "eE")) {
		return amount, nil
	}
	if isZeroInWords(text) {
		return 0, nil
	}
	figure, priced, ok := bareFigure(text)
	mark := decimalMark(figure)
	if ok && mark == 0 && strings.ContainsAny(figure, ".,") {
		mark = a.settle(figure, priced)
		if mark == 0 {
			return 0, problem.New(AmbiguousNumber,
				"could have a decimal mark or a thousands separator; write it without one, or with two decimals")
		}
	}
	amount, valid := parseFigure(figure, mark)
	if !ok || !valid {
		return 0, problem.New(night.Invalid, "is not an amount of zero or more, such as 20, $1,250.50 or 12,50 €")
	}
	return amount, nil
}

// isZeroInWords knows "free", and the "$ -" of an accounting format.
func isZeroInWords(text string) bool {
	if strings.ContainsAny(text, "0123456789") {
		return false
	}
	word := strings.Join(night.Words(text), "")
	isDash := strings.Contains(text, "-") && isCurrency(strings.ReplaceAll(text, "-", ""))
	return isDash || word == "free" || word == "freeroll"
}

// settle returns the decimal mark in force for a figure like 1.250, or 0.
func (a *Amounts) settle(figure string, priced bool) byte {
	hasPoint := strings.Contains(figure, ".")
	switch {
	case a.point && !a.comma:
		return '.'
	case a.comma && !a.point:
		return ','
	// Prices have no third decimal, and spreadsheets separate with semicolons
	// exactly where the comma is the decimal mark.
	case hasPoint && (priced || a.Separator == ';'):
		return ','
	case !hasPoint && (priced || a.Separator == ','):
		return '.'
	}
	return 0
}

// bareFigure strips the currency and the spaces or apostrophes that group
// digits. It reports whether there was a currency.
func bareFigure(text string) (figure string, priced, ok bool) {
	const digits = "0123456789"
	text = norm.NFKC.String(text)
	first, last := strings.IndexAny(text, digits), strings.LastIndexAny(text, digits)
	if first < 0 {
		return "", false, false
	}
	before, after := strings.TrimPrefix(text[:first], "'"), text[last+1:]
	if mark := len(before) - 1; mark >= 0 && (before[mark] == '.' || before[mark] == ',') && len(night.Words(before)) == 0 {
		before, first = before[:mark], first-1 // .50, but not kr.50
	}
	for _, noCents := range []string{",-", ".-", ":-", ",–", ".–"} {
		after = strings.Replace(after, noCents, "", 1)
	}
	figure = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\'' || r == '’' {
			return -1
		}
		return r
	}, text[first:last+1])
	ok = strings.Trim(figure, digits+".,") == "" && isCurrency(before) && isCurrency(after)
	return figure, strings.Trim(before+after, " +.") != "", ok
}

// isCurrency reports whether text is at most a currency's sign or name.
func isCurrency(text string) bool {
	name := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) || r == '.' || r == '+' {
			return -1
		}
		return r
	}, text)
	if name == "" {
		return true
	}
	words := night.Words(name)
	return !strings.ContainsAny(name, "-−(") && len(words) == 1 && slices.Contains(currencies, words[0])
}

// decimalMark returns the decimal mark that figure proves, or 0.
func decimalMark(figure string) byte {
	i := strings.LastIndexAny(figure, ".,")
	if i < 0 {
		return 0
	}
	mark, whole := figure[i], figure[:i]
	switch {
	case strings.IndexByte(whole, mark) >= 0: // only a thousands separator repeats
		if mark == '.' {
			return ','
		}
		return '.'
	case len(figure)-i != len(".000"), strings.ContainsAny(whole, ".,"):
		return mark
	case whole == "", whole[0] == '0', len(whole) > 3: // no count of thousands
		return mark
	}
	return 0
}

func parseFigure(figure string, mark byte) (float64, bool) {
	whole, fraction, _ := strings.Cut(figure, string(mark))
	groups := strings.Split(strings.ReplaceAll(whole, ".", ","), ",")
	for i, group := range groups[1:] {
		if lakh := len(group) == 2 && i < len(groups)-2; len(group) != 3 && !lakh {
			return 0, false
		}
	}
	amount, err := strconv.ParseFloat("0"+strings.Join(groups, "")+"."+fraction, 64)
	return amount, err == nil
}
