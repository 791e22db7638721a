package club

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// Rules are a season's rules.
type Rules = league.Season

// A savedSeason is a season with the ids that the organiser gave, so that
// undoing a merge hands an adjustment back.
type savedSeason struct {
	ID       string `json:"id"`
	Revision int    `json:"revision"`
	Rules
	// Aliases are the other ids that its nights had. They keep it working if the
	// upload that gave a night its id is deleted.
	Aliases map[string][]string `json:"aliases,omitempty"`
}

// A season is a saved season, and its rules with the ids that now hold.
type season struct {
	Saved   savedSeason `json:"saved"`
	Now     Rules       `json:"now"`
	Current bool        `json:"current"`

	prominence prominence
}

// A prominence is how much the organiser shows of a season.
type prominence int

const (
	unlisted prominence = iota
	listed
	shownFirst
)

// id is AllNights for the zero season.
func (s season) id() string { return cmp.Or(s.Saved.ID, AllNights) }

// A calendar is a club's seasons, by start and then by name.
type calendar []season

func (d *draft) resolveSeasons() {
	saved := slices.Clone(d.log.Seasons)
	for _, s := range latestRevisions(d.files.Seasons) {
		if indexOfSeason(saved, s.ID) < 0 && !slices.Contains(d.log.Dropped, s.ID) {
			saved = append(saved, s)
		}
	}
	slices.SortFunc(saved, func(x, y savedSeason) int {
		return cmp.Or(cmp.Compare(startOf(x.Rules), startOf(y.Rules)), cmp.Compare(x.Name, y.Name), cmp.Compare(x.ID, y.ID))
	})
	d.seasons = make(calendar, len(saved))
	for i, s := range saved {
		d.seasons[i] = season{Saved: s, Now: d.rulesNow(s)}
		if s.ID == d.site.Season {
			d.seasons[i].prominence = shownFirst
		} else if d.site.lists(s.ID) {
			d.seasons[i].prominence = listed
		}
	}
	if s := d.seasons.choose(d.book.Counted()); s != nil && d.site.Season != AllNights {
		s.Current = true
	}
}

func (d *draft) rulesNow(s savedSeason) Rules {
	return view.Season(d.book, s.MapNights(func(id string) string {
		if e := d.findNight(id, s.Aliases[id]); e != nil {
			return e.ID
		}
		return id
	}))
}

func startOf(r Rules) string { return *cmp.Or(r.From, new("")) }

func indexOfSeason(seasons []savedSeason, id string) int {
	return slices.IndexFunc(seasons, func(s savedSeason) bool { return s.ID == id })
}

// latestRevisions keeps one of each season from exports, whatever their order.
func latestRevisions(seasons []savedSeason) []savedSeason {
	text := func(s savedSeason) string {
		data, _ := json.Marshal(s) // it was read from JSON
		return string(data)
	}
	sorted := slices.SortedFunc(slices.Values(seasons), func(x, y savedSeason) int {
		if order := cmp.Or(cmp.Compare(x.ID, y.ID), cmp.Compare(y.Revision, x.Revision)); order != 0 {
			return order
		}
		return cmp.Compare(text(x), text(y))
	})
	return slices.CompactFunc(sorted, func(x, y savedSeason) bool { return x.ID == y.ID })
}

// of returns the season that a night is part of, or nil. Where seasons overlap,
// it is the most public one, and then the one that starts last.
func (c calendar) of(e *book.Entry) (best *season) {
	if e.Date == "" {
		return nil
	}
	for i := range slices.Backward(c) {
		if (best == nil || c[i].prominence > best.prominence) && c[i].Now.Covers(league.Tournament{ID: e.ID, Date: e.Date}) {
			best = &c[i]
		}
	}
	return best
}

// choose returns the organiser's choice or, of the public seasons, that of the
// latest night that has one, or else the last, or nil. It needs no clock, so that
// standings can be stored.
func (c calendar) choose(counted []*book.Entry) *season {
	if i := slices.IndexFunc(c, func(s season) bool { return s.prominence == shownFirst }); i >= 0 {
		return &c[i]
	}
	for _, e := range slices.Backward(counted) {
		if s := c.of(e); s != nil && s.prominence == listed {
			return s
		}
	}
	for i := range slices.Backward(c) {
		if c[i].prominence == listed {
			return &c[i]
		}
	}
	return nil
}

// find returns the season with an id, or nil.
func (c calendar) find(id string) *season {
	if i := slices.IndexFunc(c, func(s season) bool { return s.Saved.ID == id }); i >= 0 {
		return &c[i]
	}
	return nil
}

// current returns the season that standings show unasked. With none set up, it
// is every night by the default formula.
func (c calendar) current() season {
	if i := slices.IndexFunc(c, func(s season) bool { return s.Current }); i >= 0 {
		return c[i]
	}
	return season{}
}

// withAllNights puts first the zero season, which is every night.
func (c calendar) withAllNights() calendar { return append(calendar{season{}}, c...) }

func (c calendar) saved() []savedSeason {
	saved := make([]savedSeason, len(c))
	for i := range c {
		saved[i] = c[i].Saved
	}
	return saved
}
