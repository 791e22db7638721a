package decision

import "github.com/pokeriq/pokeriq/internal/player/poker"

// Judge appends to into a Decision for each of the hero's actions before the
// flop, and one for a certain mistake on the river. h must have been replayed.
// It allocates only if into is too small, and gives the same on every processor.
func Judge(h *poker.Hand, into []Decision) []Decision {
	position, excluded := h.Position(h.Hero), exclusion(h)
	b := betting{hand: h, position: position}
	b.deal()
	for i := range h.Actions {
		a := &h.Actions[i]
		if a.Street != poker.Preflop {
			break
		}
		if int(a.Seat) == h.Hero && !a.Kind.Post() {
			into = append(into, b.judge(a, excluded))
			if a.Kind == poker.Fold {
				return into
			}
		}
		b.play(a)
	}
	if excluded != NoReason {
		return into
	}
	if d, found := riverMistake(h); found {
		d.Position = position
		into = append(into, d)
	}
	return into
}

// exclusion says why nothing in h can be judged, or NoReason.
func exclusion(h *poker.Hand) Reason {
	hero := &h.Seats[h.Hero]
	switch {
	case h.Game.Variant != poker.Holdem:
		return Omaha
	case h.Game.Limit != poker.NoLimit:
		return NotNoLimit
	case hero.Away && hero.Folded:
		return SittingOut
	case hero.Cards.Len() != 2:
		return CardsUnknown
	}
	return NoReason
}

// judge gives the verdict on a, which is the hero's next action.
func (b *betting) judge(a *poker.Action, excluded Reason) Decision {
	d := Decision{Street: poker.Preflop, Spot: b.spot(), Position: b.position, Action: actionOf(a.Kind), Reason: excluded}
	if d.Reason == NoReason {
		d.Situation, d.Reason = b.situation(d.Spot, a)
	}
	if d.Reason != NoReason {
		return d
	}
	s := &d.Situation
	values := s.values(poker.StartOf(b.hand.Seats[b.hand.Hero].Cards))
	r := s.weigh(&values, d.Action)
	d.Verdict, d.Reason, d.Better, d.Loss = r.verdict, r.reason, r.better, int32(r.loss)
	return d
}
