package view

import (
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A NightRow is one line of a club's history.
type NightRow struct {
	ID     string       `json:"id" doc:"A live night's own id, if that is fit for a URL; otherwise an opaque one."`
	Date   *string      `json:"date" doc:"The local date; null for a save that never started."`
	Start  *time.Time   `json:"start" doc:"When it started, if the source says."`
	Label  *string      `json:"night" doc:"What tells it from other nights of its date."`
	Title  *string      `json:"title" doc:"The tournament's name."`
	Source string       `json:"source" enum:"live,history" doc:"Posted by tournament software, or read from a file."`
	Format night.Format `json:"format" enum:"live,tdt,json,td_report,pokerstars,clock_log,table,grid" doc:"The format of the copy that stands."`
	File   *string      `json:"file" doc:"The file that holds that copy."`

	Counts bool          `json:"counts" doc:"Whether it is part of the ratings and standings."`
	Reason *problem.Code `json:"reason" doc:"Why not: practice, continued, unfinished, too_few_players, span_too_long or removed."`
	Why    *string       `json:"why" doc:"The same in words."`

	Players   int           `json:"players" doc:"The size of the field."`
	BuyIn     *float64      `json:"buyin" doc:"The usual price of entry, without bounties."`
	Rake      float64       `json:"rake" doc:"The part of the buy-in that the house keeps."`
	PrizePool *float64      `json:"prize_pool" doc:"As recorded, or else what the players put in."`
	Winner    *string       `json:"winner" doc:"Who came first; after a chop, the names joined by ' & '."`
	Results   []NightResult `json:"results" nullable:"false" doc:"Those still in, then the winner, down to the first out."`

	KnockedOut []night.Knockout `json:"knocked_out" doc:"Who knocked out whom, by their names in the results. Null unless the source says."`

	Corrected bool        `json:"corrected" doc:"The organiser has corrected it."`
	Disputed  bool        `json:"disputed" doc:"Its copies disagree, and the organiser has yet to pick one."`
	Twin      *string     `json:"possible_duplicate_of" doc:"Another night that counts and is nearly this one."`
	Copies    []NightCopy `json:"copies" nullable:"false" doc:"Its different versions, the one that stands first."`
	Notes     []string    `json:"notes" nullable:"false" doc:"What was changed or assumed in reading and scoring it."`
}

// A NightResult is how one player did.
type NightResult struct {
	PlayerID  string   `json:"player_id" doc:"The player's id."`
	Name      string   `json:"name" doc:"The player's name now."`
	Place     *int     `json:"place" doc:"From 1; equal places tie. Null while the player is still in."`
	Rebuys    int      `json:"rebuys" doc:"How many rebuys."`
	AddOns    int      `json:"addons" doc:"How many add-ons."`
	Spent     *float64 `json:"spent" doc:"Buy-in, rebuys and add-ons, without bounties."`
	Rake      float64  `json:"rake" doc:"The part of that which the house keeps."`
	Winnings  *float64 `json:"winnings" doc:"Prize money."`
	Knockouts float64  `json:"knockouts" doc:"Bust-outs that the player had a hand in."`
	Points    *float64 `json:"points" doc:"League points; null if the night does not count."`
}

// A NightCopy is one version of a night.
type NightCopy struct {
	ID          string       `json:"id" doc:"Pick the copy by this id."`
	Format      night.Format `json:"format" enum:"live,tdt,json,td_report,pokerstars,clock_log,table,grid" doc:"What it was read from."`
	File        *string      `json:"file" doc:"The file that holds it."`
	Finished    bool         `json:"finished" doc:"It has the whole finishing order."`
	Disagrees   bool         `json:"disagrees" doc:"It contradicts the copy that stands."`
	Results     []CopyResult `json:"results" doc:"What it says, if the night's copies disagree; otherwise null."`
	Differences []string     `json:"differences" doc:"If it disagrees: what it has in place of the copy that stands, in words. Otherwise null."`
}

// A CopyResult is one result as a copy has it.
type CopyResult struct {
	Name     string   `json:"name" doc:"The name as written."`
	Place    *int     `json:"place" doc:"Null while the player is still in."`
	Spent    *float64 `json:"spent" doc:"Buy-in, rebuys and add-ons."`
	Winnings *float64 `json:"winnings" doc:"Prize money."`
}

// Nights returns the whole history, oldest first, with points by the rules of s.
func (v *View) Nights(s league.Season) []NightRow {
	s = Season(v.book, s)
	nights := make([]NightRow, len(v.book.Nights))
	for i, e := range v.book.Nights {
		nights[i] = newNight(e, s)
	}
	return nights
}

// NightOf returns one night of a book, with points by the rules of s. Where
// those fail, the points are null and a note says why.
func NightOf(b *book.Book, e *book.Entry, s league.Season) NightRow { return newNight(e, Season(b, s)) }

func newNight(e *book.Entry, s league.Season) NightRow {
	n := NightRow{
		ID: e.ID, Date: jsonval.OrNull(e.Date), Label: jsonval.OrNull(e.Label), Title: jsonval.OrNull(e.Title),
		Source: e.Source(), Format: e.Format, File: jsonval.OrNull(e.File),
		Counts: e.Counts, Reason: jsonval.OrNull(e.Reason), Why: jsonval.OrNull(e.Why),
		Players: e.Size(), BuyIn: e.BuyIn, PrizePool: e.PrizePool, Winner: jsonval.OrNull(strings.Join(e.Winners(), " & ")),
		Results:   make([]NightResult, len(e.Results)),
		Corrected: e.Corrected, Disputed: e.Disputed, Twin: jsonval.OrNull(e.Twin), Copies: copies(e), Notes: jsonval.List(e.Notes),
	}
	if !e.Start.IsZero() {
		n.Start = new(e.Start)
	}
	if e.BuyIn != nil {
		n.Rake = night.Cents(*e.BuyIn - e.NetBuyIn)
	}
	for i, r := range e.Results {
		n.Results[i] = NightResult{
			PlayerID: r.PlayerID, Name: r.Name, Place: jsonval.OrNull(r.Place), Rebuys: r.Rebuys, AddOns: r.AddOns,
			Spent: r.Spent, Rake: r.Rake, Winnings: r.Winnings, Knockouts: r.Knockouts,
		}
	}
	if len(e.Knockouts) <= night.MaxPlayers { // or the night might not fit in a reply
		for _, k := range e.Knockouts {
			n.KnockedOut = append(n.KnockedOut, night.Knockout{Player: e.Results[k.Player].Name, By: e.Results[k.By].Name})
		}
	}
	if e.Counts {
		n.score(e, s)
	}
	return n
}

func (n *NightRow) score(e *book.Entry, s league.Season) {
	scored, err := s.Score(leagueNight(e))
	if err != nil {
		n.Notes = append(n.Notes, "There are no points: "+err.Error())
		return
	}
	for i := range scored.Results {
		n.Results[i].Points = &scored.Results[i].Points
	}
	for _, note := range scored.Notes {
		n.Notes = append(n.Notes, note.Message)
	}
}

func copies(e *book.Entry) []NightCopy {
	disagree := e.CopiesDisagree()
	shown := make([]NightCopy, len(e.Copies))
	for i, c := range e.Copies {
		shown[i] = NightCopy{
			ID: c.ID, Format: c.Night.Format, File: jsonval.OrNull(c.Night.File), Finished: c.Night.Finished, Disagrees: c.Disagrees,
		}
		shown[i].Differences = c.Differences
		if !disagree {
			continue
		}
		for _, r := range c.Night.Results {
			shown[i].Results = append(shown[i].Results, CopyResult{r.Name, jsonval.OrNull(r.Place), r.Spent, r.Winnings})
		}
	}
	return shown
}
