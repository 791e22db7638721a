package club_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
)

const paidNight = `date,player,place,buyin,spent,winnings
2025-01-02,Ann,1,20,40,70
2025-01-02,Bo,2,20,20,30
2025-01-02,Cy,3,20,20,
2025-01-02,Di,4,20,20,
`

// paidClub returns a club with that night, and the night's path.
func paidClub(t *testing.T) (organiser, string) {
	o := newClub(t)
	o.Upload("paid.csv", []byte(paidNight))
	return o, "/nights/" + o.nights()[0].ID
}

// sheet writes a night as "1 Ann 40 70, 2 Bo 20 -": place, name, spend and prize.
func (o organiser) sheet(path string) string {
	o.t.Helper()
	text := func(amount *float64) string {
		if amount == nil {
			return "-"
		}
		return fmt.Sprint(*amount)
	}
	var rows []string
	for _, r := range read[club.SeasonNightRow](o, path).Results {
		rows = append(rows, fmt.Sprintf("%d %s %s %s", *r.Place, r.Name, text(r.Spent), text(r.Winnings)))
	}
	return strings.Join(rows, ", ")
}

func order(names string) object { return object{"results": nighttest.Results(names)} }

func changes(list ...object) object { return object{"changes": list} }

func TestCorrectingDuringAMergeKeepsWhoPlayed(t *testing.T) {
	o, path := paidClub(t)
	o.send("2025-01-09 Bob Ann Cy Eve")
	for into, corrected := range map[string]string{"Bob": "Bob Ann Cy Di", "Di": "Di Ann Cy"} { // Di played that night too
		bo := "/players/" + o.player("Bo")
		o.Must(post, bo+"/merge", object{"into": o.player(into)}, nil)
		o.Must(patch, path, order(corrected), nil)
		o.Must(post, bo+"/unmerge", nil, nil)
		same(t, "merged into "+into, o.sheet(path), "1 Bo 20 70, 2 Ann 40 30, 3 Cy 20 -, 4 Di 20 -")
		o.Must(post, path+"/revert", nil, nil)
	}
}

func TestAnOlderPageOverwritesNothing(t *testing.T) {
	o, path := paidClub(t)
	seen := *read[club.SeasonNightRow](o, path).Revision
	first := object{"revision": seen, "changes": []object{{"player_id": o.player("Cy"), "place": 4}, {"player_id": o.player("Di"), "place": 3}}}
	for range 2 { // a retry is no conflict
		o.Must(patch, path, first, nil)
	}
	second := object{"revision": seen, "changes": []object{{"player_id": o.player("Bo"), "spent": 60}}}
	o.refuses(patch, path, second, 409, "stale_revision")
	o.refuses(post, path+"/revert?revision="+seen, nil, 409, "stale_revision")

	delete(second, "revision")
	o.Must(patch, path, second, nil)
	same(t, "both", o.sheet(path), "1 Ann 40 70, 2 Bo 60 30, 3 Di 20 -, 4 Cy 20 -")
}

func TestAnAmountCanBeEmptied(t *testing.T) {
	o, path := paidClub(t)
	o.Must(patch, path, object{"prize_pool": 500}, nil)
	n := call[club.SeasonNightRow](o, patch, path, object{
		"clear": []string{"buyin", "prize_pool"}, "changes": []object{{"player_id": o.player("Bo"), "clear": []string{"spent", "winnings"}}},
	})
	same(t, "results", o.sheet(path), "1 Ann 40 70, 2 Bo - -, 3 Cy 20 -, 4 Di 20 -")
	same(t, "buy-in and pool", []*float64{n.BuyIn, n.PrizePool}, []*float64{nil, new(80.0)})

	_, document := o.export()
	moved := join(t, o.in)
	moved.Upload("club.json", document)
	same(t, "moved", moved.everything(), o.everything())
}

func TestUndoingATieGivesThePrizesBack(t *testing.T) {
	o, path := paidClub(t)
	before := o.everything()
	o.Must(patch, path, order("Ann=Bo Cy Di"), nil)
	same(t, "tied", o.sheet(path), "1 Ann 40 50, 1 Bo 20 50, 3 Cy 20 -, 4 Di 20 -")
	o.Must(patch, path, changes(object{"player_id": o.player("Ann"), "winnings": 55}, object{"player_id": o.player("Bo"), "winnings": 45}), nil)
	same(t, "chopped", o.sheet(path), "1 Ann 40 55, 1 Bo 20 45, 3 Cy 20 -, 4 Di 20 -")
	o.Must(patch, path, order("Ann Bo Cy Di"), nil)
	same(t, "undone", o.numbers(), before[0].(numbers))
	same(t, "results", o.sheet(path), "1 Ann 40 70, 2 Bo 20 30, 3 Cy 20 -, 4 Di 20 -")
}

// save writes a night as a file of The Tournament Director's would give it.
func save(t *testing.T, names string, spent float64, prizes ...float64) []byte {
	results := nighttest.Results(names)
	for i := range results {
		results[i].Spent = &spent
		if i < len(prizes) {
			results[i].Winnings = &prizes[i]
		}
	}
	n := object{"format": "tdt", "id": "u", "start": "2025-01-02T19:00:00Z", "end": "2025-01-02T23:00:00Z", "file": "a.tdt", "results": results}
	data, err := json.Marshal(object{"pokeriq_export": 1, "nights": []object{n}})
	check(t, err)
	return data
}

func TestASaveBringsItsMoneyToACorrectedNight(t *testing.T) {
	for saved, disputed := range map[string]bool{"Ann Bo Cy Di": false, "Bo Ann Cy Di": false, "Ann Bo Di Cy": true} {
		o := newClub(t)
		o.send("2025-01-02 Ann Bo Cy Di")
		path := "/nights/" + o.nights()[0].ID
		o.Must(patch, path, order("Bo Ann Cy Di"), nil)
		o.Upload("a.json", save(t, saved, 20, 50, 30))
		same(t, saved, o.sheet(path), "1 Bo 20 50, 2 Ann 20 30, 3 Cy 20 -, 4 Di 20 -")
		same(t, saved+": disputed", o.nights()[0].Disputed, disputed)
		same(t, saved+": once vouched for", call[club.SeasonNightRow](o, patch, path, object{"changes": []object{}}).Disputed, false)
	}
}

func TestChangesAddReplaceAndRemovePlayers(t *testing.T) {
	o, path := paidClub(t)
	ann, bo := o.player("Ann"), o.player("Bo")
	o.Must(patch, path, changes(object{"player_id": ann, "name": "Eve"}, object{"player_id": bo, "remove": true}, object{"name": "Flo", "place": 5}), nil)
	same(t, "results", o.sheet(path), "1 Eve 40 70, 2 Cy 20 30, 3 Di 20 -, 4 Flo - -")

	o.refuses(patch, path, changes(object{"player_id": bo, "place": 1}), 422, "not_in_night")
	o.refuses(patch, path, changes(object{"name": "Gus"}), 422, "invalid_edit", "a place")
	o.refuses(patch, path, changes(object{"name": "cy", "place": 5}), 422, "duplicate_player")
	o.refuses(patch, path, changes(object{"player_id": o.player("Eve"), "place": 2}), 422, "invalid_night", "first place")
	o.refuses(patch, path, changes(object{"player_id": o.player("Eve"), "spent": -1}), 422, "invalid_night", "Eve", "spend")
	o.refuses(patch, path, object{"clear": []string{"date"}}, 422, "invalid_request")
}

func TestAWholeListThatWasLoggedKeepsItsMeaning(t *testing.T) {
	o, path := paidClub(t)
	logged := order("Bo Ann Cy Di")
	logged["op"], logged["night"] = "correct", strings.TrimPrefix(path, "/nights/")
	data, err := json.Marshal(object{"pokeriq_export": 1, "edits": []object{logged}, "nights": []object{}})
	check(t, err)
	o.Upload("club.json", data)
	o.Must(patch, path, changes(object{"player_id": o.player("Cy"), "spent": 5}), nil)
	same(t, "results", o.sheet(path), "1 Bo - -, 2 Ann - -, 3 Cy 5 -, 4 Di - -")
}

func TestRevertPartsNightsThatAWrongDateMadeOne(t *testing.T) {
	o := newClub(t)
	o.Upload("a.json", save(t, "Ann Bo Cy Di", 20))
	o.send("2025-01-09 Di Cy Bo Ann")
	before, path := o.everything(), "/nights/"+o.nights()[1].ID
	o.Must(patch, path, object{"date": "2025-01-02"}, nil)
	same(t, "nights", len(o.nights()), 1)
	o.Must(post, path+"/revert", nil, nil)
	same(t, "reverted", o.everything(), before)
}

func TestAnUploadSaysWhetherItsNightCountsNow(t *testing.T) {
	o := newClub(t)
	says := func(u uploads.Upload) string {
		u = read[uploads.Upload](o, "/uploads/"+u.ID)
		return outcome(u) + fmt.Sprint(u.Problems)
	}
	u := o.Upload("short.csv", table("2025-01-02 Ann Bo Cy"))
	contains(t, says(u), "rejected", "does not count")
	path := "/nights/" + u.Problems[0].Night
	o.Must(patch, path, order("Ann Bo Cy Di"), nil)
	same(t, "corrected", says(u), "done: 1 added, 0 duplicate, 0 skipped[]")
	same(t, "in the list", apptest.List[uploads.Upload](o.Account, "/uploads")[0].Status, uploads.Done)

	o.Must(remove, path, nil, nil)
	whole := o.send("2025-01-02 Ann Bo Cy Di")
	contains(t, says(whole), "removed", "put it back")
	o.Must(post, path+"/restore", nil, nil)
	lacks(t, says(whole), "removed")
	contains(t, says(u), "counts, but from another copy")
}

func TestCopiesSayHowTheyDisagree(t *testing.T) {
	o, _ := paidClub(t)
	u := o.Upload("other.csv", []byte(strings.Replace(paidNight, "20,20,30", "20,20,35", 1)))
	contains(t, u.Problems[0].Message, "Bo: won 3")
	differences := o.nights()[0].Copies[1].Differences
	if got := strings.Join(differences, "; "); got != "Bo: won 35 instead of 30" && got != "Bo: won 30 instead of 35" {
		t.Errorf("the differences are %q", got)
	}
}

func TestANewcomerWithAFormerNameIsAPlayerOfTheirOwn(t *testing.T) {
	o, path := paidClub(t)
	o.Must(patch, "/players/"+o.player("Bo"), object{"name": "Bodil"}, nil)
	o.refuses(patch, path, changes(object{"name": "Bo", "place": 5}), 422, "duplicate_player", "Bodil")
	u := o.send("2025-01-09 Bo Ann Bodil Cy")
	contains(t, fmt.Sprint(u.Problems), "namesake", "Bodil", "Bo (2)")
	same(t, "standings", o.standings("?formula=linear"), "Ann 7, Bodil 5, Bo (2) 4, Cy 3, Di 1")

	o.Must(patch, "/players/"+o.player("Bo (2)"), object{"name": "Bo K"}, nil)
	same(t, "notes", strings.Contains(fmt.Sprint(o.nights()[1].Notes), "former name"), false)
}

func TestDoubtfulEditsBringWarnings(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-02 Ann Bo Cy Di Eve", "2025-01-09 Ann Bo Cy Di Eve", "2025-01-16 Ann Bob Cy Di Eve")
	merge := func(name, into string) string {
		return fmt.Sprint(call[club.EditedPlayer](o, post, "/players/"+o.player(name)+"/merge", object{"into": o.player(into)}).Warnings)
	}
	same(t, "never met", merge("Bob", "Bo"), "[]")
	contains(t, merge("Eve", "Di"), "met in 3", "undo")

	n := call[club.SeasonNightRow](o, patch, "/nights/"+o.nights()[0].ID, object{"date": "2062-01-02"})
	contains(t, fmt.Sprint(n.Notes), "2062-01-02 is in the future")
	same(t, "to review", len(apptest.List[club.SeasonNightRow](o.Account, "/nights?review=true")), 1)
}

func TestEditsAreListedWithTheirToken(t *testing.T) {
	o, path := paidClub(t)
	helper := o.with(call[struct{ Token string }](o, post, "/tokens", object{"scope": "edit", "label": "Kim"}).Token)
	helper.Must(patch, path, changes(object{"player_id": o.player("Bo"), "winnings": 35}), nil)
	o.Must(patch, "/players/"+o.player("Bo"), object{"name": "Bodil"}, nil)
	helper.addSeason(object{"name": "Spring"})
	helper.Must(remove, path, nil, nil)

	var lines []string
	for _, e := range apptest.List[club.EditRow](helper.Account, "/edits") {
		lines = append(lines, *e.Label+": "+e.Text)
	}
	same(t, "edits", lines, []string{
		"Kim: Removed the night of 2025-01-02.", "Kim: Created the season Spring.", "first token: Renamed Bo to Bodil.",
		"Kim: Corrected the night of 2025-01-02 (Bo: won 35 instead of 30).",
	})
}
