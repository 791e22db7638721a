package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"
	_ "time/tzdata" // Windows has no zone database

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

var errNoNights = errors.New("no night that counts was read")

func clubCommand() *cobra.Command {
	var (
		flags   nightFlags
		formula string
	)
	cmd := &cobra.Command{
		Use:   "club PATH...",
		Short: "Rate a club from its tournament files: ClubIQ, FeltIQ and league standings",
		Long: "Rate a club from The Tournament Director's .tdt saves and HTML summaries, spreadsheets (CSV or xlsx),\n" +
			"a tournament clock's logs, PokerStars summaries and JSON nights. A night that is in several files counts once.",
		Example: "  pokeriq club --timezone Europe/Stockholm saves/\n  pokeriq club --formula neau --date-order dmy results.xlsx",
		Args:    needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			scoring, err := league.ParseScoring(cmp.Or(formula, league.DefaultFormula))
			if err != nil {
				return wrongCall{err}
			}
			b, problems, err := flags.readClub(cmd, paths)
			if err != nil {
				return err
			}
			club, err := report.NewClubReport(view.New(b), league.Season{Scoring: scoring})
			if failure, ok := errors.AsType[*refusal.Error](err); ok {
				problems = append(problems, problem.Problem{Code: problem.Code(failure.Code), Message: failure.Message})
			}
			return errors.Join(printClub(cmd, club, problems, flags.asJSON), err)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&formula, "formula", league.DefaultFormula,
		"league points: a formula's `NAME`, an expression, or a table such as 10,7,5")
	return cmd
}

func printClub(cmd *cobra.Command, club *report.ClubReport, problems []problem.Problem, asJSON bool) error {
	var err error
	if asJSON {
		// The others are among the problems.
		club.Nights = slices.DeleteFunc(club.Nights, func(n view.NightRow) bool { return !n.Counts })
		err = printJSON(cmd.OutOrStdout(), struct {
			*report.ClubReport
			Problems []problem.Problem `json:"problems"`
		}{club, problems})
	} else {
		err = report.Club(cmd.OutOrStdout(), club, wantsColour(cmd.OutOrStdout()))
	}
	if err == nil && club.ClubIQ.Nights == 0 {
		return errNoNights
	}
	return err
}

// nightFlags are the flags of a command that reads a club's files.
type nightFlags struct {
	asJSON   bool
	timezone string
	options  uploads.Options
}

func (f *nightFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON instead of a report")
	cmd.Flags().StringVar(&f.timezone, "timezone", "",
		"the `ZONE` that the club plays in, such as Europe/Stockholm (default an export's own, or else UTC)")
	addEncodingFlag(cmd, &f.options.Encoding)
	addTableFlags(cmd, &f.options)
}

// readClub reads paths as the files of one club, and prints their problems.
func (f *nightFlags) readClub(cmd *cobra.Command, paths []string) (*book.Book, []problem.Problem, error) {
	options, p := nightfile.ParseOptions(f.options.DateOrder, f.options.Columns, f.options.Date, f.options.Encoding)
	if p != nil {
		return nil, nil, wrongCall{p}
	}
	zone, err := time.LoadLocation(f.timezone)
	if err != nil {
		return nil, nil, wrongCall{fmt.Errorf("%q is not a time zone such as Europe/Stockholm", f.timezone)}
	}
	in := book.Input{Now: time.Now(), Zone: zone}
	problems := []problem.Problem{}
	var notes []problem.Problem
	var exportZones []string
	for source, err := range unpack.Paths(paths, cmd.InOrStdin()) {
		if err != nil {
			return nil, nil, err
		}
		if p := options.CheckFiles(len(in.Imported) + 1); p != nil {
			return nil, nil, wrongCall{p}
		}
		file, err := nightfile.ReadUpload(source, options)
		if err != nil {
			return nil, nil, err
		}
		in.Nights, in.Imported = append(in.Nights, file.Nights...), append(in.Imported, file.Edits)
		problems, notes = append(problems, file.Problems...), append(notes, file.Notes...)
		if file.Club != nil {
			exportZones = append(exportZones, file.Club.Timezone)
		}
	}
	if f.timezone == "" && len(exportZones) > 0 {
		name := slices.Min(exportZones) // whatever the order of the files
		in.Zone, err = time.LoadLocation(name)
		if err != nil {
			return nil, nil, wrongCall{fmt.Errorf("the export's time zone %s is not known here; give --timezone", problem.Excerpt(name))}
		}
	}
	b := book.Resolve(in)
	problems = append(append(problems, b.Problems()...), notes...)
	printProblems(cmd.ErrOrStderr(), problems)
	return b, problems, nil
}
