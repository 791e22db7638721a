package api_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestAnUploadSaysWhatItAdded(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	text := cashHands(0, 100)
	first := a.Upload("<b>ü 100%.txt", text)
	if first.Status != uploads.Done || *first.Added != 100 || first.Filename != "<b>ü 100%.txt" || *first.SHA256 != fmt.Sprintf("%x", sha256.Sum256(text)) {
		t.Errorf("got %+v", first)
	}
	if again := a.Upload("renamed.txt", text); !cmp.Equal(again, first) {
		t.Errorf("the same bytes again gave %+v", again)
	}
	overlap := a.Upload("b.txt", append(cashHands(70, 50), sample.Text(sample.Options{Seed: 2, Tournament: true, Count: 7})...))
	wantTracks := []uploads.TrackImport{{Mode: "cash", Game: "holdem", Added: 20}, {Mode: "tournament", Game: "holdem", Added: 7}}
	if *overlap.Added != 27 || *overlap.Duplicate != 30 || !cmp.Equal(overlap.Tracks, wantTracks) {
		t.Errorf("added %d, duplicate %d, tracks %+v", *overlap.Added, *overlap.Duplicate, overlap.Tracks)
	}
	if got := apptest.List[uploads.Upload](a, "/uploads?limit=1"); !cmp.Equal(got, []uploads.Upload{overlap, first}) {
		t.Errorf("the list is %+v", got)
	}
}

func TestBadFilesGetTheirCauseAndHarmNothing(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("good.txt", cashHands(0, 50))
	before := playerResults(a)

	// It is one that the account has, as any other would count as missing.
	cutOff, _, _ := bytes.Cut(cashHands(40, 1), []byte("*** HOLE CARDS"))
	for name, tc := range map[string]struct {
		content []byte
		code    problem.Code
		says    string
	}{
		"empty":   {nil, "empty_file", "empty"},
		"picture": {[]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), "unknown_format", "picture"},
		"summary": {[]byte("Unibet Tournament #31, No Limit Hold'em\nBuy-In: €1.00 + €0.10\n9 players\nYou finished in 2nd place.\n"), "tournament_summary", "summary"},
		"cut off": {cutOff, "truncated", "cut off"},
	} {
		u := a.Upload(name, tc.content)
		if u.Status != uploads.Rejected || len(u.Problems) != 1 || u.Problems[0].Code != tc.code || u.Problems[0].File != name ||
			!strings.Contains(u.Problems[0].Message, tc.says) {
			t.Errorf("%s: %s with %+v, want %s saying %q", name, u.Status, u.Problems, tc.code, tc.says)
		}
	}
	if diff := cmp.Diff(before, playerResults(a)); diff != "" {
		t.Errorf("results changed:\n%s", diff)
	}

	good := cashHands(61, 2)
	u := a.Upload("mixed.txt", bytes.Join([][]byte{good, cutOff, cashHands(63, 3)}, nil))
	if line := 1 + bytes.Count(good, []byte("\n")); u.Status != uploads.Done || *u.Added != 5 || *u.Skipped != 1 || u.Problems[0].Line < line {
		t.Errorf("a file with one bad hand from line %d: %s, added %d, %+v", line, u.Status, *u.Added, u.Problems)
	}
}

func TestReadingAFileAgainReplacesItsEarlierReading(t *testing.T) {
	a := apptest.New(t).SignUp(account.Club)
	// A slip in one date makes the whole table look as if the day came first.
	table := []byte("date,player,place\n03/04/25,A,1\n03/04/25,B,2\n03/04/25,C,3\n03/04/25,D,4\n13/04/25,A,1\n")
	id := a.Upload("t.csv", table).ID
	options := "/uploads/" + id + "/options"
	for _, step := range []struct {
		method, path string
		body         any
		want         string
	}{
		{http.MethodPost, "/uploads?date_order=mdy", table, "2025-03-04"},
		{http.MethodPost, "/uploads", table, "2025-03-04"},
		{http.MethodPost, "/uploads?date_order=dmy", table, "2025-04-03"},
		{http.MethodPut, options, uploads.Options{DateOrder: "mdy"}, "2025-03-04"},
		{http.MethodPut, options, uploads.Options{}, "2025-04-03"},
	} {
		a.Must(step.method, step.path, step.body, nil)
		var dates []string
		for _, night := range apptest.List[struct {
			Date   string
			Counts bool
		}](a, "/nights") {
			if night.Counts {
				dates = append(dates, night.Date)
			}
		}
		all := apptest.List[uploads.Upload](a, "/uploads")
		if !cmp.Equal(dates, []string{step.want}) || len(all) != 1 || all[0].Status != uploads.Done || *all[0].Added != 1 {
			t.Errorf("after %s %s the nights are of %q, want %s; the uploads are %+v", step.method, step.path, dates, step.want, all)
		}
	}
}

func TestAReadingThatFindsNothingTakesTheEarlierOneOut(t *testing.T) {
	a := apptest.New(t).SignUp(account.Club)
	u := a.Upload("t.csv", []byte("date,player,place\n23/04/25,A,1\n23/04/25,B,2\n23/04/25,C,3\n23/04/25,D,4\n"))
	a.Must(http.MethodPut, "/uploads/"+u.ID+"/options", uploads.Options{DateOrder: "mdy"}, nil)
	if got, nights := apptest.Get[uploads.Upload](a, "/uploads/"+u.ID), apptest.List[any](a, "/nights"); got.Status != uploads.Rejected || len(nights) > 0 {
		t.Errorf("the upload is %s, and the nights are %v", got.Status, nights)
	}
	var ticket uploads.Ticket
	a.Must(http.MethodPost, "/upload-urls", struct{}{}, &ticket)
	wantRefusal(t, a.Refused(http.MethodPut, "/uploads/"+ticket.ID+"/options", uploads.Options{}), http.StatusConflict, "file_missing")
}

func TestOneBadFileInAZipDoesNotHideTheOthers(t *testing.T) {
	cutOff, _, _ := bytes.Cut(cashHands(0, 1), []byte("*** HOLE CARDS"))
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := w.AddFS(fstest.MapFS{"a.txt": {Data: bytes.Repeat(append(cutOff, "\n\n"...), 500)}, "b.txt": {Data: cutOff}})
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	u := apptest.New(t).SignUp(account.Player).Upload("all.zip", archive.Bytes())
	if last := u.Problems[len(u.Problems)-1]; *u.Skipped != 501 || len(u.Problems) != 100 || last.File != "all.zip/b.txt" {
		t.Errorf("%d were skipped, and the last of %d problems is %+v", *u.Skipped, len(u.Problems), last)
	}
}

func TestAnUploadMayNameItsEncoding(t *testing.T) {
	a := apptest.New(t).SignUp(account.Club)
	table := []byte("date,player,place\n2025-04-03,Erdo\xf0an,1\n2025-04-03,Bo,2\n2025-04-03,Cy,3\n2025-04-03,Di,4\n")
	wantRefusal(t, a.Refused(http.MethodPost, "/uploads?encoding=klingon", table), http.StatusUnprocessableEntity, "unknown_encoding")

	var u uploads.Upload
	a.Must(http.MethodPost, "/uploads?encoding=latin5", table, &u)
	nights := apptest.List[struct{ Winner string }](a, "/nights")
	if u.Options.Encoding != "windows-1254" || len(nights) != 1 || nights[0].Winner != "Erdoğan" {
		t.Errorf("read as %s, the nights are %+v", u.Options.Encoding, nights)
	}
}

func TestAFormIsNotTakenForAFile(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	got := exchange(t, http.MethodPost, a.AccountURL("/uploads"), a.Token, []byte("--x"), "Content-Type", "multipart/form-data; boundary=x")
	if got.status != http.StatusUnsupportedMediaType || !strings.Contains(got.body, "--data-binary") {
		t.Errorf("got %d %s", got.status, got.body)
	}
}

func TestDeletingAnUploadKeepsWhatOthersHold(t *testing.T) {
	in := apptest.New(t)
	a, clean := in.SignUp(account.Player), in.SignUp(account.Player)
	doomed := a.Upload("a.txt", append(cashHands(0, 100), sample.Text(sample.Options{Seed: 2, Tournament: true, Count: 7})...))
	kept := a.Upload("b.txt", cashHands(60, 100))
	clean.Upload("b.txt", cashHands(60, 100))

	if got := exchange(t, http.MethodDelete, a.AccountURL("/uploads/"+doomed.ID), a.Token, nil); got.status != http.StatusNoContent {
		t.Fatalf("got %d %s", got.status, got.body)
	}
	if diff := cmp.Diff(playerResults(clean), playerResults(a)); diff != "" {
		t.Errorf("(-never uploaded +deleted):\n%s", diff)
	}
	if got := apptest.List[uploads.Upload](a, "/uploads"); len(got) != 1 || *got[0].Added != 100 {
		t.Errorf("the uploads are %+v, want one that now adds all 100", got)
	}
	a.Must(http.MethodDelete, "/uploads/"+kept.ID, nil, nil)
	if got := apptest.List[score.Track](a, "/tracks"); len(got) != 0 {
		t.Errorf("%d tracks are left", len(got))
	}
}

func TestQuotasAnswer429UntilMidnight(t *testing.T) {
	for name, quota := range map[string]account.Quota{"uploads": {Uploads: 2}, "bytes": {Bytes: 25}} {
		t.Run(name, func(t *testing.T) {
			in := apptest.Start(t, storetest.New(t), app.Settings{SignUp: api.SignUpOpen, Quota: quota})
			// A day to come, so that the store does not drop the counters.
			now := time.Now().UTC().Truncate(24 * time.Hour).Add(47 * time.Hour)
			in.Accounts.Clock = func() time.Time { return now }
			a := in.SignUp(account.Player)
			a.Upload("1", []byte("first file"))
			a.Upload("2", []byte("other file"))
			a.Upload("2 again", []byte("other file"))

			_, err := a.Send(t.Context(), "3", uploads.Options{}, []byte("third file"))
			if got, ok := errors.AsType[*client.Error](err); !ok || got.Status != http.StatusTooManyRequests || got.RetryAfter != time.Hour {
				t.Errorf("got %+v, want 429 for an hour", err)
			}
			in.SignUp(account.Player).Upload("3", []byte("third file"))
			now = now.Add(time.Hour)
			a.Upload("3", []byte("third file"))
		})
	}
}
