package league_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestTablesThatWouldBeMisreadAreRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"10-7-5-3-1":      "every place the same",
		"10 / 7 / 5":      "every place the same",
		"1,000, 750, 500": `"1,000" could be one number or two`,
		"1,000,750,500":   `"1,000" could be one number or two`,
		"10, 7,5, 5":      `"7,5" could be one number or two`,
		"1,500,750":       "place 2 would earn 500 and the winner only 1",
		"2.000, 1.500, 9": "place 3 would earn 9",
		"10 7 5":          "a comma and a space",
		"10; 7,5; 5":      "a comma and a space",
	} {
		_, err := league.ParseScoring(text)
		wantError(t, err, league.InvalidFormula, cause, "such as")
	}
	for text, want := range map[string]league.Scoring{
		"100,70,0,5": {Table: []float64{100, 70, 0, 5}},
		"10, 7, 5,":  {Table: []float64{10, 7, 5}},
		"0":          {Expression: "0"},
	} {
		got, err := league.ParseScoring(text)
		equal(t, nil, err)
		equal(t, want, got)
	}
}

func TestSavedSumStillScores(t *testing.T) {
	s, err := custom("10-7-5-3-1").Check()
	equal(t, nil, err)
	equal(t, "1 Ann -6, 2 Bob -6", summary(standings(t, s, nights("Ann Bob"))))
}

func TestParseScoring(t *testing.T) {
	for text, want := range map[string]league.Scoring{
		"":           {Formula: "marvelous"},
		" Neau_Pool": {Formula: "neau_pool"},
		"10, 7.5,5":  {Table: []float64{10, 7.5, 5}},
		"knockouts":  {Expression: "knockouts"},
		"max(n-r,1)": {Expression: "max(n-r,1)"},
	} {
		got, err := league.ParseScoring(text)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, want, got)
	}
	_, err := league.ParseScoring("neau-pool")
	wantError(t, err, league.UnknownFormula, `"neau-pool"`, "neau_pool")
	_, err = league.ParseScoring("2 * log(n)")
	wantError(t, err, league.InvalidFormula, "column 5:", "log10 or ln")
}
