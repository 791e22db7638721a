package handfile

import (
	"cmp"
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
	bets   [poker.MaxSeats]string // each player's total
	pocket seatSet                // those with a pocket, shown or not
	closed bool                   // the last round has its closing tag

	heroListed bool // among the players
}

// read translates the game that text starts with, and returns its length.
//
//	<game gamecode="1001">
//	 <general><startdate>…</startdate><players><player seat="1" name="Ann" chips="€10" …/></players></general>
//	 <round no="0"><action no="1" player="Ann" type="1" sum="€0.05"/>…</round>
//	 <round no="1"><cards type="Pocket" player="Ann">S10 CA</cards>…</round>
//	</game>
func (r *ipokerReader) read(d *draft, text, hero string) (int, *problem.Problem) {
	r.ipokerGame, r.moves = ipokerGame{draft: d}, r.moves[:0]
	p := r.apply(d)
	var last xmlTag
	for tag := range xmlTags(text) {
		if tag.broken && !r.closed {
			line, _, _ := strings.Cut(text[tag.end-len(tag.source):], "\n")
			return 0, cmp.Or(p, malformed("hand's XML", line))
		}
		if tag.broken {
			break
		}
		p, last = cmp.Or(p, r.element(&tag)), tag
		// The client closes its last game only when the table closes, so another file may follow.
		strayText := tag.content() != "" && (tag.name == "round" || strings.HasPrefix(tag.name, "/"))
		if tag.name == "/game" || tag.name == "/session" || strayText {
			break
		}
	}
	whole := last.name == "/game"
	if p != nil && (whole || p.Code != problem.Malformed) {
		return last.end, p
	}
	if !whole && (p != nil || !r.closed) {
		return 0, truncated()
	}
	d.Hero = d.seatNamed(r.hero)
	if d.Hero == poker.NoSeat {
		d.Hero = d.seatCalled(hero)
	}
	p = r.complete(whole)
	if p == nil && r.hero == "" && len(d.Seats) > 0 {
		p = d.heroByName(hero, noHeroMarked)
	}
	return last.end, p
}

func (r *ipokerReader) element(tag *xmlTag) *problem.Problem {
	switch tag.name {
	case "action":
		return r.action(tag)
	case "player":
		return r.player(tag)
	case "cards":
		return r.cards(tag)
	case "round":
		number, _, _ := cutNumber(tag.attr("no"))
		r.street, r.closed = poker.Street(min(max(number-1, 0), int(poker.River))), false
	case "/round":
		r.closed = true
	case "game":
		r.ID = tag.attr("gamecode")
	case "startdate":
		wall, ok := ipokerTime(tag.content())
		if !ok {
			return malformed("hand's date", tag.content())
		}
		r.Time = r.clock.at(wall, "")
	case "smallblind":
		r.SmallBlind, _ = localAmount(tag.content())
	case "bigblind":
		r.BigBlind, _ = localAmount(tag.content())
	}
	return nil
}

func (r *ipokerReader) player(tag *xmlTag) *problem.Problem {
	name := tag.attr("name")
	number, _, numberOK := cutNumber(tag.attr("seat"))
	if tag.attr("dealer") == "1" {
		r.Button = number
	}
	if name == "" {
		return nil // an empty seat
	}
	r.heroListed = r.heroListed || name == r.hero
	if tag.attr("cashout") == "1" && name == r.hero {
		return problem.New(UnknownLine, "You cashed out of this hand, and iPoker's cash-outs are not read.")
	}
	stack, stackOK := localAmount(tag.attr("chips"))
	won, wonOK := localAmount(cmp.Or(tag.attr("win"), "0"))
	if !numberOK || !stackOK || !wonOK || !r.addSeat(number, name, stack) {
		return malformed("player", tag.attrText())
	}
	r.Seats[len(r.Seats)-1].Won, r.bets[len(r.Seats)-1] = won, tag.attr("bet")
	return nil
}

func (r *ipokerReader) cards(tag *xmlTag) *problem.Problem {
	kind, text := tag.attr("type"), tag.content()
	cards, ok := ipokerCards(text)
	if kind == "Pocket" {
		if seat := r.seatNamed(tag.attr("player")); seat != poker.NoSeat {
			r.pocket.add(seat)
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

// complete turns what was read into a hand. whole says that its closing tag was there.
func (r *ipokerReader) complete(whole bool) *problem.Problem {
	if r.Time.IsZero() {
		return problem.New(problem.Truncated,
			"This is the stub that iPoker writes as a hand starts, with only its blinds. The whole hand is in another file, often named with _1 at the end.")
	}
	r.Uncalled, r.FeesUnknown = r.uncalled(r.Time), true
	// Older files group a round's actions by player.
	slices.SortStableFunc(r.moves, func(a, b ipokerMove) int { return cmp.Compare(a.number, b.number) })
	r.play()
	if !whole && !r.playedOut() {
		return truncated()
	}
	return r.checkBets()
}
