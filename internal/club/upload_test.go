package club_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// zipOf takes a name and its content in turn.
func zipOf(t testing.TB, files ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		w, err := archive.Create(file[0])
		check(t, err)
		_, err = w.Write([]byte(file[1]))
		check(t, err)
	}
	check(t, archive.Close())
	return data.Bytes()
}

func sample(first, count int) []byte {
	return clubsample.CSV(clubsample.Options{Seed: 1, First: first, Count: count})
}

func TestNewClubIsEmpty(t *testing.T) {
	o := newClub(t)
	same(t, "ClubIQ", read[rating.ClubIQ](o, "/clubiq"), rating.ClubIQ{Trend: []rating.TrendPoint{}})
	for _, path := range []string{"/nights", "/players", "/duplicates", "/seasons", "/standings", "/standings?formula=neau", "/standings/compare"} {
		_, _, text := o.fetch(get, path, nil)
		contains(t, text, `"items":[]`, `"next":null`)
	}
	for _, path := range []string{"/nights/x", "/players/x", "/seasons/x", "/standings?season=x"} {
		o.refuses(get, path, nil, 404, "not_found")
	}
}

func TestUploadsInAnyOrderGiveTheOfflineResult(t *testing.T) {
	view := view.New(book.Resolve(book.Input{Nights: clubsample.Nights(clubsample.Options{Seed: 1, Count: 30})}))
	standings, err := view.Standings(league.Season{})
	check(t, err)
	want := numbers{view.ClubIQ(), view.Players(), standings.Rows}

	in := apptest.New(t)
	early, middle, late := sample(0, 12), sample(8, 14), sample(20, 10)
	for name, files := range map[string][][]byte{
		"forwards":  {early, middle, late},
		"backwards": {late, middle, early},
		"zipped":    {zipOf(t, "b.csv", string(middle), "a.csv", string(early), "c.csv", string(late))},
	} {
		o, added, duplicate := join(t, in), 0, 0
		for _, content := range files {
			u := o.Upload("results", content)
			added, duplicate = added+*u.Added, duplicate+*u.Duplicate
		}
		same(t, name+": added and duplicate", []int{added, duplicate}, []int{30, 6})
		same(t, name, o.numbers(), want)
	}
}

func TestBadFilesAreReportedAndTheRestCount(t *testing.T) {
	o := newClub(t)
	u := o.Upload("all.zip", zipOf(t,
		"good.csv", string(table("2025-01-02 Ann Bo Cy Di", "2025-01-09 Ann Bo Cy")), "old.felt", "x", "cut.json", `{"date":`))
	same(t, "outcome", outcome(u), "done: 1 added, 0 duplicate, 3 skipped")
	contains(t, fmt.Sprint(u.Problems), "all.zip/old.felt 0 unsupported_format", "all.zip/cut.json 0 truncated", "too_few_players")

	review := apptest.List[club.SeasonNightRow](o.Account, "/nights?review=true")
	if len(review) != 1 || review[0].Counts || *review[0].Reason != "too_few_players" {
		t.Errorf("to review: %+v", review)
	}
	empty := o.Upload("empty.json", []byte(`{"pokeriq_export":1,"nights":[]}`))
	contains(t, outcome(empty)+fmt.Sprint(empty.Problems), "rejected", "holds no nights")
}

func TestDateOrderOption(t *testing.T) {
	o, content := newClub(t), table("03/04/2025 Ann Bo Cy Di")
	same(t, "without it", o.Upload("a.csv", content).Status, uploads.Rejected)
	o.Must(post, "/uploads?date_order=mdy", content, nil)
	same(t, "date", *o.nights()[0].Date, "2025-03-04")
}

func TestListsArePagedEitherWay(t *testing.T) {
	o := newClub(t)
	o.Upload("results.csv", sample(0, 10))
	nights := o.nights()
	same(t, "nights", len(nights), 10)
	same(t, "by threes", apptest.List[club.SeasonNightRow](o.Account, "/nights?limit=3"), nights)
	slices.Reverse(nights)
	same(t, "newest first", apptest.List[club.SeasonNightRow](o.Account, "/nights?limit=4&order=newest"), nights)
	same(t, "one night", read[club.SeasonNightRow](o, "/nights/"+nights[4].ID), nights[4])
	same(t, "past the end", len(read[struct{ Items []club.SeasonNightRow }](o, "/nights?cursor=99").Items), 0)
	o.refuses(get, "/nights?cursor=-1", nil, 422, "bad_cursor")
}

// manyNights writes a table of small nights, all on one date.
func manyNights(first, count int) string {
	var text strings.Builder
	text.WriteString("date,night,player,place\n")
	for i := range count {
		fmt.Fprintf(&text, "2025-01-02,%d,Ann,1\n2025-01-02,%[1]d,Bo,2\n", first+i)
	}
	return text.String()
}

func TestUploadThatWouldOverfillTheClubIsLeftOut(t *testing.T) {
	o := newClub(t)
	o.send("2025-01-09 Ann Bo Cy Di")
	before := o.everything()
	counts := []int{20_001, 20_000} // too many for any club, and for this one
	if testing.Short() {
		counts = counts[:1]
	}
	for _, count := range counts {
		u := o.Upload("huge.csv", []byte(manyNights(0, count)))
		contains(t, outcome(u)+fmt.Sprint(u.Problems), "rejected", "too_large", "20,000 nights")
	}
	same(t, "the club", o.everything(), before)
}

func TestRepeatsInAnUploadDoNotCountTowardsTheLimit(t *testing.T) {
	o, snapshot := newClub(t), manyNights(0, 500)+"2025-01-02,0,Cy,3\n2025-01-02,0,Di,4\n"
	var files []string
	for week := range 41 {
		files = append(files, fmt.Sprintf("week%d.csv", week), snapshot)
	}
	u := o.Upload("snapshots.zip", zipOf(t, files...))
	same(t, "added, and all told", []int{*u.Added, *u.Added + *u.Duplicate + *u.Skipped}, []int{1, 41 * 500})
	same(t, "nights", len(o.nights()), 500)
}
