package handfile

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A download is PokerNow's JSON file of one game.
//
//	{"playerId": "a1", "gameId": "pgl1", "hands": [{"number": "1", "players": […], "events": […]}, …]}
type download struct {
	text  string // the whole file, which may hold several downloads
	hands []span

	uploader   string // the id of whoever downloaded it
	heroName   string
	table      nameList // set if nobody is known to be the hero
	tournament bool
}

type span struct{ start, end int }

// maxDownloadHands bounds the work on a file of tiny objects.
const maxDownloadHands = 100_000

func (p *pass) readDownloads() {
	text := p.chunk.text
	decoder := json.NewDecoder(strings.NewReader(text))
	line, counted := p.chunk.line, 0
	lineAt := func(offset int) int {
		line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		return line
	}
	for skipSpace(text[decoder.InputOffset():]) != "" {
		g := download{text: text}
		err := g.findHands(decoder)
		g.survey(&p.draft, p.Options.Hero)
		for _, hand := range g.hands {
			if !p.readDownloadHand(&g, hand, lineAt(hand.start)) {
				return
			}
		}
		end := lineAt(int(decoder.InputOffset()))
		if err != nil {
			p.report(end, explainDownload(err))
			return
		}
		if len(g.hands) == 0 && !p.report(end, problem.New(problem.Empty, "This PokerNow download holds no hands.")) {
			return
		}
	}
}

func explainDownload(err error) *problem.Problem {
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		return p
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return problem.New(problem.Truncated, "This PokerNow download is cut off here. Download it again.")
	}
	return problem.New(problem.Malformed, "From here on, this is not the JSON that PokerNow writes, so the rest of the file was not read.")
}

var errNotDownload = errors.New("not a download")

// findHands goes through one download. The hands before any error still count.
func (g *download) findHands(decoder *json.Decoder) error {
	return within(decoder, '{', func() error {
		key, err := decoder.Token()
		switch {
		case err != nil:
			return err
		case key == "playerId":
			return decoder.Decode((*scalar)(&g.uploader))
		case key != "hands":
			return decoder.Decode(new(json.RawMessage))
		}
		var hand json.RawMessage
		return within(decoder, '[', func() error {
			if len(g.hands) == maxDownloadHands {
				return problem.New(problem.TooLarge, "This download is over the limit of 100,000 hands, so the rest was not read.")
			}
			if err := decoder.Decode(&hand); err != nil {
				return err
			}
			end := int(decoder.InputOffset())
			g.hands = append(g.hands, span{end - len(hand), end})
			return nil
		})
	})
}

// within calls next for each member of an object or array.
func within(decoder *json.Decoder, open json.Delim, next func() error) error {
	token, err := decoder.Token()
	if err == nil && token != open {
		return errNotDownload
	}
	for err == nil && decoder.More() {
		err = next()
	}
	if err == nil {
		_, err = decoder.Token()
	}
	return err
}

func (g *download) decode(s span, into any) *problem.Problem {
	if s.end-s.start > MaxHand {
		return handTooLarge()
	}
	err := json.Unmarshal([]byte(g.text[s.start:s.end]), into)
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		return p
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return malformed("hand's field", wrong.Field)
	}
	return nil
}

// survey finds the hero's name, and whether the game is a tournament. Players
// keep their name when logging in changes their id.
func (g *download) survey(d *draft, given string) {
	var signs tournamentSigns
	var table nameList
	var own, named string
	for _, s := range g.hands {
		var h downloadHead
		if g.decode(s, &h) != nil {
			continue
		}
		signs.noteBigBlind(h.money(h.BigBlind))
		for _, player := range h.Players {
			table.add(player.Name)
			switch {
			case player.ID == g.uploader && player.ID != "":
				own = player.Name
			case given != "" && (strings.EqualFold(given, trim(player.Name)) || given == player.ID):
				named = player.Name
			}
		}
	}
	g.heroName, g.table = own, table
	if own == "" {
		g.heroName = named
	}
	if len(g.hands) > 0 && g.translate(d, g.hands[0]) == nil {
		signs.noteFirstHand(&d.Hand)
		if g.translate(d, g.hands[len(g.hands)-1]) == nil {
			signs.noteLastHand(&d.Hand)
		}
	}
	g.tournament = signs.isTournament()
}

func (p *pass) readDownloadHand(g *download, s span, line int) bool {
	p.draft.clear()
	fault := g.translate(&p.draft, s)
	if fault == nil && g.heroName == "" {
		fault = g.table.askForHero(p.Options.Hero, noPokerNowHero)
	}
	if fault != nil {
		return p.skip(line, fault, p.draft.heroMarked)
	}
	return p.replay(line, nil)
}
