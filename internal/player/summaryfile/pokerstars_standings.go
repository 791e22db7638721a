package summaryfile

import "strings"

// A standing is one entry's line in a PokerStars summary.
type standing struct {
	line, place int
	name        string
	entry       int // which of the player's it is, if not the first
	prize       string
}

const (
	stillPlaying = "still playing"
	qualified    = "(qualified for the target tournament)"
)

// takeStanding reads "72: name [2] (Country), $8.17 (0.26%)", or "1: name, €12.50".
// It uses no pattern, as there can be a hundred thousand.
func (s *starsSummary) takeStanding(line string) bool {
	place, rest, found := strings.Cut(line, ": ")
	if !found || place == "" || onlyDigits(place) != place {
		return false
	}
	row := standing{line: s.at, place: number(place)}
	if end := strings.LastIndex(rest, "),"); end >= 0 {
		row.name, row.prize = rest[:max(0, strings.LastIndex(rest[:end], " ("))], rest[end+len("),"):]
	} else {
		row.name, row.prize, _ = strings.Cut(rest, ", ")
	}
	if strings.HasSuffix(row.name, "]") {
		if groups := laterEntry().FindStringSubmatch(row.name); groups != nil {
			row.name, row.entry = groups[1], number(groups[2])
		}
	}
	row.prize = strings.TrimSpace(row.prize)
	s.standings = append(s.standings, row)
	return true
}

var (
	laterEntry  = newPattern(`^(.*) \[` + count + `\]$`)
	shareOfPool = newPattern(` ?\([\d.,]+%\)`)
)

func (s *starsSummary) standingPrize(text string) {
	text, seat := strings.CutSuffix(shareOfPool().ReplaceAllString(text, ""), qualified)
	if seat {
		s.winSeat()
	}
	if prize := strings.TrimSpace(text); prize != "" && prize != stillPlaying {
		s.winPrize(prize)
	}
}

// winSeat values a satellite's prize at the buy-in of the tournament that it leads to.
func (s *starsSummary) winSeat() {
	if p, _, priced := parseParts(s.target); priced {
		if amount, sameCurrency := s.value(p); sameCurrency {
			s.Tickets = min(s.Tickets+amount, maxPrice)
			return
		}
	}
	s.OtherPrize = "A seat in the target tournament"
}
