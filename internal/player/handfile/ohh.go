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
	poker.WePlay:     {"WePlay", []string{"weplay"}},
	poker.BetRivers:  {"BetRivers", []string{"betrivers"}},
	poker.PokerBros:  {"PokerBros", []string{"pokerbros"}},
	poker.NineStacks: {"9stacks", []string{"9stacks"}},
	poker.Betclic:    {"Betclic", []string{"betclic"}},
	poker.Unibet:     {"Unibet", []string{"unibet"}},
}

func siteCalled(name string) poker.Site {
	name = strings.ReplaceAll(strings.ToLower(name), " ", "")
	for site := range ohhSites {
		if startsWithAny(name, ohhSites[site].words) {
			return poker.Site(site)
		}
	}
	return poker.OtherSite
}

// readOHH translates the Open Hand History object that text starts with, and
// returns its length. The standard is at https://hh-specs.handhistory.org.
func readOHH(d *draft, text, hero string) (int, *problem.Problem) {
	var o ohhHand
	used, p := o.decode(text)
	if p != nil {
		return used, p
	}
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
	if p := d.setGame(string(o.Game)); p != nil {
		return p
	}
	switch o.Limit.Type {
	case "PL", "Pot Limit":
		d.Game.Limit = poker.PotLimit
	case "FL", "Limit":
		d.Game.Limit = poker.FixedLimit
	}
	start, ok := d.isoTime(string(o.Start))
	if !ok {
		return malformed("hand's date", string(o.Start))
	}
	d.Time, d.ID = start, string(o.Number)
	d.Site = cmp.Or(siteCalled(string(o.Network)), siteCalled(string(o.Site)))
	// Unknown sites share one series of ids, and home games start theirs again and again.
	if d.ID != "" && (d.Site == poker.OtherSite || d.Site == poker.PokerNow) {
		d.ID = timedID(d.ID, d.Time)
	}
	d.Tournament = o.Tournament == "true" || o.Tournament == "" && len(o.TournamentInfo) > 0
	if d.Tournament {
		d.TournamentNumber = leadingNumber(strings.Trim(string(o.TournamentInfo["tournament_number"]), `"`))
	}
	switch code := strings.ToUpper(string(o.Currency)); {
	case strings.HasPrefix(code, ohhPlayMoney) || code == "PM":
		d.PlayMoney = true
	case !d.Tournament:
		d.Currency = currencyCalled(code)
	}
	d.SmallBlind, d.BigBlind = o.SmallBlind.Money, o.BigBlind.Money
	d.Button, _, _ = cutNumber(string(o.DealerSeat))
	return nil
}

func (o *ohhHand) seat(d *draft, hero string) *problem.Problem {
	for i, p := range o.Players {
		if !p.Stack.given {
			p.Stack.Money = poker.UnknownStack
		}
		number, _, ok := cutNumber(string(p.Seat))
		if !ok || o.seatOf(p.ID) != i || !d.addSeat(number, string(cmp.Or(p.Name, p.ID)), p.Stack.Money) {
			return malformed("player", string(p.Name))
		}
		d.Seats[i].Away, d.Seats[i].Returned = p.SittingOut == "true", p.Returned.Money
	}
	d.Hero = o.seatOf(o.Hero)
	if d.Hero == poker.NoSeat {
		d.Hero = d.seatCalled(hero)
	}
	if d.Hero == poker.NoSeat && o.Hero == "" && len(d.Seats) > 0 {
		return d.heroByName(hero, noHeroMarked)
	}
	return nil
}

func (o *ohhHand) seatOf(id scalar) int {
	return slices.IndexFunc(o.Players, func(p ohhPlayer) bool { return p.ID == id && id != "" })
}

func (o *ohhHand) play(d *draft) *problem.Problem {
	for _, round := range o.Rounds {
		if street, isBoard := boardStreet(round.Street); isBoard {
			if cards := round.Cards.known(); cards.Len() > 0 && !d.dealBoard(street, cards) {
				return malformed("board", cards.String())
			}
			d.street = max(d.street, street)
		}
		for _, a := range round.Actions {
			if p := o.act(d, &a); p != nil {
				return p
			}
		}
	}
	return nil
}

func (o *ohhHand) act(d *draft, a *ohhAction) *problem.Problem {
	seat := o.seatOf(a.Player)
	kind := slices.IndexFunc(ohhKinds[:], func(words string) bool { return strings.EqualFold(words, trim(a.Action)) })
	switch {
	case kind >= 0:
	case a.Action == ohhExtraBlind:
		kind = int(poker.BigBlind)
	case a.Action == ohhAddToPot && seat == poker.NoSeat:
		d.HouseMoney = min(d.HouseMoney+a.Amount.Money, poker.MaxMoney)
		return nil
	case a.Action == ohhAddToPot:
		kind = int(poker.DeadBlind)
	case a.Amount.Money == 0 || a.Action == "Added Chips" || a.Action == "Sits Down" || a.Action == "Stands Up" || a.Action == "Payout":
		if cards := a.Cards.known(); seat != poker.NoSeat && cards.Len() >= d.Game.Variant.HoleCards() {
			d.show(seat, cards)
		}
		return nil
	default:
		return problem.New(UnknownLine, "The action %s moves money, and is not understood.", problem.Excerpt(a.Action))
	}
	if seat == poker.NoSeat {
		return malformed("player of an action", string(a.Player))
	}
	// The first big blind fixes the positions, so no newcomer's post may come before it.
	at := len(d.Actions)
	if kind == int(poker.BigBlind) && a.Action != ohhExtraBlind && !o.postedBigBlind {
		o.postedBigBlind = true
		if extra := slices.IndexFunc(d.Actions, func(a poker.Action) bool { return a.Kind == poker.BigBlind }); extra >= 0 {
			at = extra
		}
	}
	d.Actions = slices.Insert(d.Actions, at,
		poker.Action{Seat: uint8(seat), Street: d.street, Kind: poker.Kind(kind), Amount: a.Amount.Money, AllIn: a.AllIn == "true"})
	return nil
}

// award reads the pots. A player who cashed out gets that, less its fee, in
// place of what the cards won.
func (o *ohhHand) award(d *draft) *problem.Problem {
	var wins []ohhWin
	for _, pot := range o.Pots {
		d.Fees = min(d.Fees+pot.Rake.Money+pot.Jackpot.Money, poker.MaxMoney)
		wins = append(wins, pot.Wins...)
	}
	if len(wins) > maxOHHWins {
		return problem.New(problem.Malformed, "The hand lists more than %d winnings.", maxOHHWins)
	}
	for _, w := range wins {
		seat := o.seatOf(w.Player)
		if seat == poker.NoSeat {
			return malformed("winner of a pot", string(w.Player))
		}
		if s := &d.Seats[seat]; w.CashOut.Money == 0 && w.CashOutFee.Money == 0 {
			s.Won += w.Won.Money
		} else {
			s.Withheld += w.Won.Money
			s.CashOut += w.CashOut.Money - w.CashOutFee.Money
		}
	}
	return nil
}

// maxOHHWins is beyond any real hand, and keeps the sums from overflowing.
const maxOHHWins = 200
