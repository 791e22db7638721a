// Package review adds a track's decisions up: what the mistakes cost, whether
// that is falling, and in which spots most of it goes.
//
// The totals come from each session's [Tally], which holds only integers. The
// spots come from the latest hands themselves.
package review

import (
	"cmp"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/decision"
)

// Decisions is how well a player chose, whatever the cards then did.
type Decisions struct {
	_ struct{} `nullable:"true"`

	Total       int64      `json:"total" doc:"Decisions before the flop, and certain mistakes on the river."`
	Judged      int64      `json:"judged" doc:"Those that are fine or a mistake."`
	Mistakes    int64      `json:"mistakes" doc:"Those that lose against sound opponents under every setting of the model."`
	JudgedHands int64      `json:"judged_hands" doc:"Hands with a judged decision."`
	NotJudged   []Unjudged `json:"not_judged" nullable:"false" doc:"Why the other decisions are not judged, the commonest first."`

	LossPer100 Loss      `json:"loss_per_100" doc:"Big blinds lost per 100 judged hands, against sound opponents. Exploiting weak ones can be right."`
	Trend      []Stretch `json:"trend" nullable:"false" doc:"The same loss in up to 12 stretches of whole sessions, oldest first."`
	Direction  *string   `json:"direction" enum:"falling,rising" doc:"Where the latest half of the trend is against the earlier half; null while luck can explain the difference."`

	Kinds     []MistakeKind `json:"kinds" nullable:"false" doc:"The mistakes of the latest 10,000 hands by reason, the costliest first."`
	Spots     []Spot        `json:"spots" nullable:"false" doc:"The same by situation too: the five costliest, in order."`
	SpotHands int64         `json:"spot_hands" doc:"The judged hands among those."`
}

// A Loss is in big blinds per 100 judged hands.
type Loss struct {
	Value *float64 `json:"value" doc:"Null with no judged hand."`
	Low   *float64 `json:"low" doc:"Lower end of the 95% interval, which allows for the luck of the deal but not for the model's error."`
	High  *float64 `json:"high" doc:"Upper end of the 95% interval."`
}

// Unjudged counts the decisions that were not judged for one reason.
type Unjudged struct {
	Reason      string `json:"reason" doc:"Such as omaha or straddle."`
	Explanation string `json:"explanation" doc:"The reason in a sentence."`
	Count       int64  `json:"count" doc:"Decisions."`
}

// A History follows a track's decisions from session to session.
type History struct {
	total    Tally
	sessions []span // those with a judged hand
}

// EndSession takes the track's next session, and the Unix times of its first and last hand.
func (h *History) EndSession(start, end int64, t *Tally) {
	h.total.Add(t)
	if t.hands > 0 {
		h.sessions = append(h.sessions, span{start: start, end: end, losses: t.losses})
	}
}

// Decisions sums up the sessions so far. It has no spots until [Decisions.AddSpots].
func (h *History) Decisions() *Decisions {
	t, spans := &h.total, h.stretches()
	d := &Decisions{
		Total: t.fine + t.mistakes, Judged: t.fine + t.mistakes, Mistakes: t.mistakes, JudgedHands: t.hands, NotJudged: []Unjudged{},
		LossPer100: t.rate(), Trend: make([]Stretch, len(spans)), Direction: direction(spans), Kinds: []MistakeKind{}, Spots: []Spot{},
	}
	for reason := range decision.Reason(decision.Reasons) {
		if n := t.notJudged[reason]; n > 0 {
			d.Total += n
			d.NotJudged = append(d.NotJudged, Unjudged{Reason: reason.String(), Explanation: reason.Sentence(), Count: n})
		}
	}
	slices.SortStableFunc(d.NotJudged, func(a, b Unjudged) int { return cmp.Compare(b.Count, a.Count) })
	for i, s := range spans {
		d.Trend[i] = Stretch{Start: time.Unix(s.start, 0).UTC(), End: time.Unix(s.end, 0).UTC(), JudgedHands: s.hands, Loss: s.rate()}
	}
	return d
}
