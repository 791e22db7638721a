package poker

// A Start is one of hold'em's 169 starting hands, numbered row*13 + column on
// the usual grid: aces first, suited hands above the diagonal of pairs.
type Start uint8

const (
	// Starts is how many there are.
	Starts = 13 * 13

	// NoStart stands for an Omaha hand, or cards that were not seen.
	NoStart Start = Starts
)

// StartOf returns the class of a hold'em hand, or NoStart.
func StartOf(hole Cards) Start {
	if hole.Len() != 2 {
		return NoStart
	}
	return StartOfTwo(hole.Slice()[0], hole.Slice()[1])
}

// StartOfTwo returns the class that any two cards would have as hole cards.
func StartOfTwo(a, b Card) Start {
	high, low := 12-max(a.Rank(), b.Rank()), 12-min(a.Rank(), b.Rank())
	if a.Suit() == b.Suit() {
		return Start(high*13 + low)
	}
	return Start(low*13 + high)
}

// String gives names such as "AA", "AKs" and "72o".
func (s Start) String() string {
	if s >= NoStart {
		return ""
	}
	row, column := int(s)/13, int(s)%13
	name := string([]byte{RankLetters[12-min(row, column)], RankLetters[12-max(row, column)]})
	switch {
	case row < column:
		return name + "s"
	case row > column:
		return name + "o"
	}
	return name
}
