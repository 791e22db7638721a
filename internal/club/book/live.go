package book

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// CheckLive says whether a live night may be added to the book. If not, the error
// is a refusal. The same night may be posted any number of times, but not
// to take it out of the ratings.
func (b *Book) CheckLive(n *night.Night) error {
	entry := b.Find(n)
	if entry == nil {
		return nil
	}
	id, inEarnest := copyID(n), false
	for _, c := range entry.Copies {
		if c.ID == id {
			return nil
		}
		inEarnest = inEarnest || c.Night.Format == night.Live && !c.Night.Practice
	}
	switch {
	case n.Practice && inEarnest:
		return refusal.New(refusal.Conflict, string(LiveNight), "A live night cannot be turned into practice once it has been posted as a real one.")
	case n.Continued && entry.Counts:
		return refusal.New(refusal.Conflict, string(LiveNight), "A live night that counts cannot be turned into a day of a longer event.")
	}
	return nil
}

// CheckOverruling refuses a live night, just posted, that has done to a night
// from a file what only the organiser may: taken it out, or put it back.
func (e *Entry) CheckOverruling() error {
	wouldCount := func(c *Copy) bool { return c.Night.Format != night.Live && (e.Corrected || c.Night.Verdict() == nil) }
	switch {
	case e.changes.removed && e.Counts:
		return refusal.New(refusal.Conflict, string(LiveNight),
			"The organiser has removed this night. Post it again once it is put back, or with a token that may edit.")
	case !e.changes.removed && !e.Counts && slices.ContainsFunc(e.Copies, wouldCount):
		return refusal.New(refusal.Conflict, string(LiveNight),
			"The club has this night from a file, and this post would stop it from counting. That takes a token that may edit.")
	}
	return nil
}
