package club_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

const field = 50

// largeClub writes a table of one night a day, gzipped.
func largeClub(t testing.TB, nights int) []byte {
	var data bytes.Buffer
	w, random := gzip.NewWriter(&data), rand.New(rand.NewPCG(1, 2))
	fmt.Fprintln(w, "date,player,place,buyin")
	for i := range nights {
		date := time.Date(2010, time.January, 1+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for place, player := range random.Perm(4 * field)[:field] {
			fmt.Fprintf(w, "%s,Player %d,%d,20\n", date, player, place+1)
		}
	}
	check(t, w.Close())
	return data.Bytes()
}

func TestLargeClubHasASmallHeadAndCheapPages(t *testing.T) {
	nights, share := largeSize, int64(20)
	if testing.Short() {
		nights, share = 320, 5
	}
	var fetched, largestObject, largestRecord atomic.Int64
	o := newClubOn(t, storetest.Intercept(storetest.New(t), func(c storetest.Call, do func() error) error {
		err := do()
		switch c.Method {
		case storetest.ObjectsOpen, storetest.ObjectsReadRange:
			fetched.Add(c.Bytes())
		case storetest.ObjectsPut:
			largestObject.Store(max(largestObject.Load(), c.Bytes()))
		case storetest.RecordsPut:
			largestRecord.Store(max(largestRecord.Load(), c.Bytes()))
		}
		return err
	}))
	same(t, "added", *o.Upload("all.csv.gz", largeClub(t, nights)).Added, nights)
	const readUnit = 4 << 10 // of DynamoDB
	if size := largestRecord.Load(); size > readUnit {
		t.Errorf("a record takes %d bytes", size)
	}

	latest := read[struct{ Items []club.SeasonNightRow }](o, "/nights?order=newest&limit=1").Items[0]
	little := largestObject.Load() / share
	for path, most := range map[string]int64{
		"/clubiq": 0, "/badge.svg": 0, "/players": little, "/nights?limit=20&cursor=300": little, "/nights/" + latest.ID: little,
		"/players/" + latest.Results[0].PlayerID: little, "/standings?limit=3": little,
	} {
		fetched.Store(0)
		if status, _, _ := o.fetch(get, path, nil); status != 200 || fetched.Load() > most {
			t.Errorf("%s: status %d, after fetching %d bytes", path, status, fetched.Load())
		}
	}

	// However many are asked for, each page fits in a reply.
	results := 0
	for _, row := range apptest.List[struct{ Nights int }](o.Account, "/standings?limit=1000") {
		results += row.Nights
	}
	same(t, "results in the standings", results, nights*field)
	for _, path := range []string{"/nights?limit=1000", "/standings.xlsx"} {
		status, _, _ := o.fetch(get, path, nil)
		same(t, path, status, 200)
	}
}

func BenchmarkLargeClub(b *testing.B) {
	o := newClub(b)
	o.Upload("all.csv.gz", largeClub(b, 5000))
	season := o.addSeason(year("2015")).ID
	o.addSeason(year("2023"))
	for _, r := range [][2]string{
		{"clubiq", "/clubiq"}, {"players", "/players"}, {"nights", "/nights?limit=20"}, {"standings", "/standings?limit=20"},
		{"other season", "/standings?limit=20&season=" + season}, {"all nights", "/standings?limit=20&season=all"},
	} {
		b.Run(r[0], func(b *testing.B) {
			for b.Loop() {
				o.Must(get, r[1], nil, nil)
			}
		})
	}
	b.Run("live night", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			o.Must(post, "/nights", live(fmt.Sprint(i), "2025-01-02", "Ann Bo Cy Di"), nil)
		}
	})
}

func BenchmarkRenameAmongTwelveNightsOfTenThousand(b *testing.B) {
	text, random := []byte("date,player,place\n"), rand.New(rand.NewPCG(1, 2))
	for month := range 12 {
		for place, player := range random.Perm(10_000) {
			text = fmt.Appendf(text, "2025-%02d-01,Player %d,%d\n", month+1, player, place+1)
		}
	}
	o := newClub(b)
	o.Upload("all.csv", text)
	path := "/players/" + o.player("Player 1")
	for i := 0; b.Loop(); i++ {
		o.Must(patch, path, object{"name": fmt.Sprint("Ann ", i)}, nil)
	}
}
