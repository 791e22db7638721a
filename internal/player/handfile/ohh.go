package handfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// The standard's words for each poker.Kind, and for a big blind after the first.
var ohhKinds = [...]string{"Post Ante", "Post Dead", "Post SB", "Post BB", "Straddle", "Fold", "Check", "Call", "Bet", "Raise"}

const (
	ohhExtraBlind = "Post Extra Blind"
	ohhAddToPot   = "Add to Pot"

	ohhPlayMoney = "PLAY" // the standard has none
)

// ohhSites gives the name that is written for each poker.Site, and the words by
// which its network or skins are known when reading.
var ohhSites = [...]struct {
	name  string
	words []string
}{
	poker.OtherSite:  {"Other", nil},
	poker.GGPoker:    {"GGPoker", []string{"ggpoker", "ggnetwork", "natural8"}},
	poker.PokerStars: {"PokerStars", []string{"pokerstars"}},
	poker.WPN:        {"Winning Poker Network", []string{"winningpoker", "wpn", "acr", "americascardroom", "blackchip"}},
	poker.Winamax:    {"Winamax", []string{"winamax"}},
	poker.Poker888:   {"888poker", []string{"888", "pacific"}},
	poker.PartyPoker: {"partypoker", []string{"party"}},
	poker.IPoker:     {"iPoker", []string{"ipoker"}},
	poker.Ignition:   {"Ignition", []string{"ignition", "bovada", "bodog", "paiwangluo"}},
	poker.CoinPoker:  {"CoinPoker", []string{"coinpoker"}},
	poker.PokerNow:   {"PokerNow", []string{"pokernow"}},
}

func ohhSite(name string) poker.Site {
	name = strings.ReplaceAll(strings.ToLower(name), " ", "")
	for site := range ohhSites {
		if startsWithAny(name, ohhSites[site].words) {
			return poker.Site(site)
		}
	}
	return poker.OtherSite
}

// read translates the Open Hand History object that text starts with, and
// returns its length. The standard is at https://hh-specs.handhistory.org.
func (o *ohhHand) read(d *draft, text, hero string) (int, *problem.Problem) {
	switch o.decode(text); {
	case o.json.failed && o.json.cutOff():
		return 0, truncated()
	case o.json.failed:
		line, _, _ := strings.Cut(skipSpace(o.json.rest()), "\n")
		return 0, malformed("hand's JSON", line)
	}
	used := o.json.at
	if p := o.header(d); p != nil {
		return used, p
	}
	if p := o.seat(d, hero); p != nil {
		return used, p
	}
	if p := o.play(d); p != nil {
		return used, p
	}
	return used, o.award(d)
}

func (o *ohhHand) header(d *draft) *problem.Problem {
	if p := d.setGame(o.game); p != nil {
		return p
	}
	switch o.limit {
	case "PL", "Pot Limit":
		d.Game.Limit = poker.PotLimit
	case "FL", "Limit":
		d.Game.Limit = poker.FixedLimit
	}
	if o.badAmount != "" {
		return malformed("amount", o.badAmount)
	}
	var ok bool
	if d.Time, ok = d.isoTime(o.start); !ok {
		return malformed("hand's date", o.start)
	}
	if d.Site = ohhSite(o.network); d.Site == poker.OtherSite {
		d.Site = ohhSite(o.site)
	}
	// Unknown sites share one series of ids, and home games start theirs again and again.
	if d.ID = o.number; d.ID != "" && (d.Site == poker.OtherSite || d.Site == poker.PokerNow) {
		d.ID = timedID(d.ID, d.Time)
	}
	d.Tournament = o.tournament == "true" || o.tournament == "" && o.hasTournamentInfo
	switch code := strings.ToUpper(o.currency); {
	case strings.HasPrefix(code, ohhPlayMoney) || code == "PM":
		d.PlayMoney = true
	case !d.Tournament:
		d.Currency = currencyCalled(code)
	}
	d.SmallBlind, d.BigBlind, d.Fees = o.smallBlind, o.bigBlind, o.fees
	d.Button, _, _ = cutNumber(o.dealerSeat)
	return nil
}

func (o *ohhHand) seat(d *draft, hero string) *problem.Problem {
	for i, p := range o.players {
		number, _, ok := cutNumber(p.seat)
		if !ok || o.seatOf(p.id) != i || !d.addSeat(number, cmp.Or(p.name, p.id), p.stack) {
			return malformed("player", p.name)
		}
		d.Seats[i].Away, d.Seats[i].Returned = p.sittingOut, p.returned
	}
	if d.Hero = o.seatOf(o.hero); d.Hero == poker.NoSeat {
		d.Hero = d.seatCalled(hero)
	}
	return nil
}

func (o *ohhHand) seatOf(id string) int {
	for i := range o.players {
		if o.players[i].id == id && id != "" {
			return i
		}
	}
	return poker.NoSeat
}

func (o *ohhHand) play(d *draft) *problem.Problem {
	next := 0
	for _, round := range o.rounds {
		if street, isBoard := boardStreet(round.street); isBoard {
			if round.cards.Len() > 0 && !d.dealBoard(street, round.cards) {
				return malformed("board", round.cards.String())
			}
			d.street = max(d.street, street)
		}
		for ; next < round.actions; next++ {
			if p := o.act(d, &o.actions[next]); p != nil {
				return p
			}
		}
	}
	return nil
}

func (o *ohhHand) act(d *draft, a *ohhAction) *problem.Problem {
	seat := o.seatOf(a.player)
	kind := slices.Index(ohhKinds[:], a.action)
	if kind < 0 {
		kind = slices.IndexFunc(ohhKinds[:], func(words string) bool { return strings.EqualFold(words, trim(a.action)) })
	}
	switch {
	case kind >= 0:
	case a.action == ohhExtraBlind:
		kind = int(poker.BigBlind)
	case a.action == ohhAddToPot && seat == poker.NoSeat:
		d.HouseMoney = min(d.HouseMoney+a.amount, poker.MaxMoney)
		return nil
	case a.action == ohhAddToPot:
		kind = int(poker.DeadBlind)
	case a.amount == 0 || a.action == "Added Chips" || a.action == "Sits Down" || a.action == "Stands Up" || a.action == "Payout":
		if seat != poker.NoSeat && a.cards.Len() >= d.Game.Variant.HoleCards() {
			d.show(seat, a.cards)
		}
		return nil
	default:
		return problem.New(UnknownLine, "The action %s moves money, and is not understood.", problem.Excerpt(a.action))
	}
	if seat == poker.NoSeat {
		return malformed("player of an action", a.player)
	}
	// The first big blind fixes the positions, so no newcomer's post may come before it.
	at := len(d.Actions)
	if kind == int(poker.BigBlind) && a.action != ohhExtraBlind && !o.postedBigBlind {
		o.postedBigBlind = true
		if extra := slices.IndexFunc(d.Actions, func(a poker.Action) bool { return a.Kind == poker.BigBlind }); extra >= 0 {
			at = extra
		}
	}
	d.Actions = slices.Insert(d.Actions, at,
		poker.Action{Seat: uint8(seat), Street: d.street, Kind: poker.Kind(kind), Amount: a.amount, AllIn: a.allIn})
	return nil
}

// award reads the pots. A player who cashed out gets that, less its fee, in
// place of what the cards won.
func (o *ohhHand) award(d *draft) *problem.Problem {
	if len(o.wins) > maxOHHWins {
		return problem.New(problem.Malformed, "The hand lists more than %d winnings.", maxOHHWins)
	}
	for _, w := range o.wins {
		seat := o.seatOf(w.player)
		if seat == poker.NoSeat {
			return malformed("winner of a pot", w.player)
		}
		if s := &d.Seats[seat]; w.cashOut == 0 && w.cashOutFee == 0 {
			s.Won += w.won
		} else {
			s.Withheld += w.won
			s.CashOut += w.cashOut - w.cashOutFee
		}
	}
	return nil
}

// maxOHHWins is beyond any real hand, and keeps the sums from overflowing.
const maxOHHWins = 200
