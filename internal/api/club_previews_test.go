package api_test

import (
	"bytes"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
)

var undatedList = []byte("Place,Player,Paid in\n1,Ann,20\n2,Bo,20\n3,Cy,20\n4,Di,20\n")

func wantDates(t *testing.T, a *apptest.Account, want ...string) {
	t.Helper()
	var got []string
	for _, n := range apptest.List[struct{ Date string }](a, "/nights") {
		got = append(got, n.Date)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the club has the nights %q, want %q", got, want)
	}
}

func TestAPreviewStoresNothing(t *testing.T) {
	a := apptest.New(t).SignUp(account.Club)
	var preview club.UploadPreview
	a.Must(http.MethodPost, "/upload-previews?filename=a.csv", undatedList, &preview)
	if preview.Counted != 0 || preview.Problems[0].Code != "missing_date" || preview.Sheets[0].Columns[2].Role != nil {
		t.Errorf("got %+v", preview)
	}
	a.Must(http.MethodPost, "/upload-previews?date=2025-03-14&columns=Paid+in=buyin", undatedList, &preview)
	if preview.Counted != 1 || len(preview.Problems) > 0 || *preview.Nights[0].PrizePool != 80 || *preview.Sheets[0].Layout != "rows" {
		t.Errorf("got %+v", preview)
	}
	wantDates(t, a)
	if stored := apptest.List[uploads.Upload](a, "/uploads"); len(stored) > 0 {
		t.Errorf("got the uploads %+v", stored)
	}
	for _, query := range []string{"?columns=a=money", "?date=14.3.2025", "?colums=a=buyin"} {
		if got := exchange(t, http.MethodPost, a.AccountURL("/upload-previews"+query), a.Token, nil); got.status != http.StatusUnprocessableEntity {
			t.Errorf("%s: got %d %s", query, got.status, got.body)
		}
	}
}

func TestOneFileIsOneReadingByEitherRoute(t *testing.T) {
	in := apptest.New(t)
	a := in.SignUp(account.Club)
	await := func(id string, err error) uploads.Upload {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		u, err := a.Await(t.Context(), id)
		if err != nil {
			t.Fatal(err)
		}
		return u
	}
	send := func(name string, options uploads.Options) uploads.Upload {
		u, err := a.Send(t.Context(), name, options, undatedList)
		return await(u.ID, err)
	}
	sendByForm := func(name string, options uploads.Options) uploads.Upload {
		ticket, err := a.Presign(t.Context(), name, options)
		key, _ := url.QueryUnescape(ticket.Fields["key"])
		if err == nil {
			err = in.Uploads.Accounts.Objects.Put(t.Context(), key, bytes.NewReader(undatedList))
		}
		return await(ticket.ID, err)
	}

	first := send("a.csv", uploads.Options{})
	if u := send("2025-03-07.csv", uploads.Options{}); u.ID != first.ID || u.Status != uploads.Done || *u.Skipped != 0 || u.Problems[1].Code != "unread_column" {
		t.Errorf("under a name with a date, got %+v", u)
	}
	wantDates(t, a, "2025-03-07")

	var preview club.UploadPreview
	a.Must(http.MethodPost, "/uploads/"+first.ID+"/preview", map[string]string{"date": "2025-03-14"}, &preview)
	wantDates(t, a, "2025-03-07")
	send("a.csv", uploads.Options{Date: preview.Nights[0].Date})
	wantDates(t, a, "2025-03-14")

	for _, u := range []uploads.Upload{sendByForm("a.csv", uploads.Options{Date: "2025-03-21"}), sendByForm("2025-03-28.csv", uploads.Options{})} {
		if u.Status != uploads.Rejected || u.Problems[len(u.Problems)-1].Code != club.OptionsDiffer {
			t.Errorf("got %+v", u)
		}
	}
	if u := sendByForm("2025-03-14.csv", uploads.Options{}); u.Status != uploads.Done || *u.Duplicate != 1 {
		t.Errorf("read alike, got %+v", u)
	}
	wantDates(t, a, "2025-03-14")
}
