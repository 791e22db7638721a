package club

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

const ratingsFile = "ratings.json"

// settings are what an export holds beside nights and edits.
type settings struct {
	Seasons []savedSeason `json:"seasons"`
}

// Export implements [worker.Domain]. It writes club.json, which another
// installation takes as an upload, and club-2.json and so on if that is too large.
func (c *Clubs) Export(ctx context.Context, head *account.Head, create export.Create) error {
	d, err := c.openResolved(ctx, head)
	if err != nil {
		return err
	}
	club := nightfile.Club{Name: head.Name, Timezone: d.zone.String()}
	club.Settings, err = json.Marshal(settings{d.seasons.saved()})
	if err != nil {
		return err
	}
	documents, err := nightfile.Export(club, d.book)
	if err != nil {
		return err
	}
	for i, document := range documents {
		name := "club.json"
		if i > 0 {
			name = fmt.Sprintf("club-%d.json", i+1)
		}
		w, err := create(name)
		if err == nil {
			_, err = w.Write(document)
		}
		if err != nil {
			return err
		}
	}
	shown := d.rated()
	return export.WriteJSON(create, ratingsFile, struct {
		ClubIQ  rating.ClubIQ `json:"clubiq"`
		Players []view.Rated  `json:"players"`
	}{shown.ClubIQ(), shown.Players()})
}

// isExportReport reports whether a file is one of those in an export's zip that
// hold no nights, so that the whole zip can be uploaded without complaint.
func isExportReport(name string) bool {
	return strings.HasSuffix(name, "/"+ratingsFile) || strings.HasSuffix(name, "/account.json")
}

// exportedSeasons returns all of an export's seasons, or says why it takes none.
func exportedSeasons(club *nightfile.Club) ([]savedSeason, *problem.Problem) {
	leftOut := func(format string, args ...any) ([]savedSeason, *problem.Problem) {
		return nil, problem.New(problem.Malformed, "The export's seasons were left out: %s.", fmt.Sprintf(format, args...))
	}
	var s settings
	if len(club.Settings) > 0 && json.Unmarshal(club.Settings, &s) != nil {
		return leftOut("they are damaged")
	}
	if len(s.Seasons) > maxSeasons {
		return leftOut("there are more than %d", maxSeasons)
	}
	for i := range s.Seasons {
		season := &s.Seasons[i]
		checked, err := season.Check()
		if err != nil || !account.ValidID(season.ID) {
			return leftOut("in season %d, %v", i+1, cmp.Or[any](err, "the id is damaged"))
		}
		season.Rules = checked
	}
	return s.Seasons, nil
}
