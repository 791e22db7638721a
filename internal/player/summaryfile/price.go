package summaryfile

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A price is an amount as it is written: "$1,250.5", "0,09 €", "USD 875.00", "250 SC".
type price struct {
	amount     poker.Money
	sign, code string // either may be empty
}

// No price has three decimals, so a mark before three digits separates thousands.
const (
	currencySign = `((?:A|CA?|R)?\p{Sc})?`
	currencyCode = `([A-Z]{3,4}|SC)`
	figure       = `([1-9]\d{0,2}(?:[,. '\x{202f}]\d{3}){1,3}|\d{1,11})(?:[.,](\d\d?))?`
)

var pricePattern = newPattern(`^(?:` + currencyCode + ` )?` + currencySign + ` ?` +
	figure + ` ?` + currencySign + `(?: ?` + currencyCode + `)?$`)

// maxPrice is low enough for 999 entries and as many rebuys to fit a sum.
const maxPrice = poker.MaxMoney / 10

func parsePrice(text string) (price, bool) {
	groups := pricePattern().FindStringSubmatch(strings.TrimSpace(text))
	if groups == nil {
		return price{}, false
	}
	cents, _ := strconv.ParseInt(onlyDigits(groups[3])+(groups[4] + "00")[:2], 10, 64)
	p := price{amount: poker.Money(cents) * poker.Unit / 100, sign: cmp.Or(groups[2], groups[5]), code: cmp.Or(groups[1], groups[6])}
	return p, p.amount <= maxPrice && (p.sign == "" || p.currency() != poker.Currency{})
}

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

func (p price) currency() poker.Currency {
	bySign, _ := poker.SymbolAt(p.sign)
	return poker.NewCurrency(cmp.Or(p.code, bySign))
}

// parseParts adds up a price such as "$9/$1 USD" or "4€ + 4€ + 1€", and returns its parts too.
func parseParts(text string) (sum price, parts []poker.Money, ok bool) {
	const mostParts = 4
	for part := range strings.SplitSeq(strings.ReplaceAll(text, "/", "+"), "+") {
		p, ok := parsePrice(part)
		if !ok || len(parts) == mostParts || p.sign != "" && sum.sign != "" && p.sign != sum.sign {
			return price{}, nil, false
		}
		sum = price{amount: sum.amount + p.amount, sign: cmp.Or(sum.sign, p.sign), code: cmp.Or(sum.code, p.code)}
		parts = append(parts, p.amount)
	}
	return sum, parts, sum.amount <= maxPrice
}

// buyIn reads the price of an entry, and returns its parts. A word in its place
// means "free" in some language, or a ticket that cannot be bought.
func (d *draft) buyIn(text string) []poker.Money {
	if d.priced {
		d.fail(d.at, problem.New(problem.Malformed, "This is a second buy-in in one summary. The first line of the next may be missing."))
	}
	d.priced = true
	if text != "" && onlyDigits(text) == "" {
		return nil
	}
	p, parts, ok := parseParts(text)
	if !ok {
		d.malformed("buy-in")
	}
	d.BuyIn = p.amount
	d.takeCurrency(p)
	return parts
}

// takeCurrency lets the first price that can tell decide the currency. A bare
// number is play money.
func (d *draft) takeCurrency(p price) {
	if d.Currency == (poker.Currency{}) && !d.Play {
		d.Currency, d.buyInSign = p.currency(), p.sign
		d.Play = d.Currency == poker.Currency{} && p.amount > 0
	}
}

// pool reads the prize pool, which names a freeroll's currency. It may be no amount at all.
func (d *draft) pool(text string) poker.Money {
	p, ok := parsePrice(text)
	if !ok {
		return 0
	}
	amount, _ := d.value(p)
	return amount
}

// value returns a price if it is in the tournament's currency.
func (d *draft) value(p price) (poker.Money, bool) {
	d.takeCurrency(p)
	if p.amount == 0 || p.currency() == d.Currency || p.code == "" && (p.sign == "" || p.sign == d.buyInSign) {
		return p.amount, true
	}
	return 0, false
}

// cost reads something paid beside the buy-in.
func (d *draft) cost(text string) poker.Money {
	p, _, parsed := parseParts(text)
	amount, sameCurrency := d.value(p)
	if !parsed || !sameCurrency {
		d.malformed("cost")
	}
	return amount
}

// payRebuys charges for the rebuys and add-ons that have been counted.
func (d *draft) payRebuys(rebuy, addOn poker.Money) {
	lacksPrice := d.Rebuys > 0 && rebuy == 0 || d.AddOns > 0 && addOn == 0
	d.require(!lacksPrice || d.BuyIn == 0, "the price of your rebuys or add-ons")
	d.Extra = poker.Money(d.Rebuys)*rebuy + poker.Money(d.AddOns)*addOn
}

// winPrize reads a prize in money, in tickets or in kind.
func (d *draft) winPrize(text string) {
	switch {
	case strings.Contains(strings.ToLower(text), "ticket"):
		d.winTicket(text)
	case onlyDigits(text) == "" && strings.ContainsFunc(text, unicode.IsLower):
		d.OtherPrize = kept(text)
	default:
		d.win(&d.Prize, text)
	}
}

// win adds an amount to one kind of winnings, unless it is in another currency.
func (d *draft) win(kind *poker.Money, text string) {
	p, ok := parsePrice(text)
	amount, sameCurrency := d.value(p)
	switch {
	case !ok || *kind+amount > maxPrice:
		d.malformed("prize")
	case !sameCurrency:
		d.OtherPrize = kept(text)
	default:
		*kind += amount
	}
}

var priceInText = newPattern(`\p{Sc}\d(?:[\d,.]*\d)?|\d(?:[\d,.]*\d)? ?\p{Sc}`)

// winTicket takes a ticket at the price in its name. With none, or several, it has no known value.
func (d *draft) winTicket(name string) {
	prices := priceInText().FindAllStringIndex(name, 2)
	if len(prices) != 1 || scaled().MatchString(name[prices[0][1]:]) {
		d.OtherPrize = kept(name)
		return
	}
	d.win(&d.Tickets, name[prices[0][0]:prices[0][1]])
}

// scaled matches what follows the figure of a prize pool, as in "$50K" or "$500 Gtd".
var scaled = newPattern(`^(?i:[km]\b| ?gtd| guaranteed| freeroll| added)`)
