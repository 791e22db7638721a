package account

import (
	"context"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Quota is how much one account may send through the API in a UTC day.
type Quota struct {
	Uploads int64
	Bytes   int64
}

// DefaultQuota leaves room for a lifetime of loose files in one burst.
var DefaultQuota = Quota{Uploads: 20_000, Bytes: 10 << 30}

const day = 24 * time.Hour

func usageKey(ref Ref, now time.Time) store.Key {
	return store.Key{Partition: "usage/" + ref.String(), Name: now.Format(time.DateOnly)}
}

// Charge counts use against today's quota, or refuses it and counts nothing.
func (a *Accounts) Charge(ctx context.Context, ref Ref, use store.Usage) error {
	now := a.Now()
	key, tomorrow := usageKey(ref, now), now.Truncate(day).Add(day)
	total, err := a.Records.Add(ctx, key, use, tomorrow)
	if err != nil || total.Count <= a.Quota.Uploads && total.Bytes <= a.Quota.Bytes {
		return err
	}
	if _, err := a.Records.Add(ctx, key, store.Usage{Count: -use.Count, Bytes: -use.Bytes}, tomorrow); err != nil {
		return err
	}
	over := refusal.New(refusal.OverQuota, "quota_exceeded",
		"This account may send %d uploads and %d bytes a day. The count starts again at midnight UTC.", a.Quota.Uploads, a.Quota.Bytes)
	over.RetryAfter = tomorrow.Sub(now)
	return over
}
