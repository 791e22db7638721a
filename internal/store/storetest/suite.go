package storetest

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokeriq/pokeriq/internal/store"
)

// A Harness returns an empty store, and what to put before its presigned URLs
// if those are relative.
type Harness func(t *testing.T) (s store.Store, baseURL string)

// Run checks that the stores of a harness keep the contract.
func Run(t *testing.T, harness Harness) {
	for name, test := range map[string]func(fixture){
		"objects/round trip":            objectRoundTrip,
		"objects/missing":               missingObjects,
		"objects/odd keys":              oddObjectKeys,
		"objects/ranges":                objectRanges,
		"objects/prefixes":              objectPrefixes,
		"objects/versions":              objectVersions,
		"objects/delete while listing":  deleteWhileListing,
		"objects/failed put":            failedPut,
		"objects/concurrent puts":       concurrentPuts,
		"presign/upload":                presignedUpload,
		"presign/size limit":            presignedSizeLimit,
		"presign/changed or expired":    presignedRefusals,
		"presign/download":              presignedDownload,
		"records/round trip":            recordRoundTrip,
		"records/compare and swap":      compareAndSwap,
		"records/delete":                deleteRecords,
		"records/concurrent increments": concurrentIncrements,
		"records/limits":                recordLimits,
		"records/counters":              counters,
		"queries/odd keys":              oddRecordKeys,
		"queries/paging":                paging,
		"queries/pages over 1 MB":       largePages,
		"queries/ranks":                 ranks,
		"queries/cursors":               cursors,
		"cancelled context":             cancelledContext,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, baseURL := harness(t)
			test(fixture{T: t, Store: s, baseURL: baseURL})
		})
	}
}

// A fixture is a test with its store. Its methods end the test on an error.
type fixture struct {
	*testing.T
	store.Store
	baseURL string
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) wantErr(what string, got, want error) {
	f.Helper()
	if !errors.Is(got, want) {
		f.Errorf("%s: got error %v, want %v", what, got, want)
	}
}

func (f fixture) equal(what string, got, want any) {
	f.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		f.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// write stores an object, and returns its description.
func (f fixture) write(key, content string) store.Object {
	f.Helper()
	f.must(f.Objects.Put(f.Context(), key, strings.NewReader(content)))
	_, object := f.read(key, "")
	return object
}

func (f fixture) read(key, version string) (string, store.Object) {
	f.Helper()
	content, object, err := f.tryRead(key, version)
	f.must(err)
	return content, object
}

func (f fixture) tryRead(key, version string) (string, store.Object, error) {
	r, object, err := f.Objects.Open(f.Context(), key, version)
	if err != nil {
		return "", object, err
	}
	defer r.Close()
	content, err := io.ReadAll(r)
	return string(content), object, err
}

func (f fixture) wantContent(key, want string) {
	f.Helper()
	got, _ := f.read(key, "")
	f.equal("content of "+key, got, want)
}

func (f fixture) objects(prefix string) []store.Object {
	f.Helper()
	objects, err := collect(f.Objects.List(f.Context(), prefix))
	f.must(err)
	return objects
}

func (f fixture) keys(prefix string) []string {
	f.Helper()
	var keys []string
	for _, o := range f.objects(prefix) {
		keys = append(keys, o.Key)
	}
	return keys
}

// put stores a record, and returns it with its new version.
func (f fixture) put(r store.Record) store.Record {
	f.Helper()
	version, err := f.Records.Put(f.Context(), r)
	f.must(err)
	r.Version = version
	return r
}

func (f fixture) get(key store.Key) store.Record {
	f.Helper()
	r, err := f.Records.Get(f.Context(), key)
	f.must(err)
	return r
}

func (f fixture) page(q store.Query) store.Page {
	f.Helper()
	page, err := f.Records.List(f.Context(), q)
	f.must(err)
	return page
}

// pages returns the names on each page of a query.
func (f fixture) pages(q store.Query) [][]string {
	f.Helper()
	var pages [][]string
	for {
		page := f.page(q)
		var names []string
		for _, r := range page.Records {
			names = append(names, r.Name)
		}
		pages = append(pages, names)
		q.Cursor = page.Next
		if q.Cursor == "" {
			return pages
		}
	}
}

func key(partition, name string) store.Key { return store.Key{Partition: partition, Name: name} }
