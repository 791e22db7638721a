package app_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// The rehearsal of docs/operations.md. Under the tag "aws" it runs on the stand-ins.
// Two services never restore to quite the same moment, so the bucket is also tried later.
func TestARestoredStoreServesWhatTheTableKnew(t *testing.T) {
	for _, bucketIsLater := range []bool{false, true} {
		t.Run("the bucket is later: "+strconv.FormatBool(bucketIsLater), func(t *testing.T) {
			lost, restored := storetest.New(t), storetest.New(t)
			in := apptest.Start(t, lost, app.Settings{SignUp: api.SignUpOpen})
			player, club := in.SignUp(account.Player), in.SignUp(account.Club)
			player.Upload("first.txt", sample.Text(sample.Options{Count: 50}))
			club.Upload("nights.csv", clubsample.CSV(clubsample.Options{Count: 5}))
			member := apptest.List[struct{ ID string }](club, "/players")[0].ID
			club.Must(http.MethodPatch, "/players/"+member, map[string]string{"name": "Renamed"}, nil)
			want := apptest.Get[json.RawMessage](club, "/standings")
			unread := player.Account.Inbox() + "unread.txt"
			if err := lost.Objects.Put(t.Context(), unread, bytes.NewReader(sample.Text(sample.Options{First: 50, Count: 20}))); err != nil {
				t.Fatal(err)
			}

			restoreRecords(t, lost, restored, player.Account, club.Account)
			if bucketIsLater {
				player.Upload("later.txt", sample.Text(sample.Options{First: 70, Count: 5}))
				club.Must(http.MethodPatch, "/players/"+member, map[string]string{"name": "Renamed later"}, nil)
			}
			restoreObjects(t, lost, restored)

			in = apptest.Start(t, restored, app.Settings{})
			for _, a := range []*apptest.Account{player, club} {
				a.Client = client.Client{URL: in.URL, Account: a.Account, Token: a.Token}
				if _, err := in.Worker.Rebuild(t.Context(), a.Account); err != nil {
					t.Fatal(err)
				}
			}
			if err := in.Worker.Redrive(t.Context()); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), string(apptest.Get[json.RawMessage](club, "/standings"))); diff != "" {
				t.Errorf("the standings differ (-before +restored):\n%s", diff)
			}
			resent := player.Upload("later.txt", sample.Text(sample.Options{First: 70, Count: 5}))
			if hands := apptest.Get[struct{ Hands int }](player, "/score").Hands; hands != 75 || resent.Status != uploads.Done {
				t.Errorf("the player has %d hands, and the upload sent again is %s", hands, resent.Status)
			}
		})
	}
}

func restoreRecords(t *testing.T, from, to store.Store, refs ...account.Ref) {
	for _, ref := range refs {
		for record, err := range store.All(t.Context(), from.Records, store.Query{Partition: ref.String(), Limit: store.FullPage}) {
			if err == nil {
				record.Version = ""
				_, err = to.Records.Put(t.Context(), record)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

// restoreObjects gives each a new version and date, as AWS Backup does.
func restoreObjects(t *testing.T, from, to store.Store) {
	for object, err := range from.Objects.List(t.Context(), "") {
		var data []byte
		if err == nil {
			data, err = store.ReadAll(t.Context(), from.Objects, object.Key)
		}
		if err == nil {
			err = to.Objects.Put(t.Context(), object.Key, bytes.NewReader(data))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}
