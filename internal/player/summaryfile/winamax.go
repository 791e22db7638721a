package summaryfile

import (
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const winamaxTitle = "Winamax Poker - Tournament summary"

var (
	winamaxHeader = newPattern(winamaxTitle + `(?: : (?P<name>.*)\((?P<number>\d{1,18})\))?`)

	winamaxPlayers   = newPattern(`^Registered players : ` + people + `$`)
	winamaxRebuyCost = newPattern(`^Rebuy cost : (.*)$`)
	winamaxAddOnCost = newPattern(`^Addon cost : (.*)$`)
	winamaxRebuys    = newPattern(`^Your rebuys : ` + count + `$`)
	winamaxAddOns    = newPattern(`^Your addons : ` + count + `$`)
	winamaxPlayed    = newPattern(`^You played (.*)$`)
	winamaxPlace     = newPattern(`^You finished in ` + ordinal + ` place`)
	winamaxWon       = newPattern(`^You won (.*)$`)

	unicodeEscape = newPattern(`\\u[0-9a-f]{4}`)
)

// readWinamax reads one entry. A file has a summary for each.
//
//	Winamax Poker - Tournament summary : Any Title(7) - Late Registration
//	Buy-In : 4.50€ + 4.50€ + 1€
//	Registered players : 90
//	Tournament started 2024/02/04 19:00:00 UTC
//	You played 1h 4min 9s
//	You finished in 3rd place
//	You won 50€ + Bounty 6.75€
func readWinamax(d *draft) {
	var rebuyCost, addOnCost poker.Money
	var played string
	d.follow(nil,
		rule{buyInLine, func(g []string) { d.buyIn(g[0]) }},
		rule{poolLine, func(g []string) { d.pool(g[0]) }},
		rule{startLine, d.start},
		into(&d.Players, winamaxPlayers),
		rule{winamaxRebuyCost, func(g []string) { rebuyCost = d.cost(g[0]) }},
		rule{winamaxAddOnCost, func(g []string) { addOnCost = d.cost(g[0]) }},
		into(&d.Rebuys, winamaxRebuys),
		into(&d.AddOns, winamaxAddOns),
		rule{winamaxPlayed, func(g []string) { played = g[0] }},
		into(&d.Place, winamaxPlace),
		rule{winamaxWon, func(g []string) { d.winamaxPrizes(g[0]) }},
	)
	d.require(d.priced, "the buy-in")
	d.require(d.Place > 0, "your result")
	d.payRebuys(rebuyCost, addOnCost)
	d.Entry, d.OneEntry = kept(strconv.Itoa(d.Place)+" after "+played), true
	d.Name = unicodeEscape().ReplaceAllStringFunc(d.Name, func(escape string) string {
		r, _, _, _ := strconv.UnquoteChar(escape, 0)
		return string(r)
	})
}

func (d *draft) winamaxPrizes(text string) {
	for prize := range strings.SplitSeq(text, " + ") {
		if bounty, isBounty := strings.CutPrefix(prize, "Bounty "); isBounty {
			d.win(&d.Bounties, bounty)
		} else {
			d.winPrize(prize)
		}
	}
}
