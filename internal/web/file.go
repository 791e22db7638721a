package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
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
		gzipped: sync.OnceValue(func() []byte { return compress(data) }),
	}
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes every write
	_ = w.Close()
	return packed.Bytes()
}

func (f *file) serve(w http.ResponseWriter, r *http.Request, caching string) {
	data, etag := f.data, f.hash
	if acceptsGzip(r) {
		data, etag = f.gzipped(), etag+"-gzip"
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("ETag", `"`+etag+`"`)
	w.Header().Add("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		coding, weight, _ := strings.Cut(strings.ReplaceAll(item, " ", ""), ";q=")
		if strings.EqualFold(coding, "gzip") {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
