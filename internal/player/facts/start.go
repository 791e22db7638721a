package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

// A Start is one of hold'em's 169 starting hands.
type Start = poker.Start

// See [poker.Start].
const (
	Starts  = poker.Starts
	NoStart = poker.NoStart
)

// StartOf returns the class of a hold'em hand, or NoStart.
func StartOf(hole poker.Cards) Start { return poker.StartOf(hole) }

// StartOfTwo returns the class that any two cards would have as hole cards.
func StartOfTwo(a, b poker.Card) Start { return poker.StartOfTwo(a, b) }
