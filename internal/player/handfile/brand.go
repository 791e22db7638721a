package handfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Many sites and converters write PokerStars' format under a name of their own.

// brandHeaders are those that can be found in the middle of a line. Any other
// brand's must start one.
var brandHeaders = []string{"Betfair Hand #", "Weplay Hand #", "BetRivers Poker Hand #", "PokerBros Hand #", "9stacks Poker Hand #"}

var brandFormat = textFormat{translate: readBrand, ends: starsStyleEnds}

// brandSites pairs the start of a brand's key with its site. Betfair deals at
// PokerStars' tables.
var brandSites = [...]struct {
	key  string
	site poker.Site
}{
	{"pokerstars", poker.PokerStars}, {"betfair", poker.PokerStars},
	{"weplay", poker.WePlay}, {"betrivers", poker.BetRivers}, {"pokerbros", poker.PokerBros}, {"9stacks", poker.NineStacks},
}

const longestBrand, mostBrandWords = 32, 4

// cutBrand splits "Any Name Hand #1001: ..." before " Hand" or " Game" and after the "#".
func cutBrand(line string) (brand, rest string, ok bool) {
	before, rest, _ := strings.Cut(line, " #")
	brand, word, _ := cutLast(before, " ")
	return brand, rest, (word == "Hand" || word == "Game") && mayBeBrand(brand)
}

func mayBeBrand(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return len(s) <= longestBrand && strings.Count(s, " ") < mostBrandWords && isAlphanumeric(first) &&
		!strings.ContainsFunc(s, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune(" .-_&'!+", r) })
}

// isBrandHeader tells PokerStars' header from the others that start alike by the
// date after its stakes.
func isBrandHeader(line string) bool {
	_, rest, ok := cutBrand(line)
	id, rest, _ := strings.Cut(rest, ":")
	_, date := cutStakesAndDate(rest)
	_, _, dated := cutWallTime(date)
	return ok && dated && hasDigit(id) && !strings.Contains(id, " ")
}

// readBrand reads PokerStars' format under another name.
//
//	BetRivers Poker Hand #1001: Hold'em No Limit ($0.10/$0.20) - 2026/05/09 14:05 EDT
//	Weplay Hand #1002: Tournament (Any Title)#7, $10+$1 Hold'em No Limit - Level VI (100/200) - 2026/02/15 19:02:03 UTC
func readBrand(d *draft, lines []string) (int, *problem.Problem) {
	brand, _, _ := cutBrand(lines[0])
	key := brandKey(brand)
	for _, b := range brandSites {
		if strings.HasPrefix(key, b.key) {
			d.Site = b.site
		}
	}
	if d.Site == poker.PokerStars {
		return readPokerStars(d, lines)
	}
	p := d.pokerStarsHeader(lines[0])
	d.PlayMoney = false // these sites leave the currency out of real games too, so the table must say
	if d.Site == poker.OtherSite {
		d.ID = timedID(key+"-"+d.ID, d.Time)
	}
	if p != nil {
		return 0, p
	}
	if d.Site == poker.OtherSite && !slices.Contains(lines, summaryMark) {
		return 0, problem.New(problem.UnknownFormat,
			"This hand from %s has no summary. It is cut off, or the site's wording is not read.", problem.Excerpt(brand))
	}
	end, p := d.starsStyleBody(lines)
	if p == nil && d.Site == poker.WePlay {
		d.mendWePlay()
	}
	if p == nil {
		d.trustPostedBlinds()
	}
	return end, p
}

// brandKey keeps only the letters and digits of a name, in lower case.
func brandKey(brand string) string {
	return strings.Map(func(r rune) rune {
		if !isAlphanumeric(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, brand)
}

// mendWePlay sees through two habits of the site's. A tournament's header keeps
// the blinds of an early level, and what is "collected" has yet to pay the rake.
func (d *draft) mendWePlay() {
	if d.Tournament {
		d.SmallBlind, d.BigBlind = 0, 0
	}
	if d.awarded() == d.total {
		d.shareAmongWinners(-d.Fees)
	}
}
