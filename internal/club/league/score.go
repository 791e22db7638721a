package league

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

// NightPoints is what everyone earned on one night.
type NightPoints struct {
	Results []ResultPoints `json:"results" nullable:"false" doc:"In the order of the night's results."`
	Notes   []ScoringNote  `json:"notes" nullable:"false" doc:"Assumptions behind the points."`
}

// ResultPoints is what one result earned.
type ResultPoints struct {
	Place  int     `json:"place" doc:"The place that was scored. Tied players have the best of their places."`
	Points float64 `json:"points" doc:"All that the result earned, the bonus included."`
	Bonus  float64 `json:"bonus" doc:"The part that is for attending and for knockouts."`
}

// Score returns the points of each result of a night under the season's
// rules, whether or not the season covers that night.
func (s Season) Score(n Tournament) (NightPoints, error) {
	s, r, err := s.prepare()
	if err != nil {
		return NightPoints{}, err
	}
	sc := newScorer(s, r)
	results, err := sc.score(&n)
	if err != nil {
		return NightPoints{}, err
	}
	for i := range results {
		results[i] = results[i].tidied()
	}
	return NightPoints{Results: results, Notes: sc.notes.list()}, nil
}

func (p ResultPoints) tidied() ResultPoints {
	return ResultPoints{Place: p.Place, Points: tidy(p.Points), Bonus: tidy(p.Bonus)}
}

// A scorer scores nights under one season and rule, and keeps their notes.
type scorer struct {
	season   Season
	rule     *rule
	notes    notebook
	averaged int // evaluations spent on ties so far
}

func newScorer(s Season, r *rule) *scorer {
	return &scorer{season: s, rule: r, notes: notebook{}}
}

// score returns unrounded points, in the order of the night's results.
func (sc *scorer) score(n *Tournament) ([]ResultPoints, *refusal.Error) {
	if err := sc.rule.checkNight(n); err != nil {
		return nil, err
	}
	money := sc.rule.stakesOf(n, sc.season.FreeBuyIn)
	notes := noteIf(money.notes, sc.rule.reads.HasAny(formula.Winnings) && !hasWinnings(n), NoteNoWinnings)
	weight := 1.0
	if slices.Contains(sc.season.DoubleNights, n.ID) {
		weight = 2
	}
	scored := make([]ResultPoints, len(n.Results))
	for order, place := finishingOrder(n), 1; len(order) > 0; {
		tie := tie{size: tiedAtFront(n, order)}
		if n.Field > 0 { // a gap is the players who are not named
			place = max(place, n.Results[order[0]].Place)
		}
		for _, i := range order[:tie.size] {
			res := &n.Results[i]
			points, err := sc.points(sc.inputs(n, &money, res, place), &tie)
			if err != nil {
				return nil, sc.failure(n, &money, res, err)
			}
			// The conversions round each product, so that no CPU fuses it with its sum.
			bonus := sc.season.AttendancePoints + float64(sc.season.KnockoutPoints*res.Knockouts)
			scored[i] = ResultPoints{Place: place, Points: float64(weight*points) + bonus, Bonus: bonus}
			notes = noteIf(notes, place != res.Place, NoteRenumbered)
		}
		order, place = order[tie.size:], place+tie.size
	}
	sc.notes.add(n.ID, notes...)
	return scored, nil
}

// ownInputs are those in which players who tie may differ.
var ownInputs = [...]formula.Input{formula.Spent, formula.GrossSpent, formula.Rebuys, formula.AddOns, formula.Knockouts, formula.Winnings}

// inputs leaves out what the rule does not read, so that tied players whom it
// cannot tell apart share one average.
func (sc *scorer) inputs(n *Tournament, money *stakes, res *Result, place int) formula.Values {
	in := formula.Values{
		formula.Players: float64(n.size()), formula.Place: float64(place),
		formula.BuyIn: money.buyIn, formula.Spent: money.spentBy(res), formula.Pool: money.pool,
		formula.Rebuys: float64(res.Rebuys), formula.AddOns: float64(res.AddOns),
		formula.Knockouts: res.Knockouts, formula.Winnings: orZero(res.Winnings),
		formula.Rake: money.rake, formula.GrossBuyIn: money.buyIn + money.rake,
		formula.GrossSpent: money.spentBy(res) + money.rakePaidBy(res), formula.GrossPool: money.pool + money.allRake,
	}
	for _, own := range ownInputs {
		if !sc.rule.reads.HasAny(own) {
			in[own] = 0
		}
	}
	return in
}

// A tie is the players who share a place; most often, one.
type tie struct {
	size     int
	averages map[formula.Values]float64
}

var errTooManyTies = errors.New("too many players tie to average their places; set ties to best")

// points scores one member of a tie. An average runs over the tied places with
// the player's own spend and knockouts, so nobody pays for another's rebuys.
func (sc *scorer) points(in formula.Values, t *tie) (float64, error) {
	if t.size == 1 || sc.season.Ties != TiesAverage || !sc.rule.reads.HasAny(formula.Place) {
		return sc.rule.points(&in)
	}
	if average, ok := t.averages[in]; ok {
		return average, nil
	}
	sc.averaged += t.size
	if sc.averaged > maxTieAveraging {
		return 0, errTooManyTies
	}
	var sum float64
	at := in
	for range t.size {
		points, err := sc.rule.points(&at)
		if err != nil {
			return 0, err
		}
		sum += points
		at[formula.Place]++
	}
	if t.averages == nil {
		t.averages = map[formula.Values]float64{}
	}
	t.averages[in] = sum / float64(t.size)
	return t.averages[in], nil
}

func (sc *scorer) failure(n *Tournament, money *stakes, res *Result, cause error) *refusal.Error {
	advice := ""
	if sc.rule.readsStakes() && money.buyIn == 0 {
		advice = "; the night has no buy-in, so set the season's free_buyin, or guard the expression with if(buyin > 0, ..., ...)"
	}
	return nightError(FormulaFailed, n, "%s fails for %s in place %d of %d: %v%s",
		problem.Excerpt(sc.rule.Label()), problem.Excerpt(res.Name), res.Place, n.size(), cause, advice)
}

// finishingOrder returns the indexes of the night's results, best first.
func finishingOrder(n *Tournament) []int {
	order := make([]int, len(n.Results))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(n.Results[a].Place, n.Results[b].Place), a-b)
	})
	return order
}

func tiedAtFront(n *Tournament, order []int) int {
	size := 1
	for size < len(order) && n.Results[order[size]].Place == n.Results[order[0]].Place {
		size++
	}
	return size
}

func hasWinnings(n *Tournament) bool {
	return slices.ContainsFunc(n.Results, func(r Result) bool { return r.Winnings != nil })
}
