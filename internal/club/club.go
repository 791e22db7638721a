// Package club turns a club's uploads, live nights and edits into its history,
// ratings and standings, and answers questions about them.
//
// A club's head names four objects. The live nights and the log of edits and
// seasons are the truth, together with the uploaded files. The other two can be
// made again: the distinct nights of those files, and a shelf of results that
// every change writes anew. ClubIQ, and what the organiser has chosen to show, are
// in the head itself.
package club

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// Edition is this release's, for clubs. Raise its Reader when files would give
// other nights, and its Rules when the same nights would give other results.
var Edition = account.Edition{Reader: 2, Rules: 2}

// Clubs is the [worker.Domain] of tournament nights.
type Clubs struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Webhooks *webhooks.Webhooks
	Log      *slog.Logger

	tableMaker tableMaker
}

// The sections of a club's head.
const (
	indexSection  = "club"
	clubIQSection = "clubiq"
	siteSection   = "site"
	veilSection   = "veil"
)

// An index holds the keys of a club's objects. A new club has none.
type index struct {
	Live     string         `json:"live"`
	Log      string         `json:"log"`
	Files    string         `json:"files"`
	Results  string         `json:"results"`
	Contents shelf.Contents `json:"contents"` // of Results
}

func indexOf(head *account.Head) (x index, err error) {
	err = head.Load(indexSection, &x)
	return x, err
}

// Objects implements [worker.Domain].
func (c *Clubs) Objects(_ context.Context, head *account.Head) ([]string, error) {
	x, err := indexOf(head)
	return slices.DeleteFunc([]string{x.Live, x.Log, x.Files, x.Results}, func(key string) bool { return key == "" }), err
}

// encode returns an object: the format's number, and v as compressed JSON.
func encode(v any) ([]byte, error) {
	data, err := json.Marshal(v)
	return wire.Pack([]byte{account.Format}, data), err
}

// load decodes an object into v, and leaves v alone if there is no key.
func (c *Clubs) load(ctx context.Context, key string, v any) error {
	if key == "" {
		return nil
	}
	data, err := store.ReadAll(ctx, c.Accounts.Objects, key)
	if err != nil {
		return err
	}
	r := wire.NewReader(data)
	err = account.CheckFormat(int(r.Byte()))
	if err == nil {
		data, err = wire.Unpack(r.Rest())
	}
	if err == nil {
		err = json.Unmarshal(data, v)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}
