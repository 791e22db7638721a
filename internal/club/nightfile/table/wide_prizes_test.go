package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

// winners lists who won what, such as "Ann 120, Bo 60".
func winners(n night.Night) string {
	var paid []string
	for _, r := range n.Results {
		if r.Winnings != nil {
			paid = append(paid, fmt.Sprint(r.Name, " ", *r.Winnings))
		}
	}
	return strings.Join(paid, ", ")
}

func TestPrizesMayStandOnEitherSide(t *testing.T) {
	for name, text := range map[string]string{
		"after places":           "Date,1st,,2nd,,3rd,4th\n2025-03-14,Ann,$120,Bo,$60,Cy,Di\n",
		"before places":          "Date,,1st,,2nd,3rd,4th\n2025-03-14,$120,Ann,$60,Bo,Cy,Di\n",
		"titled, before places":  "Date,Prize,1st,Prize,2nd,3rd,4th\n2025-03-14,120,Ann,60,Bo,Cy,Di\n",
		"above places":           "Place,2025-03-14,2025-03-21\n,$120,$90\n1,Ann,Bo\n,$60,$30\n2,Bo,Di\n3,Cy,Ann\n4,Di,Cy\n",
		"after a bare buy-in":    "Date,,1st,,2nd,,3rd,4th\n2025-03-14,$45,Ann,$120,Bo,$60,Cy,Di\n",
		"after players":          "Date,Cy,,Bo,,Ann,,Di,\n2025-03-14,3,,2,$60,1,$120,4,\n",
		"before players":         "Date,,Ann,,Cy,,Bo,,Di\n2025-03-14,$120,1,,3,$60,2,,4\n",
		"the first never cashes": "Date,,Cy,,Bo,,Ann,,Di\n2025-03-14,,3,$60,2,$120,1,,4\n",
		"after a bare pot":       "Date,,Cy,,Bo,,Ann,,Di,\n2025-03-14,$180,3,,2,$60,1,$120,4,\n",
		"titled, before players": ",,Cy,,Bo,,Ann,,Di\nDate,Prize,Place,Prize,Place,Prize,Place,Prize,Place\n2025-03-14,,3,60,2,120,1,,4\n",
	} {
		t.Run(name, func(t *testing.T) {
			r := readWith(t, "club.csv", text, "")
			if len(r.Nights) == 0 || winners(r.Nights[0]) != "Ann 120, Bo 60" {
				t.Errorf("got %+v", r.Batch)
			}
		})
	}
}

func TestANameMayStandOverTheMiddleOfItsColumns(t *testing.T) {
	r := readWith(t, "club.csv", ",,Ann,,,Bo,\nDate,Spent,Place,KOs,Spent,Place,KOs\n2025-03-14,20,1,1,40,2,0\n", "")
	ann, bo := r.Nights[0].Results[0], r.Nights[0].Results[1]
	if bo.Spent == nil || *ann.Spent != 20 || *bo.Spent != 40 || ann.Knockouts != 1 {
		t.Errorf("got %+v and %+v", ann, bo)
	}
}

func TestMoneyThatCouldBeEitherPlayersIsLeftOut(t *testing.T) {
	for name, text := range map[string]string{
		"the first could be the pot": "Date,,1st,,2nd,,3rd,4th\n2025-03-14,$100,Ann,$60,Bo,$40,Cy,Di\n",
		"money at both ends":         "Date,,1st,,2nd,\n2025-03-14,$200,Ann,$120,Bo,$20\n",
		"a pot after the last place": "Date,1st,,2nd,,3rd,4th,\n2025-03-14,Ann,$60,Bo,$30,Cy,Di,$90\n",
		"what each spent":            "Date,Ann,,Bo,,Cy,,Di,\n2025-03-14,1,$10,2,$20,3,$10,4,$30\n",
		"places that count down":     "Date,4th,3rd,Prize,2nd,Prize,1st\n2025-03-14,Di,Cy,30,Bo,60,Ann\n",
		"neither side fits":          "Date,,Ann,,Bo,,Cy,,Di\n2025-03-14,,1,,2,$60,3,,4\n",
	} {
		t.Run(name, func(t *testing.T) {
			r := readWith(t, "club.csv", text, "")
			if len(r.Nights) != 1 || winners(r.Nights[0]) != "" || !strings.Contains(noted(r, table.UnreadColumn), "on either side") {
				t.Errorf("got %+v", r.Batch)
			}
		})
	}
}

func TestBareMoneyBetweenNightsIsLeftOut(t *testing.T) {
	r := readWith(t, "club.csv", "Player,,2025-03-14,,2025-03-21\nAnn,$120,1,,3\nBo,$60,2,$90,1\nCy,,3,$30,2\n", "")
	if len(r.Nights) != 2 || winners(r.Nights[0]) != "" || !strings.Contains(noted(r, table.UnreadColumn), "B (no title) and D") {
		t.Errorf("got %+v", r.Batch)
	}
}

func TestMoneyAfterAllThePlayersIsNotTheLastOnes(t *testing.T) {
	r := readWith(t, "club.csv", "Date,Ann,Bo,Cy,Di,\n2025-03-14,1,2,3,4,$40\n", "")
	if len(r.Nights) != 1 || winners(r.Nights[0]) != "" || !strings.Contains(noted(r, table.UnreadColumn), "F (no title)") {
		t.Errorf("got %+v", r.Batch)
	}
}
