//go:build browser && aws

package browsertest

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestLargeFileGoesStraightToTheBucket(t *testing.T) {
	in := apptest.New(t)
	player := in.SignUp(account.Player)
	b := newBrowser(t)
	b.open(in.URL + web.PlayerPath + "#token=" + player.Token)
	b.pick(largeFile(t))
	b.see("large.txt Reading…")

	// The stand-in for S3 raises no event.
	for object, err := range in.Accounts.Objects.List(t.Context(), account.Inbox) {
		b.check(err)
		b.check(in.Worker.Ingest(t.Context(), object.Key, object.Version))
	}
	b.see("large.txt Done 8,000 hands added")
}
