package api

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/gz"
)

// A routeHandler takes a request through one route: access, body, handler and reply.
type routeHandler struct {
	*server
	route *route
}

func (h routeHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	c := &call{request: r, writer: w, status: h.route.successStatus()}
	h.allowOrigin(w, r, h.route)
	defer func() { h.desk.room.Release(c.held) }()

	body, err := h.answer(r.Context(), c)
	if err != nil {
		c.status = h.writeError(w, r, err)
	} else {
		c.write(body)
	}
	// The path and the query stay out of the log: they can hold users' text.
	attrs := []slog.Attr{
		slog.String("route", r.Pattern), slog.Int("status", c.status),
		slog.Float64("ms", float64(time.Since(began).Microseconds())/1000),
	}
	if c.head != nil {
		attrs = append(attrs, slog.String("account", c.head.String()))
	}
	h.Log.LogAttrs(r.Context(), slog.LevelInfo, "request", attrs...)
}

func (h routeHandler) answer(ctx context.Context, c *call) (body file, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := h.admit(ctx, c, h.route); err != nil {
		h.desk.pass(ctx)
		return file{}, err
	}
	switch {
	case h.route.public != "":
		return h.answerPublishable(ctx, c)
	case c.head == nil && !c.operator:
		return h.answerOpen(ctx, c)
	}
	if err := c.receiveJSON(h.route); err != nil {
		return file{}, err
	}
	return h.work(c)
}

// work runs the route for a call that has been admitted.
func (h routeHandler) work(c *call) (file, error) {
	if err := h.route.checkSize(c.json); err != nil {
		return file{}, err
	}
	result, err := h.route.run(c)
	if err != nil {
		return file{}, err
	}
	body, err := encode(result)
	if err != nil {
		return file{}, err
	}
	return h.finish(c, body)
}

// finish adds what a reply says beside its result, in a form that the client takes.
func (h routeHandler) finish(c *call, body file) (file, error) {
	upgrading := c.head != nil && h.route.readsResults() && h.Accounts.Upgrading(c.head)
	ignored := h.route.ignored(c.request)
	if !upgrading && len(ignored) == 0 && gz.Accepted(c.request.Header.Values("Accept-Encoding")) {
		return body, nil
	}
	body, err := body.decompressed()
	if err != nil {
		return file{}, err
	}
	if upgrading {
		body = markUpgrading(c, body)
	}
	return markIgnored(body, ignored), nil
}
