package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

// preflop is the first round of betting, as far as it has been read.
type preflop struct {
	actions int // how many of the hand's actions belong to it

	blinds    bool // false in a bomb pot
	straddled bool
	entered   bool // someone has called or raised

	folds      int
	raises     int
	opener     int
	lastRaiser int
	openedPot  bool // the first raise was also the first money in by choice
	called     bool // someone has called since the last raise

	heroPosted     bool // a live blind
	heroSmallBlind bool
	heroActed      bool
	heroFolded     bool
}

func (f *Facts) readPreflop(h *poker.Hand) preflop {
	p := preflop{opener: poker.NoSeat, lastRaiser: poker.NoSeat}
	for ; p.actions < len(h.Actions) && h.Actions[p.actions].Street == poker.Preflop; p.actions++ {
		a := &h.Actions[p.actions]
		byHero := int(a.Seat) == h.Hero
		if a.Kind.Post() {
			p.post(a.Kind, byHero)
			continue
		}
		foldedFor := a.Kind == poker.Fold && !p.heroActed && h.Seats[a.Seat].Away
		if byHero && p.blinds && !foldedFor {
			f.heroPreflop(h, &p, a)
			p.heroActed = true
		}
		p.heroFolded = p.heroFolded || byHero && a.Kind == poker.Fold
		p.decision(a)
	}
	return p
}

func (p *preflop) post(kind poker.Kind, byHero bool) {
	if kind == poker.Ante || kind == poker.DeadBlind {
		return
	}
	p.blinds = true
	p.straddled = p.straddled || kind == poker.Straddle
	if byHero {
		p.heroPosted = true
		p.heroSmallBlind = p.heroSmallBlind || kind == poker.SmallBlind
	}
}

func (p *preflop) decision(a *poker.Action) {
	switch {
	case a.Kind.Aggressive():
		if p.raises == 0 {
			p.opener, p.openedPot = int(a.Seat), !p.entered
		}
		p.raises++
		p.lastRaiser, p.entered, p.called = int(a.Seat), true, false
	case a.Kind == poker.Call:
		p.entered, p.called = true, true
	case a.Kind == poker.Fold:
		p.folds++
	case a.Kind == poker.Check:
		// A newcomer who posted and checks is in the pot, so nobody is first in.
		p.entered = true
	}
}

// heroPreflop notes the spots that one of the hero's decisions was made in.
func (f *Facts) heroPreflop(h *poker.Hand, p *preflop, a *poker.Action) {
	raised, called, folded := a.Kind.Aggressive(), a.Kind == poker.Call, a.Kind == poker.Fold
	f.Note(VPIP, raised || called)
	f.Note(PFR, raised)
	if !p.heroActed {
		f.Staked.First = stakedBefore(h, p.actions)
	}

	switch {
	case p.raises == 0 && !p.entered && !p.straddled && f.Position != poker.BB:
		f.firstIn(p, a)
	case p.raises == 1:
		f.RaisePrice, f.Raiser = priceAt(h, p.actions), h.Position(p.opener)
		f.Staked.Raise = stakedBefore(h, p.actions)
		f.CalledFromBlind = called && !p.heroActed && p.heroPosted
		if a.CanRaise {
			f.Note(ThreeBet, raised)
		}
		if !p.heroActed && !p.heroPosted {
			f.Note(ColdCall, called)
		}
		if !p.heroActed && f.Position == poker.SB && p.stealPending(h) {
			f.Note(FoldSBToSteal, folded)
		}
		if !p.heroActed && f.Position == poker.BB && p.stealPending(h) {
			f.Note(FoldBBToSteal, folded)
		}
	case p.raises == 2 && p.opener == h.Hero:
		f.ThreeBetPrice = priceAt(h, p.actions)
		f.Staked.ThreeBet = stakedBefore(h, p.actions)
		f.Note(FoldToThreeBet, folded)
		if a.CanRaise {
			f.Note(FourBet, raised)
		}
	}
}

func (f *Facts) firstIn(p *preflop, a *poker.Action) {
	if !a.CanRaise {
		return // calling off a last big blind is no limp, and no missed raise
	}
	f.Note(OpenRaise, a.Kind.Aggressive())
	if p.heroSmallBlind {
		f.Note(Complete, a.Kind == poker.Call)
	} else {
		f.Note(OpenLimp, a.Kind == poker.Call)
	}
	if stealsFrom(f.Position) {
		f.Note(Steal, a.Kind.Aggressive())
	}
}

// stealPending reports whether the only raise is a steal that nobody has called.
func (p *preflop) stealPending(h *poker.Hand) bool {
	return p.openedPot && !p.called && !p.straddled && stealsFrom(h.Position(p.opener))
}

func stealsFrom(p poker.Position) bool { return p == poker.CO || p == poker.BTN || p == poker.SB }
