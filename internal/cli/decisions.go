package cli

import (
	"cmp"
	"iter"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

func decisionsCommand() *cobra.Command {
	var opts scan.Options
	cmd := &cobra.Command{
		Use:   "decisions PATH...",
		Short: "Print one JSON line for each decision before the flop, and each certain mistake after it",
		Long: `Print one JSON line for each of your decisions before the flop, and for each
certain mistake on the river. The verdict is fine, mistake or not_judged. A loss
is in big blinds and against sound opponents; exploiting weak ones can be right.`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return printHands(cmd, paths, opts, printDecisions)
		},
	}
	addScanFlags(cmd, &opts)
	return cmd
}

func printDecisions(entries iter.Seq[handfile.Entry]) *printed {
	out := new(printed)
	var decisions []decision.Decision
	for e := range entries {
		if e.Hand == nil {
			printProblems(&out.stderr, []problem.Problem{e.Problem.At(e.File, e.Line)})
			continue
		}
		out.hands++
		decisions = decision.Judge(e.Hand, decisions[:0])
		for i := range decisions {
			out.err = cmp.Or(out.err, printJSON(&out.stdout, newDecisionLine(e.Hand, &decisions[i])))
		}
	}
	return out
}

type decisionLine struct {
	Site        string   `json:"site"`
	HandID      string   `json:"hand_id"`
	Street      string   `json:"street"`
	Spot        string   `json:"spot"`
	Position    string   `json:"position"`
	Cards       *string  `json:"cards"` // such as AQo
	HoleCards   *string  `json:"hole_cards"`
	Action      string   `json:"action"`
	Verdict     string   `json:"verdict"`
	Reason      *string  `json:"reason"`
	Explanation *string  `json:"explanation"`
	Better      *string  `json:"better"`
	Loss        *float64 `json:"loss"`

	// In big blinds, where the decision was priced before the flop.
	Stack  *float64 `json:"stack"`
	Pot    *float64 `json:"pot"`
	ToCall *float64 `json:"to_call"`
}

func newDecisionLine(h *poker.Hand, d *decision.Decision) decisionLine {
	hole := h.Seats[h.Hero].Cards
	line := decisionLine{
		Site:        h.Site.String(),
		HandID:      h.ID,
		Street:      d.Street.String(),
		Spot:        d.Spot.String(),
		Position:    d.Position.String(),
		Cards:       nullIfEmpty(cmp.Or(poker.StartOf(hole).String(), hole.String())),
		HoleCards:   nullIfEmpty(hole.String()),
		Action:      d.Action.String(),
		Verdict:     d.Verdict.String(),
		Reason:      nullIfEmpty(d.Reason.String()),
		Explanation: nullIfEmpty(d.Reason.Sentence()),
		Better:      nullIfEmpty(d.Better.String()),
	}
	if d.Verdict != decision.NotJudged {
		line.Loss = new(float64(d.Loss) / decision.BigBlind)
	}
	if s := d.Situation; s.Known() {
		line.Stack, line.Pot, line.ToCall = new(s.Depth.BigBlinds()), new(s.Pot.BigBlinds()), new((s.Bet - s.Posted).BigBlinds())
	}
	return line
}

func nullIfEmpty(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}
