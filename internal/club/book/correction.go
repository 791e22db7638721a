package book

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Correction is how a night is to differ from the copy that stands. All else
// comes from that copy, so a better one can still bring its money.
//
// Its names are those of the copy, not the players' present ones, so it means
// the same once a merge is undone.
type Correction struct {
	// Order is the whole finishing order, if the organiser has vouched for one.
	// Copy is the id of the copy that stood then.
	Order []Seat `json:"order,omitempty"`
	Copy  string `json:"copy,omitempty"`

	Details   []Details `json:"details,omitempty"`
	Prizes    []Prize   `json:"prizes,omitempty"`
	BuyIn     Amount    `json:"buyin,omitzero"`
	PrizePool Amount    `json:"prize_pool,omitzero"`
}

// A Seat is one line of a finishing order.
type Seat struct {
	Name  string `json:"name"`
	Place int    `json:"place"`
	Was   string `json:"was,omitempty"`   // the name that it replaces
	Added bool   `json:"added,omitempty"` // the copy had no such line
}

// Details are what stays with a player in any place. What is unset is left alone.
type Details struct {
	Name      string   `json:"name"`
	Spent     Amount   `json:"spent,omitzero"`
	Rake      *float64 `json:"rake,omitempty"`
	Rebuys    *int     `json:"rebuys,omitempty"`
	AddOns    *int     `json:"addons,omitempty"`
	Knockouts *float64 `json:"knockouts,omitempty"`
}

// An Amount is left alone, set, or cleared. In JSON the last is null.
type Amount struct {
	Given bool
	Value *float64
}

// MarshalJSON implements [json.Marshaler].
func (a Amount) MarshalJSON() ([]byte, error) { return json.Marshal(a.Value) }

// UnmarshalJSON implements [json.Unmarshaler].
func (a *Amount) UnmarshalJSON(data []byte) error {
	a.Given = true
	return json.Unmarshal(data, &a.Value)
}

func (a Amount) or(otherwise *float64) *float64 {
	if a.Given {
		return a.Value
	}
	return otherwise
}

// amountFrom returns what makes one amount into another.
func amountFrom(from, to *float64) Amount {
	if sameAmount(from, to) {
		return Amount{}
	}
	return Amount{true, to}
}

func sameAmount(x, y *float64) bool { return x == y || x != nil && y != nil && *x == *y }

func (c *Correction) isEmpty() bool {
	return c.Order == nil && len(c.Details)+len(c.Prizes) == 0 && !c.BuyIn.Given && !c.PrizePool.Given
}

func (d *Details) applyTo(r *night.Result) {
	r.Spent = d.Spent.or(r.Spent)
	r.Rake = night.Cents(*cmp.Or(d.Rake, &r.Rake))
	r.Rebuys = *cmp.Or(d.Rebuys, &r.Rebuys)
	r.AddOns = *cmp.Or(d.AddOns, &r.AddOns)
	r.Knockouts = night.Cents(*cmp.Or(d.Knockouts, &r.Knockouts))
}

// detailsFrom returns what makes one result into another.
func detailsFrom(from, to *night.Result) Details {
	return Details{
		Name: to.Name, Spent: amountFrom(from.Spent, to.Spent), Rake: ifOther(from.Rake, to.Rake),
		Rebuys: ifOther(from.Rebuys, to.Rebuys), AddOns: ifOther(from.AddOns, to.AddOns), Knockouts: ifOther(from.Knockouts, to.Knockouts),
	}
}

func ifOther[N int | float64](from, to N) *N {
	if from == to {
		return nil
	}
	return &to
}

// corrected returns n with a correction.
func (ix *Index) corrected(n night.Night, c Correction) night.Night {
	n.BuyIn, n.PrizePool = c.BuyIn.or(n.BuyIn), c.PrizePool.or(n.PrizePool)
	if n.DateIn(ix.zone) == "" {
		c.Order = nil
	}
	if c.Order == nil && len(c.Details)+len(c.Prizes) == 0 {
		return n
	}
	results, origins := ix.seat(n.Results, c.Order)
	rows := ix.people.finder(results)
	for _, d := range c.Details {
		i := rows.named(d.Name)
		if i < 0 && c.Order == nil { // another copy may know the player by another name
			i = rows.playedBy(d.Name)
		}
		if i >= 0 {
			d.applyTo(&results[i])
		}
	}
	ix.award(results, origins, n.Results, c.Prizes)
	n.Results = results
	if c.Order != nil {
		vouch(&n)
	}
	return n
}

// vouch takes the organiser's word for the order, so that a late last bust-out
// no longer matters.
func vouch(n *night.Night) { n.Finished, n.End, n.Note = true, time.Time{}, "" }

// seat puts recorded results in an order. It also returns the index of each
// among those recorded, which is -1 for a player who was added.
func (ix *Index) seat(recorded []night.Result, order []Seat) (results []night.Result, origins []int) {
	if order == nil {
		order = seatsOf(recorded)
	}
	rows := ix.people.finder(recorded)
	results, origins = make([]night.Result, len(order)), make([]int, len(order))
	for i, s := range order {
		origins[i] = rows.named(s.Name)
	}
	for i, s := range order {
		if origins[i] < 0 && !s.Added {
			origins[i] = rows.playedBy(s.Was, s.Name)
		}
		if origins[i] >= 0 {
			results[i] = recorded[origins[i]]
		}
		results[i].Name, results[i].Place = s.Name, s.Place
	}
	return results, origins
}

func seatsOf(results []night.Result) []Seat {
	seats := make([]Seat, len(results))
	for i := range results {
		seats[i] = Seat{Name: results[i].Name, Place: results[i].Place}
	}
	return seats
}

func resultsOf(seats []Seat) []night.Result {
	results := make([]night.Result, len(seats))
	for i, s := range seats {
		results[i] = night.Result{Name: s.Name, Place: s.Place}
	}
	return results
}

// check is for a correction that comes from a file.
func (c *Correction) check() *problem.Problem {
	if c.Order != nil {
		// A full field lets the places have gaps, as they do where only some players are named.
		n := night.Night{Format: night.JSON, Date: anyDate, Finished: true, Field: night.MaxPlayers, Results: resultsOf(c.Order)}
		if p := n.Normalize(); p != nil {
			return p
		}
		for i, s := range c.Order {
			if clean, _ := night.CleanName(s.Name); s.Name != clean || s.Place != n.Results[i].Place {
				return problem.New(InvalidEdit, "its finishing order is not as an export writes it")
			}
		}
	}
	p := checkStakes("", c.BuyIn.Value, c.PrizePool.Value)
	for i := range c.Details {
		p = cmp.Or(p, c.Details[i].check(nil))
	}
	for _, prize := range c.Prizes {
		p = cmp.Or(p, (&Details{Name: "the prize"}).check(prize.Amount))
	}
	return p
}

// anyDate lets [night.Night.Normalize] check parts of a night that have no date.
const anyDate = "2000-01-01"

// checkStakes checks a date, if there is one, and checks and rounds the amounts.
func checkStakes(date string, buyIn, pool *float64) *problem.Problem {
	return (&night.Night{Format: night.JSON, Date: cmp.Or(date, anyDate), BuyIn: buyIn, PrizePool: pool}).Normalize()
}

// check checks and rounds the amounts.
func (d *Details) check(winnings *float64) *problem.Problem {
	n := night.Night{Format: night.JSON, Date: anyDate, Results: []night.Result{{Name: d.Name, Winnings: winnings}}}
	d.applyTo(&n.Results[0])
	return n.Normalize()
}
