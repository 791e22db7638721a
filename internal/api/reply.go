package api

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"mime"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pokeriq/pokeriq/internal/base/gz"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// A file is a reply's body as it is sent.
type file struct {
	contentType string
	name        string // if it is to be saved rather than shown
	data        []byte
	gzipped     bool // data is, already
}

func (f file) decompressed() (_ file, err error) {
	if f.gzipped {
		f.data, err = gz.Decompress(f.data)
		f.gzipped = false
	}
	return f, err
}

const jsonType = "application/json"

// stored is JSON that was made of a T earlier, and need not be decoded.
type stored[T any] json.RawMessage

func (s stored[T]) MarshalJSON() ([]byte, error) { return s, nil }

// Schema implements [huma.SchemaProvider].
func (stored[T]) Schema(r huma.Registry) *huma.Schema {
	return r.Schema(reflect.TypeFor[T](), true, "")
}

// storedReply is a [stored] that is a whole reply, and so may be gzipped.
type storedReply[T any] struct {
	data    []byte
	gzipped bool
}

func (s storedReply[T]) asFile() file {
	return file{contentType: jsonType, data: s.data, gzipped: s.gzipped}
}

// Schema implements [huma.SchemaProvider].
func (storedReply[T]) Schema(r huma.Registry) *huma.Schema { return stored[T]{}.Schema(r) }

// maxReply keeps a reply within Lambda's limit once that has encoded it.
const maxReply = 4 << 20

func encode(result any) (body file, err error) {
	switch result := result.(type) {
	case none:
	case file:
		body = result
	case interface{ asFile() file }:
		body = result.asFile()
	default:
		body.contentType = jsonType
		body.data, err = marshal(result)
	}
	if len(body.data) > maxReply {
		return file{}, refusal.New(refusal.Invalid, "reply_too_large", "The reply would be over 4 MiB. Ask for less, such as with a lower limit.")
	}
	return body, err
}

// withField puts a field, whose value is JSON, first in an object that has others.
func withField(object []byte, name string, value []byte) []byte {
	return slices.Concat([]byte(`{"`+name+`":`), value, []byte(","), object[len("{"):])
}

func marshal(v any) ([]byte, error) {
	var b bytes.Buffer
	err := json.NewEncoder(&b).Encode(v)
	return b.Bytes(), err
}

// publicCaching lets a website's visitors share a reply for a minute, which is
// then also how long a club takes to become private again.
const publicCaching = "public, max-age=60"

func (c *call) write(body file) {
	header := c.writer.Header()
	header.Set("Cache-Control", "no-store")
	if isRead(c.request) {
		if c.tag == "" {
			c.tag = tagOf(body.data)
		}
		header.Set("ETag", c.tag)
		header.Add("Vary", "Authorization")
		header.Set("Cache-Control", "private, no-cache")
		// Not even the public reply that another club's token gets is for sharing.
		if c.anonymous && c.request.Header.Get("Authorization") == "" {
			header.Set("Cache-Control", publicCaching)
		}
		if clientHas(c.request, c.tag) || clientHas(c.request, "*") {
			c.status, body = http.StatusNotModified, file{}
		}
	}
	send(c.writer, c.status, body)
}

func tagOf(data []byte) string {
	sum := sha256.Sum256(data)
	return `"` + base64.RawURLEncoding.EncodeToString(sum[:15]) + `"`
}

func isRead(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

func clientHas(r *http.Request, etag string) bool {
	for tag := range strings.SplitSeq(strings.Join(r.Header.Values("If-None-Match"), ","), ",") {
		if strings.TrimPrefix(strings.TrimSpace(tag), "W/") == etag {
			return true
		}
	}
	return false
}

func send(w http.ResponseWriter, status int, body file) {
	if body.contentType != "" {
		w.Header().Set("Content-Type", body.contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(body.data)))
		// Nothing in a reply may run, even a picture that is opened as a page.
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	}
	if body.gzipped {
		w.Header().Set("Content-Encoding", "gzip") // which the middleware then leaves alone
	}
	if body.name != "" {
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": body.name}))
	}
	w.WriteHeader(status)
	if len(body.data) > 0 {
		_, _ = w.Write(body.data) // it fails only if the client has gone
	}
}

// absolute completes a URL that the local store gave without a host.
func (c *call) absolute(url string) string {
	if !strings.HasPrefix(url, "/") {
		return url
	}
	if c.request.TLS != nil || c.request.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + c.request.Host + url
	}
	return "http://" + c.request.Host + url
}
