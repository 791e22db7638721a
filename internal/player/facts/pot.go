package facts

// A Pot is a kind of hand, by everyone's raises before the flop. The numbers are stored.
type Pot uint8

// The kinds of pot.
const (
	PotUnknown Pot = iota // in the facts of reader version 1
	Unraised
	SingleRaised
	ThreeBetted
	FourBetted // or more
	Pots       = iota
)

func (p Pot) String() string {
	return [Pots]string{"", "unraised", "single_raised", "three_bet", "four_bet"}[p]
}

func potAfter(raises int) Pot { return Unraised + Pot(min(raises, int(FourBetted-Unraised))) }
