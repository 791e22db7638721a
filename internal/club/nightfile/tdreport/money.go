package tdreport

import (
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/replay"
)

// MoneyInDoubt is the code of a note on amounts that cannot be shared out.
const MoneyInDoubt problem.Code = "money_in_doubt"

// money is the tables above the Action Summary. They give only totals.
type money struct {
	amounts                          notation.Amounts
	dollars                          bool
	buyIns, rebuys, addOns, bounties takings
}

// takings is a row such as "Rebuys: $150.00 (5)", with its rake.
type takings struct {
	total *float64
	count int
	rake  float64
}

func readMoney(lines []line) (m money) {
	rows := map[string]*takings{"Buy-ins:": &m.buyIns, "Rebuys:": &m.rebuys, "Add-ons:": &m.addOns, "Bought:": &m.bounties}
	for _, l := range lines {
		if rows[l.cells[0]] != nil && len(l.cells) > 1 {
			m.amounts.Learn(l.cells[1])
			m.dollars = m.dollars || strings.HasPrefix(l.cells[1], "$")
		}
	}
	for _, l := range lines {
		row := rows[l.cells[0]]
		if row == nil || len(l.cells) < 2 {
			continue
		}
		amount, _ := m.read(l.cells[1]) // checkCounts tells of a price that is not known
		if len(l.cells) > 2 {
			row.total = amount
			row.count, _ = strconv.Atoi(strings.Trim(l.cells[2], "()"))
		} else if amount != nil { // only the table of rake has no counts
			row.rake = *amount
		}
	}
	return m
}

func (m *money) read(text string) (*float64, *problem.Problem) {
	amount, p := m.amounts.Read(text, false)
	if p != nil {
		return nil, problem.New(p.Code, "the amount %s %s", problem.Excerpt(text), p.Message)
	}
	return &amount, nil
}

// each returns one payment, unless the total shows that they were not all equal.
func (t takings) each() replay.Payment {
	if t.total == nil || t.count <= 0 {
		return replay.Payment{}
	}
	price := night.Cents(*t.total / float64(t.count))
	if night.Cents(price*float64(t.count)) != night.Cents(*t.total) {
		return replay.Payment{}
	}
	return replay.Payment{Amount: &price, Rake: t.rake / float64(t.count)}
}

// checkCounts sets the tables against the actions.
func (m *money) checkCounts(n *night.Night) *problem.Problem {
	listed, unpriced := 0, false
	for _, r := range n.Results {
		listed, unpriced = listed+1+r.Rebuys+r.AddOns, unpriced || r.Spent == nil
	}
	switch counted := m.buyIns.count + m.rebuys.count + m.addOns.count; {
	case unpriced:
		return problem.New(MoneyInDoubt,
			"the report's totals do not show what each player paid, so some spends are left out; the .tdt save has them")
	case counted != listed:
		return problem.New(MoneyInDoubt,
			"the report's totals count %d buy-ins, rebuys and add-ons, but its Action Summary lists %d, which are used", counted, listed)
	}
	return nil
}

// payPrizes gives the night its winnings. What a player "received" includes
// bounties, which are taken out if that leaves the pot.
func (r *report) payPrizes() (note *problem.Problem) {
	prizes := r.receipts
	if r.money.bounties.count > 0 {
		if without := r.withoutBounties(); without != nil {
			prizes = without
		} else {
			note = problem.New(MoneyInDoubt,
				"the winnings include bounties, as the report does not show who won those; the .tdt save has them apart")
		}
	}
	if len(prizes) == 0 {
		return note
	}
	for i := range r.night.Results {
		result := &r.night.Results[i]
		result.Winnings = new(prizes[night.NameKey(result.Name)])
	}
	return note
}

// withoutBounties knows two rules: a bounty on each player, or on each entry.
func (r *report) withoutBounties() map[string]float64 {
	bounty := r.money.bounties.each().Amount
	if bounty == nil || r.night.PrizePool == nil {
		return nil
	}
	prizes := maps.Clone(r.receipts)
	held := make(map[string]int)
	for _, result := range r.night.Results {
		held[night.NameKey(result.Name)] = 1
		if r.money.bounties.count > len(r.night.Results) {
			held[night.NameKey(result.Name)] += result.Rebuys
		}
	}
	for _, b := range r.busts {
		if key := night.NameKey(b.name); held[key] > 0 && len(b.by) > 0 {
			held[key]--
			for _, hitman := range b.by {
				prizes[night.NameKey(hitman)] -= *bounty / float64(len(b.by))
			}
		}
	}
	total := 0.0
	for key, kept := range held {
		prizes[key] = night.Cents(prizes[key] - *bounty*float64(kept))
		if prizes[key] < 0 {
			return nil
		}
		total += prizes[key]
	}
	if math.Abs(total-*r.night.PrizePool) >= *bounty/2 {
		return nil
	}
	return prizes
}
