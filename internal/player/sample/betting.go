package sample

import "github.com/pokeriq/pokeriq/internal/player/poker"

func (t *table) bettingRound(first int) {
	for i, waiting := first, t.size; waiting > 0 && t.live > 1; i, waiting = t.left(i, 1), waiting-1 {
		s := &t.seats[i]
		if s.folded || s.stack == 0 || t.able == 1 && s.total == t.bet {
			continue
		}
		switch move, total := t.decide(i); {
		case move == raise && t.able > 1 && s.total+s.stack > t.bet:
			t.raise(i, total)
			waiting = t.size
		case s.total == t.bet:
			t.name(i).text(": checks\n")
		case move == fold:
			s.folded, s.foldedOn = true, t.street
			t.live, t.able = t.live-1, t.able-1
			t.name(i).text(": folds\n")
		default:
			amount := min(t.bet-s.total, s.stack)
			t.pay(i, amount)
			t.callers++
			t.name(i).text(": calls ").money(amount).endWager(i)
		}
	}
	t.returnUncalled()
}

// raise makes total a legal amount, and goes all-in rather than keep a sliver.
func (t *table) raise(i, total int) {
	s := &t.seats[i]
	total = max(total, t.bet+t.minRaise)
	if all := s.total + s.stack; 5*total > 3*all {
		total = all
	}
	t.pay(i, total-s.total)
	if t.bet == 0 {
		t.name(i).text(": bets ").money(total).endWager(i)
	} else {
		t.name(i).text(": raises ").money(total - t.bet).text(" to ").money(total).endWager(i)
	}
	t.bet, t.minRaise = total, max(t.minRaise, total-t.bet)
	t.raises, t.callers, t.aggressor = t.raises+1, 0, i
}

func (t *table) pay(i, amount int) {
	s := &t.seats[i]
	s.stack, s.total, s.invested, t.pot = s.stack-amount, s.total+amount, s.invested+amount, t.pot+amount
	if s.stack == 0 {
		t.able--
	}
}

func (t *table) returnUncalled() {
	top, second := 0, 0
	for i := 1; i < t.size; i++ {
		second = max(second, min(t.seats[i].total, t.seats[top].total))
		if t.seats[i].total > t.seats[top].total {
			top = i
		}
	}
	if excess := t.seats[top].total - second; excess > 0 {
		t.seats[top].invested, t.pot = t.seats[top].invested-excess, t.pot-excess
		t.text("Uncalled bet (").money(excess).text(") returned to ").name(top).text("\n")
	}
}

func (t *table) showDown(shown bool) {
	if t.live > 1 && t.stars {
		t.text("*** SHOW DOWN ***\n")
	}
	for i := range t.size {
		if s := &t.seats[i]; !s.folded && t.live > 1 {
			s.value = t.valueOf(s)
		}
	}
	if t.live > 1 && !shown {
		t.writeShows()
	}
	if !t.stars {
		t.text("*** SHOWDOWN ***\n")
	}
}

// awardPots pays out the main pot, which bears the rake, and then each side pot.
func (t *table) awardPots() {
	if !t.Tournament && t.street > poker.Preflop {
		t.rake = min(t.pot*rakePercent/100, rakeCap)
	}
	for below, rake := 0, t.rake; ; rake = 0 {
		level := t.nextLevel(below)
		if level == 0 {
			break
		}
		amount := -rake
		for i := range t.size {
			amount += max(0, min(t.seats[i].invested, level)-below)
		}
		t.share(amount, level)
		below = level
	}
	for i := range t.size {
		if won := t.seats[i].won; won > 0 {
			t.name(i).text(" collected ").money(won).text(" from pot\n")
		}
	}
}

// nextLevel returns the least that a live player has invested above below, or 0.
func (t *table) nextLevel(below int) (level int) {
	for i := range t.size {
		if s := &t.seats[i]; !s.folded && s.invested > below && (level == 0 || s.invested < level) {
			level = s.invested
		}
	}
	return level
}

// share splits amount among the best hands that have invested at least level.
func (t *table) share(amount, level int) {
	winners := make([]*seat, 0, maxSeats)
	for i := range t.size {
		switch s := &t.seats[i]; {
		case s.folded || s.invested < level:
		case len(winners) == 0 || s.value == winners[0].value:
			winners = append(winners, s)
		case s.value > winners[0].value:
			winners = append(winners[:0], s)
		}
	}
	for _, s := range winners {
		s.won += amount / len(winners)
	}
	winners[0].won += amount % len(winners)
}
