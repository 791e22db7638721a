package summaryfile

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Lambda's image and Windows have no zone database

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var (
	// The others wrote PokerStars' format under their own names.
	pokerStarsHeader = newPattern(`(?:PokerStars(?: [A-Z][a-z]+){0,2}|Full Tilt|Run It Once Poker|Betfair)` +
		` Tournament #(?P<number>\d{1,18}), (?P<name>.*)$`)

	starsFreeroll   = newPattern(`^Freeroll\b`)
	starsTarget     = newPattern(`^Target Tournament #\d+ Buy-In: (.*)$`)
	starsFinish     = newPattern(`^You finished (?:the tournament|in)(?:(?: in)? ` + ordinal + ` place)?`)
	starsKnockedOut = newPattern(`^You finished .*eliminated at hand #(\d{1,18})`)
	starsAward      = newPattern(`^You finished .*\b[Aa]n? (.+?) award has been credited`)
	starsReentries  = newPattern(`^You made ` + count + ` re-entr(?:y|ies) for a total of (.*?)\.?$`)
	starsRebuys     = newPattern(`^You made (?:` + count + ` rebuys?)?(?: and )?(?:` + count + ` add-?ons?)? for a total of (.*?)\.?$`)
	starsBounties   = newPattern(`^You collected \S+ bount(?:y|ies) for a total of (.*?)\.?$`)
	starsAbsent     = newPattern(`you did not play in this tournament`)
)

var easternTime = sync.OnceValue(func() *time.Location {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		panic(err) // the database is built in
	}
	return zone
})

// A starsSummary is a draft, with what is needed to find the hero's prize.
type starsSummary struct {
	*draft
	standings []standing
	parts     []poker.Money // of the buy-in
	prizePool poker.Money
	target    string // the buy-in of the tournament that a satellite leads to

	finished, awarded, absent bool
}

// readPokerStars reads what the client saves when the hero is knocked out, and
// what the site sends by e-mail. Only the second gives rebuys and bounties.
//
//	PokerStars Tournament #7, No Limit Hold'em
//	Buy-In: $4.60/$0.40 USD
//	2 players
//	Total Prize Pool: $9.20 USD
//	Tournament started 2026/01/09 19:30:00 ET
//	1: Hero (Norway), $9.20 (100%)
//	2: marnel (Sweden),
//	You finished in 1st place (eliminated at hand #1001).
func readPokerStars(d *draft) {
	s := starsSummary{draft: d}
	d.follow(s.takeStanding,
		rule{buyInLine, func(g []string) { s.parts = d.buyIn(g[0]) }},
		rule{starsFreeroll, func([]string) { d.priced = true }},
		rule{poolLine, func(g []string) { s.prizePool = d.pool(g[0]) }},
		rule{starsTarget, func(g []string) { s.target = g[0] }},
		rule{startLine, d.start},
		into(&d.Players, playersLine),
		rule{starsFinish, func(g []string) { s.finished, d.Place = true, cmp.Or(d.Place, number(g[0])) }},
		rule{starsKnockedOut, func(g []string) { d.Entry = kept(g[0]) }},
		rule{starsAward, s.award},
		rule{starsReentries, s.reentries},
		rule{starsRebuys, s.rebuys},
		rule{starsBounties, func(g []string) { d.win(&d.Bounties, g[0]) }},
		rule{starsAbsent, func([]string) { s.absent = true }},
	)
	d.require(d.priced, "the buy-in")
	d.require(s.finished || s.absent || len(s.standings) >= max(1, d.Players), "your result")
	if s.absent {
		d.fail(0, problem.New(poker.NoHero, "This summary says that you were not dealt into the tournament."))
	}
	s.readHeroStandings()
	d.BountiesUnknown = d.Bounties == 0 && s.hadBounties()
}

// award reads the prize in an e-mail that lists no standings.
func (s *starsSummary) award(groups []string) {
	s.awarded = true
	s.win(&s.Prize, groups[0])
}

func (s *starsSummary) reentries(groups []string) {
	again := number(groups[0])
	s.Entries += again
	s.Extra += s.cost(groups[1]) - poker.Money(again)*s.BuyIn // nothing, at the usual price
}

func (s *starsSummary) rebuys(groups []string) {
	s.Rebuys, s.AddOns = number(groups[0]), number(groups[1])
	s.Extra += s.cost(groups[2])
}

// hadBounties also knows the older form, which hides the bounty in the buy-in's
// first part and so leaves the prize pool short. At one small table, a short pool
// is a lottery's.
func (s *starsSummary) hadBounties() bool {
	const smallestField, shortShare = 9, 0.9
	switch len(s.parts) {
	case 3: // stake, bounty and fee
		return true
	case 2: // stake and fee
		staked := float64(s.Players) * s.parts[0].Float()
		return s.Players >= smallestField && s.prizePool > 0 && s.prizePool.Float() < shortShare*staked
	}
	return false
}

// readHeroStandings counts the hero's entries in the standings, and their prizes.
func (s *starsSummary) readHeroStandings() {
	name, found := s.heroName()
	if !found {
		return
	}
	for _, row := range s.standings {
		if row.name != name {
			continue
		}
		s.at, s.Entries = row.line, max(s.Entries, row.entry)
		if row.prize == stillPlaying && !s.finished {
			s.fail(row.line, problem.New(Unfinished, "You were still playing when this summary was made. Upload one from after you finished."))
		}
		s.Place = cmp.Or(s.Place, row.place)
		if !s.awarded {
			s.standingPrize(row.prize)
		}
	}
}

// heroName goes by the place that the summary says the hero finished in, or else by name.
func (s *starsSummary) heroName() (name string, found bool) {
	if s.finished {
		i := slices.IndexFunc(s.standings, func(row standing) bool { return row.place == s.Place })
		s.require(i >= 0 || s.Place == 0 || len(s.standings) == 0, "the prize for your place")
		if i < 0 {
			return "", false
		}
		return s.standings[i].name, true
	}
	for _, name := range []string{s.Hero, "Hero"} {
		i := slices.IndexFunc(s.standings, func(row standing) bool { return strings.EqualFold(row.name, name) })
		if i >= 0 && name != "" {
			return s.standings[i].name, true
		}
	}
	if s.Hero == "" {
		s.fail(0, problem.New(poker.NoHero, "This summary does not say which player you are. Give your name at the table as the hero."))
	} else {
		s.fail(0, problem.New(poker.NoHero, "No player in this summary is called %s.", problem.Excerpt(s.Hero)))
	}
	return "", false
}
