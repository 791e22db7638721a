package api

import (
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/pace"
)

const (
	sharedRepliesSize  = 16 << 20
	largestSharedReply = 256 << 10
	sharedReplyExtra   = 256 // bytes for a reply's key and its place in the map
)

var buildVersion = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return ""
})

// answerPublishable answers a route that a club may publish. Its reply follows
// from the head and the request, so its ETag is known before any work is done.
func (h routeHandler) answerPublishable(ctx context.Context, c *call) (file, error) {
	c.tag = tagOf(fmt.Append(nil, []any{
		buildVersion(), h.Accounts.Editions[c.head.Kind], c.head.Version(), c.anonymous, c.request.URL.RequestURI(),
		h.Accounts.Now().Format(time.DateOnly), // a season's end makes a champion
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
	return h.desk.serve(ctx, c, h.laneOf(c, unchanged), c.head.ID, func() (file, error) {
		if unchanged {
			return file{}, nil
		}
		return h.sharedWork(c)
	})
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
