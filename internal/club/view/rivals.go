package view

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/book"
)

// maxPairs bounds head to head, which grows with the square of a club. Up to 500
// players it covers every pair; beyond, each player and the most regular ones.
const maxPairs = 500 * 500

// A Rival is how a player has fared against one other.
type Rival struct {
	PlayerID     string `json:"player_id" doc:"The other player's id."`
	Name         string `json:"name"`
	Nights       int    `json:"nights" doc:"Nights that both played."`
	Ahead        int    `json:"ahead" doc:"Those on which the player finished ahead of this rival."`
	Behind       int    `json:"behind" doc:"Those on which the rival finished ahead. The rest were ties."`
	Knockouts    int    `json:"knockouts" doc:"How often the player knocked the rival out, where a night says who did."`
	KnockedOutBy int    `json:"knocked_out_by" doc:"How often the rival knocked the player out."`
}

// A meeting is a Rival as it is kept, which takes less memory.
type meeting struct{ nights, ahead, behind, knockouts, knockedOutBy int32 }

// Rivalries holds head to head for a whole club.
type Rivalries struct {
	regulars []*book.Player
	meetings map[string][]meeting // a player's, with each regular
}

// Rivalries goes through the nights that count.
func (v *View) Rivalries() *Rivalries {
	players := slices.DeleteFunc(slices.Clone(v.book.Players), func(p *book.Player) bool { return p.Nights == 0 })
	slices.SortStableFunc(players, func(a, b *book.Player) int { return cmp.Compare(b.Nights, a.Nights) })
	regulars := min(len(players), maxPairs/max(1, len(players)))
	r := &Rivalries{regulars: players[:regulars], meetings: make(map[string][]meeting, len(players))}
	for _, p := range players {
		r.meetings[p.ID] = make([]meeting, len(r.regulars))
	}
	columns := make(map[string]int, len(r.regulars))
	for i, p := range r.regulars {
		columns[p.ID] = i
	}
	for _, e := range v.book.Counted() {
		r.add(e, columns)
	}
	return r
}

func (r *Rivalries) add(e *book.Entry, columns map[string]int) {
	type seat struct{ column, place int }
	var regulars []seat
	for i := range e.Results {
		if column, regular := columns[e.Results[i].PlayerID]; regular {
			regulars = append(regulars, seat{column, e.Results[i].Place})
		}
	}
	for i := range e.Results {
		meetings, place := r.meetings[e.Results[i].PlayerID], e.Results[i].Place
		for _, other := range regulars {
			m := &meetings[other.column]
			m.nights++
			if place < other.place {
				m.ahead++
			} else if place > other.place {
				m.behind++
			}
		}
	}
	for _, k := range e.Knockouts {
		player, by := e.Results[k.Player].PlayerID, e.Results[k.By].PlayerID
		if column, regular := columns[player]; regular {
			r.meetings[by][column].knockouts++
		}
		if column, regular := columns[by]; regular {
			r.meetings[player][column].knockedOutBy++
		}
	}
}

// Of returns those whom a player has met, the most often met first.
func (r *Rivalries) Of(player string) []Rival {
	rivals := []Rival{}
	for column, m := range r.meetings[player] {
		if other := r.regulars[column]; m.nights > 0 && other.ID != player {
			rivals = append(rivals, Rival{
				PlayerID: other.ID, Name: other.Name, Nights: int(m.nights), Ahead: int(m.ahead), Behind: int(m.behind),
				Knockouts: int(m.knockouts), KnockedOutBy: int(m.knockedOutBy),
			})
		}
	}
	slices.SortStableFunc(rivals, func(a, b Rival) int { return cmp.Compare(b.Nights, a.Nights) })
	return rivals
}
