package solver

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Rows returns what each move is worth at each decision, to a player who goes
// on perfectly against the others' strategies.
func (s *Solution) Rows() []table.Figures {
	var rows []table.Figures
	visit := func(n *node, theirs *vector, moves []outcome) {
		// The limper's range is assumed, which is too little to go on for a re-raise.
		if !n.line.Limped || n.line.Raises <= 1 {
			rows = append(rows, s.row(n, theirs, moves))
		}
	}
	_, entries := s.open(&walk{hands: s.hands, player: opener, manner: perfect, visit: visit})
	s.respond(&walk{hands: s.hands, player: responder, manner: perfect, visit: visit})
	return append(rows, s.firstInRow(entries))
}

func (s *Solution) row(n *node, theirs *vector, moves []outcome) table.Figures {
	row := table.Figures{
		Line: n.line, Width: toFraction(s.hands.average(theirs)),
		Posted: n.bets[n.actor], Bet: n.bets[1-n.actor], Pot: n.pot,
	}
	s.addEdge(&row, theirs)
	// A call needs no columns: the judge prices it from the equity and the real bet.
	for m := len(moves) - 1; n.children[m].move >= raise; m-- {
		s.addMove(&row, theirs, &moves[m])
	}
	return row
}

func (s *Solution) firstInRow(moves []outcome) table.Figures {
	row := table.Figures{
		Line: table.Line{First: s.game.Opener, Second: poker.BB}, Width: model.Whole,
		Posted: s.game.Posted(s.game.Opener), Bet: model.BigBlind, Pot: s.pot(),
	}
	s.addEdge(&row, s.anyHand)
	// With a short stack, the all-in stands for the raise too.
	allIn, raise, limp := 1, len(moves)-2, len(moves)-1
	for _, m := range []int{allIn, raise, limp} {
		s.addMove(&row, s.anyHand, &moves[m])
	}
	return row
}

func (s *Solution) addEdge(row *table.Figures, theirs *vector) {
	var edge [poker.Starts]int
	for h, equity := range s.hands.equity(theirs) {
		edge[h] = int(toFraction(equity) - model.Whole/2)
	}
	row.Columns = append(row.Columns, edge)
}

func (s *Solution) addMove(row *table.Figures, theirs *vector, o *outcome) {
	var value, gross [poker.Starts]int
	for h, chance := range s.hands.chance(theirs) {
		value[h], gross[h] = round(o.net[h]/chance)+row.Posted, round(o.gross[h]/chance)
	}
	row.Columns = append(row.Columns, value, gross)
}
