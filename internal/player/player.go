// Package player turns a player's uploads into a ledger and scores, and answers
// questions about them.
package player

import (
	"context"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

// Edition is this release's, for players.
var Edition = account.Edition{Reader: ledger.ReaderVersion, Rules: score.RulesVersion}

// Players is the [worker.Domain] of hand histories.
type Players struct {
	Accounts *account.Accounts

	// ScanWorkers is [scan.Options.Workers] for each upload.
	ScanWorkers int
}

// A player's head holds the key of the ledger, and each track as its reply. A
// track without hands has no reply, but may have some skipped.
const (
	ledgerSection  = "ledger"
	skippedSection = "skipped"
)

func trackSection(t facts.Track) string { return "track/" + strconv.Itoa(int(t)) }

func (p *Players) open(ctx context.Context, head *account.Head) (*ledger.Ledger, error) {
	var key string
	if err := head.Load(ledgerSection, &key); err != nil {
		return nil, err
	}
	return ledger.Open(ctx, p.Accounts.Objects, key)
}

// ask answers a question from the ledger of head, or of a later head.
func ask[T any](ctx context.Context, p *Players, head *account.Head, answer func(*ledger.Ledger) (T, error)) (T, error) {
	return account.Consistently(ctx, p.Accounts, head, func(head *account.Head) (result T, err error) {
		l, err := p.open(ctx, head)
		if err != nil {
			return result, err
		}
		return answer(l)
	})
}

// Objects implements [worker.Domain].
func (p *Players) Objects(ctx context.Context, head *account.Head) ([]string, error) {
	l, err := p.open(ctx, head)
	if err != nil {
		return nil, err
	}
	return l.Objects(), nil
}

// Export implements [worker.Domain].
func (p *Players) Export(ctx context.Context, head *account.Head, create export.Create) error {
	l, err := p.open(ctx, head)
	if err != nil {
		return err
	}
	ratings := []*score.Results{}
	for track := range facts.Track(facts.Tracks) {
		if !l.Has(track) {
			continue
		}
		rating, err := l.RateWithHands(ctx, track)
		if err != nil {
			return err
		}
		withholdUntilUpgraded(head, &rating.Track)
		ratings = append(ratings, rating)
	}
	if err := export.WriteJSON(create, "scores.json", ratings); err != nil {
		return err
	}
	tournaments, err := l.Tournaments(ctx)
	if err != nil {
		return err
	}
	return export.WriteJSON(create, "tournaments.json", tournaments)
}
