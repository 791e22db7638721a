package cli

import (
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
)

func scoreCommand() *cobra.Command {
	var opts scan.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "score PATH...",
		Short: "Report your Poker IQ and leaks from hand histories",
		Args:  needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			result, ratings, err := player.ScoreFiles(unpack.Paths(paths, cmd.InOrStdin()), opts)
			if err != nil {
				return err
			}
			if asJSON {
				err = printJSON(cmd.OutOrStdout(), newScoreDocument(result, ratings))
			} else {
				printImport(cmd.ErrOrStderr(), result, "hands")
				err = printRatings(cmd.OutOrStdout(), ratings)
			}
			if err == nil && len(ratings) == 0 {
				return errNoHands
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of a report")
	addHeroFlag(cmd, &opts.Hero)
	addEncodingFlag(cmd, &opts.Encoding)
	return cmd
}

type scoreDocument struct {
	Import uploads.Import `json:"import"`
	Tracks []scoredTrack  `json:"tracks"`
}

type scoredTrack struct {
	score.Track
	Sessions []score.Session `json:"sessions"`
}

func newScoreDocument(result uploads.Import, ratings []*score.Results) scoreDocument {
	document := scoreDocument{Import: result, Tracks: []scoredTrack{}}
	for _, r := range ratings {
		document.Tracks = append(document.Tracks, scoredTrack{r.Track, r.Sessions})
	}
	return document
}

// printRatings reports on each track, the most played first.
func printRatings(w io.Writer, ratings []*score.Results) error {
	slices.SortStableFunc(ratings, func(a, b *score.Results) int { return int(b.Track.Hands - a.Track.Hands) })
	for _, r := range ratings {
		fmt.Fprintln(w)
		if err := report.Track(w, &r.Track, r.Sessions, wantsColour(w)); err != nil {
			return err
		}
	}
	return nil
}
