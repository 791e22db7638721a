package league

import (
	"fmt"
	"strings"
)

// sentences states a prepared season's rules for its players.
func (s Season) sentences() []string {
	var lines []string
	say := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	named, isNamed := formulaNamed(s.Formula)
	say(true, "%s", s.datesSentence())
	say(len(s.ExcludedNights) > 0, "The season leaves out %s.", counted(len(s.ExcludedNights), "night"))
	say(isNamed, "Points by %s: %s.", s.Label(), named.Expression)
	say(!isNamed, "Points by %s.", s.Label())
	say(s.FreeBuyIn != nil, "Free nights are scored at a buy-in of %s.", numberText(orZero(s.FreeBuyIn)))
	say(s.AttendancePoints > 0, "Attending adds %s.", numberText(s.AttendancePoints))
	say(s.KnockoutPoints > 0, "Each knockout adds %s.", numberText(s.KnockoutPoints))
	say(len(s.DoubleNights) > 0, "Points, but not bonuses, are doubled on %s.", counted(len(s.DoubleNights), "night"))
	say(s.BestNights > 0, "A player's total is their best %s.", counted(s.BestNights, "night"))
	say(s.DropWorst > 0, "Each player drops their worst %s; a missed night is a zero.", counted(s.DropWorst, "night"))
	say(s.MinNights > 0, "A rank takes at least %s.", counted(s.MinNights, "night"))
	say(s.Ties == TiesBest, "Players who tie on a night earn the best of their places.")
	say(s.Ties == TiesAverage, "Players who tie on a night earn the average of their places' points.")
	say(true, "%s", s.tieBreakSentence())
	return lines
}

func (s Season) datesSentence() string {
	switch {
	case s.From != nil && s.To != nil:
		return fmt.Sprintf("Nights from %s to %s.", *s.From, *s.To)
	case s.From != nil:
		return fmt.Sprintf("Nights from %s on.", *s.From)
	case s.To != nil:
		return fmt.Sprintf("Nights up to %s.", *s.To)
	}
	return "Nights of any date."
}

func (s Season) tieBreakSentence() string {
	if s.TieBreaks[0] == NoTieBreak {
		return "Players level on points share a rank."
	}
	words := make([]string, len(s.TieBreaks))
	for i, t := range s.TieBreaks {
		words[i] = t.breaker().words
	}
	return "Players level on points are ranked by " + strings.Join(words, ", then ") + "; if still level, they share a rank."
}
