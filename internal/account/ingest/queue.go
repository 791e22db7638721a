package ingest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Jobs and leases live in a few partitions shared by all accounts, so that a
// sweep finds unfinished work without scanning the table.
const workPartitions = 16

func workPartition(n uint32) string { return "work/" + strconv.Itoa(int(n%workPartitions)) }

func workKey(ref account.Ref, name string) store.Key {
	return store.Key{Partition: workPartition(crc32.ChecksumIEEE([]byte(ref.ID))), Name: ref.String() + "/" + name}
}

const jobPrefix = "job/"

type jobKind string

const (
	mergeJob   jobKind = "merge"
	eraseJob   jobKind = "erase" // one upload
	rebuildJob jobKind = "rebuild"
	exportJob  jobKind = "export"
	closeJob   jobKind = "close"
)

// A job is work that an account is owed. It is stored before the change that
// calls for it, removed only when done, and harmless to do twice.
type job struct {
	Format int     `json:"format"`
	Kind   jobKind `json:"kind"`
	Upload string  `json:"upload,omitempty"`
	Life   string  `json:"life,omitempty"`
	Tries  tries   `json:"tries,omitzero"` // counted once it is tried alone

	name    string // unique, and in order of time
	version string
}

func (j job) isSuspect() bool { return j.Tries.Count > 0 }

// A Receipt names queued work, to wait for with [Engine.Await].
type Receipt struct{ key store.Key }

func (e *Engine) enqueue(ctx context.Context, ref account.Ref, j job) (Receipt, error) {
	j.name = jobPrefix + sortableTime(e.now()) + account.NewID()
	return Receipt{workKey(ref, j.name)}, e.saveJob(ctx, ref, j)
}

func (e *Engine) saveJob(ctx context.Context, ref account.Ref, j job) error {
	j.Format = account.Format
	value, err := json.Marshal(j)
	if err == nil {
		_, err = e.Store.Records.Put(ctx, store.Record{Key: workKey(ref, j.name), Value: value, Version: j.version})
	}
	return err
}

// queued yields an account's jobs, oldest first, and reads perPage at a time.
func (e *Engine) queued(ctx context.Context, ref account.Ref, perPage int) iter.Seq2[job, error] {
	prefix := workKey(ref, jobPrefix)
	return func(yield func(job, error) bool) {
		for record, err := range store.All(ctx, e.Store.Records, store.Query{Partition: prefix.Partition, Prefix: prefix.Name, Limit: perPage}) {
			var j job
			if err == nil {
				j, err = decodeJob(record)
			}
			if !yield(j, err) {
				return
			}
		}
	}
}

func decodeJob(record store.Record) (job, error) {
	j := job{version: record.Version}
	_, j.name, _ = cutRef(record.Name)
	err := json.Unmarshal(record.Value, &j)
	if err == nil {
		err = account.CheckFormat(j.Format)
	}
	if err != nil {
		return j, fmt.Errorf("%s: %w", record.Name, err)
	}
	return j, nil
}

// oldestJobs returns enough jobs to fill a batch, and all up to the one named.
func (e *Engine) oldestJobs(ctx context.Context, ref account.Ref, through string) ([]job, error) {
	var jobs []job
	wanted := jobsPerMerge
	for j, err := range e.queued(ctx, ref, jobsPerMerge) {
		if err != nil {
			return nil, err
		}
		if jobs = append(jobs, j); j.isSuspect() {
			wanted++
		}
		if len(jobs) >= wanted && j.name >= through {
			break
		}
	}
	return jobs, nil
}

// anyJob reports whether an account has a job that matches.
func (e *Engine) anyJob(ctx context.Context, ref account.Ref, matches func(job) bool) (bool, error) {
	const inOneReadUnit = 8
	for j, err := range e.queued(ctx, ref, inOneReadUnit) {
		if err != nil || matches(j) {
			return err == nil, err
		}
	}
	return false, nil
}

func (e *Engine) dequeue(ctx context.Context, ref account.Ref, jobs ...job) error {
	return parallel.Each(ctx, parallelCalls, jobs, func(ctx context.Context, j job) error {
		return e.Store.Records.Delete(ctx, workKey(ref, j.name), "")
	})
}

// Await reports whether queued work is finished within patience.
func (e *Engine) Await(ctx context.Context, r Receipt, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		if _, err := e.Store.Records.Get(ctx, r.key); errors.Is(err, store.ErrNotFound) {
			return true
		}
		if sleep(ctx, pause) != nil {
			return false
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
