package table_test

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

// Both hold twoNights as points, with 1 for last. The second is in order of total.
const (
	pointsGrid   = "Player,2025-03-14,2025-03-21\nBo,3,1\nAnn,4,3\nDi,1,\nNick,2,4\nEd,,2\n"
	sortedPoints = "Player,2025-03-14,2025-03-21\nAnn,4,3\nNick,2,4\nBo,3,1\nEd,,2\nDi,1,\n"
)

// withColumn adds a cell to the end of each line.
func withColumn(text, cells string) string {
	lines := strings.Split(text, "\n")
	for i, cell := range strings.Fields(cells) {
		lines[i] += "," + cell
	}
	return strings.Join(lines, "\n")
}

func TestTwoSignsOfPointsReverseTheOrder(t *testing.T) {
	for name, text := range map[string]string{
		"order and sums":    withColumn(sortedPoints, "Total 7 6 4 2 1"),
		"order and heading": "League points\n" + sortedPoints,
		"ranks and corner":  withColumn(strings.Replace(pointsGrid, "Player", "Points", 1), "Rank 3 1 5 2 4"),
		"heading and sums":  "Punkte\n" + withColumn(pointsGrid, "Summe 4 7 1 6 2"),
		"prizes and sums":   "Date,Bo,,Ann,,Di,,Nick,,Ed,\n2025-03-14,3,$30,4,$50,1,,2,,,\n2025-03-21,1,,3,$30,,,4,$50,2,\nTotal,4,,7,,1,,6,,2,\n",
	} {
		t.Run(name, func(t *testing.T) {
			r := readWith(t, "club.csv", text, "")
			wantNights(t, r, twoNights...)
			if !strings.Contains(noted(r, table.PointsAssumed), "=place") {
				t.Errorf("got the notes %v", r.Notes)
			}
		})
	}
}

func TestOneSignOfPointsIsADoubt(t *testing.T) {
	for says, text := range map[string]string{
		"the order of its players": sortedPoints,
		"its totals":               withColumn(pointsGrid, "Points 14 17 11 16 12"), // with a bonus
		"its title":                strings.ReplaceAll(pointsGrid, "2025-", "Pts 2025-"),
	} {
		t.Run(says, func(t *testing.T) {
			nighttest.Refused(t, readWith(t, "club.csv", text, "").Batch, table.AmbiguousLayout, says)
			wantNights(t, readWith(t, "club.csv", text, "B=points"), twoNights...)
		})
	}
}

func TestPlacesAddedUpAreNotReadAsPoints(t *testing.T) {
	const lowestWins = "League points\nPlayer,2025-03-14,2025-03-21,Total\nAnn,1,1,2\nBo,2,3,5\nCy,4,2,6\nDi,3,4,7\n"
	nighttest.Refused(t, readWith(t, "club.csv", lowestWins, "").Batch, table.AmbiguousLayout, "B=place")
}

func TestNumbersWithNoSignAreReadAsPlacesWithAWarning(t *testing.T) {
	if note := noted(readWith(t, "club.csv", pointsGrid, ""), table.PlacesAssumed); !strings.Contains(note, "backwards") {
		t.Errorf("got %q", note)
	}
	for _, name := range []string{"players and more", "players, two rows", "nights beside ranks"} {
		if note := noted(readWith(t, "club.csv", wideSheets[name], ""), table.PlacesAssumed); note != "" {
			t.Errorf("%s shows that it has places, but got %q", name, note)
		}
	}
}

func TestOnlyAColumnOfResultsSaysThatTheyArePoints(t *testing.T) {
	wantNights(t, readWith(t, "club.csv", wideSheets["nights beside ranks"], "Points=points"), twoNights...)
}

func TestEqualPointsTie(t *testing.T) {
	wantNights(t, readWith(t, "club.csv", "Date,Ann,Bo,Cy,Di\n2025-03-14,3,4,3,1\n", "B=points"), "2025-03-14: 1 Bo, 2 Ann, 2 Cy, 4 Di")
}

func TestPointsSaidOfAnotherColumnMakeNoPlayer(t *testing.T) {
	const text = "Date,Week,Ann,Bo,Nick,Di,Ed\n2025-03-14,1,1,2,3,4,\n2025-03-21,2,2,4,1,,3\n"
	r := readWith(t, "club.csv", text, "B=points")
	wantNights(t, r, twoNights...)
	if note := noted(r, table.PlacesAssumed); !strings.Contains(note, "C=points") {
		t.Errorf("got %q", note)
	}
}

func TestPointsMayBeSaidOfTheNamesOrTheDates(t *testing.T) {
	for _, text := range []string{
		"No,Player,2025-03-14,2025-03-21\n1,Bo,3,1\n2,Ann,4,3\n3,Di,1,\n4,Nick,2,4\n5,Ed,,2\n",
		"Week,Date,Ann,Bo,Nick,Di,Ed\n1,2025-03-14,4,3,2,1,\n2,2025-03-21,3,1,4,,2\n",
	} {
		wantNights(t, readWith(t, "club.csv", text, "B=points"), twoNights...)
	}
}

func TestPointsOfPartOfAFieldGiveNoPlaces(t *testing.T) {
	const text = "Date,Ann,Bo,Cy,Di,Players\n2025-03-14,10,9,2,1,10\n2025-03-21,3,4,1,2,12\n"
	wantNights(t, readWith(t, "club.csv", text, "B=points"), "2025-03-21: 1 Bo, 2 Ann, 3 Di, 4 Cy", "line 2: invalid_night")
}
