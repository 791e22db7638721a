package summaryfile

import "strings"

var (
	ggPokerHeader = newPattern(`Tournament #(?P<number>\d{1,18}), (?P<name>.*?)(?:, [^,]*)?$`)

	ggPlace     = newPattern(`^` + ordinal + ` ?: [^,]+, *(.*)$`)
	ggFinish    = newPattern(`^You finished (?:the tournament )?in \S+ place\.?$`)
	ggReentries = newPattern(`^You (?:made|have re-entered) ` + count + ` (?:re-entr|time)`)
	ggTotal     = newPattern(`^You .*received a total of (.*?)\.?$`)
	ggAdvanced  = newPattern(`^You .*advanced to `)
)

// readGGPoker reads a PokerCraft export. Its amounts include any bounties.
//
//	Tournament #7, Any Title, Hold'em No Limit
//	Buy-in: $4.6+$0.4
//	90 Players
//	Total Prize Pool: $414
//	Tournament started 2026/01/22 03:00:00
//	3rd : Hero, $50
//	You finished the tournament in 3rd place.
//	You made 1 re-entries and received a total of $50.
func readGGPoker(d *draft) {
	var reentries int
	var closed bool
	d.follow(nil,
		rule{buyInLine, func(g []string) { d.buyIn(g[0]) }},
		rule{poolLine, func(g []string) { d.pool(g[0]) }},
		rule{startLine, d.start},
		into(&d.Players, playersLine),
		into(&reentries, ggReentries),
		rule{ggPlace, func(g []string) {
			d.Place = number(g[0])
			d.ggPrize(g[1])
		}},
		rule{ggTotal, func(g []string) {
			closed = true
			d.ggTotal(g[0])
		}},
		rule{ggFinish, func([]string) { closed = true }},
		rule{ggAdvanced, func([]string) { closed = true }},
	)
	d.require(d.priced, "the buy-in")
	d.require(d.Place > 0 && closed, "your result")
	d.Entries += reentries
}

// ggTotal takes the last line's amount for the place's, if it is more. It then
// holds what earlier entries won.
func (d *draft) ggTotal(text string) {
	prize, tickets := d.Prize, d.Tickets
	d.Prize, d.Tickets = 0, 0
	d.ggPrize(text)
	if d.Prize+d.Tickets <= prize+tickets {
		d.Prize, d.Tickets = prize, tickets
	}
}

// ggPrize reads "$20", "$50 Entry", "$0 Entry$7.02", "T$5", or the chips taken to another day.
func (d *draft) ggPrize(text string) {
	ticket, cash, hasTicket := strings.Cut(text, " Entry")
	switch {
	case strings.HasSuffix(text, " chips"):
	case hasTicket:
		d.winTicket(ticket)
		if cash != "" {
			d.win(&d.Prize, strings.TrimLeft(cash, " +,"))
		}
	case strings.HasPrefix(text, "T$"): // dollars that only buy entries
		d.win(&d.Tickets, text[len("T"):])
	default:
		d.winPrize(text)
	}
}
