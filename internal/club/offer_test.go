package club_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
)

// labelledSave is a .tdt of March 2025 that Ann wins.
func labelledSave(day int, season string) []byte {
	start := time.Date(2025, time.March, day, 12, 0, 0, 0, time.UTC).UnixMilli()
	var players []string
	for i, name := range []string{"Di", "Cy", "Bo", "Ann"} {
		players = append(players, fmt.Sprintf(
			`%q: new GamePlayer({Name: new PlayerName({Nickname: %[1]q}), Buyins: [new GameBuyin({Amount: 20, BustOut: new GameBustOut({Time: %d})})]})`,
			name, start+int64(i+1)*60_000))
	}
	return fmt.Appendf(nil, `{V: "3.4.3", T: new Tournament({UUID: "u%d", LeagueName: "Pub", SeasonName: %q, StartTime: %d,
		Players: new GamePlayers({Players: new Map({%s})})})}`, day, season, start, strings.Join(players, ", "))
}

func TestSeasonsAreOfferedFromLabels(t *testing.T) {
	o := newClub(t)
	for i, season := range []string{"Spring", "Cup", "", "spring", "Summer"} {
		o.Upload(fmt.Sprint(i, ".tdt"), labelledSave(i+1, season))
	}
	want := []club.SeasonOffer{
		{Name: "Pub Spring", From: "2025-03-01", To: new("2025-03-04"), ExcludedNights: []string{o.nights()[1].ID}, Nights: 2},
		{Name: "Pub Cup", From: "2025-03-02", To: new("2025-03-02"), ExcludedNights: []string{}, Nights: 1},
		{Name: "Pub Summer", From: "2025-03-05", ExcludedNights: []string{}, Nights: 1},
	}
	same(t, "offers", apptest.List[club.SeasonOffer](o.Account, "/season-offers"), want)

	_, document := o.export()
	moved := newClub(t)
	moved.Upload("club.json", document)
	same(t, "after an export", apptest.List[club.SeasonOffer](moved.Account, "/season-offers"), want)

	spring := want[0]
	o.addSeason(object{"name": spring.Name, "from": spring.From, "to": spring.To, "excluded_nights": spring.ExcludedNights, "formula": "linear"})
	same(t, "with the night that has no label", o.standings(""), "Ann 12, Bo 9, Cy 6, Di 3")
	same(t, "offers left", apptest.List[club.SeasonOffer](o.Account, "/season-offers"), want[1:])
}
