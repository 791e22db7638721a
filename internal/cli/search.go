package cli

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

func searchCommand() *cobra.Command {
	var opts scan.Options
	var q player.HandSearch
	var asJSON, play bool
	var mode, game string
	cmd := &cobra.Command{
		Use:   "search PATH...",
		Short: "List the hands that match, by time, result or what their mistakes cost",
		Example: "  pokeriq search --sort net hands/\n" +
			"  pokeriq search --cards AQo --position sb --did three_bet hands/\n" +
			"  pokeriq search --mode tournament --verdict mistake --sort -loss hands/",
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			knownMode, knownGame := mode == "cash" || mode == "tournament", game == "holdem" || game == "omaha"
			if !knownMode || !knownGame || q.Limit < 1 {
				return wrongCall{errors.New("--mode is cash or tournament, --game is holdem or omaha, and --limit is above zero")}
			}
			q.Track, q.Total = facts.NewTrack(mode == "tournament", game == "omaha", play), true
			found, err := player.SearchFiles(unpack.Paths(paths, cmd.InOrStdin()), opts, &q)
			if refusal.Is(err, refusal.Invalid) || refusal.Is(err, refusal.NotFound) {
				return wrongCall{err}
			}
			if err != nil {
				return err
			}
			printImport(cmd.ErrOrStderr(), found.Import)
			if q.Session == "" {
				printOtherTracks(cmd.ErrOrStderr(), found, q.Track)
			}
			if asJSON {
				err = printJSON(cmd.OutOrStdout(), found.Page)
			} else {
				err = report.Hands(cmd.OutOrStdout(), found.Page)
			}
			if err == nil && found.Import.Added == 0 {
				return errNoHands
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of a table")
	cmd.Flags().StringVar(&mode, "mode", "cash", "cash or tournament")
	cmd.Flags().StringVar(&game, "game", "holdem", "holdem or omaha")
	cmd.Flags().BoolVar(&play, "play", false, "play money")
	cmd.Flags().IntVar(&q.Limit, "limit", 20, "list at most `N` hands")
	addQueryFlags(cmd.Flags(), &q.Query)
	addScanFlags(cmd, &opts)
	return cmd
}

// addQueryFlags makes a flag of each of the API's parameters that takes text.
func addQueryFlags(flags *pflag.FlagSet, q *search.Query) {
	value := reflect.ValueOf(q).Elem()
	for _, field := range reflect.VisibleFields(value.Type()) {
		if text, ok := value.FieldByIndex(field.Index).Addr().Interface().(*string); ok {
			flags.StringVar(text, strings.ReplaceAll(field.Tag.Get("query"), "_", "-"), field.Tag.Get("default"), field.Tag.Get("doc"))
		}
	}
}

func printOtherTracks(w io.Writer, found player.Searched, searched facts.Track) {
	for _, t := range found.Import.Tracks {
		if t.Mode != searched.Mode() || t.Game != searched.Game() || t.Play != searched.Play() {
			fmt.Fprintf(w, "Not searched: %s of --mode %s --game %s --play=%t.\n", quantity(t.Added, "hand"), t.Mode, t.Game, t.Play)
		}
	}
}
