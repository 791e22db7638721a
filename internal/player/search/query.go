package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A Query is a search as it is written in a URL. A hand must match every field.
type Query struct {
	stats.Query
	Cards   string `query:"cards" maxLength:"1000" doc:"Any of some starting hands and ranges, such as AQo, TT+, A2s-A5s or KQ; or cards that were held, such as Ah or, in Omaha, AAK."`
	Did     string `query:"did" doc:"Statistics whose action the player took, all of them, such as three_bet,cbet."`
	DidNot  string `query:"did_not" doc:"Statistics whose chance the player had and passed up."`
	Could   string `query:"could" doc:"Statistics whose chance came up."`
	Choice  string `query:"choice" doc:"A way of playing on, as the results by spot name it, such as bb_call."`
	Pot     string `query:"pot" doc:"By the raises before the flop: any of unraised, single_raised, three_bet, four_bet."`
	Street  string `query:"street" doc:"That the player reached, at least: preflop, flop, turn, river or showdown."`
	Session string `query:"session" doc:"A session's id, which also chooses the track."`
	Verdict string `query:"verdict" doc:"Any of fine, mistake, not_judged. With spot, action or reason it is that decision's, and otherwise the hand's."`
	Spot    string `query:"spot" doc:"Of a decision, such as first_in or facing_three_bet."`
	Action  string `query:"action" doc:"Of that decision: any of fold, check, call, raise."`
	Reason  string `query:"reason" doc:"Of that decision, such as loose_call."`
	Sort    string `query:"sort" default:"-time" enum:"time,-time,net,-net,loss,-loss" doc:"By time, net (in big blinds) or loss, rising, or with a minus falling."`
	Total   bool   `query:"total" doc:"Also count and sum up all that match, which reads every hand."`
}

// Search parses q, but for its session. Any error is a refusal.
func (q *Query) Search(track facts.Track, limit int, cursor string) (*Search, error) {
	filter, err := q.Filter()
	s := &Search{Filter: filter, limit: limit, total: q.Total}
	err = cmp.Or(err,
		s.parseCards(q.Cards, track.Omaha()),
		s.parseStatistics("did", q.Did, func(c stats.Count) bool { return c.Done > 0 }),
		s.parseStatistics("did_not", q.DidNot, func(c stats.Count) bool { return c.Done < c.Chances }),
		s.parseStatistics("could", q.Could, func(c stats.Count) bool { return c.Chances > 0 }),
		s.parseChoice(q.Choice), s.parsePot(q.Pot), s.parseStreet(q.Street), s.parseDecision(q), s.parseOrder(q.Sort, cursor),
	)
	return s, err
}

func (s *Search) parseOrder(sort, cursor string) error {
	by, falling := strings.CutPrefix(sort, "-")
	switch by {
	case "time":
	case "net":
		s.value = stats.NetMicros
	case "loss":
		s.value = (*facts.Facts).Loss
	default:
		return stats.BadQuery("sort", sort, "time, net or loss, with a minus for falling")
	}
	s.falling = falling
	if cursor == "" {
		return nil
	}
	after, ok := parseCursor(cursor)
	if !ok {
		return refusal.ErrBadCursor
	}
	s.after = after
	return nil
}

func (s *Search) parseStatistics(parameter, list string, passes func(stats.Count) bool) error {
	for _, name := range stats.Items(list) {
		d := stats.Lookup(name)
		if d == nil {
			return stats.BadQuery(parameter, name, "a key of stats, such as vpip, three_bet or cbet")
		}
		s.tests = append(s.tests, func(f *facts.Facts) bool { return passes(d.In(f)) })
	}
	return nil
}

func (s *Search) parseChoice(name string) error {
	if name == "" {
		return nil
	}
	made, err := stats.ParseChoice(name)
	s.tests = append(s.tests, made)
	return err
}

func (s *Search) parsePot(list string) error {
	var pots []facts.Pot
	err := stats.ParseNames(&pots, "pot", list, func(p facts.Pot) bool { return p < facts.Pots })
	if len(pots) > 0 {
		s.tests = append(s.tests, func(f *facts.Facts) bool { return slices.Contains(pots, f.Pot) })
	}
	return err
}

func (s *Search) parseStreet(name string) error {
	for street := poker.Preflop; street <= poker.River; street++ {
		if name == street.String() {
			s.tests = append(s.tests, func(f *facts.Facts) bool { return f.Reached >= street })
			return nil
		}
	}
	switch name {
	case "":
	case "showdown":
		s.tests = append(s.tests, func(f *facts.Facts) bool { return f.Showdown })
	default:
		return stats.BadQuery("street", name, "one of preflop, flop, turn, river, showdown")
	}
	return nil
}

func (s *Search) parseDecision(q *Query) error {
	var verdicts []decision.Verdict
	var spots []decision.Spot
	var actions []decision.Action
	var reasons []decision.Reason
	err := cmp.Or(
		stats.ParseNames(&verdicts, "verdict", q.Verdict, func(v decision.Verdict) bool { return v < decision.Verdicts }),
		stats.ParseNames(&spots, "spot", q.Spot, func(s decision.Spot) bool { return s < decision.Spots }),
		stats.ParseNames(&actions, "action", q.Action, func(a decision.Action) bool { return a < decision.Actions }),
		stats.ParseNames(&reasons, "reason", q.Reason, func(r decision.Reason) bool { return r < decision.Reasons }),
	)
	switch {
	case len(spots)+len(actions)+len(reasons) > 0:
		s.tests = append(s.tests, func(f *facts.Facts) bool {
			for _, d := range f.EachDecision() {
				if stats.Allows(verdicts, d.Verdict) && stats.Allows(spots, d.Spot) &&
					stats.Allows(actions, d.Action) && stats.Allows(reasons, d.Reason) {
					return true
				}
			}
			return false
		})
	case len(verdicts) > 0:
		// A hand that the first release read has no verdict yet, not even not_judged.
		s.tests = append(s.tests, func(f *facts.Facts) bool { return f.Pot != facts.PotUnknown && slices.Contains(verdicts, f.Verdict()) })
	}
	return err
}
