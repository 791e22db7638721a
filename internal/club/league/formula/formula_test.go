package formula_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

var third = formula.Values{
	formula.Players: 10, formula.Place: 3, formula.BuyIn: 20, formula.Spent: 50, formula.Pool: 400,
	formula.Rebuys: 1, formula.AddOns: 2, formula.Knockouts: 0, formula.Winnings: 80,
}

func eval(source string) (float64, error) {
	f, err := formula.Parse(source)
	if err != nil {
		return 0, err
	}
	return f.Eval(&third)
}

func TestValues(t *testing.T) {
	for source, want := range map[string]float64{
		"1 / 4":                                 0.25,
		"9223372036854775807 + 1":               math.Pow(2, 63),
		"players - place + 1":                   8,
		"buyin + spent + pool + winnings":       550,
		"10 * rebuys + addons + knockouts":      12,
		"SQRT(Prize_Pool) * N / Rank * r":       200,
		"-2 ^ 2":                                -4,
		"2 ^ 3 ** 2":                            512,
		"7.5 % 2":                               1.5,
		"+place":                                3,
		"log10(1000) + ln(exp(2)) + pow(2, -1)": 5.5,
		"abs(-2) + floor(-0.5) + ceil(0.5)":     2,
		"round(2.5) + round(1.005, 2)":          4.01,
		"round(1250, -2)":                       1300,
		"min(5, place, 4) + max(1, 2)":          5,
		"ceil(100 * 0.07)":                      7,
		"floor(log10(1000))":                    3,
		"0.1 + 0.2 == 0.3 ? 1 : 0":              1,

		"if(place <= 3, 5, 1)":                           5,
		"IF(place < 3 or place != 3, 5, 1)":              1,
		"place > 3 ? 1 : place >= 3 ? 2 : 3":             2,
		"if place == 1 { 9 } else { 4 }":                 4,
		"if(1 < place < 4 && !(place == 2), 1, 0)":       1,
		"if(knockouts > 0, 1 / knockouts, 7)":            7,
		"if(knockouts > 0 and 1 / knockouts > 1, 1, 2)":  2,
		"if(knockouts == 0 || 1 / knockouts > 1, 1, 2)":  1,
		"if(not (place == 3), sqrt(-1), 6) +\n  players": 16,
	} {
		if got, err := eval(source); err != nil || math.Abs(got-want) > 1e-12 {
			t.Errorf("%s = %v, %v; want %v", source, got, err, want)
		}
	}
}

func TestErrorsPointAtTheFault(t *testing.T) {
	for source, want := range map[string]string{
		" ":                    "column 1: the expression is empty",
		"1 + log(buyin)":       "column 5: log is base 10 in some tools and natural in others; write log10 or ln",
		"LOG(buyin)":           "column 1: log is base 10",
		"players - plaice":     `column 11: "plaice" is not an input; the inputs are players, place, buyin,`,
		"1 +\n  é":             `line 2, column 3: "é" is not an input`,
		"e ^ 2":                `column 1: "e" is not an input`,
		"sqrt(players":         "column 13: the expression ends too soon",
		"2 * ":                 "column 4: the expression ends too soon",
		"2 place":              `column 3: unexpected "place"`,
		"points = place":       "column 8: unexpected =",
		"Buy-in * 2":           "column 5: unexpected \"in\"; the buy-in is written buyin",
		"players // 2":         "column 9: // is not an operator",
		"2 * sqrt(1, 2)":       "column 5: sqrt is written sqrt(x)",
		"max(1)":               "column 1: max is written",
		"place == 1":           "column 7: this is a condition where a number is needed",
		"if(place, 1, 2)":      "column 4: this is a number where a condition is needed",
		"1e999":                "invalid float",
		`len("abc")`:           `column 1: "len" is not a function; the functions are sqrt,`,
		"sum(1..999999999)":    `column 1: "sum" is not a function`,
		"now()":                `"now" is not a function`,
		"1..9":                 `column 2: the operator ".." is not allowed`,
		"place ?? 1":           `the operator "??" is not allowed`,
		`"text"`:               "column 1: only numbers",
		"[1, 2][0]":            "only numbers",
		"place.String()":       "only numbers",
		"let x = 2; x * x":     "only numbers",
		"1; 2":                 "only numbers",
		"nil":                  "only numbers",
		"$env":                 "is not an input",
		"10 / knockouts":       "column 4: division by zero",
		"min(5, 1 / 0)":        "column 10: division by zero",
		"5 % 0":                "column 3: division by zero",
		"0 ^ -1":               "column 3: division by zero",
		"sqrt(1 - place)":      "column 1: square root of a negative number, -2",
		"1 + ln(knockouts)":    "column 5: logarithm of 0",
		"(-8) ^ 0.5":           "fractional power of a negative number",
		"1 / exp(players ^ 3)": "column 5: the number is too large",

		strings.Repeat("(", 1001):       "longer than 1000 characters",
		strings.Repeat("1+", 100) + "1": "more than 200",
		// Each level would double the work, as a chain shares its middle.
		strings.Repeat("if(0<", 40) + "1" + strings.Repeat("<2,1,0)", 40): "more than 200",
	} {
		_, err := eval(source)
		if _, ok := errors.AsType[*formula.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: error %v, want %s", source, err, want)
		}
	}
}

func TestReads(t *testing.T) {
	f, err := formula.Parse("if(Winnings > 0, spend, n) + n")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"players", "spent", "winnings"}, f.Reads().Names()); diff != "" {
		t.Error(diff)
	}
}

func FuzzValueIsFiniteOrRefused(f *testing.F) {
	for _, seed := range []string{"10*sqrt(n/r)-5", "if(1<r<4,round(pool,2),ln(spent))", "r>1?2^r%3:-min(n,0x1f)", "if r==1 {1} else {2}", "\xff'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		value, err := eval(source)
		if math.IsNaN(value) || math.IsInf(value, 0) {
			t.Errorf("value %v", value)
		}
		if fault, ok := errors.AsType[*formula.Error](err); err != nil && (!ok || fault.Line < 1 || fault.Column < 1) {
			t.Errorf("error without a position: %v", err)
		}
	})
}
