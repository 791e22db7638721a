package league

import (
	"fmt"
	"slices"
)

// A ScoringNote says where points rest on an assumption instead of the record.
type ScoringNote struct {
	Code    NoteCode `json:"code" doc:"A stable name for the assumption."`
	Message string   `json:"message" doc:"The assumption in plain words."`
	Count   int      `json:"count" doc:"How many nights it applies to; for unknown_player, how many adjustments."`
	Nights  []string `json:"nights" nullable:"false" doc:"The ids of the first 20 of those nights."`
}

// A NoteCode names a kind of note. Codes are part of the API and never change.
type NoteCode string

// The kinds of note. Each is given only when it bears on the points.
const (
	NoteUnscored       NoteCode = "unscored"
	NoteRakeLeftOut    NoteCode = "rake_left_out"
	NoteUnitStake      NoteCode = "unit_stake"
	NoteSeasonBuyIn    NoteCode = "season_buyin"
	NoteScoredAsFree   NoteCode = "scored_as_free"
	NoteFreeEntry      NoteCode = "free_entry"
	NoteBuyInAssumed   NoteCode = "buyin_assumed"
	NoteSpendAssumed   NoteCode = "spend_assumed"
	NoteRebuysUnpriced NoteCode = "rebuys_unpriced"
	NotePoolExceeded   NoteCode = "prizes_over_pool"
	NotePoolAssumed    NoteCode = "pool_assumed"
	NoteNoPool         NoteCode = "no_pool"
	NoteNoWinnings     NoteCode = "no_winnings"
	NotePayoutsAssumed NoteCode = "payouts_assumed"
	NoteRenumbered     NoteCode = "places_renumbered"
	NoteRepeatedPlayer NoteCode = "repeated_player"
	NoteUnknownNight   NoteCode = "unknown_night"
	NoteUnknownPlayer  NoteCode = "unknown_player"
)

var noteMessages = [...]struct {
	code NoteCode
	text string
}{
	{NoteUnscored, "Not every night could be scored by the formula. The table leaves those out until the organiser mends it."},
	{NoteRakeLeftOut, "The formula takes the rake off buy-ins and spend, so it works with less than players paid."},
	{NoteUnitStake, "Free entry or no money recorded: scored as if everyone had paid 1. A season can set its own buy-in for free nights."},
	{NoteSeasonBuyIn, "Free entry or no money recorded: scored as if everyone had paid the season's buy-in for free nights."},
	{NoteScoredAsFree, "No money recorded: scored as if free, with no prize pool. A season can set a buy-in for free nights instead."},
	{NoteFreeEntry, "Free entry: scored at a buy-in of 0, which can be worth far less than a paid night, or with prizes far more. A season's buy-in for free nights evens that out."},
	{NoteBuyInAssumed, "No buy-in recorded: taken as the least that anyone paid, or else as the prize pool per player."},
	{NoteSpendAssumed, "A player was let in free or has no spend recorded: scored as having paid one buy-in."},
	{NoteRebuysUnpriced, "Rebuys or add-ons are recorded without their cost: they add nothing to a player's spend, nor to a pool that is not recorded. Give each player's whole spend as spent."},
	{NotePoolExceeded, "The prizes add up to more than the prize pool, which may lack some of what was paid in: scored with that pool. Give the right one as prize_pool."},
	{NotePoolAssumed, "No prize pool recorded: taken as what the players spent."},
	{NoteNoPool, "The prize pool is recorded as 0 although entry was paid: scored with no pool."},
	{NoteNoWinnings, "No winnings recorded: taken as 0 for everyone."},
	{NotePayoutsAssumed, "No payouts given: the first three places share the pool 50, 30 and 20 per cent."},
	{NoteRenumbered, "The places skip or crowd: each player's place is taken as one more than the number who finished ahead."},
	{NoteRepeatedPlayer, "A player has two results on one night: only the better place counts for them."},
	{NoteUnknownNight, "A night that is to count double is not among the season's nights, so nothing is doubled for it."},
	{NoteUnknownPlayer, "An adjustment is for a player with no night at the club, and is left out."},
}

// A notebook gathers notes, one of each kind, so that a long season has few.
type notebook map[NoteCode]*ScoringNote

// add records that the notes apply once more; nightID may be empty.
func (b notebook) add(nightID string, codes ...NoteCode) {
	for _, code := range codes {
		note := b[code]
		if note == nil {
			note = &ScoringNote{Code: code, Nights: []string{}}
			b[code] = note
		}
		note.Count++
		if nightID != "" && len(note.Nights) < maxNoteNights {
			note.Nights = append(note.Nights, nightID)
		}
	}
}

func (b notebook) list() []ScoringNote {
	notes := []ScoringNote{}
	for _, m := range noteMessages {
		if note := b[m.code]; note != nil {
			note.Message = m.text
			notes = append(notes, *note)
		}
	}
	return notes
}

// String gives the note as one line of a report.
func (n ScoringNote) String() string {
	noun := "night"
	if n.Code == NoteUnknownPlayer {
		noun = "adjustment"
	}
	return fmt.Sprintf("%s (%s)", n.Message, counted(n.Count, noun))
}

// noteIf adds a code to a night's notes, once, if the condition holds.
func noteIf(codes []NoteCode, holds bool, code NoteCode) []NoteCode {
	if holds && !slices.Contains(codes, code) {
		return append(codes, code)
	}
	return codes
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
