package book

import (
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// findTwins marks the counted nights that pairing kept apart but that look like
// one night, as happens when a table misspells a name.
func findTwins(nights []*Entry) {
	type bucket struct {
		day     int64
		formats uint
	}
	buckets := make(map[bucket][]*Entry)
	var kinds []uint
	for _, e := range nights {
		midnight, err := time.Parse(time.DateOnly, e.Date)
		if !e.Counts || err != nil {
			continue
		}
		own := bucket{dayNumber(midnight), e.formats}
		for _, kind := range kinds {
			if kind&e.formats != 0 { // one format has them as two nights
				markResent(e, around(buckets[bucket{own.day, kind}], len(buckets[own])))
				continue
			}
			for _, date := range []int64{own.day, own.day - 1} {
				markTwin(e, around(buckets[bucket{date, kind}], len(buckets[own])))
			}
		}
		buckets[own] = append(buckets[own], e)
		if !slices.Contains(kinds, e.formats) {
			kinds = append(kinds, e.formats)
		}
	}
}

// labelledFormats have no id or start that a second version is sure to keep.
var labelledFormats = []night.Format{night.JSON, night.ClockLog, night.Table, night.Grid}

// markResent finds a night that came again under another label or id, perhaps in
// a new version of the same file. Saves and live posts have ids to trust.
func markResent(e *Entry, earlier []*Entry) {
	labelled := func(e *Entry) *Copy {
		i := slices.IndexFunc(e.Copies, func(c *Copy) bool { return slices.Contains(labelledFormats, c.Night.Format) })
		if i < 0 {
			return nil
		}
		return e.Copies[i]
	}
	ours := labelled(e)
	if ours == nil || e.Twin != "" {
		return
	}
	for _, other := range earlier {
		theirs := labelled(other)
		if theirs == nil || other.Twin != "" || theirs.order != ours.order {
			continue
		}
		m, n := ours.Night, theirs.Night
		if sideBySide := m.Repeated && n.Repeated && m.File == n.File; !sideBySide {
			e.Twin, other.Twin = other.ID, e.ID
			return
		}
	}
}

// markTwin finds a night in another format with most of the same players.
func markTwin(e *Entry, earlier []*Entry) {
	if len(earlier) == 0 || e.Twin != "" {
		return
	}
	places := make(map[string]int, len(e.Results))
	for _, r := range e.Results {
		places[r.PlayerID] = r.Place
	}
	for _, other := range earlier {
		shared, lastPlace, sameOrder := 0, 0, true
		for _, r := range other.Results {
			if place, played := places[r.PlayerID]; played {
				shared++
				sameOrder = sameOrder && place >= lastPlace
				lastPlace = place
			}
		}
		named := max(len(e.Results), len(other.Results))
		if e.Field+other.Field > 0 {
			named = min(len(e.Results), len(other.Results))
		}
		alike := float64(shared) >= twinOverlap*float64(named)
		if other.Twin == "" && alike && (sameOrder || e.Date == other.Date) {
			e.Twin, other.Twin = other.ID, e.ID
			return
		}
	}
}
