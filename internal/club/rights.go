package club

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// overrules reports whether c holds more than history: what an organiser
// decided, or live nights, which beat any file and cannot be removed.
func (c *content) overrules() bool {
	return len(c.Edits)+len(c.Seasons) > 0 || slices.ContainsFunc(c.Nights, func(n night.Night) bool { return n.Format == night.Live })
}

func needsFullToken() error {
	return refusal.New(refusal.Forbidden, "insufficient_scope",
		"The upload holds a club's export with edits, seasons or live nights, so nothing in it was added. Send it with a full token.")
}

// withhold takes from an upload's problems the words that an upload token may
// not read: those about another's file, and those that quote the club's nights.
func withhold(u *uploads.Upload) {
	for i := range u.Problems {
		switch p := &u.Problems[i]; {
		case u.Sender != account.UploadScope:
			p.Message = "It takes a token that may read the club to see why."
		case p.Code == book.CopiesDisagree:
			p.Message = "The club has another copy of this night, and the two disagree. The organiser can pick one."
		case p.Code == book.Namesake:
			p.Message = "Two of the night's names are or were one player's, so one of them is listed with a number."
		case p.Code == book.PossibleDuplicate:
			p.Message = "The club has a night that is much like this one, and both count. The organiser can remove one."
		}
	}
}

// echo returns a live night as it would be in a club with no other nights and no
// edits, so that the reply to a post tells nothing of those.
func (d *draft) echo(n night.Night) SeasonNightRow {
	alone := draft{live: []night.Night{n}, log: d.log, files: content{Seasons: d.files.Seasons}, zone: d.zone, now: d.now}
	alone.log.Edits = nil
	alone.resolve()
	row := alone.night(alone.book.Nights[0])
	row.Revision = nil
	return row
}
