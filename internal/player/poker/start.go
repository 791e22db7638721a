package poker

// A Start is one of hold'em's 169 starting hands, numbered row*13 + column on
// the usual grid: aces first, suited hands above the diagonal of pairs.
type Start uint8

const (
	gridSide = 13
	ace      = gridSide - 1

	// Starts is how many there are.
	Starts = gridSide * gridSide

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
	high, low := ace-max(a.Rank(), b.Rank()), ace-min(a.Rank(), b.Rank())
	if a.Suit() == b.Suit() {
		return Start(high*gridSide + low)
	}
	return Start(low*gridSide + high)
}

// Cell returns its place on the grid, counted from 0.
func (s Start) Cell() (row, column int) { return int(s) / gridSide, int(s) % gridSide }

// Ranks returns its ranks, from 0 for a two to 12 for an ace.
func (s Start) Ranks() (high, low int) {
	row, column := s.Cell()
	return ace - min(row, column), ace - max(row, column)
}

// IsPair is false for NoStart.
func (s Start) IsPair() bool {
	row, column := s.Cell()
	return s < NoStart && row == column
}

// IsSuited is false for NoStart.
func (s Start) IsSuited() bool {
	row, column := s.Cell()
	return s < NoStart && row < column
}

// String gives names such as "AA", "AKs" and "72o".
func (s Start) String() string {
	if s >= NoStart {
		return ""
	}
	high, low := s.Ranks()
	name := string([]byte{RankLetters[high], RankLetters[low]})
	switch {
	case s.IsPair():
		return name
	case s.IsSuited():
		return name + "s"
	}
	return name + "o"
}
