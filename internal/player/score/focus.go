package score

import "fmt"

// A Focus is the one thing to work on.
type Focus struct {
	_ struct{} `nullable:"true"`

	Source   string `json:"source" enum:"leaks,decisions" doc:"The first leak, or with none the costliest kind of mistake that keeps coming back."`
	Title    string `json:"title" doc:"It in a few words."`
	Evidence string `json:"evidence" doc:"The figures behind it, in words."`
}

func (t *Track) focus() *Focus {
	if len(t.Leaks) > 0 {
		l := &t.Leaks[0]
		evidence := l.What
		if l.LossPer100 != nil {
			evidence += fmt.Sprintf(" Its clear mistakes cost %.2f bb/100.", *l.LossPer100)
		}
		return &Focus{Source: "leaks", Title: l.Title, Evidence: evidence}
	}
	const habitFrom = 5 // fewer mistakes may be slips of the hand
	for _, kind := range t.Decisions.Kinds {
		if kind.Mistakes >= habitFrom {
			evidence := fmt.Sprintf("It happened %d times in your latest %d judged hands, and cost %.2f bb/100.",
				kind.Mistakes, t.Decisions.SpotHands, kind.LossPer100)
			return &Focus{Source: "decisions", Title: kind.Title, Evidence: evidence}
		}
	}
	return nil
}
