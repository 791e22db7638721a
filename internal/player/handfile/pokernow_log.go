package handfile

import (
	"iter"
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

	newIDs     map[string]string   // by the id that a player had before
	shown      map[string]likeness // by a player's last id
	heroShowed bool
	tournament bool

	// These are filled in when a hand needs them.
	table nameList
	named map[string]bool // the last ids of those with the name given

	smallBlind, bigBlind poker.Money // as last posted in full or set by the host
}

const (
	yourHand     = "Your hand is "
	playerStacks = "Player stacks: "
	idMark       = " @ "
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
	for hand := range l.hands() {
		if !p.readLogHand(hand) {
			return
		}
		for i := range hand.rows {
			l.noteBlinds(hand.rows[i].entry)
		}
	}
}

// A logHand is a hand's rows and those up to the next, or the rows before the first.
type logHand struct {
	rows             []logRow
	size             int
	hasStart, hasEnd bool
}

func (l *pokerNowLog) hands() iter.Seq[logHand] {
	return func(yield func(logHand) bool) {
		for rows := l.rows; len(rows) > 0; {
			hand, n := logHand{hasStart: strings.HasPrefix(rows[0].entry, handStarts)}, 0
			for ; n < len(rows) && (n == 0 || !strings.HasPrefix(rows[n].entry, handStarts)); n++ {
				ends := strings.HasPrefix(rows[n].entry, handEnds)
				if ends && hand.hasEnd {
					break
				}
				hand.size, hand.hasEnd = hand.size+len(rows[n].line), hand.hasEnd || ends
			}
			hand.rows, rows = rows[:n], rows[n:]
			if !yield(hand) {
				return
			}
		}
	}
}

func (p *pass) readLogHand(hand logHand) bool {
	rows, line := hand.rows, hand.rows[0].number
	switch {
	case !hand.hasStart && !hand.hasEnd:
		return true
	case !hand.hasStart:
		return p.report(line, problem.New(problem.Truncated, "The log begins in the middle of this hand."))
	case !hand.hasEnd:
		return p.report(line, truncated())
	case hand.size > MaxHand:
		return p.report(line, handTooLarge())
	}
	p.draft.clear()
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
	*l = pokerNowLog{draft: l.draft, layout: l.layout, rows: l.rows, ids: l.ids, shown: map[string]likeness{}, newIDs: map[string]string{}}
	var signs tournamentSigns
	for i := range l.rows {
		if entry := l.rows[i].entry; strings.HasPrefix(entry, "The player ") || strings.HasPrefix(entry, "The admin approved ") {
			_, event := cutLogPlayer(entry)
			signs.noteEvent(event)
			l.noteNewID(event)
		}
	}
	var yours poker.Cards
	playing := false
	for i := range l.rows {
		switch entry := l.rows[i].entry; {
		case strings.HasPrefix(entry, handStarts):
			yours, playing = poker.Cards{}, true
		case strings.HasPrefix(entry, yourHand):
			yours, _ = pokerNowCards(entry[len(yourHand):])
		case strings.HasPrefix(entry, "The game's big blind"):
			if playing {
				signs.noteBigBlind(changedBlind(entry))
			}
		case strings.HasSuffix(entry, "."):
			l.compare(entry, yours)
		case l.bigBlind == 0: // for a bomb pot that comes before any blind
			if _, amount, found := cutLast(entry, " posts a big blind of "); found {
				l.bigBlind, _ = wholeAmount(amount)
				signs.level = max(signs.level, l.bigBlind)
			}
		}
	}
	l.surveyEnds(&signs)
	l.tournament = signs.isTournament()
}

// surveyEnds reads the first and last whole hands ahead of their turn.
func (l *pokerNowLog) surveyEnds(signs *tournamentSigns) {
	readable := func(rows []logRow) bool {
		l.clear()
		_, _, p := l.translate(rows)
		return p == nil
	}
	var last []logRow
	for hand := range l.hands() {
		if !hand.hasStart || !hand.hasEnd || hand.size > MaxHand {
			continue
		}
		if last == nil && readable(hand.rows) {
			signs.noteFirstHand(&l.Hand)
		}
		if signs.opening == 0 {
			return
		}
		last = hand.rows
	}
	if last != nil && readable(last) {
		l.trustPostedBlinds()
		signs.noteLastHand(&l.Hand)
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
