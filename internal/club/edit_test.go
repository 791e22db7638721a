package club_test

import (
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

func TestRemovedNightStaysOutUntilItIsPutBack(t *testing.T) {
	o := newClub(t)
	o.Upload("results.csv", sample(0, 8))
	before, path := o.everything(), "/nights/"+o.nights()[7].ID
	for range 2 {
		same(t, "reason", *call[club.SeasonNightRow](o, remove, path, nil).Reason, "removed")
	}
	without := join(t, o.in)
	without.Upload("results.csv", sample(0, 7))
	same(t, "its file again", outcome(o.Upload("results.csv", sample(6, 2))), "done: 0 added, 2 duplicate, 0 skipped")
	same(t, "removed", o.numbers(), without.numbers())

	o.Must(post, path+"/restore", nil, nil)
	same(t, "put back", o.everything(), before)
	o.refuses(remove, "/nights/nothing", nil, 404, "not_found")
}

func TestCorrectionAndRevert(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-02 Ann Bo Cy Di")
	before, n := o.everything(), o.nights()[0]
	path := "/nights/" + n.ID

	n.Results[0].Place, n.Results[3].Place = n.Results[3].Place, n.Results[0].Place
	corrected := call[club.SeasonNightRow](o, patch, path, object{"date": "2025-01-03", "results": n.Results}) // as they were read
	same(t, "corrected", []any{corrected.Corrected, *corrected.Date, *corrected.Winner}, []any{true, "2025-01-03", "Di"})
	same(t, "standings", o.standings("?formula=linear"), "Di 4, Bo 3, Cy 2, Ann 1")

	o.refuses(patch, path, object{}, 422, "invalid_edit")
	o.refuses(patch, path, object{"results": []any{}}, 422, "invalid_night")
	o.refuses(patch, path, object{"results": nighttest.Results("Ann Bo ANN")}, 422, "duplicate_player")
	o.refuses(patch, path, object{"practice": true}, 422, "invalid_request", "practice")

	o.Must(post, path+"/revert", nil, nil)
	same(t, "reverted", o.everything(), before)
}

func TestPickAmongCopiesThatDisagree(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-02 Ann Bo Cy Di")
	same(t, "problem", o.send("2025-01-02 Bo Ann Cy Di").Problems[0].Code, "copies_disagree")
	n := apptest.List[club.SeasonNightRow](o.Account, "/nights?review=true")[0]
	other := n.Copies[1]

	picked := call[club.SeasonNightRow](o, post, "/nights/"+n.ID+"/pick", object{"copy": other.ID})
	same(t, "winner and dispute", []any{*picked.Winner, picked.Disputed}, []any{other.Results[0].Name, false})
	same(t, "left to review", len(apptest.List[club.SeasonNightRow](o.Account, "/nights?review=true")), 0)
	o.refuses(post, "/nights/"+n.ID+"/pick", object{"copy": "x"}, 422, "copy_not_found")
}

func TestMergeThenUndoRestoresEveryNumber(t *testing.T) {
	o := newClub(t)
	o.Upload("results.csv", sample(0, 0))
	before, pair := o.everything(), apptest.List[view.Duplicate](o.Account, "/duplicates")[0]
	same(t, "suggestion", []string{pair.Player.Name, pair.Into.Name}, []string{clubsample.Misspelt, clubsample.Regular})
	path := "/players/" + pair.Player.ID

	for _, undoBy := range []string{pair.Player.ID, pair.Into.ID} {
		merged := call[view.Profile](o, post, path+"/merge", object{"into": pair.Into.ID})
		same(t, "former names", merged.FormerNames, []string{clubsample.Misspelt})
		same(t, "nights", len(merged.History), pair.Player.Nights+pair.Into.Nights)
		same(t, "by the old id", read[view.Profile](o, path), merged)
		lacks(t, o.standings(""), clubsample.Misspelt)
		o.refuses(post, path+"/merge", object{"into": pair.Into.ID}, 409, "same_player")

		o.Must(post, "/players/"+undoBy+"/unmerge", nil, nil)
		same(t, "undone", o.everything(), before)
	}
	o.refuses(post, path+"/unmerge", object{}, 409, "not_merged")
	o.refuses(post, path+"/merge", object{"into": "nobody"}, 404, "not_found", "to merge into")
}

func TestEveryFormerNameStillMatches(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-02 Ann Bo Cy Di")
	path := "/players/" + o.player("Ann")
	for _, name := range []string{"Anna", "Annie"} {
		o.Must(patch, path, object{"name": name}, nil)
	}
	o.refuses(patch, path, object{"name": "bo"}, 409, "name_taken")
	o.send("2025-01-09 ANN Bo Cy Di", "2025-01-16 Anna Bo Cy Di")

	page := read[view.Profile](o, path)
	same(t, "name and nights", []any{page.Name, len(page.FormerNames), len(page.History)}, []any{"Annie", 2, 3})
	if last := page.History[2]; last.Value == nil || *last.Value != *page.Value || page.History[1].Value != nil {
		t.Errorf("FeltIQ after each night: %+v", page.History)
	}

	released := call[view.Profile](o, post, path+"/unmerge", object{"name": "Anna"})
	if released.Nights != 2 || slices.Contains(released.FormerNames, "Anna") {
		t.Errorf("after letting go of Anna: %+v", released)
	}
}

func TestAnOutdatedEditIsToldWhatHappened(t *testing.T) {
	o := newClub(t)
	gone := o.send("2025-01-02 Eve Bo Cy Di")
	o.send("2025-01-09 Ann Bo Cy Di", "2025-01-16 Anna Bo Cy Flo")
	deleted, kept := o.nights()[0], "/nights/"+o.nights()[1].ID
	ann, anna, eve, flo := o.player("Ann"), o.player("Anna"), o.player("Eve"), o.player("Flo")
	season := o.addSeason(year("2025")).ID
	o.Must(remove, "/uploads/"+gone.ID, nil, nil)
	o.Must(remove, "/seasons/"+season, nil, nil)
	o.Must(post, "/players/"+anna+"/merge", object{"into": ann}, nil)

	for _, c := range []struct {
		method, path string
		body         object
		says         string
	}{
		{patch, "/nights/" + deleted.ID, object{"buyin": 5}, "no such night; its upload may have been deleted"},
		{post, kept + "/pick", object{"copy": deleted.Copies[0].ID}, "no such copy; its upload may have been deleted"},
		{patch, kept, changes(object{"player_id": flo, "place": 1}), `Flo\" is not in that night's results`},
		{patch, kept, changes(object{"player_id": eve, "place": 1}), "That player is not in that night's results"},
		{patch, "/players/" + eve, object{"name": "Eva"}, "no such player; their nights may have been deleted"},
		{post, "/players/" + ann + "/merge", object{"into": eve}, "no such player to merge into"},
		{post, "/players/" + anna + "/merge", object{"into": ann}, "one player already"},
		{post, "/seasons", object{"double_nights": []string{deleted.ID}}, "no such night; its upload may have been deleted"},
		{post, "/seasons", object{"adjustments": []object{{"player_id": eve, "points": 1, "reason": "Cake"}}}, "no such player"},
		{patch, "", object{"public_season": season}, "no such season. It may have been deleted"},
	} {
		_, _, text := o.fetch(c.method, c.path, c.body)
		contains(t, text, c.says)
		lacks(t, text, deleted.ID, deleted.Copies[0].ID, eve, flo, season)
	}
}
