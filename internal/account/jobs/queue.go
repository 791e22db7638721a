// Package jobs is the queue of work that each account is owed, the lease that
// lets one worker at a time do it, and the rules for trying again.
package jobs

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Kind is what a job asks for.
type Kind string

// The kinds.
const (
	Merge        Kind = "merge"   // add an upload that has been read to the results
	EraseUpload  Kind = "erase"   // take one out again, and destroy its files
	EraseAccount Kind = "close"   // destroy all that the account holds
	Rebuild      Kind = "rebuild" // read every file again
	Correct      Kind = "correct" // read one file again with other options
	Upgrade      Kind = "upgrade" // bring the results up to this release's edition
	Export       Kind = "export"
)

// A Job is work that an account is owed. It is stored before the change that
// calls for it, removed only when done, and harmless to do twice.
type Job struct {
	account.Stamp
	Name    string          `json:"-"` // unique, and in order of time
	Kind    Kind            `json:"kind"`
	Upload  string          `json:"upload,omitempty"`
	Life    string          `json:"life,omitempty"`
	Options json.RawMessage `json:"options,omitempty"` // of a correction
	Tries   Tries           `json:"tries,omitzero"`    // counted once it is tried alone
}

// IsSuspect reports whether the job may be what makes workers fail.
func (j Job) IsSuspect() bool { return j.Tries.Count > 0 }

// Follows reports whether the job was queued after a time.
func (j Job) Follows(t time.Time) bool { return j.Name >= nameAt(t) }

// A Queue holds every account's jobs and lease.
type Queue struct{ Accounts *account.Accounts }

// Jobs and leases live in a few partitions shared by all accounts, so that a
// sweep finds unfinished work without scanning the table.
const partitions = 16

func partition(n uint32) string { return "work/" + strconv.Itoa(int(n%partitions)) }

func keyOf(ref account.Ref, name string) store.Key {
	return store.Key{Partition: partition(crc32.ChecksumIEEE([]byte(ref.ID))), Name: ref.String() + "/" + name}
}

const jobPrefix = "job/"

func nameAt(t time.Time) string { return fmt.Sprintf("%s%019d", jobPrefix, t.UnixNano()) }

// A Receipt names a queued job, to wait for with [Queue.Await].
type Receipt struct {
	Job string // its name
	key store.Key
}

// Add queues a job. A caller that is no worker must then call [Queue.Wake].
func (q Queue) Add(ctx context.Context, ref account.Ref, j Job) (Receipt, error) {
	j.Name = nameAt(q.Accounts.Now()) + account.NewID()
	return Receipt{j.Name, keyOf(ref, j.Name)}, q.Save(ctx, ref, j)
}

// DeleteAccount shuts an account at once, and queues the erasing of all it holds.
func (q Queue) DeleteAccount(ctx context.Context, ref account.Ref) (Receipt, error) {
	receipt, err := q.Add(ctx, ref, Job{Kind: EraseAccount})
	if err != nil {
		return receipt, err
	}
	return receipt, errors.Join(q.Accounts.MarkDeleted(ctx, ref), q.Wake(ctx, ref))
}

// Save stores a change to a queued job.
func (q Queue) Save(ctx context.Context, ref account.Ref, j Job) error {
	return account.JSON.Save(ctx, q.Accounts.Records, store.Record{Key: keyOf(ref, j.Name)}, &j)
}

// Of yields an account's jobs, oldest first, and reads perPage at a time.
func (q Queue) Of(ctx context.Context, ref account.Ref, perPage int) iter.Seq2[Job, error] {
	prefix := keyOf(ref, jobPrefix)
	query := store.Query{Partition: prefix.Partition, Prefix: prefix.Name, Limit: perPage}
	return func(yield func(Job, error) bool) {
		for record, err := range store.All(ctx, q.Accounts.Records, query) {
			var j Job
			if err == nil {
				_, j.Name, _ = account.CutRef(record.Name, "")
				err = account.JSON.Decode(record, &j)
			}
			if !yield(j, err) {
				return
			}
		}
	}
}

// Any reports whether an account has a job that matches.
func (q Queue) Any(ctx context.Context, ref account.Ref, matches func(Job) bool) (bool, error) {
	const perPage = 8 // as many as one of DynamoDB's read units pays for
	for j, err := range q.Of(ctx, ref, perPage) {
		if err != nil || matches(j) {
			return err == nil, err
		}
	}
	return false, nil
}

// Finish takes jobs off the queue.
func (q Queue) Finish(ctx context.Context, ref account.Ref, done ...Job) error {
	return parallel.Each(ctx, ParallelCalls, done, func(ctx context.Context, j Job) error {
		return q.Accounts.Records.Delete(ctx, keyOf(ref, j.Name), "")
	})
}

// Await reports whether a job is finished within patience.
func (q Queue) Await(ctx context.Context, r Receipt, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	pauses := &backoff.ExponentialBackOff{InitialInterval: 5 * time.Millisecond, Multiplier: 2, MaxInterval: 250 * time.Millisecond}
	finished, _ := backoff.Retry(ctx, func() (bool, error) {
		if _, err := q.Accounts.Records.Get(ctx, r.key); !errors.Is(err, store.ErrNotFound) {
			return false, errors.New("still queued")
		}
		return true, nil
	}, backoff.WithBackOff(pauses))
	return finished
}

const wakeFolder = ".wake/"

// Wake starts a worker for an account, by way of the inbox's event.
func (q Queue) Wake(ctx context.Context, ref account.Ref) error {
	return q.Accounts.Objects.Put(ctx, ref.Inbox()+wakeFolder+account.NewID(), strings.NewReader(""))
}

// IsWakeUp reports whether an inbox key is one that [Queue.Wake] wrote.
func IsWakeUp(key string) bool {
	_, name, _ := account.CutRef(key, account.Inbox)
	nonce, ok := strings.CutPrefix(name, wakeFolder)
	return ok && account.ValidID(nonce)
}
