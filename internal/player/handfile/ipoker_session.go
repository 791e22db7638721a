package handfile

import (
	"cmp"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// An ipokerSession is what the head of a file says about all of its hands.
type ipokerSession struct {
	head string
	game string // in words that parseGame knows; empty outside a session
	hero string

	tournament, playMoney bool
	tournamentNumber      uint64
	currency              poker.Currency
	smallBlind, bigBlind  poker.Money // in limit games, the two bet sizes
	leavesOutUncalled     bool        // "win" does not include an uncalled bet
}

// The client stopped counting uncalled bets as winnings in this version, which
// is also its year.
const ipokerUncalledVersion = 20

// open reads the head of a session. Without one, no session is open.
func (s *ipokerSession) open(text string) {
	if text == s.head {
		return // the next chunk of the same file
	}
	*s = ipokerSession{head: text}
	var gameType, tableCurrency string
	for tag := range xmlTags(text) {
		if tag.name == "/general" {
			break
		}
		switch value := tag.content(); tag.name {
		case "gametype":
			gameType = value
		case "nickname":
			s.hero = value
		case "mode":
			s.playMoney = !strings.EqualFold(value, "real")
		case "tablecurrency":
			tableCurrency = value
		case "tournamentcode":
			s.tournament, s.tournamentNumber = true, leadingNumber(value)
		case "tournamentname", "tournamentcurrency", "buyin":
			s.tournament = true
		case "smallblind":
			s.smallBlind, _ = localAmount(value)
		case "bigblind":
			s.bigBlind, _ = localAmount(value)
		case "client_version":
			major, _, _ := cutNumber(value)
			s.leavesOutUncalled = s.leavesOutUncalled || major >= ipokerUncalledVersion
		case "uncalled_bet_enabled":
			s.leavesOutUncalled = s.leavesOutUncalled || value == "true"
		}
	}
	s.tournament = s.tournament || tableCurrency == "" && s.bigBlind == 0
	s.readGameType(gameType)
	s.currency = cmp.Or(currencyCalled(tableCurrency), s.currency)
	if s.tournament || s.playMoney {
		s.currency = poker.Currency{}
	}
}

// readGameType reads "Holdem NL €0.05/€0.10". Tournaments have no stakes there.
func (s *ipokerSession) readGameType(text string) {
	const longestName = 8 // words
	words := strings.Fields(text)
	for n := 1; n < min(len(words), longestName); n++ {
		if stakes := strings.Join(words[n:], " "); hasDigit(words[n]) {
			if small, big, ok := localBlinds(stakes); ok {
				text, s.tournament = strings.Join(words[:n], " "), false
				s.smallBlind, s.bigBlind, s.currency = small, big, currencyIn(stakes)
				break
			}
		}
	}
	name, limit, found := cutLast(text, " ")
	if !found && ipokerLimit(text) != text {
		name, limit = "Omaha", text // five-card Omaha has only its limit for a name
	}
	s.game = trim(name + " " + ipokerLimit(limit))
}

// ipokerLimit spells out the abbreviations of the client's languages.
func ipokerLimit(word string) string {
	switch word {
	case "NL", "SL", "LZ", "БЛ":
		return "No Limit"
	case "PL", "LP", "ПЛ":
		return "Pot Limit"
	case "L", "FL":
		return "Limit"
	}
	return word
}

// apply gives a hand what it has from its session.
func (s *ipokerSession) apply(d *draft) *problem.Problem {
	if s.game == "" {
		return problem.New(problem.Truncated,
			"This iPoker hand has lost the start of its file, which names the game and you. Upload the whole file.")
	}
	if p := d.setGame(s.game); p != nil {
		return p
	}
	d.Site, d.Tournament, d.PlayMoney, d.Currency = poker.IPoker, s.tournament, s.playMoney, s.currency
	if s.tournament {
		d.TournamentNumber = s.tournamentNumber
	} else {
		d.SmallBlind, d.BigBlind = s.smallBlind, s.bigBlind
		d.halveLimitStakes()
	}
	return nil
}

// uncalled says where a hand's uncalled bet is. In a cash game the balance
// cannot be trusted to tell, because a small one passes for rake.
func (s *ipokerSession) uncalled(played time.Time) poker.Uncalled {
	switch {
	case s.tournament:
		return poker.UncalledByBalance
	case s.leavesOutUncalled:
		return poker.UncalledOutside
	case played.Year() < 2000+ipokerUncalledVersion:
		return poker.UncalledInside
	}
	return poker.UncalledByBalance // a tracker's export, which names no version
}

// ipokerTime reads "2025-08-07 13:42:11", or the day first, as in
// "18.05.2021 18:26:13" and "20-Apr-2012 20:42:31".
func ipokerTime(s string) (wallTime, bool) {
	if first, _, _ := cutNumber(s); first <= 31 {
		date, clock, _ := strings.Cut(s, " ")
		for _, layout := range [...]string{"2.1.2006", "2/1/2006", "2-1-2006", "2-Jan-2006"} {
			if day, err := time.Parse(layout, date); err == nil {
				s = day.Format("2006-01-02 ") + clock
				break
			}
		}
	}
	t, rest, ok := cutWallTime(s)
	return t, ok && rest == ""
}
