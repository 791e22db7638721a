package handfile

import (
	"math"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// An ohhHand is what matters of an Open Hand History object, whose keys can
// come in any order. A player's id stays text, and is empty where it is missing.
type ohhHand struct {
	ohhFields
	players []ohhPlayer
	rounds  []ohhRound
	actions []ohhAction // of all the rounds
	wins    []ohhWin    // of all the pots
}

type ohhFields struct {
	json      jsonCursor
	badAmount string // the first that could not be read

	site, network, number, start, game, limit, currency string
	hero, dealerSeat, tournament                        string
	hasTournamentInfo, postedBigBlind                   bool
	smallBlind, bigBlind, fees                          poker.Money
}

type ohhPlayer struct {
	id, seat, name  string
	stack, returned poker.Money
	sittingOut      bool
}

type ohhRound struct {
	street  string
	cards   poker.Cards
	actions int // where its actions end
}

type ohhAction struct {
	player, action string
	amount         poker.Money
	cards          poker.Cards
	allIn          bool
}

type ohhWin struct {
	player                   string
	won, cashOut, cashOutFee poker.Money
}

// decode reads the object that text starts with.
func (o *ohhHand) decode(text string) {
	*o = ohhHand{ohhFields{json: jsonCursor{text: text}}, o.players[:0], o.rounds[:0], o.actions[:0], o.wins[:0]}
	for key := range o.json.members() {
		if key != "ohh" {
			o.json.skip()
			continue
		}
		for key := range o.json.members() {
			o.field(key)
		}
	}
}

func (o *ohhHand) field(key string) {
	switch j := &o.json; key {
	case "site_name":
		o.site = j.scalar()
	case "network_name":
		o.network = j.scalar()
	case "game_number":
		o.number = j.scalar()
	case "start_date_utc":
		o.start = j.scalar()
	case "game_type":
		o.game = j.scalar()
	case "currency":
		o.currency = j.scalar()
	case "hero_player_id":
		o.hero = j.scalar()
	case "dealer_seat":
		o.dealerSeat = j.scalar()
	case "tournament":
		o.tournament = j.scalar()
	case "small_blind_amount":
		o.smallBlind = o.amount()
	case "big_blind_amount":
		o.bigBlind = o.amount()
	case "tournament_info":
		for range j.members() {
			o.hasTournamentInfo = true
			j.skip()
		}
	case "bet_limit":
		for key := range j.members() {
			if value := j.scalar(); key == "bet_type" {
				o.limit = value
			}
		}
	case "players":
		o.each((*ohhHand).player)
	case "rounds":
		o.each((*ohhHand).round)
	case "pots":
		o.each((*ohhHand).pot)
	default:
		j.skip()
	}
}

// each decodes every object in an array.
func (o *ohhHand) each(decode func(*ohhHand)) {
	for range o.json.elements() {
		if o.json.peek() == '{' {
			decode(o)
		} else {
			o.json.skip()
		}
	}
}

func (o *ohhHand) player() {
	p := ohhPlayer{stack: poker.UnknownStack}
	for key := range o.json.members() {
		switch value := o.json.scalar(); key {
		case "id":
			p.id = value
		case "seat":
			p.seat = value
		case "name":
			p.name = value
		case "is_sitting_out":
			p.sittingOut = value == "true"
		case "returned_amount":
			p.returned = o.money(value)
		case "starting_stack":
			if value != "" {
				p.stack = o.money(value)
			}
		}
	}
	o.players = append(o.players, p)
}

func (o *ohhHand) round() {
	var r ohhRound
	for key := range o.json.members() {
		switch key {
		case "street":
			r.street = o.json.scalar()
		case "cards":
			r.cards = o.cards()
		case "actions":
			o.each((*ohhHand).action)
		default:
			o.json.skip()
		}
	}
	r.actions = len(o.actions)
	o.rounds = append(o.rounds, r)
}

func (o *ohhHand) action() {
	var a ohhAction
	for key := range o.json.members() {
		if key == "cards" {
			a.cards = o.cards()
			continue
		}
		switch value := o.json.scalar(); key {
		case "player_id":
			a.player = value
		case "action":
			a.action = value
		case "amount":
			a.amount = o.money(value)
		case "is_allin":
			a.allIn = value == "true"
		}
	}
	o.actions = append(o.actions, a)
}

func (o *ohhHand) pot() {
	for key := range o.json.members() {
		switch key {
		case "rake", "jackpot":
			o.fees = min(o.fees+o.amount(), poker.MaxMoney)
		case "player_wins":
			o.each((*ohhHand).win)
		default:
			o.json.skip()
		}
	}
}

func (o *ohhHand) win() {
	var w ohhWin
	for key := range o.json.members() {
		switch value := o.json.scalar(); key {
		case "player_id":
			w.player = value
		case "win_amount":
			w.won = o.money(value)
		case "cashout_amount":
			w.cashOut = o.money(value)
		case "cashout_fee":
			w.cashOutFee = o.money(value)
		}
	}
	o.wins = append(o.wins, w)
}

// cards returns none if any is hidden.
func (o *ohhHand) cards() (cards poker.Cards) {
	known := true
	for range o.json.elements() {
		card, ok := poker.ParseCard(o.json.scalar())
		known = known && ok && cards.Add(card)
	}
	if !known {
		return poker.Cards{}
	}
	return cards
}

func (o *ohhHand) amount() poker.Money { return o.money(o.json.scalar()) }

// money also reads what floating point made of an amount: 0.30000000000000004.
func (o *ohhHand) money(s string) poker.Money {
	if amount, ok := wholeAmount(s); ok || s == "" {
		return amount
	}
	f, err := strconv.ParseFloat(s, 64)
	if amount := math.Round(f * float64(poker.Unit)); err == nil && amount >= 0 && amount <= float64(poker.MaxMoney) {
		return poker.Money(amount)
	}
	if o.badAmount == "" {
		o.badAmount = s
	}
	return 0
}
