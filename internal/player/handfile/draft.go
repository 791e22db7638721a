package handfile

import (
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A draft is the hand being read, with what every site's reader needs to fill it in.
type draft struct {
	poker.Hand
	street poker.Street

	gameKnown bool    // the header has named a game that is scored
	dealt     seatSet // those whose hole cards are given as they are dealt

	total   poker.Money // the pot as the site prints it, or 0
	unknown []unknownLine
	inLines bool // the hand is written as lines, of which one may be lost

	heroMarked bool // the text says who the uploader is, whoever's cards it gives

	stated     seatSet // those whose net the site prints
	statedNets [poker.MaxSeats]poker.Money

	byInitial [256]seatSet // the seats whose name starts with each byte

	// Consecutive hands mostly repeat these, and they are slow to work out.
	games gameCache
	clock clock
}

// clear forgets what has been read of the hand.
func (d *draft) clear() {
	d.Reset()
	d.street, d.dealt, d.gameKnown = poker.Preflop, 0, false
	d.total, d.unknown, d.heroMarked, d.stated = 0, d.unknown[:0], false, 0
	d.inLines = false
	clear(d.byInitial[:])
}

// addSeat reports whether there was room at the table.
func (d *draft) addSeat(number int, name string, stack poker.Money) bool {
	if len(d.Seats) == poker.MaxSeats || name == "" {
		return false
	}
	d.byInitial[name[0]].add(len(d.Seats))
	d.Seats = append(d.Seats, poker.Seat{Number: number, Name: name, Stack: stack})
	return true
}

// seatNamed returns the index of the player with exactly this name, or poker.NoSeat.
func (d *draft) seatNamed(name string) int {
	for i := range d.Seats {
		if d.Seats[i].Name == name {
			return i
		}
	}
	return poker.NoSeat
}

// seatNumbered returns the index of the seat with this number, or poker.NoSeat.
func (d *draft) seatNumbered(number int) int {
	for i := range d.Seats {
		if d.Seats[i].Number == number {
			return i
		}
	}
	return poker.NoSeat
}

// cutPlayer splits a line that starts with a player's name and then a space or
// a colon. Names can hold any text, so the longest that fits is the one.
func (d *draft) cutPlayer(line string) (seat int, rest string) {
	if line == "" {
		return poker.NoSeat, line
	}
	seat, longest := poker.NoSeat, 0
	for seats := d.byInitial[line[0]]; seats != 0; {
		i := seats.first()
		seats.remove(i)
		name := d.Seats[i].Name
		n := len(name)
		if n < len(line) && n > longest && (line[n] == ':' || line[n] == ' ') && line[:n] == name {
			seat, longest = i, n
		}
	}
	return seat, line[longest:]
}

// act adds an action in which amount is the chips added.
func (d *draft) act(seat int, kind poker.Kind, amount poker.Money) *poker.Action {
	d.Actions = append(d.Actions, poker.Action{Seat: uint8(seat), Street: d.street, Kind: kind, Amount: amount})
	return d.lastAction()
}

// actTo adds an action in which total is the player's whole bet on the street.
func (d *draft) actTo(seat int, kind poker.Kind, total poker.Money) {
	d.act(seat, kind, total).Total = true
}

func (d *draft) lastAction() *poker.Action { return &d.Actions[len(d.Actions)-1] }

// posted reports whether anyone has made a post of this kind yet.
func (d *draft) posted(kind poker.Kind) bool {
	for i := range d.Actions {
		if d.Actions[i].Kind == kind {
			return true
		}
	}
	return false
}

// awarded is the sum of the winnings so far.
func (d *draft) awarded() (sum poker.Money) {
	for i := range d.Seats {
		sum += d.Seats[i].Won
	}
	return sum
}

// shareAmongWinners adds to the winnings in proportion. The amount may be negative.
func (d *draft) shareAmongWinners(amount poker.Money) {
	awarded := d.awarded()
	for i := range d.Seats {
		if s := &d.Seats[i]; s.Won > 0 {
			share := poker.Money(float64(amount) * (float64(s.Won) / float64(awarded)))
			amount, awarded = amount-share, awarded-s.Won
			s.Won += share
		}
	}
}

func malformed(what, line string) *problem.Problem {
	return problem.New(problem.Malformed, "The %s cannot be read: %s.", what, problem.Excerpt(line))
}

func truncated() *problem.Problem {
	return problem.New(problem.Truncated, "The hand is cut off before its end. Export it again once the table has closed.")
}

func cancelled() *problem.Problem {
	return problem.New(poker.Cancelled, "The site cancelled this hand, so it counts for nothing.")
}
