package club

import (
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// What the shelf of results holds.
const (
	nightList     = "nights"
	reviewList    = "review" // the nights that do not count, or need the organiser's eye
	playerList    = "players"
	profileList   = "profiles"
	duplicateList = "duplicates"
	seasonList    = "seasons"
	scoringList   = "scoring" // the nights that count, as formulas see them
	scoringDates  = "dates"   // of scoringList

	// The first release stored none of these; see [isUpgraded].
	headingList      = "tables"
	tableNightList   = "tables/nights"
	rowList          = "tables/rows"
	resultList       = "tables/results" // of each row
	countedValue     = "nights/counted" // the index in nightList of each of scoringList
	rivalList        = "rivals"         // of each of profileList
	recordsValue     = "records"
	editList         = "edits"
	revivedValue     = "nights/revived"
	hiddenList       = "hidden"
	offerList        = "seasons/offers"
	publicSeasonList = "seasons/public"
)

// idsOf names the value that gives each id's index in a list.
func idsOf(list string) string { return list + "/ids" }

// A SeasonNightRow is a line of the history, with the points of its season.
type SeasonNightRow struct {
	view.NightRow
	Season   *string `json:"season_id" doc:"The season whose rules give the points. Null outside any season, where the default formula does."`
	Revision *string `json:"revision" doc:"Changes with the night's date, results and money. Send it with a correction, and nobody's change is overwritten unseen."`
}

func (d *draft) night(e *book.Entry) SeasonNightRow {
	n := SeasonNightRow{Revision: new(e.Revision())}
	var rules Rules
	if s := d.seasons.of(e); s != nil {
		n.Season, rules = &s.Saved.ID, s.Now
		rules.Adjustments = nil // no part of a night's points, and costly to check for each
	}
	n.NightRow = view.NightOf(d.book, e, rules)
	// However many copies disagree, the night must fit in a reply.
	room := night.MaxPlayers
	for i := range n.Copies {
		room -= len(n.Copies[i].Results)
		if room < 0 {
			n.Copies[i].Results = nil
		}
	}
	return n
}

// results works out everything that is read, but for standings by another
// formula, or of a season that is neither current nor public.
func (d *draft) results() (rating.ClubIQ, *shelf.Writer) {
	shown, w := d.rated(), shelf.NewWriter()
	d.writeNights(w)
	d.writePlayers(w, shown)
	d.writeLeague(w)
	writeAll(w, editList, d.journal())
	return shown.ClubIQ(), w
}

func writeAll[T any](w *shelf.Writer, name string, items []T) {
	w.List(name, len(items), func(i int) any { return &items[i] })
}

func (d *draft) writeNights(w *shelf.Writer) {
	ids := make(map[string]int)
	var review []*book.Entry
	var counted []int
	for i, e := range d.book.Nights {
		ids[e.ID] = i
		for _, alias := range e.Aliases {
			ids[alias] = i
		}
		for _, c := range e.Copies {
			if c.Night.Format == night.Live && d.book.Night(c.Night.ID) == e {
				ids[c.Night.ID] = i
			}
		}
		if e.Counts {
			counted = append(counted, i)
		}
		if e.NeedsReview() {
			review = append(review, e)
		}
	}
	w.Value(idsOf(nightList), ids)
	w.Value(countedValue, counted)
	w.Value(revivedValue, d.book.Revived())
	w.List(nightList, len(d.book.Nights), func(i int) any { return d.night(d.book.Nights[i]) })
	w.List(reviewList, len(review), func(i int) any { return d.night(review[i]) })
}

func (d *draft) writePlayers(w *shelf.Writer, shown *view.View) {
	ids := make(map[string]int)
	for i, p := range d.book.Players {
		ids[p.ID] = i
		for _, merged := range p.Merged {
			ids[merged.ID] = i
		}
	}
	w.Value(idsOf(profileList), ids)
	w.List(profileList, len(d.book.Players), func(i int) any { return shown.Profile(d.book.Players[i]) })
	rivalries := shown.Rivalries()
	w.List(rivalList, len(d.book.Players), func(i int) any {
		p := d.book.Players[i]
		return rivals{p.ID, p.Nights, rivalries.Of(p.ID)}
	})
	writeAll(w, hiddenList, d.hiddenPlayers())
	writeAll(w, playerList, shown.Players())
	writeAll(w, duplicateList, shown.Duplicates())
}

func (d *draft) writeLeague(w *shelf.Writer) {
	ids := make(map[string]int)
	for i, s := range d.seasons {
		ids[s.Saved.ID] = i
		if s.Current {
			ids[""] = i // as a Choice has it
		}
	}
	w.Value(idsOf(seasonList), ids)
	writeAll(w, seasonList, d.seasons)
	writeAll(w, offerList, d.seasonOffers())

	nights := view.LeagueNights(d.book)
	dates := make([]string, len(nights))
	for i := range nights {
		dates[i] = nights[i].Date
	}
	w.Value(scoringDates, dates)
	writeAll(w, scoringList, nights)
	writeAll(w, publicSeasonList, d.publicSeasons())

	tables := d.tables(nights)
	w.Value(recordsValue, Honours{d.rated().Records(), leaders(tables)})
	if !d.published {
		tables = tables[:1]
	}
	writeTables(w, tables)
}
