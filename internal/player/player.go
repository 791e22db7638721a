// Package player turns a player's uploads into a ledger and scores, and answers
// questions about them.
package player

import (
	"context"
	"io"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/ingest"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Players is the [ingest.Domain] of hand histories.
type Players struct {
	Store    store.Objects
	Accounts *account.Accounts

	// ScanWorkers is [scan.Options.Workers] for each upload.
	ScanWorkers int
}

// A player's head holds the key of the ledger, and each track as its reply.
const ledgerSection = "ledger"

func trackSection(t facts.Track) string { return "track/" + strconv.Itoa(int(t)) }

func (p *Players) open(ctx context.Context, head *account.Head) (*ledger.Ledger, error) {
	var key string
	if err := head.Load(ledgerSection, &key); err != nil {
		return nil, err
	}
	return ledger.Open(ctx, p.Store, key)
}

// Objects implements [ingest.Domain].
func (p *Players) Objects(ctx context.Context, head *account.Head) ([]string, error) {
	l, err := p.open(ctx, head)
	if err != nil {
		return nil, err
	}
	return l.Objects(), nil
}

// Export implements [ingest.Domain].
func (p *Players) Export(ctx context.Context, head *account.Head, create func(name string) (io.Writer, error)) error {
	l, err := p.open(ctx, head)
	if err != nil {
		return err
	}
	ratings := []*score.Results{}
	for track := range facts.Track(facts.Tracks) {
		if !l.Has(track) {
			continue
		}
		rating, err := l.RateWithExamples(ctx, track)
		if err != nil {
			return err
		}
		ratings = append(ratings, rating)
	}
	return ingest.WriteJSON(create, "scores.json", ratings)
}
