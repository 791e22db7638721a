package server

import (
	"io"
	"net/http"
	"slices"
	"time"
)

// A pace is what a client must keep up to hold on to a request. The limits are
// on the client's own delays, so a long upload or a long poll is not cut off.
type pace struct {
	longestStall   time.Duration
	bytesPerSecond int
}

var usualPace = pace{longestStall: 30 * time.Second, bytesPerSecond: 1 << 10}

func (p pace) enforce(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn := http.NewResponseController(w)
		if r.ContentLength != 0 {
			// Should the handler not read the body, the server does, within this.
			_ = conn.SetReadDeadline(time.Now().Add(p.longestStall)) // a TCP connection takes deadlines
			r = r.WithContext(r.Context())                           // a copy, as the server looks at its own body later
			r.Body = &pacedBody{ReadCloser: r.Body, pace: p, conn: conn, credit: p.longestStall}
		}
		next.ServeHTTP(pacedWriter{w, p}, r)
		_ = conn.SetWriteDeadline(time.Now().Add(p.longestStall)) // for what is still buffered
	})
}

type pacedBody struct {
	io.ReadCloser
	pace
	conn   *http.ResponseController
	credit time.Duration // that waiting spends, and bytes earn
	err    error
}

func (b *pacedBody) Read(p []byte) (n int, _ error) {
	if b.err != nil { // another deadline would cancel the request's context
		return 0, b.err
	}
	began := time.Now()
	_ = b.conn.SetReadDeadline(began.Add(b.credit))
	n, b.err = b.ReadCloser.Read(p)
	earned := time.Duration(n) * time.Second / time.Duration(b.bytesPerSecond)
	b.credit = min(b.longestStall, b.credit-time.Since(began)+earned)
	return n, b.err
}

type pacedWriter struct {
	http.ResponseWriter
	pace
}

func (w pacedWriter) Write(p []byte) (written int, _ error) {
	for chunk := range slices.Chunk(p, max(1, int(w.longestStall.Seconds()*float64(w.bytesPerSecond)))) {
		_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(w.longestStall))
		n, err := w.ResponseWriter.Write(chunk)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

func (w pacedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
