package storetest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pokeriq/pokeriq/internal/store"
)

func objectRoundTrip(f fixture) {
	for key, content := range map[string]string{"empty": "", "a/text": "fold", "a/b/c/binary": strings.Repeat("\x00\xff\r\n", 1<<18)} {
		object := f.write(key, content)
		f.wantContent(key, content)
		isNew := object.Version != "" && time.Since(object.Modified).Abs() <= time.Hour
		if object.Key != key || object.Size != int64(len(content)) || !isNew {
			f.Errorf("%s of %d bytes is described as %+v", key, len(content), object)
		}
		listed := f.objects(key)
		for i := range listed { // S3 lists a finer time than it opens
			listed[i].Modified = listed[i].Modified.Truncate(time.Second)
		}
		object.Modified = object.Modified.Truncate(time.Second)
		f.equal("listing", listed, []store.Object{object})
	}
}

func missingObjects(f fixture) {
	other := f.write("dir/other", "x")
	f.write("dir/file", "x")
	for _, c := range []struct{ key, version string }{
		{"nothing", ""}, {"dir", ""}, {"dir/file/below", ""}, {"", ""}, {strings.Repeat("k", 1025), ""},
		{"dir/file", other.Version}, {"dir/file", "no such version"},
	} {
		_, _, err := f.tryRead(c.key, c.version)
		f.wantErr(fmt.Sprintf("Open%.40q", c), err, store.ErrNotFound)
	}
	f.wantErr("Put with a long key", f.Objects.Put(f.Context(), strings.Repeat("k/", 512)+"k", strings.NewReader("")), store.ErrTooLarge)
}

func oddObjectKeys(f fixture) {
	var keys []string
	for _, name := range []string{
		"a b.txt", "a+b.txt", "a%2Bb.txt", "100%", "what?#&=;", "Šťastný 德州 🃏.txt", `<a href="x">'`, " edges ",
		"line\nbreak", "return\r", "bell\a\x01", ".hidden", "dots..txt", "-rf", "*", "a:b", strings.Repeat("n", 200),
	} {
		keys = append(keys, "odd/"+name)
		f.write("odd/"+name, name)
	}
	slices.Sort(keys)
	f.equal("keys", f.keys("odd/"), keys)
	listed := f.objects("odd/")
	for _, o := range listed {
		content, _ := f.read(o.Key, o.Version)
		f.equal("content", "odd/"+content, o.Key)
	}
	f.must(f.Objects.Delete(f.Context(), listed...))
	f.equal("keys left", f.keys(""), []string{})
}

func objectRanges(f fixture) {
	f.write("digits", "0123456789")
	read := func(key string, offset, length int64) (string, error) {
		data, err := f.Objects.ReadRange(f.Context(), key, offset, length)
		return string(data), err
	}
	for span, want := range map[[2]int64]string{{0, 10}: "0123456789", {3, 4}: "3456", {9, 1}: "9", {4, 0}: "", {10, 0}: ""} {
		got, err := read("digits", span[0], span[1])
		f.must(err)
		f.equal(fmt.Sprint("range ", span), got, want)
	}
	for _, span := range [][2]int64{{8, 3}, {10, 1}, {0, 1 << 50}} {
		_, err := read("digits", span[0], span[1])
		f.wantErr(fmt.Sprint("range ", span), err, io.ErrUnexpectedEOF)
	}
	for _, span := range [][2]int64{{-1, 2}, {2, -1}} {
		if got, err := read("digits", span[0], span[1]); err == nil {
			f.Errorf("range %v gave %q", span, got)
		}
	}
	for _, length := range []int64{0, 1} {
		_, err := read("nothing", 0, length)
		f.wantErr("range of a missing key", err, store.ErrNotFound)
	}
}

func objectPrefixes(f fixture) {
	all := []string{"p/1-x", "p/1/a", "p/1/b/c", "p/10/a", "q"}
	for _, key := range all {
		f.write(key, key)
	}
	for prefix, want := range map[string][]string{
		"": all, "p": all[:4], "p/1": all[:4], "p/1/": all[1:3], "p/1/b": all[2:3], "q": all[4:], "q/": nil, "none/at/all": nil,
	} {
		f.equal("keys under "+prefix, f.keys(prefix), want)
	}
	for range f.Objects.List(f.Context(), "") {
		break // an iterator that yields again panics
	}
}

func objectVersions(f fixture) {
	seen := map[string]bool{}
	var written []store.Object
	for i := range 10 { // quickly, and all of one size
		o := f.write("session", fmt.Sprint(i))
		if seen[o.Version] {
			f.Fatalf("write %d repeats version %s", i, o.Version)
		}
		seen[o.Version], written = true, append(written, o)
	}
	// An old version is either kept or gone, and never passes for another.
	if content, _, err := f.tryRead("session", written[0].Version); !errors.Is(err, store.ErrNotFound) {
		f.must(err)
		f.equal("first version", content, "0")
	}
	if err := f.Objects.Delete(f.Context(), store.Object{Key: "session"}); err == nil {
		f.Error("Delete without a version succeeded")
	}
	for range 2 {
		f.must(f.Objects.Delete(f.Context(), written[0]))
		f.must(f.Objects.Delete(f.Context(), written[:9]...))
		f.wantContent("session", "9")
	}
	for range 2 {
		f.must(f.Objects.Delete(f.Context(), written[9]))
	}
	f.must(f.Objects.Delete(f.Context()))
	_, _, err := f.tryRead("session", "")
	f.wantErr("Open after Delete", err, store.ErrNotFound)
	f.equal("keys left", f.keys(""), []string{})
}

func deleteWhileListing(f fixture) {
	const count = 1010 // more than a page of S3's
	var group errgroup.Group
	group.SetLimit(8)
	for i := range count {
		group.Go(func() error {
			return f.Objects.Put(f.Context(), fmt.Sprintf("many/%d/a +%d", i%7, i), strings.NewReader(""))
		})
	}
	f.must(group.Wait())
	seen := map[string]bool{}
	for o, err := range f.Objects.List(f.Context(), "many/") {
		f.must(err)
		if seen[o.Key] {
			f.Fatalf("%s is listed twice", o.Key)
		}
		seen[o.Key] = true
		f.must(f.Objects.Delete(f.Context(), o))
	}
	f.equal("objects listed", len(seen), count)
	f.equal("keys left", f.keys(""), []string{})
}

// A brokenBody fails in place of its end.
type brokenBody struct{ io.ReadSeeker }

func (b brokenBody) Read(p []byte) (int, error) {
	n, err := b.ReadSeeker.Read(p[:min(len(p), 4)])
	if err != nil || strings.Contains(string(p[:n]), "!") {
		return 0, errors.New("the disk is unplugged")
	}
	return n, nil
}

func failedPut(f fixture) {
	f.write("kept", "whole")
	for _, key := range []string{"kept", "new/key"} {
		if err := f.Objects.Put(f.Context(), key, brokenBody{strings.NewReader("only half of it!")}); err == nil {
			f.Errorf("Put of a broken body to %s succeeded", key)
		}
	}
	f.wantContent("kept", "whole")
	f.equal("keys", f.keys(""), []string{"kept"})
}

func concurrentPuts(f fixture) {
	const size = 64 << 10
	var wg sync.WaitGroup
	for _, letter := range "abcdef" {
		wg.Go(func() {
			for range 4 {
				err := f.Objects.Put(f.Context(), "hot/key", strings.NewReader(strings.Repeat(string(letter), size)))
				content, _, readErr := f.tryRead("hot/key", "")
				if err := errors.Join(err, readErr); err != nil {
					f.Error(err)
				} else if len(content) != size || strings.Count(content, content[:1]) != size {
					f.Errorf("read %d bytes that are not one write", len(content))
				}
			}
		})
	}
	wg.Wait()
}

func cancelledContext(f fixture) {
	ctx, cancel := context.WithCancel(f.Context())
	cancel()
	f.wantErr("Objects.Put", f.Objects.Put(ctx, "a", strings.NewReader("a")), context.Canceled)
	_, err := collect(f.Objects.List(ctx, ""))
	f.wantErr("Objects.List", err, context.Canceled)
	_, err = f.Records.Put(ctx, store.Record{Key: key("p", "a")})
	f.wantErr("Records.Put", err, context.Canceled)
	_, err = f.Records.Get(ctx, key("p", "a"))
	f.wantErr("Records.Get", err, context.Canceled)
	f.equal("keys", f.keys(""), []string{})
	f.equal("records", f.pages(store.Query{Partition: "p", Limit: 1}), [][]string{nil})
}
