package club_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

type visited struct {
	status int
	etag   string
}

// visit reads a path as a browser would that has the reply with the given ETag.
func (o organiser) visit(path, etag string) visited {
	request, err := http.NewRequestWithContext(o.t.Context(), get, o.AccountURL(path), nil)
	check(o.t, err)
	request.Header.Set("If-None-Match", etag)
	response, err := http.DefaultClient.Do(request)
	check(o.t, err)
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return visited{response.StatusCode, response.Header.Get("ETag")}
}

// countingReads returns a published club, and the count of its objects' reads.
func countingReads(t *testing.T) (organiser, *atomic.Int64) {
	reads := new(atomic.Int64)
	o := newClubOn(t, storetest.Intercept(storetest.New(t), func(c storetest.Call, do func() error) error {
		if c.Method == storetest.ObjectsReadRange {
			reads.Add(1)
		}
		return do()
	}))
	o.send("2025-01-02 Ann Bo Cy Di", "2025-01-09 Bo Ann Cy Di")
	o.Must(patch, "", object{"public": "full"}, nil)
	return o, reads
}

func TestACrowdSharesOneComputedTable(t *testing.T) {
	o, reads := countingReads(t)
	reads.Store(0)
	o.visit("/standings?formula=cash", "")
	first := reads.Swap(0)
	o.visit("/standings?formula=neau", "")
	alone := reads.Swap(0)
	same(t, "reads that a second formula is spared", first-alone, 2) // the list of nights, and its one block

	var crowd sync.WaitGroup
	for i := range 16 {
		crowd.Go(func() {
			same(t, "status", o.visit(fmt.Sprint("/standings?formula=linear&limit=", i+1), "").status, 200)
		})
	}
	crowd.Wait()
	same(t, "reads for sixteen", reads.Load(), alone)

	o.send("2025-01-16 Di Bo Cy Ann")
	same(t, "after another night", o.with("").standings("?formula=linear"), "Bo 10, Ann 8, Di 6, Cy 6")
}

func TestAnUnchangedReplyIsNotWorkedOut(t *testing.T) {
	o, reads := countingReads(t)
	const path = "/standings?formula=neau"
	etag := o.visit(path, "").etag
	in := apptest.Start(t, o.in.Accounts.Store, app.Settings{})
	restarted := organiser{apptest.As(t, client.Client{URL: in.URL, Account: o.Account.Account}), in, t}
	reads.Store(0)
	same(t, "status and reads", []int64{int64(restarted.visit(path, etag).status), reads.Load()}, []int64{304, 0})
	same(t, "another query", o.visit(path+"&limit=1", etag).status, 200)
	o.send("2025-01-16 Di Bo Cy Ann")
	same(t, "after a change", o.visit(path, etag).status, 200)
}

func TestOnlyRepliesWithoutATokenMayBeShared(t *testing.T) {
	o, _ := countingReads(t)
	tags := make(map[string]bool)
	for token, want := range map[string]string{
		"": "public, max-age=60", o.Token: "private, no-cache",
		o.scoped(account.UploadScope).Token: "private, no-cache", join(t, o.in).Token: "private, no-cache",
	} {
		_, header, _ := o.with(token).fetch(get, "/standings", nil)
		same(t, "caching", header.Get("Cache-Control"), want)
		tags[header.Get("ETag")] = true
	}
	same(t, "ETags: the owner's and the public's", len(tags), 2)
}

// fullClub has as many nights and results as a club may: 20,000 of 30, among 300 players.
func fullClub(b *testing.B) organiser {
	const files, nights = 4, 20_000
	var archive bytes.Buffer
	w, random := zip.NewWriter(&archive), rand.New(rand.NewPCG(1, 2))
	for file := range files {
		table := []byte("date,player,place,buyin\n")
		for day := file; day < nights; day += files {
			date := time.Date(1971, time.January, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			for place, player := range random.Perm(300)[:30] {
				table = fmt.Appendf(table, "%s,P%d,%d,20\n", date, player, place+1)
			}
		}
		member, err := w.Create(fmt.Sprint(file, ".csv"))
		check(b, err)
		_, err = member.Write(table)
		check(b, err)
	}
	check(b, w.Close())
	o := newClub(b)
	if added := *o.Upload("all.zip", archive.Bytes()).Added; added != nights {
		b.Fatalf("%d nights were added", added)
	}
	return o
}

func BenchmarkPublicReads(b *testing.B) {
	o := fullClub(b)
	o.Must(patch, "", object{"public": "full", "sections": everySection}, nil)
	player := "/players/" + o.player("P0")
	const other = "/standings?formula=neau"
	etag := o.visit(other, "").etag
	for _, r := range []struct {
		name, etag string
		path       func(i int) string
	}{
		{"not modified", etag, func(int) string { return other }},
		{"shared reply", "", func(int) string { return other + "&brief=true" }},
		{"page of a shared table", "", func(i int) string { return fmt.Sprint(other, "&brief=true&limit=", 1+i%1000) }},
		{"largest stored page", "", func(int) string { return "/standings?limit=1000" }},
		{"largest page of nights", "", func(int) string { return "/nights?limit=1000" }},
		{"rivals", "", func(i int) string { return fmt.Sprint(player, "/rivals?limit=", 1000-i%700) }},
		{"another formula each time", "", func(i int) string { return fmt.Sprint(other, "&limit=1&top_percent=", 1+i%100) }},
	} {
		b.Run(r.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if status := o.visit(r.path(i), r.etag).status; status >= http.StatusBadRequest {
					b.Fatal(status)
				}
			}
		})
	}
}
