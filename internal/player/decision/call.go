package decision

import "github.com/pokeriq/pokeriq/internal/player/decision/internal/model"

// showdown prices playing on for a bet that the opponent matches: a call or a
// check, or a raise that the opponent cannot fold to. It goes by the real pot.
func (s *Situation) showdown(o *opposition, to Size) value {
	bet, posted, raise := to.chips(), s.Posted.chips(), (to - s.Bet).chips()
	matched := raise*int(1+s.callers-s.short) + s.toCome.chips()
	pot, side := s.Pot.chips()+bet-posted+matched, 0
	if s.short > 0 {
		side = s.sidePot.chips() + raise + matched
	}
	flop := model.Flop{
		Pot: pot, Behind: max(0, s.flopDepth.chips()-bet), Others: int(s.callers),
		InPosition: s.inPosition,
	}
	if s.blindBehind && s.raises == 0 {
		flop.Others++
	} else if s.blindBehind {
		pot -= model.BigBlindsCut(int(s.raises), s.ante())
	}
	realization, laterBets := flop.Realization(o.start), flop.LaterBets().Of(pot)
	evenShare := model.Whole / model.Fraction(2+flop.Others)
	doubt := s.showdownDoubt(flop)

	intruder := model.Threat{
		Opener: s.first, Behind: int(s.behind), Raises: int(s.raises), Called: true, Bet: bet, Stack: s.Depth.chips(),
	}.Intruder()
	intruded := intruder.Chance.Of(intruder.Net(bet, o.ladder.Against(intruder.Width)))
	undisturbed := model.Whole - intruder.Chance
	collected := func(equity, luck model.Fraction) int {
		share := s.share(o, equity, s.callers)
		won := share.Of(pot - side)
		if side > 0 {
			won += s.share(o, equity, s.callers-s.short).Of(side)
		}
		return undisturbed.Times(luck).Of(max(0, realization.Of(won)+(share-evenShare).Of(laterBets)))
	}
	cost, gross := undisturbed.Of(bet)-posted-intruded, collected(o.likely, model.Whole)
	v := value{
		low:    collected(o.low, model.Whole-doubt) - cost,
		likely: gross - cost,
		high:   collected(o.high, model.Whole+doubt) - cost,
	}
	return s.charged(v, gross, pot, flop.Behind == 0)
}

// showdownDoubt is how far the winnings may be from the model's, for a given
// equity. A short stack's all-in between two players leaves none.
func (s *Situation) showdownDoubt(flop model.Flop) model.Fraction {
	playedOut := s.flopDoubt()
	if s.offTables {
		playedOut += oddityDoubt
	}
	doubt := flop.Play().Times(playedOut) + crowdDoubt*model.Fraction(flop.Others)
	if !s.pushOrFold() {
		doubt += (model.Whole - flop.Play()).Times(allInDoubt)
	}
	return doubt
}

// share is a hand's part of a pot with so many callers, given its equity
// against the opponent alone. The odds against it add up over its opponents.
func (s *Situation) share(o *opposition, equity model.Fraction, callers uint8) model.Fraction {
	blindChecks := s.blindBehind && s.raises == 0
	if callers == 0 && !blindChecks {
		return equity
	}
	againstCaller := equity // and a raise is called more widely than it is made
	if s.raises > 0 {
		againstCaller = (equity + o.ladder.Against(2*leastWidths[s.raises].wide)) / 2
	}
	odds := oddsAgainst(equity) + model.Fraction(callers)*oddsAgainst(againstCaller)
	if blindChecks {
		odds += oddsAgainst(o.ladder.Against(model.Whole))
	}
	return model.Whole * model.Whole / (model.Whole + odds)
}

func oddsAgainst(equity model.Fraction) model.Fraction {
	return (model.Whole - equity) * model.Whole / equity
}
