package review

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	// LatestHands is how far back the spots go, so that a mended one leaves the list.
	LatestHands = 10_000

	mostSpots    = 5
	handsPerSpot = 5
)

// A Spot is one kind of mistake in one kind of situation.
type Spot struct {
	Spot     string  `json:"spot" doc:"The betting that led to it, such as first_in or facing_open."`
	Position *string `json:"position" doc:"The player's; null on the river."`
	Title    string  `json:"title" doc:"The seat, the betting and any short stack, in words."`
	What     string  `json:"what" doc:"What was done and what was better, with the numbers."`

	Action      string `json:"action" enum:"fold,check,call,raise" doc:"What was done."`
	Better      string `json:"better" enum:"fold,check,call,raise" doc:"What was better, in the hands that lost most."`
	Reason      string `json:"reason" doc:"Such as tight_fold or loose_call."`
	Explanation string `json:"explanation" doc:"The reason in a sentence."`

	Mistakes   int64   `json:"mistakes" doc:"Times it was made."`
	Chances    *int64  `json:"chances" doc:"Judged decisions in this situation; null on the river, where only mistakes are counted."`
	Loss       float64 `json:"loss" doc:"Big blinds lost in all."`
	LossPer100 float64 `json:"loss_per_100" doc:"The same per 100 judged hands, which are the decisions' spot_hands."`

	Grid  *SpotGrid  `json:"grid" doc:"The sound range beside the player's own; null on the river."`
	Hands []SpotHand `json:"hands" nullable:"false" doc:"Up to five, the costliest first."`
}

// A SpotHand is one mistake.
type SpotHand struct {
	HandID   string    `json:"hand_id" doc:"As the site prints it."`
	Site     string    `json:"site" doc:"The site that dealt it."`
	PlayedAt time.Time `json:"played_at" doc:"When it was dealt."`
	Cards    string    `json:"cards" doc:"Such as K4o."`
	Better   string    `json:"better" enum:"fold,check,call,raise" doc:"What was better."`
	Loss     float64   `json:"loss" doc:"Big blinds lost."`
	ToCall   *float64  `json:"to_call" doc:"The price, in big blinds; null on the river."`
}

// A fault is what the mistakes of one Spot share.
type fault struct {
	place
	action decision.Action
	reason decision.Reason
}

// A habit is all the mistakes of one fault, the latest first.
type habit struct {
	fault
	mistakes []mistake
	loss     int64
}

type mistake struct {
	hand facts.Facts
	decision.Decision
}

// AddSpots finds the costliest spots. It pulls at most LatestHands, and keeps no pointer.
func (d *Decisions) AddSpots(newestFirst iter.Seq[*facts.Facts]) {
	if d.Judged == 0 {
		return
	}
	s := survey{plays: map[place]*plays{}, byFault: map[fault]*habit{}}
	for f := range newestFirst {
		s.note(f)
		if s.hands == LatestHands {
			break
		}
	}
	slices.SortStableFunc(s.habits, func(a, b *habit) int { return cmp.Compare(b.loss, a.loss) })
	d.SpotHands, d.Kinds, d.Spots = s.judgedHands, s.kinds(), []Spot{}
	for _, h := range s.habits[:min(len(s.habits), mostSpots)] {
		d.Spots = append(d.Spots, s.describe(h))
	}
}

// A survey sorts some hands' decisions by place, and their mistakes by fault.
type survey struct {
	hands, judgedHands int64

	plays   map[place]*plays
	byFault map[fault]*habit
	habits  []*habit
}

func (s *survey) note(f *facts.Facts) {
	s.hands++
	if f.Start == poker.NoStart || !f.Judged() {
		return
	}
	s.judgedHands++
	for _, d := range f.EachDecision() {
		if d.Verdict == decision.NotJudged {
			continue
		}
		at := placeOf(f, &d)
		if s.plays[at] == nil {
			s.plays[at] = new(plays)
		}
		s.plays[at][f.Start][d.Action]++
		if d.Verdict == decision.Mistake {
			h := s.habit(fault{at, d.Action, d.Reason})
			h.mistakes = append(h.mistakes, mistake{*f, d})
			h.loss += min(int64(d.Loss), mostLoss)
		}
	}
}

func (s *survey) habit(of fault) *habit {
	if s.byFault[of] == nil {
		s.byFault[of] = &habit{fault: of}
		s.habits = append(s.habits, s.byFault[of])
	}
	return s.byFault[of]
}

func (s *survey) describe(h *habit) Spot {
	better := h.better()
	spot := Spot{
		Spot: h.spot.String(), Title: h.title(),
		Action: h.action.String(), Better: better.String(), Reason: h.reason.String(), Explanation: h.reason.Sentence(),
		Mistakes: int64(len(h.mistakes)), Loss: decision.Blinds(h.loss), LossPer100: Per100(h.loss, s.judgedHands), Hands: h.costliest(),
	}
	count := times(spot.Mistakes)
	if !h.river {
		spot.Position, spot.Chances, spot.Grid = new(h.position.String()), new(s.plays[h.place].total()), h.grid(s.plays[h.place])
		count += fmt.Sprintf(" in %d", *spot.Chances)
	}
	spot.What = fmt.Sprintf("You %s when %s was better, %s.", h.did(), h.doing(better), count)
	return spot
}

func times(n int64) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", n)
}

// better returns the action that would have saved most.
func (h *habit) better() decision.Action {
	var saved [decision.Actions]int64
	for i := range h.mistakes {
		saved[h.mistakes[i].Better] += int64(h.mistakes[i].Loss)
	}
	return decision.Action(slices.Index(saved[:], slices.Max(saved[:])))
}

func (f fault) did() string {
	switch {
	case f.reason == decision.LooseAllIn:
		return "went all-in"
	case f.action == decision.Call && (f.spot == decision.FirstIn || f.spot == decision.LimpedPot):
		return "limped"
	default:
		return [...]string{decision.Fold: "folded", decision.Check: "checked", decision.Call: "called", decision.Raise: "raised"}[f.action]
	}
}

func (f fault) doing(a decision.Action) string {
	if a == decision.Raise && f.spot == decision.RiverCheckedTo {
		return "betting"
	}
	return [...]string{decision.Fold: "folding", decision.Check: "checking", decision.Call: "calling", decision.Raise: "raising"}[a]
}

// costliest lists a few of the mistakes. Before the flop, one starting hand makes its point once.
func (h *habit) costliest() (hands []SpotHand) {
	var seen [poker.Starts]bool
	for _, m := range slices.SortedStableFunc(slices.Values(h.mistakes), func(a, b mistake) int { return cmp.Compare(b.Loss, a.Loss) }) {
		f := &m.hand
		if len(hands) == handsPerSpot || seen[f.Start] {
			continue
		}
		seen[f.Start] = !h.river
		hand := SpotHand{
			HandID: f.ID, Site: f.Site.String(), PlayedAt: f.PlayedAt(),
			Cards: f.Start.String(), Better: m.Better.String(), Loss: decision.Blinds(m.Loss),
		}
		if m.Situation.Known() {
			hand.ToCall = new(toCall(m.Situation).BigBlinds())
		}
		hands = append(hands, hand)
	}
	return hands
}
