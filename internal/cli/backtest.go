package cli

import (
	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

type backtests struct {
	Clubs    []report.ClubBacktest `json:"clubs"`
	Pooled   rating.Backtest       `json:"pooled"`
	Problems []problem.Problem     `json:"problems"`
}

func backtestCommand() *cobra.Command {
	var flags nightFlags
	cmd := &cobra.Command{
		Use:   "backtest PATH...",
		Short: "See how well FeltIQ would have forecast a club's nights, beside Elo and a coin",
		Long: "Replay a club's nights, forecast each from those before it, and print the log loss of FeltIQ, pairwise Elo\n" +
			"and a coin. Each PATH is a club of its own; for a club with several files, name their folder.",
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			out := backtests{Problems: []problem.Problem{}}
			for _, path := range paths {
				b, problems, err := flags.readClub(cmd, []string{path})
				if err != nil {
					return err
				}
				test := rating.RunBacktest(rating.Orders(b))
				out.Clubs = append(out.Clubs, report.ClubBacktest{Path: path, Backtest: test})
				out.Pooled, out.Problems = rating.Pool(out.Pooled, test), append(out.Problems, problems...)
			}
			var err error
			if flags.asJSON {
				err = printJSON(cmd.OutOrStdout(), out)
			} else if out.Pooled.Nights > 0 {
				err = report.Backtests(cmd.OutOrStdout(), out.Clubs, out.Pooled, wantsColour(cmd.OutOrStdout()))
			}
			if err == nil && out.Pooled.Nights == 0 {
				return errNoNights
			}
			return err
		},
	}
	flags.addTo(cmd)
	return cmd
}
