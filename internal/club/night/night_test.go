package night_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
)

func ordinary() night.Night {
	return night.Night{Format: night.JSON, Date: "2025-03-14", Finished: true, Results: nighttest.Results("A B C D")}
}

func TestNameKey(t *testing.T) {
	for _, same := range [][2]string{
		{"Ann Berg", " ann\u00a0 BERG"}, {"AnnBerg", "Ann Berg"}, {"Åsa", "A\u030asa"}, {"Strauß", "STRAUSS"},
		{"Ｊｏｅ", "Joe"}, {"O’Dowd", "O'Dowd"}, {"Jo\u200be", "Joe"}, {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
	} {
		if night.NameKey(same[0]) != night.NameKey(same[1]) {
			t.Errorf("%q and %q are two players", same[0], same[1])
		}
	}
	for _, other := range [][2]string{{"Åsa", "Asa"}, {"Ann B", "Ann K"}, {"Jo-Ann", "JoAnn"}} {
		if night.NameKey(other[0]) == night.NameKey(other[1]) {
			t.Errorf("%q and %q are one player", other[0], other[1])
		}
	}
}

func TestANameCannotSteerATerminal(t *testing.T) {
	if got, p := night.CleanName(" Ann\x1b\u202e \r\n Berg\x00"); got != "Ann Berg" || p != nil {
		t.Errorf("got %q, %v", got, p)
	}
}

func TestPlacesAreRenumbered(t *testing.T) {
	tests := []struct {
		places [4]int
		want   string
		noted  bool
	}{
		{[4]int{4, 3, 2, 1}, "1 D, 2 C, 3 B, 4 A", false},
		{[4]int{1, 2, 2, 3}, "1 A, 2 B, 2 C, 4 D", false},
		{[4]int{1, 3, 3, 4}, "1 A, 2 B, 2 C, 4 D", false},
		{[4]int{1, 2, 5, 9}, "1 A, 2 B, 3 C, 4 D", true},
	}
	for _, tt := range tests {
		n := ordinary()
		for i, place := range tt.places {
			n.Results[i].Place = place
		}
		if p := n.Normalize(); p != nil || nighttest.Order(n.Results) != tt.want || n.Note != "" != tt.noted {
			t.Errorf("%v: got %s, note %q, %v", tt.places, nighttest.Order(n.Results), n.Note, p)
		}
	}
}

func TestNormalizeRefuses(t *testing.T) {
	now := time.Date(2025, time.March, 14, 19, 0, 0, 0, time.UTC)
	for says, spoil := range map[string]func(*night.Night){
		"needs a date":           func(n *night.Night) { n.Date = "" },
		"not a day":              func(n *night.Night) { n.Date = "2025-02-30" },
		"between 1970 and 2099":  func(n *night.Night) { n.Date = "2205-03-14" },
		"ends before":            func(n *night.Night) { n.Start, n.End = now, now.Add(-time.Hour) },
		"needs an id":            func(n *night.Night) { n.Format = night.Live },
		"id or label is longer":  func(n *night.Night) { n.ID = strings.Repeat("x", 201) },
		"has no results":         func(n *night.Night) { n.Results = nil },
		`"C" has no place`:       func(n *night.Night) { n.Results[2].Place = 0 },
		"nobody has first place": func(n *night.Night) { n.Results[0].Place = 2 },
		"place is 45730":         func(n *night.Night) { n.Results[2].Place = 45730 }, // "3-4", taken for a date
		"listed twice":           func(n *night.Night) { n.Results[1].Name = " a" },
		"has no name":            func(n *night.Night) { n.Results[1].Name = "\u200b" },
		"longer than 100":        func(n *night.Night) { n.Results[1].Name = strings.Repeat("é", 101) },
		"buy-in is NaN":          func(n *night.Night) { n.BuyIn = new(math.NaN()) },
		`"B", the spend is -1`:   func(n *night.Night) { n.Results[1].Spent = new(-1.0) },
		"limit of 10000":         func(n *night.Night) { n.Results = make([]night.Result, night.MaxPlayers+1) },
	} {
		n := ordinary()
		spoil(&n)
		if p := n.Normalize(); p == nil || !strings.Contains(p.Message, says) {
			t.Errorf("got %v, want %q", p, says)
		}
	}
}

func TestVerdict(t *testing.T) {
	overlong := func(n *night.Night) {
		n.Start = time.Date(2025, time.March, 14, 19, 0, 0, 0, time.UTC)
		n.End = n.Start.Add(night.MaxSpan + time.Second)
	}
	for want, change := range map[problem.Code]func(*night.Night){
		night.Practice:      func(n *night.Night) { n.Practice = true },
		night.Continued:     func(n *night.Night) { n.Continued, n.Finished = true, false },
		night.Unfinished:    func(n *night.Night) { n.Finished = false },
		night.TooFewPlayers: func(n *night.Night) { n.Results = n.Results[:3] },
		night.SpanTooLong:   overlong,
		"":                  func(n *night.Night) { overlong(n); n.Format = night.Live },
	} {
		n := ordinary()
		change(&n)
		if got := nighttest.Code(n.Verdict()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPool(t *testing.T) {
	n := ordinary()
	if n.Pool() != nil {
		t.Errorf("a night with no money has a pool of %g", *n.Pool())
	}
	n.BuyIn, n.Rake = new(22.0), 2
	n.Results[0].Spent, n.Results[0].Rake = new(44.0), 4
	if got := *n.Pool(); got != 40+3*20 {
		t.Errorf("got %g from the spends", got)
	}
	if n.PrizePool = new(0.0); *n.Pool() != 0 {
		t.Errorf("got %g in place of the recorded pool", *n.Pool())
	}
}
