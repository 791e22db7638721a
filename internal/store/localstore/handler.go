package localstore

import (
	"errors"
	"io"
	"math"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// FilesPath is where the server mounts [Local.Handler].
const FilesPath = "/files/"

const (
	uploadPath   = FilesPath + "upload"
	downloadPath = FilesPath + "download"
	maxFormBytes = 20 << 10 // of an upload form, apart from its file; S3 allows the same
)

// Handler serves presigned uploads and downloads, as S3 does, to any origin.
// Mount it at [FilesPath], without stripping that prefix.
func (l *Local) Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		var err error
		switch r.URL.Path {
		case uploadPath:
			err = serve(w, r, l.objects.upload, http.MethodPost)
		case downloadPath:
			err = serve(w, r, l.objects.download, http.MethodGet, http.MethodHead)
		default:
			err = noSuchFile()
		}
		if err != nil {
			writeError(w, r, err)
		}
	})
}

// serve passes requests with one of methods to handle, and answers preflights.
func serve(w http.ResponseWriter, r *http.Request, handle func(http.ResponseWriter, *http.Request) error, methods ...string) error {
	if slices.Contains(methods, r.Method) {
		return handle(w, r)
	}
	allowed := strings.Join(methods, ", ")
	w.Header().Set("Allow", allowed)
	if r.Method != http.MethodOptions {
		return refuse(http.StatusMethodNotAllowed, "method_not_allowed", "This URL takes "+allowed+".")
	}
	w.Header().Set("Access-Control-Allow-Methods", allowed)
	w.Header().Set("Access-Control-Allow-Headers", "*")
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (o *objects) upload(w http.ResponseWriter, r *http.Request) error {
	grant, file, err := readForm(r)
	if err != nil {
		return err
	}
	if err := o.signer.verify(uploadPath, grant); err != nil {
		return err
	}
	key, keyErr := url.QueryUnescape(grant.Get(fieldKey))
	limit, limitErr := strconv.ParseInt(grant.Get(fieldMaxBytes), 10, 64)
	if err := errors.Join(keyErr, limitErr); err != nil {
		return err
	}
	if err := o.put(r.Context(), key, &uploadReader{file: file, limit: limit}); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// readForm reads a form up to its file. As in S3, what follows the file is ignored.
func readForm(r *http.Request) (url.Values, *multipart.Part, error) {
	// Nobody has been checked yet, so little is read until the file begins.
	body := &io.LimitedReader{R: r.Body, N: maxFormBytes}
	limited := *r
	limited.Body = io.NopCloser(body)
	form, err := limited.MultipartReader()
	if err != nil {
		return nil, nil, badForm("Send the upload as multipart/form-data.")
	}
	fields := url.Values{}
	for {
		part, err := form.NextRawPart()
		if err == nil && part.FormName() == fieldFile {
			body.N = math.MaxInt64
			return fields, part, nil
		}
		var value []byte
		if err == nil {
			value, err = io.ReadAll(part)
		}
		if err != nil {
			return nil, nil, badForm(`Send the given fields and nothing else, then the content in a field named "file".`)
		}
		fields.Set(part.FormName(), string(value))
	}
}

// An uploadReader turns a file that is too long or cut off into a refusal.
type uploadReader struct {
	file        io.Reader
	read, limit int64
}

func (u *uploadReader) Read(p []byte) (int, error) {
	n, err := u.file.Read(p)
	u.read += int64(n)
	if u.read > u.limit {
		return 0, tooLarge(u.limit)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return n, badForm("The upload ended before its file did. Send it again.")
	}
	return n, err
}

func (o *objects) download(w http.ResponseWriter, r *http.Request) error {
	grant := r.URL.Query()
	if err := o.signer.verify(downloadPath, grant); err != nil {
		return err
	}
	f, found, err := o.tree.open(grant.Get(fieldKey))
	if errors.Is(err, store.ErrNotFound) {
		return noSuchFile()
	} else if err != nil {
		return err
	}
	defer f.Close()
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", adapter.Attachment(grant.Get(fieldFilename)))
	w.Header().Set("Access-Control-Expose-Headers", "Content-Disposition")
	w.Header().Set("Cache-Control", "private, no-store")
	w.Header().Set("ETag", strconv.Quote(found.Version))
	http.ServeContent(w, r, "", found.Modified, f)
	return nil
}
