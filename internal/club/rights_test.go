package club_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
)

const takeover = `{"pokeriq_export":1,"club":{"settings":{"seasons":[{"id":"aaaaaaaaaaaaaaaaaaaa","name":"Mine","formula":"linear"}]}},"nights":[]}`

func (o organiser) seasonCount() int {
	o.t.Helper()
	return len(apptest.List[club.SavedSeason](o.Account, "/seasons"))
}

// byForm puts files where one presigned form would, and returns the upload that the form names.
func (o organiser) byForm(files ...string) uploads.Upload {
	o.t.Helper()
	return o.byFormWith(object{}, files...)
}

func (o organiser) byFormWith(options object, files ...string) uploads.Upload {
	o.t.Helper()
	ticket := call[uploads.Ticket](o, post, "/upload-urls", options)
	u, err := o.in.Uploads.Load(o.t.Context(), o.Client.Account, ticket.ID)
	check(o.t, err)
	for _, file := range files {
		check(o.t, o.in.Accounts.Objects.Put(o.t.Context(), o.Client.Account.Inbox()+".api/"+u.ID+"."+u.Life, strings.NewReader(file)))
	}
	return read[uploads.Upload](o, "/uploads/"+u.ID)
}

func TestEditsAndSeasonsInAFileNeedAFullToken(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-02 Ann Bo Cy Di")
	before := o.everything()
	removal := fmt.Sprintf(`{"pokeriq_export":1,"edits":[{"op":"remove","night":%q}],"nights":[]}`, o.nights()[0].ID)
	asLive := `{"pokeriq_export":1,"nights":[{"format":"live","id":"1","date":"2025-01-02","practice":true,
		"results":[{"name":"Ann","place":1},{"name":"Bo","place":2},{"name":"Cy","place":3},{"name":"Di","place":4}]}]}`
	zipped := string(zipOf(t, "a.csv", string(table("2025-01-09 Ann Bo Cy Di")), "b.json", removal))
	for _, scope := range []account.Scope{account.UploadScope, account.EditScope} {
		sender := o.scoped(scope)
		for _, file := range []string{takeover, removal, asLive, zipped} {
			for _, u := range []uploads.Upload{sender.Upload("club.json", []byte(file)), sender.byForm(file)} {
				contains(t, outcome(u)+fmt.Sprint(u.Problems), "rejected", "insufficient_scope", "full token")
			}
		}
		sender.byForm("the form's first file", takeover+" ")
	}
	same(t, "the club", o.everything(), before)

	_, err := o.in.Worker.Rebuild(t.Context(), o.Client.Account)
	check(t, err)
	same(t, "rebuilt", o.everything(), before)

	archive, _ := o.export()
	moved := join(t, o.in)
	moved.Upload("export.zip", archive)
	same(t, "moved", moved.everything(), before)
}

func TestARefusedExportIsTakenFromTheOwnerOrTheBucket(t *testing.T) {
	for name, resend := range map[string]func(o organiser){
		"the owner": func(o organiser) { o.Upload("club.json", []byte(takeover)) },
		"the bucket": func(o organiser) {
			check(t, o.in.Accounts.Objects.Put(t.Context(), o.Client.Account.Inbox()+"club.json", bytes.NewReader([]byte(takeover))))
		},
	} {
		o := newClub(t)
		software := o.scoped(account.UploadScope)
		id := software.Upload("club.json", []byte(takeover)).ID
		resend(o)
		same(t, name+": with seasons and no nights", outcome(read[uploads.Upload](o, "/uploads/"+id)), "done: 0 added, 0 duplicate, 0 skipped")

		software.Upload("club.json", []byte(takeover))
		_, err := o.in.Worker.Rebuild(t.Context(), o.Client.Account)
		check(t, err)
		same(t, name+": seasons", o.seasonCount(), 1)
	}
}

func TestAnUploadTokenReadsNothingThatItDidNotSend(t *testing.T) {
	o := newClub(t)
	software := o.scoped(account.UploadScope)
	o.Upload("a.csv", table("2025-01-02 Zed Bo Cy Di", "2025-01-09 Yann Yann Cy Di"))
	o.Must(post, "/nights", live("game-1", "2025-01-16", "Zed Bo Cy Di"), nil)
	o.Must(patch, "/players/"+o.player("Bo"), object{"name": "Xena"}, nil)

	guess := object{"id": "game-1", "date": "2025-01-16", "results": []object{{"name": "Bo"}}}
	for _, path := range []string{"/nights?preview=true", "/nights"} {
		status, _, text := software.fetch(post, path, guess)
		same(t, path, status, 200)
		lacks(t, text, "Zed", "Xena")
	}
	own := software.Upload("a.csv", table("2025-01-02 Bo Cy Di Eve", "2025-01-23 Wim Wim Cy Di"))
	contains(t, fmt.Sprint(own.Problems), "copies_disagree", "Wim")
	_, _, text := software.fetch(get, "/uploads", nil)
	lacks(t, text+fmt.Sprint(own.Problems), "Zed", "Yann")
	_, _, text = o.fetch(get, "/uploads", nil)
	contains(t, text, "Zed", "Yann")
}

func TestAnUploadTokenCannotOverruleTheOrganiser(t *testing.T) {
	o := newClub(t)
	software, ambiguous := o.scoped(account.UploadScope), table("03/04/2025 Ann Bo Cy Di")
	o.send("2025-01-02 Ann Bo Cy Di", "2025-01-09 Ann Bo Cy Di")
	o.Must(post, "/uploads?date_order=dmy", ambiguous, nil)
	o.Must(post, "/nights", live("1", "2025-01-16", "Ann Bo Cy Di"), nil)
	o.Must(remove, "/nights/"+o.nights()[1].ID, nil, nil)
	before := o.numbers()

	for field, value := range map[string]bool{"practice": true, "continued": true, "finished": false} {
		body := live("2", "2025-01-02", "Ann Bo Cy Di")
		body[field] = value
		software.refuses(post, "/nights", body, 409, "live_night", "from counting")
	}
	software.refuses(post, "/nights", live("3", "2025-01-09", "Ann Bo Cy Di"), 409, "live_night", "removed")
	software.refuses(post, "/uploads?date_order=mdy", ambiguous, 409, "options_differ")
	tooFew := live("1", "2025-01-16", "Ann Bo Cy")
	tooFew["end"] = "2025-01-17T00:00:00Z"
	software.Must(post, "/nights", tooFew, nil)
	same(t, "the numbers", o.numbers(), before)
}

func TestARejectedUploadChangesNoNumberAndNoName(t *testing.T) {
	o := newClub(t)
	o.Upload("a.json", []byte(`{"id":"1","date":"2025-01-02","results":[
		{"name":"Ann","place":1},{"name":"Bo","place":2},{"name":"Cy","place":3},{"name":"Di","place":4}]}`))
	before := o.numbers()
	for _, file := range [][]byte{
		[]byte(`{"id":"1","date":"2025-01-02","end":"2025-01-03T00:00:00Z","results":[{"name":"Di","place":1}]}`),
		table("2025-01-09 ANN Bo", "2025-01-16 ANN Bo"),
	} {
		same(t, "status", o.Upload("b", file).Status, uploads.Rejected)
		same(t, "the numbers", o.numbers(), before)
	}
}
