package poker

// The numbers behind these types are stored, so new values go at the end.

// A Site is a poker network. Hand ids are unique within one.
type Site uint8

// The sites. OtherSite is any other that a file names.
const (
	OtherSite Site = iota
	GGPoker
	PokerStars
	WPN
	Winamax
	Poker888
	PartyPoker
	IPoker
	Ignition
	CoinPoker
	PokerNow
	WePlay
	BetRivers
	PokerBros
	NineStacks
	Betclic
	Unibet
)

var siteNames = [...]string{
	"other", "ggpoker", "pokerstars", "wpn", "winamax", "888", "partypoker", "ipoker", "ignition", "coinpoker", "pokernow",
	"weplay", "betrivers", "pokerbros", "9stacks", "betclic", "unibet",
}

func (s Site) String() string { return siteNames[s] }

// Valid reports whether s is one of the sites above.
func (s Site) Valid() bool { return int(s) < len(siteNames) }

// A Limit is a betting structure.
type Limit uint8

// The betting structures.
const (
	NoLimit Limit = iota
	PotLimit
	FixedLimit
	PotLimitPreflop // and no limit afterwards
)

// A Variant is a game that pokeriq scores.
type Variant uint8

// The variants, all played for the high hand with a full deck.
const (
	Holdem Variant = iota
	Omaha
	Omaha5
	Omaha6
)

// HoleCards is how many cards each player is dealt.
func (v Variant) HoleCards() int { return [...]int{2, 4, 5, 6}[v] }

// A Game is a variant under a betting structure.
type Game struct {
	Limit   Limit
	Variant Variant
}

// String gives names such as "nl-holdem" and "pl-omaha5".
func (g Game) String() string {
	return [...]string{"nl-", "pl-", "fl-", "pn-"}[g.Limit] + [...]string{"holdem", "omaha", "omaha5", "omaha6"}[g.Variant]
}

// A Currency is a code such as USD. It is zero for chips.
type Currency [4]byte

// NewCurrency returns the currency with a code of up to four letters.
func NewCurrency(code string) (c Currency) {
	copy(c[:], code)
	return c
}

func (c Currency) String() string {
	n := 0
	for n < len(c) && c[n] != 0 {
		n++
	}
	return string(c[:n])
}

// A Street is a round of betting.
type Street uint8

// The streets. Blinds and antes belong to Preflop.
const (
	Preflop Street = iota
	Flop
	Turn
	River
)

func (s Street) String() string { return [...]string{"preflop", "flop", "turn", "river"}[s] }

// BoardCards is how many community cards are out during the street.
func (s Street) BoardCards() int { return [...]int{0, 3, 4, 5}[s] }
