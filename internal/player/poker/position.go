package poker

// A Position is a seat's place in the order of play, counted back from the
// button among the players dealt in. The numbers are stored.
type Position uint8

// The positions. At a table of more than nine, the first seats are all UTG.
// Heads-up, the player who posts the small blind is BTN.
const (
	UTG Position = iota
	UTG1
	UTG2
	LJ
	HJ
	CO
	BTN
	SB
	BB
	Positions = iota // how many there are
)

func (p Position) String() string {
	return [...]string{"utg", "utg1", "utg2", "lj", "hj", "co", "btn", "sb", "bb"}[p]
}

// Position returns the position of Seats[seat]. It is valid after Replay.
//
// The blinds are whoever posted them: the button can be dead, the small blind
// can be missing, and some old files name the wrong button.
func (h *Hand) Position(seat int) Position {
	small, big := h.blinds()
	switch {
	case seat == big:
		return BB
	case h.Players() == 2:
		return BTN
	case seat == small:
		return SB
	}
	position := BTN
	turn := h.stepsFrom(h.Seats[big].Number, seat)
	for i := range h.Seats {
		if h.Seats[i].DealtIn && i != small && i != big && position > UTG && h.stepsFrom(h.Seats[big].Number, i) > turn {
			position--
		}
	}
	return position
}

// blinds finds the two blinds' seats; small may be NoSeat. Where no big blind
// is posted, as in a bomb pot, it goes by the button.
func (h *Hand) blinds() (small, big int) {
	small, big = NoSeat, NoSeat
	for i := range h.Actions {
		switch a := &h.Actions[i]; {
		case a.Kind == SmallBlind && small == NoSeat:
			small = int(a.Seat)
		case a.Kind == BigBlind && big == NoSeat:
			big = int(a.Seat)
		}
		if small != NoSeat && big != NoSeat {
			return small, big
		}
	}
	switch {
	case big != NoSeat:
		return NoSeat, big
	case small == NoSeat && h.Players() == 2:
		return NoSeat, h.after(h.Button)
	case small == NoSeat:
		small = h.after(h.Button)
	}
	return small, h.after(h.Seats[small].Number)
}

// after returns the first player dealt in to the left of a seat number.
func (h *Hand) after(number int) int {
	return h.NextSeat(number, func(seat int) bool { return h.Seats[seat].DealtIn })
}

// NextSeat returns the first seat to the left of a seat number for which ok is
// true, or NoSeat.
func (h *Hand) NextSeat(number int, ok func(seat int) bool) int {
	next := NoSeat
	for i := range h.Seats {
		if ok(i) && (next == NoSeat || h.stepsFrom(number, i) < h.stepsFrom(number, next)) {
			next = i
		}
	}
	return next
}

// stepsFrom orders seats clockwise from a seat number, which itself comes last.
func (h *Hand) stepsFrom(number, seat int) uint {
	return uint(h.Seats[seat].Number - number - 1)
}
