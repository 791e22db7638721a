package solver

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// The two players of a duel.
const (
	opener = iota
	responder
)

// A move is an action of the solver's.
type move int

const (
	fold move = iota
	call      // or check, or limp
	raise
	allIn
)

// A node is a point in a duel: a decision, or the end of the betting.
type node struct {
	move move // the one that led here
	line table.Line
	bets [2]int
	pot  int

	// At a decision.
	actor    int
	children []*node
	strategy strategy

	// At an end: what each player collects, for each unit of equity if the pot
	// is played out. Nothing, for one who folds.
	collects  [2]vector
	laterBets float64 // won by the lead over an even share

	// After the responder's first move: the chance that a third player comes in,
	// and then each player's result.
	intrusion float64
	intruded  [2]vector
}

// A duel is the betting between the opener and one later seat.
type duel struct {
	model.Game
	hands *Hands
	seats [2]poker.Position
}

// start returns the responder's first decision, once the opener has made a move.
func (d *duel) start(m move, bet int) *node {
	n := &node{move: m, actor: responder, bets: [2]int{bet, d.Posted(d.seats[responder])}}
	n.line = table.Line{First: d.seats[opener], Second: d.seats[responder], Limped: m == call, AllIn: m == allIn}
	if m != call {
		n.line.Raises = 1
	}
	d.grow(n)
	behind := int(poker.BB - d.seats[responder])
	for _, child := range n.children {
		switch {
		case child.move == fold:
			// The opener has won nothing yet, and goes on to the next duel.
			child.bets[opener], child.collects[opener] = 0, vector{}
		case behind > 0:
			d.threaten(child, behind)
		}
	}
	return n
}

// grow adds every way that the betting can go on from a decision.
func (d *duel) grow(n *node) {
	n.pot = d.pot(n.bets)
	bet := n.bets[1-n.actor]
	if n.bets[n.actor] < bet {
		d.add(n, fold, n.bets[n.actor])
	}
	d.add(n, call, bet)
	if to := d.RaiseTo(bet, n.line.Raises, d.inPosition(n.actor)); to > 0 && bet < d.Stack {
		d.add(n, raise, to)
	}
	if bet < d.Stack {
		d.add(n, allIn, d.Stack)
	}
	n.strategy = newStrategy(len(n.children))
}

func (d *duel) add(parent *node, m move, bet int) {
	mover, other := parent.actor, 1-parent.actor
	n := &node{move: m, line: parent.line, bets: parent.bets, actor: other}
	n.bets[mover] = bet
	n.pot = d.pot(n.bets)
	parent.children = append(parent.children, n)
	switch m {
	case fold:
		for h := range n.collects[other] {
			n.collects[other][h] = float64(n.pot)
		}
	case call:
		d.playOut(n)
	default:
		n.line.Raises++
		n.line.AllIn = m == allIn
		d.grow(n)
	}
}

// playOut values the flop that the caller has paid to see.
func (d *duel) playOut(n *node) {
	if d.seats[responder] != poker.BB {
		n.pot -= model.BigBlindsCut(n.line.Raises, d.Ante)
	}
	for p := range n.collects {
		flop := model.Flop{Pot: n.pot, Behind: d.Stack - n.bets[p], InPosition: d.inPosition(p)}
		n.laterBets = float64(flop.LaterBets().Of(n.pot))
		for h := range n.collects[p] {
			n.collects[p][h] = float64(flop.Realization(poker.Start(h)).Of(n.pot))
		}
	}
}

// threaten allows for the players who have yet to act after the responder's first move.
func (d *duel) threaten(n *node, behind int) {
	in := model.Threat{
		Opener: d.Opener, Behind: behind, Raises: n.line.Raises, Called: n.move == call, Bet: n.bets[responder], Stack: d.Stack,
	}.Intruder()
	n.intrusion = fraction(in.Chance)
	for p := range n.intruded {
		for h := range n.intruded[p] {
			n.intruded[p][h] = float64(in.Net(n.bets[p], d.hands.Ladders[h].Against(in.Width)))
		}
	}
}

// pot includes the ante, and the blinds of those who are not in the duel.
func (d *duel) pot(bets [2]int) int {
	others := model.SmallBlind + model.BigBlind - d.Posted(d.seats[opener]) - d.Posted(d.seats[responder])
	return d.Ante + others + bets[opener] + bets[responder]
}

func (d *duel) inPosition(p int) bool { return model.ActsLater(d.seats[p], d.seats[1-p]) }
