package storetest

import (
	"fmt"
	"math"
	"net/url"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

func oddRecordKeys(f fixture) {
	// In the order of their bytes, which differs from that of UTF-16 at the end.
	texts := []string{" ", "#/", "A", "a", "a\x00", "a\x00\x01b", "a b", "ab", "b", "é", "\uff21", "🃏"}
	for i, text := range texts {
		f.put(store.Record{Key: key("names", text), Rank: texts[len(texts)-1-i]})
		f.put(store.Record{Key: key(text, "b"), Rank: "1"})
	}
	for _, byRank := range []bool{false, true} {
		f.equal("names", slices.Concat(f.pages(store.Query{Partition: "names", ByRank: byRank, Limit: 1})...), texts)
		for _, text := range texts {
			f.equal(fmt.Sprintf("partition %q", text), f.pages(store.Query{Partition: text, ByRank: byRank, Limit: 9}), [][]string{{"b"}})
		}
	}
}

func paging(f fixture) {
	for _, name := range []string{"up/3", "tok", "up/1", "up0", "up/4", "up/2"} {
		f.put(store.Record{Key: key("p", name)})
	}
	for q, want := range map[store.Query][][]string{
		{Partition: "p", Limit: 4}:                  {{"tok", "up/1", "up/2", "up/3"}, {"up/4", "up0"}},
		{Partition: "p", Limit: math.MaxInt}:        {{"tok", "up/1", "up/2", "up/3", "up/4", "up0"}},
		{Partition: "p", Prefix: "up/", Limit: 2}:   {{"up/1", "up/2"}, {"up/3", "up/4"}},
		{Partition: "p", Prefix: "tok", Limit: 1}:   {{"tok"}},
		{Partition: "p", Prefix: "other", Limit: 2}: {nil},
		{Partition: "empty", Limit: 2}:              {nil},
	} {
		f.equal(fmt.Sprintf("pages of %+v", q), f.pages(q), want)
	}
	if _, err := f.Records.List(f.Context(), store.Query{Partition: "p"}); err == nil {
		f.Error("a query without a limit succeeded")
	}

	deleted := 0
	for r, err := range store.All(f.Context(), f.Records, store.Query{Partition: "p", Limit: 2}) {
		f.must(err)
		f.must(f.Records.Delete(f.Context(), r.Key, r.Version))
		deleted++
	}
	f.equal("records deleted while paging", deleted, 6)
}

func largePages(f fixture) {
	var names []string
	for i := range 11 {
		names = append(names, fmt.Sprintf("%02d", i))
		f.put(store.Record{Key: key("p", names[i]), Rank: fmt.Sprint(99 - i), Value: make([]byte, store.MaxRankedValue)})
	}
	for _, byRank := range []bool{false, true} {
		f.equal("pages", f.pages(store.Query{Partition: "p", ByRank: byRank, Limit: 9}), [][]string{names[:9], names[9:]})
	}
}

func ranks(f fixture) {
	byRank := store.Query{Partition: "p", Prefix: "unused", ByRank: true, Limit: 2}
	f.put(store.Record{Key: key("p", "unranked")})
	f.equal("no ranks", f.pages(byRank), [][]string{nil})
	low := f.put(store.Record{Key: key("p", "low"), Rank: "10"})
	high := f.put(store.Record{Key: key("p", "high"), Rank: "9", Value: []byte("v")})
	mid := f.put(store.Record{Key: key("p", "mid"), Rank: "100"})
	f.equal("ranks, as text", f.pages(byRank), [][]string{{"high", "mid"}, {"low"}})
	f.equal("records", f.page(byRank).Records, []store.Record{high, mid})

	low.Rank, high.Rank = "99", ""
	f.put(low)
	f.put(high)
	f.equal("after a move and a removal", f.pages(byRank), [][]string{{"low", "mid"}})
	f.must(f.Records.Delete(f.Context(), low.Key, ""))
	f.equal("after a deletion", f.pages(byRank), [][]string{{"mid"}})

	tied := []string{"a", "b", "c", "d", "e"}
	for _, name := range tied {
		f.put(store.Record{Key: key("ties", name), Rank: "1"})
	}
	got := slices.Concat(f.pages(store.Query{Partition: "ties", ByRank: true, Limit: 2})...)
	f.equal("tied records, in any order", slices.Sorted(slices.Values(got)), tied)
}

func cursors(f fixture) {
	for _, partition := range []string{"mine", "theirs"} {
		for _, name := range []string{"a?&/ é1", "a?&/ é2", "b"} {
			f.put(store.Record{Key: key(partition, name), Rank: name})
		}
	}
	cursor := f.page(store.Query{Partition: "mine", Limit: 1}).Next
	rankCursor := f.page(store.Query{Partition: "mine", ByRank: true, Limit: 1}).Next
	f.equal("cursor in a URL", url.QueryEscape(cursor), cursor)
	for what, q := range map[string]store.Query{
		"not base 64":          {Partition: "mine", Cursor: "!"},
		"made up":              {Partition: "mine", Cursor: "abcdefghijkl"},
		"cut short":            {Partition: "mine", Cursor: cursor[:len(cursor)-4]},
		"of another partition": {Partition: "theirs", Cursor: cursor},
		"of another prefix":    {Partition: "mine", Prefix: "b", Cursor: cursor},
		"by name, for ranks":   {Partition: "mine", ByRank: true, Cursor: cursor},
		"by rank, for names":   {Partition: "mine", Cursor: rankCursor},
	} {
		q.Limit = 5
		_, err := f.Records.List(f.Context(), q)
		f.wantErr("cursor "+what, err, refusal.ErrBadCursor)
	}
}
