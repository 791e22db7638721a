package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/club/book"
)

// An EditRow is a line in the list of what organisers have changed.
type EditRow struct {
	At       *time.Time `json:"at" doc:"Null, like the token, for an edit made before these were noted."`
	Token    *string    `json:"token_id" doc:"The token that made it."`
	Label    *string    `json:"token_label" doc:"That token's label, if it had one."`
	Text     string     `json:"text" doc:"What was done, in words."`
	NightID  *string    `json:"night_id" doc:"The night that it is of, if any."`
	PlayerID *string    `json:"player_id" doc:"The player that it is of, if any."`
}

// Edits returns a page of the edits of nights, players and seasons, oldest first.
func (c *Clubs) Edits(ctx context.Context, head *account.Head, w Window) (Page[EditRow], error) {
	return askUpgradedPage[EditRow](ctx, c, head, editList, w)
}

func (d *draft) sign(ctx context.Context) book.Signature {
	token := account.TokenOf(ctx)
	return book.Signature{Token: token.ID, Label: token.Label, At: d.now.UTC()}
}

// A remark notes a change of a season, of which the log keeps only the last revision.
type remark struct {
	book.Signature
	Text string `json:"text"`
}

const remarksKept = 1000

// remarkOnSeasons notes how the seasons differ from those before.
func (d *draft) remarkOnSeasons(ctx context.Context, before calendar) {
	note := func(verb string, s *season) {
		text := verb + " the season " + cmp.Or(s.Saved.Name, "with no name") + "."
		d.log.Remarks = keepLast(append(d.log.Remarks, remark{d.sign(ctx), text}), remarksKept)
	}
	for i := range d.seasons {
		switch now, old := &d.seasons[i], before.find(d.seasons[i].Saved.ID); {
		case old == nil:
			note("Created", now)
		case len(old.Saved.Adjustments) != len(now.Saved.Adjustments):
			note("Adjusted points in", now)
		case old.Saved.Revision != now.Saved.Revision:
			note("Changed", now)
		}
	}
	for i := range before {
		if d.seasons.find(before[i].Saved.ID) == nil {
			note("Deleted", &before[i])
		}
	}
}

func (d *draft) journal() []EditRow {
	signed := func(s book.Signature, text string) EditRow {
		line := EditRow{Token: jsonval.OrNull(s.Token), Label: jsonval.OrNull(s.Label), Text: text}
		if !s.At.IsZero() {
			line.At = &s.At
		}
		return line
	}
	var lines []EditRow
	for _, act := range d.book.Acts() {
		line := signed(act.Edit.Signature, act.Text)
		if act.Night != nil {
			line.NightID = &act.Night.ID
		}
		if act.Player != nil {
			line.PlayerID = &act.Player.ID
		}
		lines = append(lines, line)
	}
	for _, r := range d.log.Remarks {
		lines = append(lines, signed(r.Signature, r.Text))
	}
	var unknown time.Time
	slices.SortStableFunc(lines, func(x, y EditRow) int { return cmp.Or(x.At, &unknown).Compare(*cmp.Or(y.At, &unknown)) })
	return lines
}
