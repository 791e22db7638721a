package handfile

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A phhHand is what matters of a hand in the Poker Hand History format, which
// is TOML. Its lists run from the small blind to the button.
type phhHand struct {
	Variant  string
	Antes    []float64
	Blinds   []float64 `toml:"blinds_or_straddles"`
	MinBet   float64   `toml:"min_bet"`
	SmallBet float64   `toml:"small_bet"`
	Stacks   []float64 `toml:"starting_stacks"`
	Actions  []string

	Players  []string
	Winnings []float64
	Finish   []float64 `toml:"finishing_stacks"`

	Hand, Level      any
	Venue, Currency  string
	Symbol           string `toml:"currency_symbol"`
	Year, Month, Day int
	Time             toml.LocalTime
	Zone             string `toml:"time_zone"`
	ZoneLetters      string `toml:"time_zone_abbreviation"`
}

// maxPHH is far beyond a real hand, and bounds the TOML parser's work.
const maxPHH = 64 << 10

var phhTable = regexp.MustCompile(`^\[[^,\[\]]+\]\s*(#.*)?$`)

// phhHands yields each hand's text and where it starts: at a table's name, as
// in a .phhs file, or at the next variant, where files were joined.
func phhHands(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start, at, hasVariant := 0, 0, false
		for line := range strings.Lines(text) {
			s := trim(line)
			isVariant := strings.HasPrefix(s, "variant") && phhVariant.MatchString(s)
			if at > start && (isVariant && hasVariant || strings.HasPrefix(s, "[") && phhTable.MatchString(s)) {
				if !yield(start, text[start:at]) {
					return
				}
				start, hasVariant = at, false
			}
			at, hasVariant = at+len(line), hasVariant || isVariant
		}
		yield(start, text[start:])
	}
}

func (p *pass) readPHH() {
	next := p.chunk.line
	for _, text := range phhHands(p.chunk.text) {
		line := next
		next += strings.Count(text, "\n")
		if !strings.Contains(text, "variant") && !strings.Contains(text, "actions") {
			continue // comments, or a table of the writer's own
		}
		if !p.readPHHHand(text, line) {
			return
		}
	}
}

func (p *pass) readPHHHand(text string, line int) bool {
	p.draft.clear()
	var h phhHand
	fault := h.decode(text)
	if fault == nil {
		fault = h.translate(&p.draft, p.Options.Hero)
	}
	if fault != nil {
		return p.skip(line, fault, p.draft.heroMarked)
	}
	return p.replay(line, nil)
}

func (h *phhHand) decode(text string) *problem.Problem {
	if len(text) > maxPHH {
		return problem.New(problem.TooLarge, "This PHH hand is longer than the limit of 64 KiB.")
	}
	if first, rest, _ := strings.Cut(text, "\n"); phhTable.MatchString(trim(first)) {
		text = rest
	}
	err := toml.Unmarshal([]byte(text), h)
	if err == nil {
		return nil
	}
	if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
		row, _ := placed.Position()
		lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
		return malformed("PHH hand's TOML", trim(lines[min(max(row, 1), len(lines))-1]))
	}
	return malformed("PHH hand's TOML", err.Error())
}

// phhGames words the standard's variants as setGame knows them.
var phhGames = map[string]string{
	"NT": "No Limit Hold'em", "FT": "Limit Hold'em", "PO": "Pot Limit Omaha",
	"NS": "Short deck", "FO/8": "Hi-lo", "F7S": "Stud", "F7S/8": "Stud", "FR": "Razz", "N2L1D": "Draw", "F2L3D": "Draw", "FB": "Badugi",
}

func (h *phhHand) translate(d *draft, hero string) *problem.Problem {
	game, known := phhGames[strings.ToUpper(trim(h.Variant))]
	switch {
	case h.Variant == "":
		return problem.New(problem.Malformed, "This PHH hand has no variant.")
	case !known:
		return unscoredGame(h.Variant)
	}
	if p := cmp.Or(d.setGame(game), h.check(), h.setTime(d)); p != nil {
		return p
	}
	h.identify(d)
	d.Tournament = h.Level != nil
	if !d.Tournament {
		d.Currency = currencyCalled(cmp.Or(h.Currency, h.Symbol))
	}
	t := phhPlay{draft: d}
	t.seat(h)
	if p := t.play(h.Actions); p != nil {
		return p
	}
	if p := t.findHero(hero); p != nil {
		return p
	}
	return t.award(h)
}

// check leaves lists of one length, and numbers that phhMoney can take.
func (h *phhHand) check() *problem.Problem {
	players := len(h.Stacks)
	if players < 2 || players > poker.MaxSeats {
		return problem.New(problem.Malformed, "This PHH hand must have from 2 to %d starting_stacks.", poker.MaxSeats)
	}
	for _, list := range [][]float64{h.Antes, h.Blinds, h.Winnings, h.Finish, h.Stacks} {
		if len(list) != 0 && len(list) != players {
			return problem.New(problem.Malformed, "This PHH hand has %d players, and a list of %d amounts.", players, len(list))
		}
	}
	if len(h.Players) != 0 && len(h.Players) != players {
		return problem.New(problem.Malformed, "This PHH hand has %d starting_stacks and %d players.", players, len(h.Players))
	}
	return nil
}

// phhMoney gives poker.UnknownStack for inf, the standard's word for it.
func phhMoney(amount float64) poker.Money {
	if math.IsNaN(amount) || math.Abs(amount) >= poker.MaxMoney.Float() {
		return poker.UnknownStack
	}
	return poker.Money(math.Round(amount * float64(poker.Unit)))
}

func (h *phhHand) setTime(d *draft) *problem.Problem {
	wall := wallTime{h.Year, h.Month, h.Day, h.Time.Hour, h.Time.Minute, h.Time.Second}
	if h.Year <= 0 || !wall.valid() {
		return problem.New(problem.Malformed, "This PHH hand has no date, so it belongs to no session. Add its year, month and day.")
	}
	d.Time = d.clock.at(wall, h.ZoneLetters)
	if h.Zone != "" && h.Zone != "Local" {
		d.Time = d.clock.inRegion(wall, h.Zone)
	}
	return nil
}

// identify gives a hand that was converted from a site's file the id that it
// has there. Elsewhere numbers start again, or are missing, so the play is part of the id.
func (h *phhHand) identify(d *draft) {
	const shortestSiteID = 6
	number := ""
	switch hand := h.Hand.(type) {
	case int64:
		number = strconv.FormatInt(hand, 10)
	case string:
		number = hand
	}
	if site := siteCalled(h.Venue); site != poker.OtherSite && site != poker.PokerNow && len(number) >= shortestSiteID {
		d.Site, d.ID = site, number
		return
	}
	play := crc32.ChecksumIEEE(fmt.Append(nil, h.Players, h.Stacks, h.Actions))
	d.ID = timedID(fmt.Sprintf("%.40s-%08x", cmp.Or(number, "phh"), play), d.Time)
}
