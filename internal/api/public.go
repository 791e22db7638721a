package api

import (
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/memo"
	"github.com/pokeriq/pokeriq/internal/base/pace"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

const (
	sharedRepliesSize  = 16 << 20
	largestSharedReply = 256 << 10
	sharedReplyExtra   = 256 // bytes for a reply's key and its place in the map

	// publicPatience is within the 30 seconds that API Gateway waits.
	publicPatience = 20 * time.Second
)

// A publicDesk serves those who read a club without its token. They share
// replies, and take turns in three lanes, so that slow work holds up only its like.
type publicDesk struct {
	replies                 memo.Memo[file] // by tag
	ready, stored, computed *pace.Lane
}

func newPublicDesk() *publicDesk {
	return &publicDesk{ready: pace.NewLane(), stored: pace.NewLane(), computed: pace.NewLane()}
}

var buildVersion = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return ""
})

// answerPublishable answers a route that a club may publish. Its reply follows
// from the head and the request, so its ETag is known before any work is done.
func (h routeHandler) answerPublishable(ctx context.Context, c *call) (body file, err error) {
	c.tag = tagOf(fmt.Append(nil, []any{
		buildVersion(), h.Accounts.Editions[c.head.Kind], c.head.Version(), c.anonymous, c.request.URL.RequestURI(),
	}))
	unchanged := clientHas(c.request, c.tag)
	if unchanged {
		c.status = http.StatusNotModified
		if h.Accounts.Upgrading(c.head) {
			markUpgrading(c, file{})
		}
	}
	if !c.anonymous {
		if unchanged {
			return file{}, nil
		}
		return h.work(c)
	}

	busy := refusal.New(refusal.Busy, "busy", "Too many are asking at once. Try again shortly.")
	busy.RetryAfter = publicPatience
	ctx, cancel := context.WithTimeoutCause(ctx, publicPatience, busy)
	defer cancel()
	if refused := h.laneOf(c, unchanged).Do(ctx, c.head.ID, func() {
		if !unchanged {
			body, err = h.sharedWork(c)
		}
	}); refused != nil {
		return file{}, refused
	}
	return body, err
}

func (h routeHandler) laneOf(c *call, unchanged bool) *pace.Lane {
	_, shared := h.desk.replies.Get(c.tag)
	switch {
	case unchanged, shared:
		return h.desk.ready
	case h.route.computes != nil && (h.route.computes(c) || h.Accounts.Upgrading(c.head)):
		return h.desk.computed
	}
	return h.desk.stored
}

// sharedWork looks again for a reply, which someone ahead in the lane may have made.
func (h routeHandler) sharedWork(c *call) (file, error) {
	if h.Accounts.Upgrading(c.head) { // its replies also set a header, and do not last
		return h.work(c)
	}
	if body, shared := h.desk.replies.Get(c.tag); shared {
		return body, nil
	}
	body, err := h.work(c)
	if err == nil && len(body.data) <= largestSharedReply {
		h.desk.replies.Put(c.tag, body, cap(body.data)+sharedReplyExtra, sharedRepliesSize)
	}
	return body, err
}
