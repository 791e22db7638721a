package storetest

import (
	"context"
	"errors"
	"io"
	"iter"
	"time"

	"github.com/pokeriq/pokeriq/internal/store"
)

// A Method names a storage call.
type Method string

// The methods of [store.Objects] and [store.Records].
const (
	ObjectsPut             Method = "Objects.Put"
	ObjectsOpen            Method = "Objects.Open"
	ObjectsReadRange       Method = "Objects.ReadRange"
	ObjectsList            Method = "Objects.List"
	ObjectsDelete          Method = "Objects.Delete"
	ObjectsPresignUpload   Method = "Objects.PresignUpload"
	ObjectsPresignDownload Method = "Objects.PresignDownload"
	RecordsGet             Method = "Records.Get"
	RecordsPut             Method = "Records.Put"
	RecordsDelete          Method = "Records.Delete"
	RecordsList            Method = "Records.List"
	RecordsAdd             Method = "Records.Add"
	RecordsScrub           Method = "Records.Scrub"
)

// A Call describes one storage call.
type Call struct {
	Method    Method
	Partition string   // of a call to Records
	Key       string   // an object's key or a record's name; of a List, the prefix
	Keys      []string // of Objects.Delete, whose Key is the first of them
	ByRank    bool     // of Records.List

	bytes *int64
}

// Bytes returns the size of the objects or values that the call moved. It is
// known once do has returned. An opened object counts in full.
func (c Call) Bytes() int64 {
	if c.bytes == nil {
		return 0
	}
	return *c.bytes
}

// Intercept returns a store that passes each call to around, where do makes it
// on s. The caller gets the error that around returns, and no result with it.
// So around can fail a call instead of making it, or after it has landed; to
// crash the caller it can panic, or fail every call from then on.
//
// Around runs on the caller's goroutine. Objects.List is one call, which reads
// the whole listing before any of it is yielded.
func Intercept(s store.Store, around func(c Call, do func() error) error) store.Store {
	return store.Store{
		Objects: interceptedObjects{s.Objects, around},
		Records: interceptedRecords{s.Records, around},
	}
}

type interceptor func(c Call, do func() error) error

// intercept makes a call that has a result and moves some bytes.
func intercept[T any](around interceptor, c Call, call func() (T, int64, error)) (T, error) {
	var result, zero T
	c.bytes = new(int64)
	err := around(c, func() (err error) {
		result, *c.bytes, err = call()
		return err
	})
	if err != nil {
		return zero, err
	}
	return result, nil
}

type interceptedObjects struct {
	inner  store.Objects
	around interceptor
}

func (o interceptedObjects) Put(ctx context.Context, key string, body io.ReadSeeker) error {
	start, startErr := body.Seek(0, io.SeekCurrent)
	end, endErr := body.Seek(0, io.SeekEnd)
	if err := errors.Join(startErr, endErr); err != nil {
		return err
	}
	return o.around(Call{Method: ObjectsPut, Key: key, bytes: new(end - start)}, func() error {
		if _, err := body.Seek(start, io.SeekStart); err != nil {
			return err
		}
		return o.inner.Put(ctx, key, body)
	})
}

func (o interceptedObjects) Open(ctx context.Context, key, version string) (io.ReadCloser, store.Object, error) {
	var opened, kept io.ReadCloser
	defer func() {
		if opened != kept { // around failed or panicked after do
			opened.Close()
		}
	}()
	object, err := intercept(o.around, Call{Method: ObjectsOpen, Key: key}, func() (found store.Object, _ int64, err error) {
		opened, found, err = o.inner.Open(ctx, key, version)
		return found, found.Size, err
	})
	if err == nil {
		kept = opened
	}
	return kept, object, err
}

func (o interceptedObjects) ReadRange(ctx context.Context, key string, offset, length int64) ([]byte, error) {
	return intercept(o.around, Call{Method: ObjectsReadRange, Key: key}, func() ([]byte, int64, error) {
		data, err := o.inner.ReadRange(ctx, key, offset, length)
		return data, int64(len(data)), err
	})
}

func (o interceptedObjects) List(ctx context.Context, prefix string) iter.Seq2[store.Object, error] {
	return func(yield func(store.Object, error) bool) {
		objects, err := intercept(o.around, Call{Method: ObjectsList, Key: prefix}, func() ([]store.Object, int64, error) {
			objects, err := collect(o.inner.List(ctx, prefix))
			return objects, 0, err
		})
		if err != nil {
			yield(store.Object{}, err)
		}
		for _, object := range objects {
			if !yield(object, nil) {
				return
			}
		}
	}
}

func collect[T any](seq iter.Seq2[T, error]) ([]T, error) {
	var all []T
	for item, err := range seq {
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, nil
}

func (o interceptedObjects) Delete(ctx context.Context, objects ...store.Object) error {
	c := Call{Method: ObjectsDelete}
	for _, object := range objects {
		c.Keys = append(c.Keys, object.Key)
	}
	if len(objects) > 0 {
		c.Key = objects[0].Key
	}
	return o.around(c, func() error { return o.inner.Delete(ctx, objects...) })
}

func (o interceptedObjects) PresignUpload(ctx context.Context, key string, maxBytes int64, ttl time.Duration) (store.Form, error) {
	return intercept(o.around, Call{Method: ObjectsPresignUpload, Key: key}, func() (store.Form, int64, error) {
		form, err := o.inner.PresignUpload(ctx, key, maxBytes, ttl)
		return form, 0, err
	})
}

func (o interceptedObjects) PresignDownload(ctx context.Context, key, filename string, ttl time.Duration) (string, error) {
	return intercept(o.around, Call{Method: ObjectsPresignDownload, Key: key}, func() (string, int64, error) {
		url, err := o.inner.PresignDownload(ctx, key, filename, ttl)
		return url, 0, err
	})
}

type interceptedRecords struct {
	inner  store.Records
	around interceptor
}

func recordCall(method Method, key store.Key) Call {
	return Call{Method: method, Partition: key.Partition, Key: key.Name}
}

func (r interceptedRecords) Get(ctx context.Context, key store.Key) (store.Record, error) {
	return intercept(r.around, recordCall(RecordsGet, key), func() (store.Record, int64, error) {
		record, err := r.inner.Get(ctx, key)
		return record, int64(len(record.Value)), err
	})
}

func (r interceptedRecords) Put(ctx context.Context, record store.Record) (string, error) {
	return intercept(r.around, recordCall(RecordsPut, record.Key), func() (string, int64, error) {
		version, err := r.inner.Put(ctx, record)
		return version, int64(len(record.Value)), err
	})
}

func (r interceptedRecords) Delete(ctx context.Context, key store.Key, version string) error {
	return r.around(recordCall(RecordsDelete, key), func() error { return r.inner.Delete(ctx, key, version) })
}

func (r interceptedRecords) List(ctx context.Context, q store.Query) (store.Page, error) {
	c := Call{Method: RecordsList, Partition: q.Partition, Key: q.Prefix, ByRank: q.ByRank}
	return intercept(r.around, c, func() (page store.Page, size int64, err error) {
		page, err = r.inner.List(ctx, q)
		for _, record := range page.Records {
			size += int64(len(record.Value))
		}
		return page, size, err
	})
}

func (r interceptedRecords) Add(ctx context.Context, key store.Key, delta store.Usage, expires time.Time) (store.Usage, error) {
	return intercept(r.around, recordCall(RecordsAdd, key), func() (store.Usage, int64, error) {
		usage, err := r.inner.Add(ctx, key, delta, expires)
		return usage, 0, err
	})
}

func (r interceptedRecords) Scrub(ctx context.Context) error {
	return r.around(Call{Method: RecordsScrub}, func() error { return r.inner.Scrub(ctx) })
}
