package model

// Widths are the sizes, as parts of all hands, of the ranges on a Ladder.
var Widths = [...]Fraction{150, 250, 400, 600, 900, 1300, 1800, 2500, 3500, 5000, 7000, Whole}

// A Ladder is one hand's equity against the best hands, for each of Widths.
type Ladder [len(Widths)]Fraction

// Against returns the hand's equity against the best hands, to any width.
func (l *Ladder) Against(width Fraction) Fraction {
	width = min(max(width, Widths[0]), Whole)
	i := 1
	for Widths[i] < width {
		i++
	}
	return l[i-1] + (l[i]-l[i-1])*(width-Widths[i-1])/(Widths[i]-Widths[i-1])
}
