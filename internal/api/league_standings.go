package api

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/league/sheet"
)

func (s *server) standingsRoutes() []*route {
	standings := accountPath(account.Club) + "/standings"
	return []*route{
		defineLeague(operation{
			id: "getStandings", method: http.MethodGet, path: standings, access: readers, public: account.Full,
			computes: func(c *call) bool { return c.request.URL.Query().Get("formula") != "" },
			summary:  "Get a season's standings, the leader first",
			description: "The public may ask only for named formulas, and sees the sum of a player's adjustments but not their reasons. " +
				"Where money is private, points that would show it are refused. A night that cannot be scored is left out for the public, with a note.",
		}, s.getStandings),
		defineLeague(operation{
			id: "getStandingsCSV", method: http.MethodGet, path: standings + ".csv", access: readers,
			produces: []string{sheet.CSVType}, summary: "Get the standings as CSV",
			description: "If the club's locale has a decimal comma, so have the numbers, and semicolons separate them.",
		}, s.standingsFile("standings.csv", sheet.CSVType, sheet.CSV)),
		defineLeague(operation{
			id: "getStandingsXLSX", method: http.MethodGet, path: standings + ".xlsx", access: readers,
			produces: []string{sheet.XLSXType}, summary: "Get the standings as an Excel workbook",
		}, s.standingsFile("standings.xlsx", sheet.XLSXType, func(w io.Writer, s league.Standings, _ string) error {
			return sheet.XLSX(w, s) // a workbook takes its reader's locale
		})),
		defineLeague(operation{
			id: "compareFormulas", method: http.MethodGet, path: standings + "/compare", access: readers,
			summary: "Get a season's standings under several formulas, side by side",
		}, s.compareFormulas),
	}
}

// SeasonQuery chooses a season. Like [Paging], it is exported for huma.
type SeasonQuery struct {
	Season string `query:"season" maxLength:"100" doc:"A season's id, or all for every night. The default is the club's public_season, or else the public season of the latest night that has one, or all where there is none."`
}

// StandingsQuery chooses a table.
type StandingsQuery struct {
	SeasonQuery
	Formula    string `query:"formula" maxLength:"20000" doc:"In place of the season's own: a formula's name, an expression, or a table such as 10,7,5."`
	TopPercent int    `query:"top_percent" minimum:"1" maximum:"100" doc:"With formula: only this share of the field earns points."`
}

func (q *StandingsQuery) choice(anonymous bool) (club.Choice, error) {
	choice := club.Choice{Season: q.Season}
	if q.Formula == "" {
		if q.TopPercent > 0 {
			return choice, refusal.New(refusal.Invalid, "invalid_request", "top_percent needs a formula beside it.")
		}
		return choice, nil
	}
	scoring, err := league.ParseScoring(q.Formula)
	// An expression could read out what each player spent, and costs what its writer likes.
	if err == nil && anonymous && scoring.Formula == "" {
		err = refusal.New(refusal.Unauthenticated, "missing_token", "An expression or a table needs the club's token. Without one, choose among /v1/formulas.")
	}
	scoring.TopPercent, choice.Scoring = q.TopPercent, &scoring
	return choice, err
}

type standingsPage struct {
	StandingsQuery
	Brief bool `query:"brief" doc:"Leave nights and each player's results empty, which makes the reply far smaller."`
	Paging
}

func (s *server) getStandings(ctx context.Context, c *call, in *standingsPage) (club.Table, error) {
	choice, err := in.choice(c.anonymous)
	if err != nil {
		return club.Table{}, err
	}
	return s.Clubs.Standings(ctx, c.reader(), choice, in.Brief, in.window())
}

type standingsWriter = func(w io.Writer, s league.Standings, locale string) error

// standingsFile returns the handler that sends a whole table in one format.
func (s *server) standingsFile(name, contentType string, write standingsWriter) handler[StandingsQuery, file] {
	return func(ctx context.Context, c *call, in *StandingsQuery) (file, error) {
		choice, err := in.choice(c.anonymous)
		if err != nil {
			return file{}, err
		}
		table, err := s.Clubs.WholeStandings(ctx, c.head, choice)
		if err != nil {
			return file{}, err
		}
		site, err := club.SiteOf(c.head)
		if err != nil {
			return file{}, err
		}
		var data bytes.Buffer
		err = write(&data, table.Standings, site.Locale)
		return file{contentType: contentType, name: name, data: data.Bytes()}, err
	}
}

type comparisonPage struct {
	SeasonQuery
	FormulasQuery
	Own        bool `query:"own" doc:"Put the season's own scoring first, with its top_percent. Beside it come only the formulas asked for."`
	TopPercent int  `query:"top_percent" minimum:"1" maximum:"100" doc:"Under each formula, only this share of the field earns points."`
	Paging
}

func (s *server) compareFormulas(ctx context.Context, c *call, in *comparisonPage) (club.SideBySide, error) {
	scorings, err := in.scorings()
	if err != nil {
		return club.SideBySide{}, err
	}
	if len(scorings) == 0 && !in.Own {
		for _, named := range league.Formulas() {
			scorings = append(scorings, league.Scoring{Formula: named.Name})
		}
	}
	for i := range scorings {
		scorings[i].TopPercent = in.TopPercent
	}
	return s.Clubs.Compare(ctx, c.head, in.Season, in.Own, scorings, in.window())
}
