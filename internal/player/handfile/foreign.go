package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// This file names the sites and languages that are not read.

func explainForeign(lines []string) *problem.Problem {
	if p := explainLanguage(lines); p != nil {
		return p
	}
	for _, line := range lines {
		if strings.HasPrefix(line, "GAME #") {
			return problem.New(problem.UnknownFormat,
				"This is a tracker's text export of iPoker hands, which is not read. Upload the XML files that the client saves.")
		}
		if p := explainMisplaced(line); p != nil {
			return p
		}
		if site := foreignSite(line); site != "" {
			return problem.New(problem.UnknownFormat,
				"This is a hand history from %s, in a format that is not read. Convert it to Open Hand History (.ohh), and upload that.", site)
		}
	}
	return nil
}

// explainMisplaced knows a line of the files that are only read by themselves,
// and the heading of PokerNow's other download.
func explainMisplaced(line string) *problem.Problem {
	switch {
	case strings.HasPrefix(line, "starting_stacks"):
		return problem.New(problem.UnknownFormat, "This is a PHH hand. It is read only from a file that holds nothing but PHH, with its variant.")
	case strings.Contains(line, `"handVersion"`):
		return problem.New(problem.UnknownFormat, "This is PokerNow's JSON. It is read only from a file that holds nothing but the whole download.")
	case strings.Contains(line, "player_nickname") && strings.Contains(line, "buy_in"):
		return problem.New(problem.UnknownFormat, "This is PokerNow's ledger, which holds no hands. Download the game's full log.")
	}
	return nil
}

// foreignSites pairs words from the top of a hand with the site that writes them.
var foreignSites = [...]struct{ sign, site string }{
	{"Full Tilt Poker Game #", "Full Tilt"}, {"FullTiltPoker Game #", "Full Tilt"},
	{"Merge Game #", "Merge"}, {"<description type=", "Merge"},
	{"<Game hhversion=", "Microgaming"}, {"** Game ID ", "Microgaming"},
	{"***** History for hand ", "OnGame"},
	{"***** " + betfair, "Betfair"},
	{"Stage #", "Absolute Poker or UltimateBet"},
	{"<SESSION time=", "Everest"},
	{"<HISTORY ID=", "Boss Media"}, {"GTech G2 Game #", "Boss Media"},
	{"Hand#", "Cake"},
	{"Game # ", "Entraction"},
}

// foreignSite returns the site whose hand starts with this line, or "".
func foreignSite(line string) string {
	for _, f := range foreignSites {
		if strings.HasPrefix(line, f.sign) {
			return f.site
		}
	}
	// Many others start as PokerStars does, and go on in their own way.
	const shortestID = 5
	if brand, id, ok := cutBrand(line); ok && len(id)-len(strings.TrimLeft(id, digits)) >= shortestID {
		return problem.Excerpt(brand)
	}
	return ""
}

// seatWords are how a seat's line starts in the languages that clients write.
var seatWords = [...]struct{ word, language string }{
	{"Asiento", "Spanish"}, {"Platz", "German"}, {"Sitz", "German"}, {"Siège", "French"}, {"Place", "French"},
	{"Posto", "Italian"}, {"Lugar", "Portuguese"}, {"Assento", "Portuguese"}, {"Stoel", "Dutch"}, {"Plaats", "Dutch"},
	{"Miejsce", "Polish"}, {"Plats", "Swedish"}, {"Plads", "Danish"}, {"Sæde", "Danish"}, {"Sete", "Norwegian"},
	{"Paikka", "Finnish"}, {"Locul", "Romanian"}, {"Místo", "Czech"}, {"Θέση", "Greek"}, {"Место", "Russian"},
	{"Місце", "Ukrainian"}, {"Място", "Bulgarian"}, {"座位", "Chinese"}, {"シート", "Japanese"},
}

// explainLanguage reports a hand that lists its seats in another language.
func explainLanguage(lines []string) *problem.Problem {
	before := ""
	for _, line := range lines {
		if _, _, english := cutSeatNumber(line); english {
			return nil
		}
		language := seatLanguage(line)
		if language != "" && language == before {
			return problem.New(problem.UnknownFormat,
				"This hand history is in %s, and only English is read. Set the client to save histories in English, "+
					"and ask the site for an English copy of hands already played.", language)
		}
		before = language
	}
	return nil
}

// seatLanguage returns the language of a line such as "Asiento 3: Ana (200)", or "".
func seatLanguage(line string) string {
	for _, w := range seatWords {
		if rest, found := strings.CutPrefix(line, w.word); found {
			_, rest, numbered := cutNumber(trim(rest))
			if numbered && strings.ContainsAny(rest, ":：") && strings.ContainsAny(rest, "(（") {
				return w.language
			}
		}
	}
	return ""
}
