package handfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A pokerNowLog is a log being read, with what only the whole of it can tell.
type pokerNowLog struct {
	*draft
	layout logLayout
	rows   []logRow
	ids    []string // of the hand's seats

	shown      map[string]likeness // by player id
	heroShowed bool
	tournament bool

	smallBlind, bigBlind poker.Money // as last posted in full or set by the host
}

// A likeness is how the cards that a player showed compare with "Your hand".
type likeness uint8

const (
	showedYours likeness = 1 << iota
	showedOthers
)

const (
	yourHand = "Your hand is "
	idMark   = " @ "
)

func (p *pass) readLog() {
	if p.chunk.oversize {
		p.report(p.chunk.line, handTooLarge())
		return
	}
	l := &p.pokerNow
	l.draft = &p.draft
	l.readRows(p.chunk.text, p.chunk.line)
	if !slices.ContainsFunc(l.rows, func(row logRow) bool { return startsWithAny(row.entry, []string{handStarts, handEnds}) }) {
		p.report(p.chunk.line, problem.New(problem.Malformed,
			"This looks like a PokerNow log, but not as the site writes it. Download the log again, and upload it unchanged."))
		return
	}
	l.survey()
	for rows := l.rows; len(rows) > 0; {
		n, size, hasEnd := 0, 0, false
		for ; n < len(rows) && (n == 0 || !strings.HasPrefix(rows[n].entry, handStarts)); n++ {
			ends := strings.HasPrefix(rows[n].entry, handEnds)
			if ends && hasEnd {
				break
			}
			size, hasEnd = size+len(rows[n].line), hasEnd || ends
		}
		if !p.readLogHand(rows[:n], size, hasEnd) {
			return
		}
		for i := range n {
			l.noteBlinds(rows[i].entry)
		}
		rows = rows[n:]
	}
}

// readLogHand reads a hand and the rows up to the next.
func (p *pass) readLogHand(rows []logRow, size int, hasEnd bool) bool {
	line := rows[0].number
	switch hasStart := strings.HasPrefix(rows[0].entry, handStarts); {
	case !hasStart && !hasEnd:
		return true
	case !hasStart:
		return p.report(line, problem.New(problem.Truncated, "The log begins in the middle of this hand."))
	case !hasEnd:
		return p.report(line, truncated())
	case size > MaxHand:
		return p.report(line, handTooLarge())
	}
	p.draft.reset(p.chunk.file)
	if at, fault := p.pokerNow.read(rows, p.Options.Hero); fault != nil {
		dealt := slices.ContainsFunc(rows, func(row logRow) bool { return strings.HasPrefix(row.entry, yourHand) })
		return p.skip(rows[at].number, fault, dealt)
	}
	return p.replay(line, func(text string) int {
		return rows[slices.IndexFunc(rows, func(row logRow) bool { return row.entry == text })].number
	})
}

// survey goes through the whole log before any hand is read.
func (l *pokerNowLog) survey() {
	*l = pokerNowLog{draft: l.draft, layout: l.layout, rows: l.rows, ids: l.ids, shown: map[string]likeness{}}
	var yours poker.Cards
	var level poker.Money
	rises, playing := 0, false // rises of the big blind, less its falls
	for i := range l.rows {
		entry := l.rows[i].entry
		switch {
		case strings.HasPrefix(entry, handStarts):
			yours, playing = poker.Cards{}, true
		case strings.HasPrefix(entry, yourHand):
			yours, _ = pokerNowCards(entry[len(yourHand):])
		case strings.HasPrefix(entry, "The game's big blind"):
			if changed := changedBlind(entry); playing {
				rises, level = rises+cmp.Compare(changed, level), changed
			}
		case strings.HasPrefix(entry, "The player "):
			_, event := cutLogPlayer(entry)
			l.tournament = l.tournament || strings.HasPrefix(event, "is in the tournament") ||
				strings.HasPrefix(event, "will start to play in this table") || strings.HasPrefix(event, "was moved to table")
		case strings.HasSuffix(entry, "."):
			l.compare(entry, yours)
		case l.bigBlind == 0: // for a bomb pot that comes before any blind
			if _, amount, found := cutLast(entry, " posts a big blind of "); found {
				l.bigBlind, _ = wholeAmount(amount)
				level = max(level, l.bigBlind)
			}
		}
	}
	// Home tournaments are often played at a cash table with a blind schedule.
	const scheduledRises = 3
	l.tournament = l.tournament || rises >= scheduledRises
}

// compare notes whether entry shows the hero's cards. One card is proof.
func (l *pokerNowLog) compare(entry string, yours poker.Cards) {
	id, event := cutLogPlayer(entry)
	text, shows := strings.CutPrefix(event, "shows a ")
	cards, _ := pokerNowCards(text)
	if !shows || cards.Len() == 0 || yours.Len() == 0 {
		return
	}
	if slices.Contains(yours.Slice(), cards.Slice()[0]) {
		l.shown[id] |= showedYours
		l.heroShowed = true
	} else {
		l.shown[id] |= showedOthers
	}
}

func (l *pokerNowLog) noteBlinds(entry string) {
	switch {
	case strings.HasPrefix(entry, "The game's big blind"):
		l.bigBlind = changedBlind(entry)
	case strings.HasPrefix(entry, "The game's small blind"):
		l.smallBlind = changedBlind(entry)
	}
}

// changedBlind reads "The game's big blind was changed from 20 to 40."
func changedBlind(entry string) poker.Money {
	_, to, _ := cutLast(entry, " to ")
	amount, _, _ := cutAmount(to)
	return amount
}

// findHero goes by the cards shown anywhere in the log, and then by the name
// that the uploader gave. dealt says that the hand has a "Your hand is" row.
func (l *pokerNowLog) findHero(name string, dealt bool) *problem.Problem {
	named, possible := poker.NoSeat, 0
	for seat, id := range l.ids {
		full := l.Seats[seat].Name
		switch l.shown[id] {
		case showedYours:
			l.Hero = seat
			return nil
		case 0:
			l.Hero, possible = seat, possible+1
			if short, _, _ := cutLast(full, idMark); strings.EqualFold(name, short) || name == id || name == full {
				named = seat
			}
		}
	}
	if dealt && possible == 1 {
		return nil // everyone else has shown other cards
	}
	l.Hero = named
	switch {
	case named != poker.NoSeat && (dealt || !l.heroShowed):
		return nil
	case !dealt && (l.heroShowed || name != ""):
		l.Hero = poker.NoSeat // the replay says that the hero was not dealt in
		return nil
	case name != "":
		return problem.New(poker.NoHero, "You never show your cards in this PokerNow log, and no player who could be you is called %s.", problem.Excerpt(name))
	}
	return problem.New(poker.NoHero,
		"PokerNow does not say which player you are, and you never show your cards in this log. Give your name at the table as the hero option.")
}
