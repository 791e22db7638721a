package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

var errNoHands = errors.New("no hands were read")

func handsCommand() *cobra.Command {
	var opts scan.Options
	var ohh bool
	cmd := &cobra.Command{
		Use:   "hands PATH...",
		Short: "Print one JSON line for each hand read, and for each thing skipped",
		Args:  needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			render := func(entries iter.Seq[handfile.Entry]) *printed { return printEntries(entries, ohh) }
			return printHands(cmd, paths, opts, render)
		},
	}
	addScanFlags(cmd, &opts)
	cmd.Flags().BoolVar(&ohh, "ohh", false, "write Open Hand History, and what was skipped to standard error")
	return cmd
}

// printHands writes what render makes of the hands in paths, in their order.
func printHands(cmd *cobra.Command, paths []string, opts scan.Options, render func(iter.Seq[handfile.Entry]) *printed) error {
	hands := 0
	for out, err := range scan.Hands(unpack.Paths(paths, cmd.InOrStdin()), opts, render) {
		if err == nil {
			err = out.writeTo(cmd.OutOrStdout(), cmd.ErrOrStderr())
		}
		if err != nil {
			return err
		}
		hands += out.hands
	}
	if hands == 0 {
		return errNoHands
	}
	return nil
}

// printed is the output for one chunk of a file.
type printed struct {
	stdout, stderr bytes.Buffer
	hands          int
	err            error
}

func (p *printed) writeTo(stdout, stderr io.Writer) error {
	_, outErr := p.stdout.WriteTo(stdout)
	_, errErr := p.stderr.WriteTo(stderr)
	return cmp.Or(p.err, outErr, errErr)
}

func printEntries(entries iter.Seq[handfile.Entry], ohh bool) *printed {
	out := new(printed)
	for e := range entries {
		var err error
		switch {
		case e.Hand != nil && ohh:
			err = handfile.WriteOHH(&out.stdout, e.Hand)
		case e.Hand != nil:
			err = printJSON(&out.stdout, newHandLine(e))
		case ohh:
			printProblems(&out.stderr, []problem.Problem{e.Problem.At(e.File, e.Line)})
		default:
			err = printJSON(&out.stdout, e.Problem.At(e.File, e.Line))
		}
		out.err = cmp.Or(out.err, err)
		if e.Hand != nil {
			out.hands++
		}
	}
	return out
}

type handLine struct {
	File           string    `json:"file"`
	Line           int       `json:"line"`
	Site           string    `json:"site"`
	HandID         string    `json:"hand_id"`
	PlayedAt       time.Time `json:"played_at"`
	Tournament     bool      `json:"tournament"`
	Play           bool      `json:"play"`
	Game           string    `json:"game"`
	BigBlind       float64   `json:"big_blind"`
	Players        uint8     `json:"players"`
	Position       string    `json:"position"`
	Net            float64   `json:"net"`
	AllInNet       float64   `json:"all_in_net"`
	VPIPChance     bool      `json:"vpip_chance"`
	VPIP           bool      `json:"vpip"`
	PFR            bool      `json:"pfr"`
	ThreeBetChance bool      `json:"three_bet_chance"`
	ThreeBet       bool      `json:"three_bet"`
	CBetChance     bool      `json:"cbet_chance"`
	CBet           bool      `json:"cbet"`
	SawFlop        bool      `json:"saw_flop"`
	Showdown       bool      `json:"showdown"`
	WonShowdown    bool      `json:"won_showdown"`
	PassedOver     int       `json:"passed_over,omitempty"`
}

func newHandLine(e handfile.Entry) handLine {
	f := facts.Of(e.Hand)
	return handLine{
		File:           e.File,
		Line:           e.Line,
		Site:           f.Site.String(),
		HandID:         f.ID,
		PlayedAt:       e.Hand.Time.UTC(),
		Tournament:     f.Track.Tournament(),
		Play:           f.Track.Play(),
		Game:           e.Hand.Game.String(),
		BigBlind:       f.BigBlind.Float(),
		Players:        f.Players,
		Position:       f.Position.String(),
		Net:            f.Net.Float(),
		AllInNet:       f.AllInNet.Float(),
		VPIPChance:     f.Chances.Has(facts.VPIP),
		VPIP:           f.Done.Has(facts.VPIP),
		PFR:            f.Done.Has(facts.PFR),
		ThreeBetChance: f.Chances.Has(facts.ThreeBet),
		ThreeBet:       f.Done.Has(facts.ThreeBet),
		CBetChance:     f.Chances.Has(facts.CBet),
		CBet:           f.Done.Has(facts.CBet),
		SawFlop:        f.SawFlop,
		Showdown:       f.Showdown,
		WonShowdown:    f.WonShowdown,
		PassedOver:     e.PassedOver,
	}
}
