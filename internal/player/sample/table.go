package sample

import "github.com/pokeriq/pokeriq/internal/player/poker"

// Amounts are cents in a cash game, and chips in a tournament.
const (
	cashSmallBlind, cashBigBlind = 10, 25
	rakePercent, rakeCap         = 5, 75

	maxSeats = 9
)

// A table plays hands, and writes each down as it goes.
type table struct {
	Options
	stars bool
	out   []byte
	hand
}

type hand struct {
	dice  dice
	dealt uint64 // one bit for each card

	smallBlind, bigBlind, ante int
	level                      int

	seats        [maxSeats]seat
	size         int
	button, hero int
	board        [5]poker.Card
	street       poker.Street

	pot, rake int
	live      int // players who have not folded
	able      int // those of them with chips behind

	bet, minRaise int
	raises        int // on this street, the first bet included
	callers       int // since the last raise
	aggressor     int // who last bet or raised on this street
	leader        int // who did on the street before
}

type seat struct {
	name  uint32
	style *style
	cards [2]poker.Card

	stack    int
	total    int // bet on this street
	invested int // in the whole hand
	won      int

	folded   bool
	foldedOn poker.Street
	value    value // at the showdown
}

func (t *table) playHand(number int) {
	t.hand = hand{dice: newDice(t.Seed, uint64(number), 1), aggressor: poker.NoSeat}
	day, place := t.evening(number)
	t.setStakes(number)
	t.seatPlayers()
	t.writeHeader(number, t.timeOf(day, place))
	t.postBlinds()
	t.writeDeal()

	t.bettingRound(t.left(t.button, 3))
	shown := false
	for t.live > 1 && t.street < poker.River {
		if t.able < 2 && !shown && !t.stars {
			t.writeShows() // GGPoker turns the cards over before it runs the board out
			shown = true
		}
		t.dealStreet()
		if t.able > 1 {
			t.bettingRound(t.left(t.button, 1))
		}
	}
	t.showDown(shown)
	t.awardPots()
	t.writeSummary()
}

func (t *table) setStakes(number int) {
	if !t.Tournament {
		t.size, t.smallBlind, t.bigBlind = 6, cashSmallBlind, cashBigBlind
		return
	}
	t.level = number % handsPerTournament / handsPerLevel
	t.bigBlind = levels[t.level].bigBlind
	t.smallBlind, t.ante = t.bigBlind/2, t.bigBlind/8
	t.size = 8
	if t.stars {
		t.size = 9
	}
}

func (t *table) seatPlayers() {
	t.live, t.able = t.size, t.size
	t.hero = t.dice.below(t.size)
	if t.Tournament {
		t.button = t.dice.below(t.size)
	}
	for i := range t.size {
		s := &t.seats[i]
		s.name = uint32(t.dice.next())&^0xf | 1<<28 | uint32(i) // eight digits, and no two alike
		s.cards = [2]poker.Card{t.draw(), t.draw()}
		s.stack = t.startingStack()
		switch {
		case i == t.hero:
			s.style = &heroStyle
		case t.dice.chance(casualShare):
			s.style = &casualStyle
		default:
			s.style = &regularStyle
		}
	}
}

// startingStack always covers the ante and a blind.
func (t *table) startingStack() int {
	least, spread := 100, 60 // in big blinds
	switch {
	case t.Tournament:
		least, spread = max(3, 40-10*t.level), max(40, 120-11*t.level)
	case t.dice.chance(20):
		least = 30
	}
	return least*t.bigBlind + t.dice.below(spread*t.bigBlind)
}

func (t *table) draw() poker.Card {
	for {
		if c := t.dice.below(52); t.dealt&(1<<c) == 0 {
			t.dealt |= 1 << c
			return poker.Card(c)
		}
	}
}

// left returns the seat so many places after another.
func (t *table) left(seat, places int) int { return (seat + places) % t.size }

func (t *table) postBlinds() {
	for i := 0; i < t.size && t.ante > 0; i++ {
		t.pay(i, t.ante)
		t.seats[i].total = 0
		t.name(i).text(": posts the ante ").money(t.ante).text("\n")
	}
	small, big := t.left(t.button, 1), t.left(t.button, 2)
	t.pay(small, t.smallBlind)
	t.name(small).text(": posts small blind ").money(t.smallBlind).text("\n")
	t.pay(big, t.bigBlind)
	t.name(big).text(": posts big blind ").money(t.bigBlind).text("\n")
	t.bet, t.minRaise = t.bigBlind, t.bigBlind
}

func (t *table) dealStreet() {
	for i := t.street.BoardCards(); i < (t.street + 1).BoardCards(); i++ {
		t.board[i] = t.draw()
	}
	t.street++
	t.bet, t.minRaise, t.raises, t.callers = 0, t.bigBlind, 0, 0
	t.leader, t.aggressor = t.aggressor, poker.NoSeat
	for i := range t.size {
		t.seats[i].total = 0
	}
	t.writeStreet()
}

func (t *table) community() []poker.Card { return t.board[:t.street.BoardCards()] }
