package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

var everySection = []string{"nights", "profiles", "rivals", "records", "money"}

// withMoney returns a published club whose every amount has 77 in it. Each night
// costs 770, of which 77 is rake. The winner knocks out the others and takes 2772.
func withMoney(t *testing.T, sections ...string) organiser {
	o := newClub(t)
	for i, order := range []string{"Ann Bo Cy Di", "Ann Cy Bo Di", "Di Ann Bo Cy"} {
		names := strings.Fields(order)
		var results, knockouts []object
		for place, name := range names {
			results = append(results, object{"name": name, "place": place + 1, "knockouts": 0})
			if place > 0 {
				knockouts = append(knockouts, object{"player": name, "by": names[0]})
			}
		}
		results[0]["winnings"], results[0]["knockouts"] = 2772, 3
		o.Must(post, "/nights", object{
			"id": fmt.Sprint("g", i+1), "title": "For 770", "date": fmt.Sprint("2025-01-1", i), "buyin": 770, "rake": 77,
			"results": results, "knocked_out": knockouts,
		}, nil)
	}
	o.Must(post, "/nights", object{"id": "trial", "date": "2025-02-01", "practice": true, "results": []object{{"name": "Guest", "place": 1}}}, nil)
	o.Must(patch, "", object{"public": "full", "sections": append([]string{}, sections...)}, nil)
	return o
}

// publicText joins every reply that the public gets.
func (o organiser) publicText() string {
	paths := []string{"", "/clubiq", "/players", "/standings", "/standings?formula=linear", "/nights", "/nights/g1", "/records", "/public-seasons"}
	for _, p := range apptest.List[view.Rated](o.Account, "/players") {
		paths = append(paths, "/players/"+p.ID, "/players/"+p.ID+"/rivals")
	}
	var all strings.Builder
	for _, path := range paths {
		status, _, text := o.with("").fetch(get, path, nil)
		if status == 200 {
			all.WriteString(text)
		}
	}
	return all.String()
}

func TestEachSectionIsPublishedByChoice(t *testing.T) {
	o := withMoney(t)
	ann := "/players/" + o.player("Ann")
	needs := map[string]string{"/nights": "nights", "/nights/g1": "nights", ann: "profiles", ann + "/rivals": "rivals", "/records": "records"}
	for _, section := range everySection {
		o.Must(patch, "", object{"sections": []string{section}}, nil)
		for path, needed := range needs {
			if needed == section {
				read[any](o.with(""), path)
			} else {
				o.with("").refuses(get, path, nil, 401, "missing_token")
			}
		}
	}
	o.Must(patch, "", object{"public": "summary", "sections": everySection}, nil)
	for path := range needs {
		o.with("").refuses(get, path, nil, 401, "missing_token")
		read[any](o, path)
	}
	o.refuses(patch, "", object{"sections": []string{"files"}}, 422, "invalid_request")
}

func TestThePublicSeesNothingOfTheOrganisersWork(t *testing.T) {
	o := withMoney(t, everySection...)
	o.Must(patch, "/players/"+o.player("Bo"), object{"name": "Robert"}, nil)
	text := o.publicText()
	contains(t, text, "Robert", `"buyin":770`, `{"player":"Cy","by":"Ann"}`)
	lacks(t, text, `"Bo"`, "Guest", "trial", "For 770", `"c_`)
	o.with("").refuses(get, "/nights?review=true", nil, 401, "missing_token")
	o.with("").refuses(get, "/nights/trial", nil, 404, "not_found")
	o.with("").refuses(get, "/hidden", nil, 401, "missing_token")

	o.Must(patch, "", object{"sections": []string{"nights"}}, nil)
	lacks(t, o.publicText(), `"by":`)
}

func TestTotalsRecordsAndRivals(t *testing.T) {
	o := withMoney(t, everySection...)
	public, ann := o.with(""), o.player("Ann")
	totals := league.Totals{Spent: new(2310.0), Winnings: new(5544.0), Profit: new(3234.0), Cashes: new(2), AveragePlace: new(1.333333)}
	same(t, "in the standings", read[club.Table](public, "/standings").Rows[0].Totals, totals)
	same(t, "career", *read[view.Profile](public, "/players/"+ann).Career,
		view.Career{Wins: 2, Podiums: 3, Knockouts: 6, Totals: totals, WinStreak: 2, CashStreak: 2, AttendanceStreak: 3})
	same(t, "rival", apptest.List[view.Rival](public.Account, "/players/"+ann+"/rivals")[2],
		view.Rival{PlayerID: o.player("Di"), Name: "Di", Nights: 3, Ahead: 2, Behind: 1, Knockouts: 2, KnockedOutBy: 1})

	o.addSeason(year("2025"))
	o.addSeason(object{"name": "Endless", "from": "2024-01-01", "to": "2099-01-01"})
	records := read[club.Honours](public, "/records")
	held := make(map[string]string)
	for _, r := range records.Records {
		for _, h := range r.Holders {
			held[r.ID] += fmt.Sprintf("%d %s %g;", h.Rank, h.Name, h.Value)
		}
	}
	for id, want := range map[string]string{
		"most_wins": "1 Ann 2;2 Di 1;", "win_streak": "1 Ann 2;", "largest_prize": "1 Ann 2772;1 Di 2772;", "most_profit": "1 Ann 3234;2 Di 462;",
	} {
		same(t, id, held[id], want)
	}
	if len(records.Champions) != 1 || records.Champions[0].Name != "Ann" || records.Champions[0].To != "2025-12-31" {
		t.Errorf("the champions are %+v", records.Champions)
	}
}

func TestKnockoutsSurviveAnExport(t *testing.T) {
	from, to := withMoney(t), newClub(t)
	_, document := from.export()
	to.Upload("club.json", document)
	rivals := "/players/" + from.player("Ann") + "/rivals"
	same(t, "rivals", apptest.List[view.Rival](to.Account, rivals), apptest.List[view.Rival](from.Account, rivals))
	same(t, "knockouts", len(to.nights()[0].KnockedOut), 3)
}

func TestMoneyCanBeKeptPrivate(t *testing.T) {
	o := withMoney(t, everySection[:4]...)
	public := o.with("")
	rules := year("2025")
	rules["free_buyin"] = 77
	season := o.addSeason(rules)
	lacks(t, o.publicText(), ":77", " 77", "2772", "2310", "3234", "most_profit")
	for _, named := range league.Formulas() {
		if path := "/standings?formula=" + named.Name; slices.ContainsFunc(named.Inputs, func(in string) bool { return in != "players" && in != "place" }) {
			public.refuses(get, path, nil, 401, "money_private")
		} else {
			read[any](public, path)
		}
	}

	rules["formula"] = "cash"
	o.Must(put, "/seasons/"+season.ID, rules, nil)
	public.refuses(get, "/standings", nil, 401, "money_private")
	lacks(t, o.publicText(), "2772", "5544")
	contains(t, o.standings(""), "Ann 5544")
}

func TestFullKeepsItsMeaningUntilSectionsAreChosen(t *testing.T) {
	o := twoYears(t)
	o.addSeason(year("2024"))
	o.addSeason(year("2025"))
	o.Must(patch, "", object{"public": "full", "locale": "sv-SE"}, nil)
	read[any](o.with(""), "/standings?formula=cash")
	same(t, "seasons told of", len(apptest.List[club.PublicSeason](o.With(""), "/public-seasons")), 1)
}

func TestAHiddenPlayerIsNowhere(t *testing.T) {
	o := withMoney(t, everySection...)
	o.addSeason(year("2025"))
	ann, bo := o.player("Ann"), o.player("Bo")
	before := read[club.Table](o.with(""), "/standings").Rows
	o.Must(put, "/hidden/"+ann, nil, nil)
	lacks(t, o.publicText(), "Ann", ann)
	same(t, "the others", read[club.Table](o.with(""), "/standings").Rows, before[1:])
	same(t, "a full page", len(read[club.Table](o.with(""), "/standings?limit=2").Rows), 2)

	o.Must(patch, "/players/"+ann, object{"name": "Anna"}, nil)
	o.Must(post, "/players/"+ann+"/merge", object{"into": bo}, nil)
	lacks(t, o.publicText(), "Ann", ann, `"Bo"`, bo)
	o.Must(post, "/players/"+ann+"/unmerge", nil, nil)
	same(t, "hidden", apptest.List[club.HiddenPlayer](o.Account, "/hidden"), []club.HiddenPlayer{{ID: ann, Name: "Anna"}})

	o.Must(remove, "/hidden/"+ann, nil, nil)
	contains(t, o.publicText(), "Anna")
	o.refuses(put, "/hidden/nobody", nil, 404, "not_found")
}

func TestATrialSeasonStaysOffTheSite(t *testing.T) {
	o := withMoney(t, everySection...)
	public, league := o.with(""), o.addSeason(year("2025")).ID
	o.Must(patch, "", object{"public_seasons": []string{league}}, nil)
	before := o.publicText()
	trial := o.addSeason(object{"name": "Trial", "from": "2025-01-05", "to": "2025-03-01", "table": []int{100, 1}}).ID
	same(t, "the site", o.publicText(), before)
	for _, path := range []string{"/standings?season=" + trial, "/standings?season=all", "/nights?season=" + trial} {
		public.refuses(get, path, nil, 404, "not_found")
	}

	o.Must(patch, "", object{"public_season": trial}, nil)
	same(t, "chosen", public.standings(""), "Ann 201, Di 100, Bo 1, Cy 1")
	same(t, "a night's points", *read[club.SeasonNightRow](public, "/nights/g1").Results[0].Points, 100)
	o.Must(remove, "/seasons/"+trial, nil, nil)
	same(t, "once it is deleted", o.publicText(), before)
	o.refuses(patch, "", object{"public_season": "none"}, 422, "unknown_season")
}

func TestEveryPublicSeasonIsStored(t *testing.T) {
	o, reads := countingReads(t)
	o.send("2024-01-02 Di Cy Bo Ann")
	earlier := o.addSeason(year("2024")).ID
	o.addSeason(year("2025"))
	for _, season := range []string{earlier, "all"} {
		reads.Store(0)
		stored := read[club.Table](o.with(""), "/standings?season="+season)
		const storedReads = 9 // the ids, and two for each of four lists
		same(t, "reads", reads.Load(), storedReads)
		same(t, "the table", stored, read[club.Table](o.with(""), "/standings?formula="+stored.Season.Formula+"&season="+season))
	}
	same(t, "a season's nights", len(apptest.List[any](o.Account, "/nights?season="+earlier)), 1)
}

func TestThePublicGetsTheNightsThatCanBeScored(t *testing.T) {
	o := withMoney(t)
	o.addSeason(object{"expression": "693 / buyin"})
	o.send("2025-03-01 Eve Ann Bo Cy")
	o.refuses(get, "/standings", nil, 422, "formula_failed", "2025-03-01")
	table := read[club.Table](o.with(""), "/standings")
	same(t, "points", table.Rows[0].Points, 3)
	same(t, "note", table.Notes[0].Code, league.NoteUnscored)
}

func TestLocale(t *testing.T) {
	o := withMoney(t)
	o.Must(patch, "", object{"locale": "sv_se", "currency": "sek"}, nil)
	contains(t, o.publicText(), `"locale":"sv-SE","currency":"SEK"`)
	_, _, text := o.fetch(get, "/standings.csv", nil)
	contains(t, text, "rank;player;", ";1,333333;2310;")
	o.Must(patch, "", object{"locale": "de-CH"}, nil)
	_, _, text = o.fetch(get, "/standings.csv", nil)
	contains(t, text, ",1.333333,2310,")
	o.refuses(patch, "", object{"locale": "Swedish please"}, 422, "invalid_locale")
	o.refuses(patch, "", object{"currency": "kr"}, 422, "invalid_currency")
}
