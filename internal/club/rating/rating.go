// Package rating works out FeltIQ, how good each player of a club is, and
// ClubIQ, how strong its field is. Both follow from finishing places alone.
package rating

import (
	"cmp"
	"math"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/book"
)

// Baseline is the club's all-time average, and where a new player starts.
const Baseline = 100

const (
	step          = 15    // FeltIQ points in one standard deviation of skill
	spread        = 0.2   // that deviation, where one night's luck has 1
	drift         = 0.002 // variance gained each club night, in units of spread²
	tempering     = 3     // a night of n weighs each pair tempering/(n+1)
	logisticSlope = 1.702 / math.Sqrt2

	shownFrom       = 3 // nights, for a player's number and for the trend
	establishedFrom = 7 // nights, to be no longer provisional
	activeDays      = 90
	fullAttendance  = 6 // nights in those days
	trendLength     = 12

	eloScale = 400
	eloK     = 32 // for a whole night, shared among a player's pairs
)

// An Order is the finishing order of a night that counts.
type Order struct {
	ID       string
	Date     string // YYYY-MM-DD
	Finishes []Finish
	// Field is how many played, where Finishes has only some of them. Those are
	// rated against each other, as nothing is known of the rest.
	Field int
}

// A Finish is one player's place. Equal places tie.
type Finish struct {
	Player string // an id, at most once in a night
	Place  int
}

// Orders returns those of the nights of a book that count, oldest first.
func Orders(b *book.Book) []Order {
	var nights []Order
	for _, e := range b.Counted() {
		finishes := make([]Finish, len(e.Results))
		for i := range e.Results {
			finishes[i] = Finish{e.Results[i].PlayerID, e.Results[i].Place}
		}
		nights = append(nights, Order{e.ID, e.Date, finishes, e.Field})
	}
	return nights
}

// A FeltIQ is a player's rating at some time.
type FeltIQ struct {
	Nights      int      `json:"nights" doc:"Nights played that count."`
	Value       *float64 `json:"feltiq" doc:"100 is the club's all-time average, and 15 a clear step. Null before three nights."`
	PlusMinus   *float64 `json:"plus_minus" doc:"One standard deviation of the FeltIQ. Null before three nights."`
	Provisional bool     `json:"provisional" doc:"True before seven nights."`
}

func (s skill) shown() FeltIQ {
	f := FeltIQ{Nights: s.nights, Provisional: s.nights < establishedFrom}
	if s.nights >= shownFrom {
		f.Value, f.PlusMinus = new(s.feltIQ()), new(s.plusMinus())
	}
	return f
}

// A Player is a rating as of the club's latest night.
type Player struct {
	ID string
	FeltIQ
	Active     bool // part of the ClubIQ
	LastPlayed string
}

// A Step is one of a player's nights and the rating right after it.
type Step struct {
	Night   string `json:"night_id" doc:"The night's id."`
	Date    string `json:"date" doc:"Its local date."`
	Place   int    `json:"place" doc:"Where the player finished."`
	Players int    `json:"players" doc:"The size of the field."`
	FeltIQ
}

// Ratings are a club's numbers after its latest night.
type Ratings struct {
	Club ClubIQ
	// Players has everybody with a night: the highest FeltIQ first, then those
	// with no number yet.
	Players []Player

	nights []Order
	model  model
	played [][]played // by the model's index
}

// played is a Step as it is kept, which takes less memory.
type played struct {
	place int
	skill // its asOf numbers the night, from 1
}

// Rate replays a club's nights, given oldest first.
func Rate(nights []Order) *Ratings {
	r := &Ratings{nights: nights}
	for _, n := range nights {
		seats := r.model.seat(n.Finishes)
		r.model.play(seats)
		r.played = append(r.played, make([][]played, len(r.model.ids)-len(r.played))...)
		for _, s := range seats {
			r.played[s.player] = append(r.played[s.player], played{s.place, s.skill})
		}
	}
	r.Club = r.clubIQ()
	r.Players = make([]Player, len(r.model.ids))
	for i, id := range r.model.ids {
		r.Players[i] = r.Player(id)
	}
	slices.SortFunc(r.Players, func(a, b Player) int {
		return cmp.Or(cmp.Compare(b.rank(), a.rank()), cmp.Compare(b.Nights, a.Nights), cmp.Compare(a.ID, b.ID))
	})
	return r
}

// Player returns one player's rating. An unknown id has no nights.
func (r *Ratings) Player(id string) Player {
	i, known := r.model.index[id]
	if !known {
		return Player{ID: id, FeltIQ: skill{}.shown()}
	}
	s, now := r.model.skills[i], len(r.nights)
	return Player{ID: id, FeltIQ: s.at(now).shown(), Active: s.asOf > r.windowStart(now), LastPlayed: r.nights[s.asOf-1].Date}
}

func (p *Player) rank() float64 {
	if p.Value == nil {
		return math.Inf(-1)
	}
	return *p.Value
}

// History returns a player's nights, oldest first, or none for an unknown id.
func (r *Ratings) History(player string) []Step {
	i, known := r.model.index[player]
	if !known {
		return nil
	}
	steps := make([]Step, len(r.played[i]))
	for j, p := range r.played[i] {
		n := &r.nights[p.asOf-1]
		steps[j] = Step{Night: n.ID, Date: n.Date, Place: p.place, Players: max(n.Field, len(n.Finishes)), FeltIQ: p.shown()}
	}
	return steps
}
