package review

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/decision"
)

// A MistakeKind is the mistakes of one reason, in all spots. It shows a habit that
// is spread too thinly over the seats to make a costly spot.
type MistakeKind struct {
	Reason     string  `json:"reason" doc:"Such as tight_fold or loose_call."`
	Title      string  `json:"title" doc:"The reason in a few words."`
	Mistakes   int64   `json:"mistakes" doc:"Times it was made."`
	LossPer100 float64 `json:"loss_per_100" doc:"Big blinds lost per 100 judged hands, which are the decisions' spot_hands."`
}

// kindTitles has one for each reason that a mistake can have.
var kindTitles = [decision.Reasons]string{
	decision.TightFold:    "Folding hands worth playing",
	decision.FreeFold:     "Folding when a check was free",
	decision.LooseLimp:    "Limping with weak hands",
	decision.LooseCall:    "Calling raises with weak hands",
	decision.LooseRaise:   "Raising with weak hands",
	decision.LooseAllIn:   "Going all-in with weak hands",
	decision.MissedRaise:  "Not raising strong hands",
	decision.FoldedNuts:   "Folding the nuts on the river",
	decision.CheckedNuts:  "Checking the nuts on the river",
	decision.HopelessCall: "Hopeless calls on the river",
}

func (s *survey) kinds() []MistakeKind {
	var byReason [decision.Reasons]struct{ mistakes, loss int64 }
	for _, h := range s.habits {
		byReason[h.reason].mistakes += int64(len(h.mistakes))
		byReason[h.reason].loss += h.loss
	}
	kinds := []MistakeKind{}
	for reason := range decision.Reason(decision.Reasons) {
		if sum := byReason[reason]; sum.mistakes > 0 {
			kinds = append(kinds, MistakeKind{
				Reason: reason.String(), Title: kindTitles[reason],
				Mistakes: sum.mistakes, LossPer100: Per100(sum.loss, s.judgedHands),
			})
		}
	}
	slices.SortStableFunc(kinds, func(a, b MistakeKind) int { return cmp.Compare(b.LossPer100, a.LossPer100) })
	return kinds
}
