package handfile

import (
	"iter"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// read is translate, and then finds what rests on the whole log.
func (l *pokerNowLog) read(rows []logRow, hero string) (int, *problem.Problem) {
	yours, at, p := l.translate(rows)
	if p != nil {
		return at, p
	}
	l.setBlinds()
	p = l.findHero(hero, yours.Len() > 0)
	if p == nil && l.Hero != poker.NoSeat {
		l.show(l.Hero, yours)
	}
	return 0, p
}

// translate reads one hand of a PokerNow log, with the rows up to the next:
// cards are shown and bounties paid after a hand's end. With a problem, it
// returns the index of the row at fault.
//
//	-- starting hand #7 (id: k3x9)  (No Limit Texas Hold'em) (dealer: "Ann @ a1") --
//	Player stacks: #1 "Ann @ a1" (1000) | #4 "Bo @ b2" (850)
//	"Ann @ a1" raises to 60
func (l *pokerNowLog) translate(rows []logRow) (yours poker.Cards, at int, p *problem.Problem) {
	dealer, p := l.header(&rows[0])
	if p != nil {
		return yours, 0, p
	}
	l.ids = l.ids[:0]
	for i := 1; i < len(rows); i++ {
		text, dealt := strings.CutPrefix(rows[i].entry, yourHand)
		if !dealt {
			p = l.row(rows[i].entry)
		} else if cards, ok := pokerNowCards(text); ok {
			yours = cards
		} else {
			p = unreadableCards(text)
		}
		if p != nil {
			return yours, i, p
		}
	}
	if seat := l.seatOf(dealer); seat != poker.NoSeat {
		l.Button = l.Seats[seat].Number
	}
	return yours, 0, nil
}

// header returns the dealer's id, unless the button is dead.
func (l *pokerNowLog) header(row *logRow) (dealer string, p *problem.Problem) {
	l.Time, p = l.timeOf(row)
	if p != nil {
		return "", p
	}
	number, rest, _ := cutNumber(row.entry[len(handStarts):])
	l.Site, l.ID, l.Tournament = poker.PokerNow, timedID(strconv.Itoa(number), l.Time), l.tournament
	rest = trim(rest)
	if strings.HasPrefix(rest, "(id:") {
		_, rest, _ = strings.Cut(rest, ")")
	}
	game, button, _ := strings.Cut(rest, "(dea") // "(dealer: …)" or "(dead button)"
	dealer, _ = cutLogPlayer(button)
	game = strings.Trim(game, " ()-")
	if game == "" {
		return dealer, nil // from before the site had anything but hold'em
	}
	return dealer, l.setGame(game)
}

// cutLogPlayer returns the id in the last `"name @ id"` of s, and what follows it.
// Names can hold anything and can change, so players are known by id.
func cutLogPlayer(s string) (id, rest string) {
	at := strings.LastIndexByte(s, '@')
	if at < 1 || !strings.HasPrefix(s[at-1:], idMark) {
		return "", s
	}
	end := indexFrom(s, at, '"')
	return s[at+2 : end], strings.TrimLeft(s[end:], `" `)
}

// tableNews start rows that move nothing into or out of the pot.
var tableNews = []string{
	handEnds, "The player ", "The admin ", "The game", "Game ", "WARNING: ", "Undealt cards", "* ", "Hand commitment", "Hand reveal",
}

func (l *pokerNowLog) row(entry string) *problem.Problem {
	if strings.HasPrefix(entry, `"`) {
		return l.playerRow(entry)
	}
	if stacks, ok := strings.CutPrefix(entry, playerStacks); ok {
		return l.seats(stacks)
	}
	if rest, ok := strings.CutPrefix(entry, "Uncalled bet of "); ok {
		amount, rest, ok := cutAmount(rest)
		id, _ := cutLogPlayer(rest)
		seat := l.seatOf(id)
		if !ok || seat == poker.NoSeat {
			return malformed("uncalled bet", entry)
		}
		l.Seats[seat].Returned += amount
		return nil
	}
	heading, cards, _ := strings.Cut(entry, ":")
	name, _, _ := strings.Cut(heading, " (") // "(second run)", "(second board)"
	if street, isBoard := boardStreet(name); isBoard {
		l.street = max(l.street, street)
		if board, ok := pokerNowCards(cards); !ok || !l.dealBoard(street, board) {
			return unreadableCards(cards)
		}
		return nil
	}
	if !startsWithAny(entry, tableNews) {
		l.passOver(entry, poker.NoSeat, entry)
	}
	return nil
}

func (l *pokerNowLog) seats(s string) *problem.Problem {
	for seat := range logSeats(s) {
		if !seat.ok || !l.addSeat(seat.number, seat.name, seat.stack) {
			return malformed("seat", seat.text)
		}
		l.ids = append(l.ids, seat.id)
	}
	return nil
}

type logSeat struct {
	text, name, id string // the name ends in the id
	number         int
	stack          poker.Money
	ok             bool
}

// logSeats reads `#1 "Ann @ a1" (1000) | #4 "Bo @ b2" (850)`.
func logSeats(s string) iter.Seq[logSeat] {
	return func(yield func(logSeat) bool) {
		doubled := strings.Contains(s, `"" (`)
		for text := range strings.SplitSeq(strings.TrimPrefix(s, "#"), ") | #") {
			number, player, numberOK := cutNumber(text)
			id, rest := cutLogPlayer(player)
			stack, _, stackOK := cutAmount(strings.TrimPrefix(rest, "("))
			name := strings.TrimRight(player[:len(player)-len(rest)], `" `)
			name = strings.TrimPrefix(name, ` "`)
			if doubled {
				name = strings.ReplaceAll(strings.TrimPrefix(name, `"`), `""`, `"`)
			}
			if !yield(logSeat{text, name, id, number, stack, numberOK && stackOK && id != ""}) {
				return
			}
		}
	}
}

// setBlinds takes the stakes from the posts, unless those were short or missing.
func (l *pokerNowLog) setBlinds() {
	if amount, full := l.firstPost(poker.SmallBlind); full || amount > l.smallBlind {
		l.smallBlind = amount
	}
	if amount, full := l.firstPost(poker.BigBlind); full || amount > l.bigBlind {
		l.bigBlind = amount
	}
	l.SmallBlind, l.BigBlind = l.smallBlind, l.bigBlind
}
