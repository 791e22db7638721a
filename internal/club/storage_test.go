package club_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/store"
)

// wellUsed returns a club with something of every kind in it.
func wellUsed(t *testing.T) organiser {
	o := twoYears(t)
	nights := o.nights()
	o.Must(post, "/nights", live("live-1", "2025-01-16", "Cy Di Anna Bo"), nil)
	o.Must(post, "/players/"+o.player("Anna")+"/merge", object{"into": o.player("Ann")}, nil)
	o.Must(patch, "/players/"+o.player("Bo"), object{"name": "Bob"}, nil)
	o.Must(patch, "/nights/"+nights[1].ID, object{"results": nighttest.Results("Di Cy Bob Ann")}, nil)
	rules := year("2025")
	rules["double_nights"], rules["adjustments"] = []string{"live-1"}, []object{{"player_id": o.player("Di"), "points": 1, "reason": "Hosting"}}
	o.addSeason(rules)
	o.Must(remove, "/nights/"+nights[0].ID, nil, nil)
	return o
}

// export returns the club's zip, and the club.json in it.
func (o organiser) export() (archive, document []byte) {
	o.t.Helper()
	o.Must(post, "/export", nil, nil)
	address := read[export.Export](o, "/export").Files[0].URL
	key := ""
	for object, err := range o.in.Accounts.Objects.List(o.t.Context(), "accounts/"+o.Client.Account.String()+"/exports/") {
		if check(o.t, err); strings.Contains(address, path.Base(object.Key)) {
			key = object.Key
		}
	}
	archive, err := store.ReadAll(o.t.Context(), o.in.Accounts.Objects, key)
	check(o.t, err)
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(o.t, err)
	document, err = fs.ReadFile(files, "club.json")
	check(o.t, err)
	return archive, document
}

func TestExportMovesAClubWhole(t *testing.T) {
	from := wellUsed(t)
	archive, document := from.export()
	for name, content := range map[string][]byte{"club.json": document, "export.zip": archive} {
		to := newClub(t)
		u := to.Upload(name, content)
		same(t, name+": skipped and problems", *u.Skipped+len(u.Problems), 0)
		same(t, name, to.everything(), from.everything())
		to.refuses(remove, "/nights/live-1", nil, 409, "live_night")
	}
}

func TestMovedClubCanBeEditedAndMovedAgain(t *testing.T) {
	_, document := wellUsed(t).export()
	o := newClub(t)
	o.Upload("club.json", document)
	season := "/seasons/" + *o.nights()[3].Season
	o.Must(post, "/players/"+o.player("Ann")+"/unmerge", nil, nil)
	o.Must(post, season+"/adjustments", object{"player_id": o.player("Cy"), "points": 2, "reason": "Cake"}, nil)

	_, later := o.export()
	third := join(t, o.in)
	third.Upload("club.json", later)
	third.Upload("club.json", document)
	same(t, "with both exports", third.everything(), o.everything())

	o.Must(remove, season, nil, nil)
	o.Upload("again.json", later)
	o.refuses(get, season, nil, 404, "not_found")
}

func TestOddExportsAreReported(t *testing.T) {
	o := newClub(t)
	u := o.Upload("club.json", []byte(`{"pokeriq_export":1,
		"club":{"timezone":"Asia/Tokyo","settings":{"seasons":[{"id":"aaaaaaaaaaaaaaaaaaaa","formula":"nope"}]}},
		"nights":[{"date":"2025-01-02","results":[{"name":"A","place":1},{"name":"B","place":2},{"name":"C","place":3},{"name":"D","place":4}]}]}`))
	contains(t, outcome(u)+fmt.Sprint(u.Problems), "1 added", "timezone_differs", "Asia/Tokyo", "seasons were left out", "nope")
}

func TestRebuildNeedsOnlyTheFilesAndTheLog(t *testing.T) {
	o := wellUsed(t)
	before := o.everything()
	head, err := o.in.Accounts.Get(t.Context(), o.Client.Account)
	check(t, err)
	var derived struct{ Files, Results string }
	check(t, head.Load("club", &derived))
	for _, key := range []string{derived.Files, derived.Results} {
		check(t, o.in.Accounts.Objects.Put(t.Context(), key, strings.NewReader("damaged")))
	}
	_, err = o.in.Worker.Rebuild(t.Context(), head.Ref)
	check(t, err)
	same(t, "rebuilt", o.everything(), before)
}

// stored returns the text of all the club's objects, unpacked.
func (o organiser) stored() string {
	o.t.Helper()
	var text strings.Builder
	objects := o.in.Accounts.Objects
	for object, err := range objects.List(o.t.Context(), "") {
		check(o.t, err)
		data, err := store.ReadAll(o.t.Context(), objects, object.Key)
		check(o.t, err)
		if account.CheckFormat(int(data[0])) == nil {
			data, err = wire.Unpack(data[1:])
			check(o.t, err)
		} else if strings.Contains(object.Key, "/generations/") {
			o.t.Errorf("%s has no format", object.Key)
		}
		text.Write(data)
	}
	return text.String()
}

func TestDeletedUploadLeavesNothingOfItsOwn(t *testing.T) {
	o := wellUsed(t)
	before := o.everything()
	u := o.Upload("secret.csv", table("2025-01-09 Bo Ann Di Cy", "2025-02-06 Zelda Ann Bo Cy"))
	o.Must(patch, "/nights/"+o.nights()[4].ID, object{"results": nighttest.Results("Ann Zelda Bo Cy")}, nil)
	contains(t, o.stored(), "Zelda", "secret.csv")

	o.Must(remove, "/uploads/"+u.ID, nil, nil)
	same(t, "the club", o.everything(), before)
	lacks(t, o.stored(), "Zelda", "secret.csv")
}

func TestPrivateDetailsAreNeverKept(t *testing.T) {
	o, body := newClub(t), live("1", "2025-01-02", "Ann Bo Cy")
	body["results"], body["venue_phone"] = []object{{"name": "Ann", "place": 1, "email": "ann@example.com"}}, "555-0100"
	o.Must(post, "/nights", body, nil)
	contains(t, o.stored(), "Ann")
	lacks(t, o.stored(), "example.com", "555-0100")

	o.Upload("results.csv", []byte("date,player,place,address\n2025-01-09,Ann,1,1 Elm Street\n"))
	same(t, "mentions, the uploaded file's own among them", strings.Count(o.stored(), "Elm Street"), 1)
}

// forgetReadings leaves the club's files as format 1 stored them, which let a file count in two readings.
func (o organiser) forgetReadings() {
	o.t.Helper()
	ctx, objects := o.t.Context(), o.in.Accounts.Objects
	head, err := o.in.Accounts.Get(ctx, o.Client.Account)
	check(o.t, err)
	var keys struct{ Files string }
	check(o.t, head.Load("club", &keys))
	data, err := store.ReadAll(ctx, objects, keys.Files)
	check(o.t, err)
	data, err = wire.Unpack(data[1:])
	check(o.t, err)
	var files map[string]json.RawMessage
	check(o.t, json.Unmarshal(data, &files))
	delete(files, "readings")
	data, err = json.Marshal(files)
	check(o.t, err)
	check(o.t, objects.Put(ctx, keys.Files, bytes.NewReader(wire.Pack([]byte{1}, data))))
}

func TestOfTwoReadingsThatBothCountedTheLaterStays(t *testing.T) {
	o, file := newClub(t), table("03/04/2025 Ann Bo Cy Di")
	rebuildsTo := func(want string) {
		t.Helper()
		for range 2 { // the second finds one of them left out
			_, err := o.in.Worker.Rebuild(t.Context(), o.Client.Account)
			check(t, err)
			var dates []string
			for _, n := range o.nights() {
				dates = append(dates, *n.Date)
			}
			same(t, "dates", dates, []string{want})
		}
	}
	earlier := call[uploads.Upload](o, post, "/uploads?date_order=mdy", file)
	o.forgetReadings()
	later := o.byFormWith(object{"date_order": "dmy"}, string(file))
	same(t, "nights at first", len(o.nights()), 2)

	rebuildsTo("2025-04-03")
	earlier = read[uploads.Upload](o, "/uploads/"+earlier.ID)
	contains(t, outcome(earlier)+fmt.Sprint(earlier.Problems), "rejected", "options_differ", later.ID)

	same(t, "a third reading", o.byFormWith(object{"date_order": "mdy"}, string(file)).Status, uploads.Rejected)
	rebuildsTo("2025-04-03")

	o.Must(put, "/uploads/"+later.ID+"/options", object{"date_order": "mdy"}, nil)
	rebuildsTo("2025-03-04")
}
