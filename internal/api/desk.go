package api

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/pokeriq/pokeriq/internal/base/memo"
	"github.com/pokeriq/pokeriq/internal/base/pace"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

const (
	// publicPatience is within the 30 seconds that API Gateway waits.
	publicPatience = 20 * time.Second

	// Large bodies and replies share a room for as long as they are on their way.
	publicRoom = 192 << 20
	large      = 64 << 10

	// workPerByte stands for receiving, compressing and sending, which no lane sees.
	workPerByte = 10 * time.Nanosecond
)

// A publicDesk serves whoever has no token for what they ask. They share
// replies, and take turns in lanes, so that slow work holds up only its like.
type publicDesk struct {
	replies                           memo.Memo[file] // by tag
	ready, stored, computed, formulas *pace.Lane
	room                              *semaphore.Weighted
}

func newPublicDesk() *publicDesk {
	return &publicDesk{
		ready: pace.NewLane(), stored: pace.NewLane(), computed: pace.NewLane(), formulas: pace.NewLane(),
		room: semaphore.NewWeighted(publicRoom),
	}
}

func crowded() error {
	busy := refusal.New(refusal.Busy, "busy", "Too many are asking at once. Try again shortly.")
	busy.RetryAfter = publicPatience
	return busy
}

// serve makes a reply in its turn, among those of the same key.
func (d *publicDesk) serve(ctx context.Context, c *call, lane *pace.Lane, key string, work func() (file, error)) (body file, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, publicPatience, crowded())
	defer cancel()
	refused := lane.Do(ctx, key, func() {
		body, err = work()
		lane.Count(time.Duration(len(c.json)+len(body.data)) * workPerByte)
	})
	return body, cmp.Or(refused, err, d.hold(c, int64(len(body.data))))
}

// pass paces a request that needs no work: a page, or a refusal.
func (d *publicDesk) pass(ctx context.Context) {
	_ = d.ready.Do(ctx, "", func() {}) // it fails only if the client has gone
}

// hold sets memory aside until a call has been answered.
func (d *publicDesk) hold(c *call, bytes int64) error {
	if bytes < large {
		return nil
	}
	if !d.room.TryAcquire(bytes) {
		return crowded()
	}
	c.held += bytes
	return nil
}

// answerOpen answers a route that needs no token. It takes its turn only once
// the body is in, so a slow sender holds nobody up.
func (h routeHandler) answerOpen(ctx context.Context, c *call) (file, error) {
	lane := h.desk.ready
	if h.route.tag == leagueTag {
		lane = h.desk.formulas
	} else if h.route.takesJSON() {
		lane = h.desk.stored
	}
	size := c.request.ContentLength
	if size < 0 || size > maxJSONBody {
		size = maxJSONBody
	}
	unread := h.desk.hold(c, size)
	if unread == nil {
		unread = c.receiveJSON(h.route)
	}
	return h.desk.serve(ctx, c, lane, h.route.id, func() (file, error) {
		if unread != nil {
			return file{}, unread
		}
		return h.work(c)
	})
}
