package handfile

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// An ipokerReader reads the <game> elements of one session after another.
type ipokerReader struct {
	ipokerSession
	ipokerGame
	moves []ipokerMove
}

// An ipokerGame is the state of one hand's reading.
type ipokerGame struct {
	*draft
	xml    xmlScanner
	bets   [poker.MaxSeats]string // each player's total
	dealt  uint16                 // seats with pocket cards, one bit each
	closed bool                   // the last round has its closing tag
}

// read translates the game that text starts with, and returns its length.
//
//	<game gamecode="1001">
//	 <general><startdate>…</startdate><players><player seat="1" name="Ann" chips="€10" …/></players></general>
//	 <round no="0"><action no="1" player="Ann" type="1" sum="€0.05"/>…</round>
//	 <round no="1"><cards type="Pocket" player="Ann">S10 CA</cards>…</round>
//	</game>
func (r *ipokerReader) read(d *draft, text, hero string) (int, *problem.Problem) {
	r.ipokerGame, r.moves = ipokerGame{draft: d, xml: xmlScanner{rest: text}}, r.moves[:0]
	p := r.apply(d)
	used := 0
	// The client closes its last game only when the table closes.
	for r.xml.name != "/game" && r.xml.name != "/session" {
		if between, ok := r.xml.next(); !ok || skipSpace(between) != "" {
			break
		}
		if fault := r.element(); p == nil {
			p = fault
		}
		used = len(text) - len(r.xml.rest)
	}
	if p != nil && (r.xml.name == "/game" || p.Code != problem.Malformed) {
		return used, p
	}
	if r.xml.name != "/game" && (p != nil || !r.closed) {
		return 0, truncated()
	}
	if d.Hero = d.seatNamed(r.hero); d.Hero == poker.NoSeat {
		d.Hero = d.seatCalled(hero)
	}
	return used, r.complete()
}

func (r *ipokerReader) element() *problem.Problem {
	x := &r.xml
	switch x.name {
	case "action":
		return r.action()
	case "player":
		return r.player()
	case "cards":
		return r.cards()
	case "round":
		number, _, _ := cutNumber(x.attrNamed("no"))
		r.street, r.closed = poker.Street(min(max(number-1, 0), int(poker.River))), strings.HasSuffix(x.attrs, "/")
	case "/round":
		r.closed = true
	case "game":
		r.ID = x.attrNamed("gamecode")
	case "startdate":
		date := x.content()
		wall, ok := ipokerTime(date)
		if !ok {
			return malformed("hand's date", date)
		}
		r.Time = r.clock.at(wall, "")
	case "smallblind":
		r.SmallBlind, _ = localAmount(x.content())
	case "bigblind":
		r.BigBlind, _ = localAmount(x.content())
	default:
		if x.name != "" && x.name[0] != '/' {
			x.content()
		}
	}
	return nil
}

func (r *ipokerReader) player() *problem.Problem {
	tag := r.xml.attrs
	var name, seat, chips, bet string
	win, dealer, cashedOut := "0", false, false
	for key, value := r.xml.attr(); key != ""; key, value = r.xml.attr() {
		switch key {
		case "name":
			name = html.UnescapeString(value)
		case "seat":
			seat = value
		case "chips":
			chips = value
		case "win":
			win = value
		case "bet":
			bet = value
		case "dealer":
			dealer = value == "1"
		case "cashout":
			cashedOut = value == "1"
		}
	}
	number, _, numberOK := cutNumber(seat)
	if dealer {
		r.Button = number
	}
	if name == "" {
		return nil // an empty seat
	}
	if cashedOut && name == r.hero {
		return problem.New(UnknownLine, "You cashed out of this hand, and iPoker's cash-outs are not read.")
	}
	stack, stackOK := localAmount(chips)
	won, wonOK := localAmount(win)
	if !numberOK || !stackOK || !wonOK || !r.addSeat(number, name, stack) {
		return malformed("player", trim(tag))
	}
	r.Seats[len(r.Seats)-1].Won, r.bets[len(r.Seats)-1] = won, bet
	return nil
}

func (r *ipokerReader) cards() *problem.Problem {
	var kind, player string
	for key, value := r.xml.attr(); key != ""; key, value = r.xml.attr() {
		switch key {
		case "type":
			kind = value
		case "player":
			player = value
		}
	}
	text := r.xml.content()
	cards, ok := ipokerCards(text)
	if kind == "Pocket" {
		if seat := r.seatNamed(html.UnescapeString(player)); seat != poker.NoSeat {
			r.dealt |= 1 << seat
			r.show(seat, cards)
		}
		return nil
	}
	if street, isBoard := boardStreet(kind); isBoard && (!ok || !r.dealBoard(street, cards)) {
		return malformed("board", text)
	}
	return nil
}

// ipokerCards reads cards with the suit first, as in "S10 CA". Hidden ones are "X".
func ipokerCards(s string) (cards poker.Cards, ok bool) {
	for word := range strings.FieldsSeq(s) {
		rank := word[len(word)-1]
		if word[1:] == "10" {
			rank = 'T'
		} else if len(word) != 2 {
			return poker.Cards{}, false
		}
		if card, ok := poker.ParseCard(string([]byte{rank, word[0]})); !ok || !cards.Add(card) {
			return poker.Cards{}, false
		}
	}
	return cards, true
}

// complete turns what was read into a hand.
func (r *ipokerReader) complete() *problem.Problem {
	if r.Time.IsZero() {
		return problem.New(problem.Truncated,
			"This is the stub that iPoker writes as a hand starts, with only its blinds. The whole hand is in another file, often named with _1 at the end.")
	}
	r.Uncalled, r.FeesUnknown = r.uncalled(r.Time), true
	// Older files group a round's actions by player.
	slices.SortStableFunc(r.moves, func(a, b ipokerMove) int { return cmp.Compare(a.number, b.number) })
	if r.play(); r.xml.name != "/game" && !r.playedOut() {
		return truncated()
	}
	return r.checkBets()
}
