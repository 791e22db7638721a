package summaryfile

import (
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var (
	poker888Header = newPattern(`\*{5} (?:[\w.]+ ){0,3}Tournament Summary \*{5}`)

	poker888Number    = newPattern(`^Tournament ID: (\d{1,18})$`)
	poker888RebuyCost = newPattern(`^Rebuy: (.*)$`)
	poker888AddOnCost = newPattern(`^Add-On: (.*)$`)
	poker888Rebuys    = newPattern(` performed ` + count + ` rebuys?$`)
	poker888AddOns    = newPattern(` performed ` + count + ` add-ons?$`)
	poker888Finish    = newPattern(`^.+ finished (\d{1,9})/(\d{1,9})(.*)$`)

	// The client names a file "888poker20250826 Tournament $ 10 + $ 1 Any Title (7) No Limit Holdem.txt - Summary.txt".
	poker888File     = newPattern(`(\d{8}) ([^/]*) \((\d+)\)[^/]*$`)
	poker888Knockout = newPattern(`(?i)\bP?KO\b|knockout|bounty`)
)

// read888 reads one entry. A file has a summary for each, without the bounties won.
//
//	***** Tournament Summary *****
//	Tournament ID: 7
//	Buy-In: $ 10 + $ 1
//	Hero finished 3/90 and won $ 112,50
func read888(d *draft) {
	var rebuyCost, addOnCost poker.Money
	d.follow(nil,
		rule{poker888Number, func(g []string) { d.Number, _ = strconv.ParseUint(g[0], 10, 64) }},
		rule{buyInLine, func(g []string) { d.buyIn(g[0]) }},
		rule{poker888RebuyCost, func(g []string) { rebuyCost = d.cost(g[0]) }},
		rule{poker888AddOnCost, func(g []string) { addOnCost = d.cost(g[0]) }},
		into(&d.Rebuys, poker888Rebuys),
		into(&d.AddOns, poker888AddOns),
		rule{poker888Finish, d.finish888},
	)
	if d.Number == 0 && len(d.lines) > 1 {
		d.fail(0, problem.New(problem.UnknownFormat,
			"This tournament summary is not in 888poker's English form. Those of GGPoker, PokerStars, Winamax and 888poker are read."))
	}
	d.require(d.priced, "the buy-in")
	d.require(d.Place > 0, "your result")
	d.payRebuys(rebuyCost, addOnCost)
	d.read888FileName()
}

func (d *draft) finish888(groups []string) {
	d.Place, d.Players = number(groups[0]), number(groups[1])
	d.Entry, d.OneEntry = groups[0]+"/"+groups[1], true
	switch prize, won := strings.CutPrefix(groups[2], " and won "); {
	case won:
		d.winPrize(prize)
	case prize != "":
		d.malformed("result")
	}
}

// read888FileName takes the title and the day, which the text lacks.
func (d *draft) read888FileName() {
	groups := poker888File().FindStringSubmatch(d.File)
	if groups == nil || groups[3] != strconv.FormatUint(d.Number, 10) {
		return
	}
	d.Name = kept(strings.TrimPrefix(groups[2], "Tournament "))
	d.BountiesUnknown = poker888Knockout().MatchString(d.Name)
	if day, err := time.Parse("20060102", groups[1]); err == nil {
		d.Start = day.Add(12 * time.Hour) // so that it is the same day in most zones
	}
}
