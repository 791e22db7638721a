package handfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file decides whether a hand counts although it has lines that no rule
// knows. Such a line is set aside, and the hand must then prove it harmless:
// the betting is legal without it, the pot is what the site printed, and it
// cannot have paid the hero outside the pot.

// An unknownLine holds a number, and no rule knows its words.
type unknownLine struct {
	text    string
	words   string // the text after any player's name that it starts with
	seat    int    // of that player, or poker.NoSeat
	actions int    // how many came before it
}

// passOver sets a line aside if it holds a number.
func (d *draft) passOver(text string, seat int, words string) {
	if hasNumber(words) {
		d.unknown = append(d.unknown, unknownLine{text, words, seat, len(d.Actions)})
	}
}

// remark takes a line that is no action. words is the line without any name
// that it starts with.
func (d *draft) remark(line, words string) {
	if !hasDigit(words) || containsAny(words, tableTalk) || d.Tournament && containsAny(words, tournamentNews) {
		return
	}
	seat, _ := d.cutPlayer(line)
	d.passOver(line, seat, words)
}

// These lines are known to move nothing, so they need no proof.
var (
	tableTalk = []string{
		chatMark, " joins the table", " has joined the table", " leaves the table", " has left the table",
		": sits out", " is sitting out", " has returned", " is connected", " is disconnected", " has been reconnected",
		" has timed out", " time bank ", " seconds to ", " will be allowed to play", " was removed from the table",
		">You have options at ", ": get an all-in insurance",
	}
	tournamentNews = []string{
		" finished the tournament", " finished in ", " wins the tournament", " for eliminating ", " for splitting the elimination",
		" re-buys and receives", " takes the add-on", " wins an entry", " wins a ", " bounty", " has been moved ",
	}
)

// replayWithUnknown is replay for a hand with unknown lines. If one of them
// costs the hand, it is returned with the problem.
func (d *draft) replayWithUnknown() (blamed string, p *problem.Problem) {
	feesKnown := (!d.FeesUnknown || d.Tournament) && !slices.ContainsFunc(d.Seats, func(s poker.Seat) bool { return s.Forfeits })
	awarded := d.awarded()
	withAmount := slices.IndexFunc(d.unknown, func(u unknownLine) bool { return namesAmount(u.words) })
	likeliest := d.unknown[max(0, withAmount)]
	if withAmount >= 0 && d.Uncalled == poker.UncalledByBalance {
		d.Uncalled = poker.UncalledOutside // or else the uncalled bet could stand in for the line's amount
	}

	p = d.replay()
	switch {
	case p != nil && p.Code != poker.IllegalAction && p.Code != poker.Unbalanced:
		return "", p
	case p != nil, d.foldsToNoBet():
		return likeliest.refuse("the hand does not add up without it")
	case !d.potIsProved(awarded, feesKnown):
		return likeliest.refuse("the site prints too little to prove that it moved no money")
	}
	for _, u := range d.unknown {
		if d.mayPayHero(u) {
			return u.refuse("it may pay or charge you outside the pot")
		}
	}
	return "", nil
}

func (u unknownLine) refuse(why string) (string, *problem.Problem) {
	return u.text, problem.New(UnknownLine, "This line is not understood, and %s: %s.", why, problem.Excerpt(u.text))
}

// potIsProved compares the replayed pot with what the site printed. Some sites'
// totals are after the fees, and some hold the uncalled bet, as awarded may.
func (d *draft) potIsProved(awarded poker.Money, feesKnown bool) bool {
	pot := d.HouseMoney
	for i := range d.Seats {
		pot += d.Seats[i].Bet + d.Seats[i].Dead
	}
	if feesKnown {
		return d.total == 0 || d.total == pot || d.total == awarded || d.total == awarded+d.Fees
	}
	// The total proves what went in, but a share of the hero's could pass for rake.
	return d.total == pot && !d.heroAtShowdown()
}

func (d *draft) heroAtShowdown() bool { return d.Seats[d.Hero].Live() && d.Showdown() }

// foldsToNoBet finds the trace of a lost bet that nobody called. The pot is the
// same without it.
func (d *draft) foldsToNoBet() bool {
	var totals [poker.River + 1][poker.MaxSeats]poker.Money
	for _, a := range d.Actions {
		street := &totals[a.Street]
		switch {
		case a.Kind == poker.Fold && !d.Seats[a.Seat].Away && street[a.Seat] == slices.Max(street[:]):
			return true
		case a.Kind != poker.Ante && a.Kind != poker.DeadBlind:
			street[a.Seat] += a.Amount
		}
	}
	return false
}

// mayPayHero reports whether u may be a cash-out, insurance or a side bet of the hero's.
func (d *draft) mayPayHero(u unknownLine) bool {
	if !namesAmount(u.words) {
		return false
	}
	name, _, _ := cutLast(d.Seats[d.Hero].Name, idMark)
	words := strings.FieldsFunc(strings.ToLower(u.words), func(r rune) bool { return !unicode.IsLetter(r) })
	switch {
	case u.seat == d.Hero, strings.Contains(u.words, name), u.seat == poker.NoSeat && strings.Contains(u.text, name),
		slices.ContainsFunc(words, func(w string) bool { return slices.Contains(heroWords, w) }):
		return true
	case u.seat != poker.NoSeat:
		return false
	}
	// The line names nobody. Sites make their offers once the chips are in.
	afterAllIn := slices.ContainsFunc(d.Actions[:min(u.actions, len(d.Actions))], func(a poker.Action) bool { return a.AllIn })
	return afterAllIn && d.heroAtShowdown() || slices.ContainsFunc(words, func(w string) bool { return startsWithAny(w, sideMoneyStems) })
}

var (
	heroWords      = []string{"you", "your", "hero", "me", "each", "every", "everyone"}
	sideMoneyStems = []string{"cash", "insur", "premium", "jackpot", "bonus", "bount", "pay", "paid", "receiv", "refund", "award"}
)

// isNumber is true of a number, give or take brackets and a currency symbol.
// Digits inside a name are not one.
func isNumber(word string) bool {
	return hasDigit(word) && (!strings.ContainsFunc(word, unicode.IsLetter) || strings.ContainsFunc(word, isCurrencySign) ||
		symbolLength(strings.TrimLeft(word, "([")) > 0)
}

func hasNumber(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if isNumber(word) {
			return true
		}
	}
	return false
}

// namesAmount reports whether text has a number that is not plainly a length of
// time or the number of a seat or the like.
func namesAmount(text string) bool {
	words := strings.Fields(strings.ToLower(text) + " .")
	for i, word := range words[:len(words)-1] {
		label := word[0] == '#' || i > 0 && slices.Contains([]string{"seat", "level", "table"}, words[i-1])
		duration := startsWithAny(words[i+1], []string{"sec", "min", "hour"}) && !strings.HasPrefix(words[i+1], "minus")
		if strings.ContainsFunc(word, isCurrencySign) && hasDigit(word) || (isNumber(word) || strings.HasPrefix(word, "rs.")) && !label && !duration {
			return true
		}
	}
	return false
}
