package decision

// A Reason says why a decision is a mistake, or why it is not judged.
type Reason uint8

// The reasons.
const (
	NoReason Reason = iota

	TightFold
	FreeFold
	LooseLimp
	LooseCall
	LooseRaise
	LooseAllIn
	MissedRaise
	FoldedNuts
	CheckedNuts
	HopelessCall

	Omaha
	NotNoLimit
	CardsUnknown
	SittingOut
	StacksUnknown
	TableTooLarge
	Straddle
	UnusualBlinds
	UnusualLine
	Bounty

	Reasons = iota // how many there are, with NoReason
)

var reasonWords = [Reasons]struct{ code, sentence string }{
	TightFold:    {"tight_fold", "This hand is too strong to fold at this price."},
	FreeFold:     {"free_fold", "You folded when you could have checked for nothing."},
	LooseLimp:    {"loose_limp", "This hand wins back less than it costs to limp."},
	LooseCall:    {"loose_call", "This hand wins back less than it costs to call."},
	LooseRaise:   {"loose_raise", "This hand is too weak to raise here."},
	LooseAllIn:   {"loose_all_in", "Going all-in with this hand risks too much for what is in the pot."},
	MissedRaise:  {"missed_raise", "This hand wins clearly more by raising."},
	FoldedNuts:   {"folded_nuts", "You folded a hand that nothing could beat."},
	CheckedNuts:  {"checked_nuts", "You checked last with a hand that nothing could beat, when a worse one might have called."},
	HopelessCall: {"hopeless_call", "You called with a hand that could neither win nor tie."},

	Omaha:         {"omaha", "Only hold'em is judged, not Omaha."},
	NotNoLimit:    {"not_no_limit", "Only no-limit betting is judged."},
	CardsUnknown:  {"cards_unknown", "The history does not show your cards."},
	SittingOut:    {"sitting_out", "You were sitting out, so the site acted for you."},
	StacksUnknown: {"stacks_unknown", "The history does not give the stacks."},
	TableTooLarge: {"table_too_large", "More than ten players were dealt in."},
	Straddle:      {"straddle", "A straddle changes the price and the order of play."},
	UnusualBlinds: {"unusual_blinds", "The blinds, antes or money added to the pot are outside the model."},
	UnusualLine:   {"unusual_line", "The model has no range for betting between the first two of ten seats."},
	Bounty:        {"bounty", "This loses chips, but a bounty on the player who is all-in may pay for it."},
}

// String is the reason's code in JSON, or empty for NoReason.
func (r Reason) String() string { return reasonWords[r].code }

// Sentence is the reason as it is told to the player.
func (r Reason) Sentence() string { return reasonWords[r].sentence }
