package club_test

import (
	"bytes"
	"net/url"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/league"
)

func twoYears(t *testing.T) organiser {
	o := newClub(t)
	o.send("2024-06-06 Eve Bo Cy Di", "2025-01-02 Ann Bo Cy Di", "2025-01-09 Bo Ann Di Cy")
	return o
}

func year(name string) object {
	return object{"name": name, "from": name + "-01-01", "to": name + "-12-31", "formula": "linear"}
}

func TestStandingsShowTheSeasonOfTheLatestNight(t *testing.T) {
	o := twoYears(t)
	allTime := o.standings("")
	same(t, "with no season", read[club.Table](o, "/standings").Season.Formula, league.DefaultFormula)

	old, current := o.addSeason(year("2024")), o.addSeason(year("2025"))
	same(t, "a season to come is current", o.addSeason(year("2026")).Current, false)
	for query, want := range map[string]string{
		"":                                   "Ann 7, Bo 7, Cy 3, Di 3",
		"?season=" + current.ID + "&limit=1": "Ann 7, Bo 7, Cy 3, Di 3",
		"?season=" + old.ID + "&limit=3":     "Eve 4, Bo 3, Cy 2, Di 1",
		"?season=all":                        allTime,
		"?formula=10,1":                      "Ann 11, Bo 11, Cy 0, Di 0",
		"?formula=linear&top_percent=25":     "Ann 4, Bo 4, Cy 0, Di 0",
	} {
		same(t, query, o.standings(query), want)
	}
	same(t, "stored and computed", read[club.Table](o, "/standings"), read[club.Table](o, "/standings?formula=linear"))
	if n := o.nights()[0]; *n.Season != old.ID || *n.Results[0].Points != 4 {
		t.Errorf("a night's points are not its season's: %+v", n)
	}

	o.Must(remove, "/seasons/"+current.ID, nil, nil)
	same(t, "then", *read[club.Table](o, "/standings").SeasonID, old.ID)
	same(t, "seasons", len(apptest.List[club.SavedSeason](o.Account, "/seasons?limit=1")), 2)
	o.refuses(remove, "/seasons/"+current.ID, nil, 404, "not_found")
}

func TestAdjustmentsFollowAMergeAndItsUndoing(t *testing.T) {
	o := twoYears(t)
	eve, season := o.player("Eve"), o.addSeason(year("2025"))
	o.Must(post, "/seasons/"+season.ID+"/adjustments", object{"player_id": eve, "points": 5, "reason": "Hosting"}, nil)
	for _, query := range []string{"", "?formula=linear"} { // Eve has no night in the season
		same(t, "adjusted", o.standings(query), "Ann 7, Bo 7, Eve 5, Cy 3, Di 3")
	}
	o.Must(post, "/players/"+eve+"/merge", object{"into": o.player("Ann")}, nil)
	same(t, "merged", o.standings(""), "Ann 12, Bo 7, Cy 3, Di 3")

	o.Must(put, "/seasons/"+season.ID, read[object](o, "/seasons/"+season.ID), nil)
	o.Must(post, "/players/"+eve+"/unmerge", nil, nil)
	same(t, "undone", o.standings(""), "Ann 7, Bo 7, Eve 5, Cy 3, Di 3")
}

func TestDoubleNightSurvivesAChangeOfID(t *testing.T) {
	o, want := newClub(t), "Ann 8, Bo 6, Cy 4, Di 2"
	o.send("2025-01-02 Ann Bo Cy Di")
	better := o.Upload("night.json", []byte(`{"date":"2025-01-02","results":[
		{"name":"Ann","place":1},{"name":"Bo","place":2},{"name":"Cy","place":3},{"name":"Di","place":4}]}`))
	o.addSeason(object{"formula": "linear", "double_nights": []string{o.nights()[0].ID}})

	o.Must(remove, "/uploads/"+better.ID, nil, nil)
	same(t, "without the copy that gave the id", o.standings(""), want)
	o.Must(post, "/nights", live("1", "2025-01-02", "Ann Bo Cy Di"), nil)
	same(t, "with a live copy", o.standings(""), want)
	same(t, "the id shown", apptest.List[club.SavedSeason](o.Account, "/seasons")[0].DoubleNights, []string{"1"})
}

func TestStaleSeasonDoesNotOverwrite(t *testing.T) {
	o := twoYears(t)
	mine := o.addSeason(year("2025"))
	path, theirs := "/seasons/"+mine.ID, mine
	theirs.BestNights, mine.MinNights = 1, 2
	same(t, "revision", call[club.SavedSeason](o, put, path, theirs).Revision, 2)
	o.refuses(put, path, mine, 409, "stale_revision")
	same(t, "standings", o.standings(""), "Ann 4, Bo 4, Cy 2, Di 2")
}

func TestBadSeasonsAreRefusedWithTheCause(t *testing.T) {
	o := twoYears(t)
	o.addSeason(year("2025"))
	o.refuses(post, "/seasons", year("2025"), 409, "name_taken")
	o.refuses(post, "/seasons", object{"from": "2025-02-01", "to": "2025-01-01"}, 422, "invalid_season", "to: ")
	o.refuses(post, "/seasons", object{"formula": "nope"}, 422, "unknown_formula", "marvelous")
	o.refuses(post, "/seasons", object{"expression": "1 + log(players)"}, 422, "invalid_formula", "column 5", "log10")
	o.refuses(post, "/seasons", object{"expression": "pool / buyin"}, 422, "formula_failed", "2024-06-06")
	o.refuses(post, "/seasons", object{"excluded_nights": []string{"x"}}, 422, "invalid_season", "excluded_nights[0]")
	o.refuses(post, "/seasons", object{"adjustments": []object{{"player_id": "x", "points": 1, "reason": "y"}}}, 422, "invalid_season", "no such player")
	o.refuses(post, "/seasons", object{"expression": "10-7-5-3-1"}, 422, "invalid_formula", "every place the same")
	o.refuses(post, "/seasons", object{"best_of": 3}, 422, "invalid_request", "best_of")
	o.refuses(put, "/seasons/x", object{}, 404, "not_found")
	o.refuses(get, "/standings?scoring=neau", nil, 422, "invalid_request", "scoring")
	o.refuses(get, "/standings?top_percent=15", nil, 422, "invalid_request", "formula")
	o.refuses(get, "/standings?formula="+url.QueryEscape("1 / buyin"), nil, 422, "formula_failed", "2025-01-02")
}

func TestLaterNightThatBreaksTheFormulaIsNamed(t *testing.T) {
	o := newClub(t)
	season := o.addSeason(object{"expression": "pool / buyin"})
	n := call[club.SeasonNightRow](o, post, "/nights", live("free", "2025-01-02", "Ann Bo Cy Di"))
	if !n.Counts || n.Results[0].Points != nil || len(n.Notes) == 0 {
		t.Errorf("the night should count, with a note for points: %+v", n)
	}
	o.refuses(get, "/standings", nil, 422, "formula_failed", "2025-01-02", "free")

	season.FreeBuyIn = new(10.0)
	o.Must(put, "/seasons/"+season.ID, season, nil)
	same(t, "mended", o.standings(""), "Ann 4, Bo 4, Cy 4, Di 4")
}

func TestComparisonAndSpreadsheets(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-02 Ann @Bo Cy Di")
	const path = "/standings/compare?formula=linear&formula=9,6&formula=max(1,place)&limit=3"
	rows := apptest.List[league.ComparedPlayer](o.Account, path)
	same(t, "the last row", rows[3].Standings, []league.ComparedRank{{Rank: new(4), Points: 1}, {Rank: new(4)}, {Rank: new(1), Points: 4}})
	same(t, "every formula", len(read[club.SideBySide](o, "/standings/compare").Formulas), 14)

	_, header, text := o.fetch(get, "/standings.csv?formula=linear", nil)
	contains(t, header.Get("Content-Disposition")+text, "standings.csv", "1,Ann,4", "2,'@Bo,3")
	_, header, text = o.fetch(get, "/standings.xlsx", nil)
	contains(t, header.Get("Content-Type")+text, "spreadsheetml", "xl/workbook.xml")

	brief := read[club.Table](o, "/standings?brief=true")
	same(t, "brief", []int{len(brief.Nights), len(brief.Rows[0].Results), brief.Rows[0].Nights}, []int{0, 0, 1})
}

func TestComparisonHasTheSeasonsOwnScoring(t *testing.T) {
	o := twoYears(t)
	o.addSeason(object{"table": []int{1, 2, 3}, "top_percent": 50})
	for query, want := range map[string][]string{
		"own=true":                      {"table 1, 2, 3 (top 50%)"},
		"own=true&formula=linear":       {"table 1, 2, 3 (top 50%)", "linear"},
		"formula=linear&top_percent=25": {"linear (top 25%)"},
	} {
		var labels []string
		for _, f := range read[club.SideBySide](o, "/standings/compare?"+query).Formulas {
			labels = append(labels, f.Label)
		}
		same(t, query, labels, want)
	}
}

func TestSeasonSavedWithASumCanStillBeChanged(t *testing.T) {
	from, o := twoYears(t), newClub(t)
	path := "/seasons/" + from.addSeason(object{"from": "2025-01-01", "expression": "7"}).ID
	_, document := from.export()
	o.Upload("club.json", bytes.Replace(document, []byte(`"expression":"7"`), []byte(`"expression":"10-7-5-3-1"`), 1))
	o.Must(post, path+"/adjustments", object{"player_id": o.player("Di"), "points": 1, "reason": "Hosting"}, nil)
	o.Must(put, path, read[object](o, path), nil)
	same(t, "standings", o.standings(""), "Di -11, Ann -12, Bo -12, Cy -12")
	same(t, "compared", read[club.SideBySide](o, "/standings/compare?own=true").Formulas[0].Label, "10-7-5-3-1")
}
