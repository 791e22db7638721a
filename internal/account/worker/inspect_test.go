package worker_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/store"
)

func (w *world) head() *account.Head {
	w.t.Helper()
	head, err := w.worker().Accounts.Head(w.t.Context(), w.ref)
	w.must(err)
	return head
}

func (w *world) uploads() []uploads.Upload {
	w.t.Helper()
	listed, next, err := w.worker().Uploads.List(w.t.Context(), w.ref, "", 1000)
	if w.must(err); next != "" {
		w.t.Fatal("the uploads fill more than a page")
	}
	return listed
}

// upload returns the newest upload of a name.
func (w *world) upload(name string) uploads.Upload {
	w.t.Helper()
	listed := w.uploads()
	i := slices.IndexFunc(listed, func(u uploads.Upload) bool { return u.Filename == name })
	if i < 0 {
		w.t.Fatalf("no upload is named %q", name)
	}
	return listed[i]
}

func (w *world) wantStatus(name string, want uploads.Status) {
	w.t.Helper()
	if u := w.upload(name); u.Status != want {
		w.t.Fatalf("%s is %s, want %s; problems: %v", name, u.Status, want, u.Problems)
	}
}

func (w *world) wantRejected(name string, code problem.Code) {
	w.t.Helper()
	w.wantStatus(name, uploads.Rejected)
	if u := w.upload(name); len(u.Problems) != 1 || u.Problems[0].Code != code || u.Problems[0].File != name {
		w.t.Fatalf("%s has the problems %v, want one that names it, with the code %s", name, u.Problems, code)
	}
}

// wantHands checks that the player has the results of the files scored at once
// and without storage, and that the uploads report each hand as added once.
func (w *world) wantHands(files ...[]byte) {
	w.t.Helper()
	all := unpack.Files("all.txt", bytes.NewReader(bytes.Join(files, nil)))
	scored, err := player.ScoreFiles(all, scan.Options{})
	w.must(err)
	var want []json.RawMessage
	for _, r := range scored.Ratings {
		track, err := json.Marshal(r.Track)
		w.must(err)
		want = append(want, track)
	}
	got, err := player.Tracks(w.head())
	w.must(err)
	if diff := cmp.Diff(fmt.Sprintf("%s", want), fmt.Sprintf("%s", got)); diff != "" {
		w.t.Errorf("the tracks differ from the files' (-want +got):\n%s", diff)
	}
	if added := totalAdded(w.uploads()); added != scored.Import.Added {
		w.t.Errorf("the uploads report %d hands as added, want %d", added, scored.Import.Added)
	}
}

// wantStoredHands checks that the last hand of each file can still be shown.
func (w *world) wantStoredHands(files ...[]byte) {
	w.t.Helper()
	players := w.app(nil).Players
	for _, content := range files {
		_, last, _ := bytes.Cut(content[bytes.LastIndex(content, []byte("Hand #")):], []byte("#"))
		id, _, _ := strings.Cut(string(last), ":")
		if _, err := players.Hand(w.t.Context(), w.head(), id, ""); err != nil {
			w.t.Errorf("hand %s: %v", id, err)
		}
	}
}

func totalAdded(listed []uploads.Upload) (added int) {
	for _, u := range listed {
		if u.Added != nil {
			added += *u.Added
		}
	}
	return added
}

// keys has an entry for each version under prefix.
func (w *world) keys(prefix string) (keys []string) {
	w.t.Helper()
	for o, err := range w.store.Objects.List(w.t.Context(), prefix) {
		w.must(err)
		keys = append(keys, o.Key)
	}
	return keys
}

func (w *world) wantNoObjects(prefix string) {
	w.t.Helper()
	if keys := w.keys(prefix); len(keys) > 0 {
		w.t.Errorf("these objects are left: %q", keys)
	}
}

func (w *world) read(key string) []byte {
	w.t.Helper()
	content, err := store.ReadAll(w.t.Context(), w.store.Objects, key)
	w.must(err)
	return content
}

func (w *world) records(partitions ...string) (records []store.Record) {
	w.t.Helper()
	for _, partition := range partitions {
		for r, err := range store.All(w.t.Context(), w.store.Records, store.Query{Partition: partition, Limit: 1000}) {
			w.must(err)
			records = append(records, r)
		}
	}
	return records
}

// work returns the jobs and leases of all accounts.
func (w *world) work() (records []store.Record) {
	w.t.Helper()
	for n := range 16 {
		records = append(records, w.records("work/"+strconv.Itoa(n))...)
	}
	return records
}

// holdings describes all that is stored for good, with no random name. What the
// results need is left out, and must be there.
func (w *world) holdings() (held []string) {
	w.t.Helper()
	head := w.head()
	needed, err := w.worker().Domains[w.ref.Kind].Objects(w.t.Context(), head)
	w.must(err)
	var settlement struct{ Object string }
	w.must(head.Load("settlement", &settlement))
	keys := w.keys("")
	for _, key := range needed {
		if !slices.Contains(keys, key) {
			w.t.Errorf("the results need %s, which is gone", key)
		}
	}
	for _, key := range keys {
		switch {
		case slices.Contains(needed, key) || key == settlement.Object:
		case !strings.Contains(key, "/uploads/"):
			held = append(held, key)
		case strings.Contains(key, "-part"):
			held = append(held, "part")
		default:
			held = append(held, "file "+digest(w.read(key)))
		}
	}
	for _, r := range append(w.records(w.ref.String()), w.work()...) {
		if kind, _, _ := strings.Cut(r.Name, "/"); r.Expires.IsZero() {
			held = append(held, "record "+kind)
		}
	}
	slices.Sort(held)
	return held
}

// wantOnly checks that the store holds nothing but the account and these files.
func (w *world) wantOnly(files ...[]byte) {
	w.t.Helper()
	want := []string{"record head", "record token"}
	for _, content := range files {
		want = append(want, "file "+digest(content), "part", "record upload")
	}
	slices.Sort(want)
	if diff := cmp.Diff(want, w.holdings()); diff != "" {
		w.t.Errorf("the store holds (-want +got):\n%s", diff)
	}
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// exported returns the members of the finished export's zips, by their base names.
func (w *world) exported() map[string][]byte {
	w.t.Helper()
	x, err := w.worker().Exports.Get(w.t.Context(), w.ref)
	if w.must(err); x.Status != uploads.Done {
		w.t.Fatalf("the export is %s", x.Status)
	}
	members := make(map[string][]byte)
	for _, key := range w.keys("accounts/" + w.ref.String() + "/exports/") {
		// A worker that died may have left a volume that is not the export's.
		if !slices.ContainsFunc(x.Files, func(f export.Volume) bool { return strings.Contains(f.URL, path.Base(key)) }) {
			continue
		}
		volume := w.read(key)
		archive, err := zip.NewReader(bytes.NewReader(volume), int64(len(volume)))
		w.must(err)
		for _, f := range archive.File {
			name := path.Base(f.Name)
			if members[name] != nil {
				w.t.Errorf("the export holds %s twice", name)
			}
			body, err := f.Open()
			w.must(err)
			members[name], err = io.ReadAll(body)
			w.must(err)
		}
	}
	return members
}
