package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/gz"
)

// A file is the body of a reply that never changes. So it is compressed once,
// where the API's middleware would do that for each request, and less tightly.
type file struct {
	contentType string
	data        []byte
	hash        string
	gzipped     func() []byte
}

func newFile(mediaType, text string) *file {
	data := []byte(text)
	sum := sha256.Sum256(data)
	return &file{
		contentType: mediaType + "; charset=utf-8", data: data, hash: hex.EncodeToString(sum[:12]),
		gzipped: sync.OnceValue(func() []byte { return gz.Compress(data) }),
	}
}

func (f *file) serve(w http.ResponseWriter, r *http.Request, caching string) {
	data, etag := f.data, f.hash
	if gz.Accepted(r.Header.Values("Accept-Encoding")) {
		data, etag = f.gzipped(), etag+"-gzip"
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("ETag", `"`+etag+`"`)
	w.Header().Add("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}
