package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

func scoreCommand() *cobra.Command {
	var opts scan.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "score PATH...",
		Short: "Report your Poker IQ and leaks from hand histories, and your results from tournament summaries",
		Args:  needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			scored, err := player.ScoreFiles(unpack.Paths(paths, cmd.InOrStdin()), opts)
			if err != nil {
				return err
			}
			if asJSON {
				err = printJSON(cmd.OutOrStdout(), newScoreDocument(scored))
			} else {
				printImport(cmd.ErrOrStderr(), scored.Import)
				err = printScored(cmd.OutOrStdout(), scored)
			}
			if err == nil && !scored.Import.Used() {
				return errNoHands
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of a report")
	addScanFlags(cmd, &opts)
	return cmd
}

type scoreDocument struct {
	Import uploads.Import `json:"import"`
	Tracks []scoredTrack  `json:"tracks"`

	Tournaments    []tournament.Totals `json:"tournaments"`
	WithoutSummary int                 `json:"tournaments_without_summary"`
}

type scoredTrack struct {
	score.Track
	Sessions    []score.Session   `json:"sessions"`
	MoneyDetail stats.MoneyResult `json:"money_detail"`
}

func newScoreDocument(scored player.Scored) scoreDocument {
	document := scoreDocument{
		Import: scored.Import, Tracks: []scoredTrack{},
		Tournaments: scored.Tournaments.Totals, WithoutSummary: scored.Tournaments.WithoutSummary,
	}
	for _, r := range scored.Ratings {
		document.Tracks = append(document.Tracks, scoredTrack{r.Track, r.Sessions, r.Money})
	}
	return document
}

// printScored reports on each track, the most played first, and then on the tournaments.
func printScored(w io.Writer, scored player.Scored) error {
	slices.SortStableFunc(scored.Ratings, func(a, b *score.Results) int { return cmp.Compare(b.Track.Hands, a.Track.Hands) })
	for _, r := range scored.Ratings {
		fmt.Fprintln(w)
		if err := report.Track(w, &r.Track, r.Sessions, wantsColour(w)); err != nil {
			return err
		}
		if err := report.Money(w, &r.Money, wantsColour(w)); err != nil {
			return err
		}
	}
	return report.Tournaments(w, scored.Tournaments.Totals, scored.Tournaments.WithoutSummary, wantsColour(w))
}
