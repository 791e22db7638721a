package api_test

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// playerResults returns every read of an account's results.
func playerResults(a *apptest.Account) map[string]any {
	results := map[string]any{"/tracks": apptest.Get[any](a, "/tracks")}
	for _, track := range []string{"?mode=cash", "?mode=tournament"} {
		for _, path := range []string{"/score", "/leaks", "/leak-history", "/sessions", "/stats", "/stats/grid", "/stats/curve"} {
			results[path+track] = apptest.Get[any](a, path+track)
		}
	}
	return results
}

func TestANewPlayerStartsAt500(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	if got := apptest.Get[score.Track](a, "/score?game=omaha&play=true"); got.Score != 500 || got.Label != "Rough read" || got.Game != "omaha" || !got.Play {
		t.Errorf("got %+v", got)
	}
	for _, path := range []string{"/tracks", "/leaks", "/sessions", "/leak-history", "/uploads"} {
		if got := exchange(t, http.MethodGet, a.AccountURL(path), a.Token, nil); strings.TrimSpace(got.body) != `{"items":[],"next":null}` {
			t.Errorf("%s: got %s", path, got.body)
		}
	}
}

func TestSplittingShufflingAndRepeatingUploadsChangesNothing(t *testing.T) {
	histories := []sample.Options{
		{Seed: 1, Count: 1200},
		{Seed: 2, Count: 300, Site: poker.PokerStars},
		{Seed: 3, Count: 300, Tournament: true},
	}
	in := apptest.New(t)
	whole, total := in.SignUp(account.Player), 0
	for _, h := range histories {
		total += *whole.Upload("whole.txt", sample.Text(h)).Added
	}
	want := playerResults(whole)

	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		var files [][]byte
		for _, h := range histories {
			for next := 0; next < h.Count; {
				piece := h
				piece.First = max(0, next-random.IntN(50))
				next = min(h.Count, next+1+random.IntN(400))
				piece.Count = next - piece.First
				files = append(files, sample.Text(piece))
			}
		}
		files = append(files, files[0], slices.Concat(files[2], files[len(files)-1], files[1]))
		random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })

		a := in.SignUp(account.Player)
		added := map[string]int{}
		for _, file := range files {
			u := a.Upload("piece.txt", file)
			added[u.ID] = *u.Added
		}
		sum := 0
		for _, n := range added {
			sum += n
		}
		if sum != total || total != 1800 {
			t.Errorf("seed %d: uploads added %d hands, and whole files %d, want 1800", seed, sum, total)
		}
		if diff := cmp.Diff(want, playerResults(a)); diff != "" {
			t.Fatalf("seed %d (-whole +pieces):\n%s", seed, diff)
		}
	}
}

func TestTheServerScoresAsTheCommandDoes(t *testing.T) {
	text := cashHands(0, 2500)
	scored, err := player.ScoreFiles(unpack.Files("a.txt", bytes.NewReader(text)), scan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("a.txt", text)
	served := score.Results{
		Track:    apptest.Get[score.Track](a, "/score"),
		Money:    apptest.Get[stats.MoneyResult](a, "/stats/money"),
		Sessions: apptest.List[score.Session](a, "/sessions?limit=2"),
		History:  apptest.List[leak.Episode](a, "/leak-history"),
	}
	want, _ := json.MarshalIndent(scored.Ratings[0], "", " ")
	got, _ := json.MarshalIndent(served, "", " ")
	if diff := cmp.Diff(string(want), string(got)); diff != "" || len(served.Sessions) < 5 {
		t.Errorf("with %d sessions (-command +server):\n%s", len(served.Sessions), diff)
	}
}

func TestALeakLeadsToItsHands(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("a.txt", cashHands(0, 2500))
	leaks := apptest.List[leak.Leak](a, "/leaks?limit=1")
	i := slices.IndexFunc(leaks, func(l leak.Leak) bool { return l.Stat == "cbet" })
	if i < 0 || len(leaks[i].Examples) == 0 {
		t.Fatalf("the sample's c-bet leak, with examples, is not among %+v", leaks)
	}
	for _, id := range leaks[i].Examples {
		h := apptest.Get[player.Hand](a, "/hands/"+id)
		if !slices.ContainsFunc(h.Actions, func(a player.HandAction) bool { return a.Hero && a.Street == "flop" && a.Action == "bet" }) {
			t.Errorf("hand %s has no flop bet by the hero: %+v", id, h.Actions)
		}
		nets, returned := h.Fees, 0.0
		for _, seat := range h.Seats {
			nets, returned = nets+seat.Net, returned+seat.Returned
			if seat.Hero && (seat.Net != h.Net || len(seat.Cards) != 2) {
				t.Errorf("hand %s: the hero's seat is %+v", id, seat)
			}
		}
		if last := h.Actions[len(h.Actions)-1]; math.Abs(nets) > 1e-9 || math.Abs(last.Pot-returned-h.Pot) > 1e-9 {
			t.Errorf("hand %s does not add up: %+v", id, h)
		}
		wantRefusal(t, a.Refused(http.MethodGet, "/hands/"+id+"?site=pokerstars", nil), http.StatusNotFound, "not_found")
	}
}

func TestStatisticsFilterAndGroup(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("gg.txt", cashHands(0, 600))
	a.Upload("stars.txt", sample.Text(sample.Options{Seed: 2, Count: 200, Site: poker.PokerStars}))

	table := apptest.Get[stats.TableResult](a, "/stats?site=ggpoker&group_by=position")
	var sum int64
	for _, group := range table.Groups {
		sum += group.Hands
		query := "?site=ggpoker&position=" + group.Key
		if got := apptest.Get[stats.TableResult](a, "/stats"+query); !cmp.Equal(got.Stats, group.Stats) {
			t.Errorf("the filter and the group differ for %s", group.Key)
		}
		grid, curve := apptest.Get[stats.GridResult](a, "/stats/grid"+query), apptest.Get[stats.CurveResult](a, "/stats/curve"+query+"&points=10")
		if grid.Hands != group.Hands || curve.Hands != group.Hands || len(curve.Points) > 10 {
			t.Errorf("%s has %d hands, the grid %d and the curve %d in %d points", group.Key, group.Hands, grid.Hands, curve.Hands, len(curve.Points))
		}
	}
	if table.Hands != 600 || sum != 600 || len(table.Groups) != 6 {
		t.Errorf("%d hands, %d of them in %d groups; want 600 in 6", table.Hands, sum, len(table.Groups))
	}
}

func TestAScoreReadIsTwoRecordsWhateverTheAccountsSize(t *testing.T) {
	var gets, others atomic.Int64
	s := storetest.Intercept(storetest.New(t), func(c storetest.Call, do func() error) error {
		if c.Method == storetest.RecordsGet {
			gets.Add(1)
		} else {
			others.Add(1)
		}
		return do()
	})
	a := apptest.Start(t, s, app.Settings{SignUp: api.SignUpOpen}).SignUp(account.Player)
	a.Upload("a.txt", cashHands(0, 1000))
	gets.Store(0)
	others.Store(0)
	if apptest.Get[score.Track](a, "/score"); gets.Load() != 2 || others.Load() != 0 {
		t.Errorf("it read %d records and made %d other calls", gets.Load(), others.Load())
	}
}
