package ingest

import (
	"archive/zip"
	"context"
	"encoding/json"
	"io"
	"os"
	"path"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
)

// volumeSize is how many bytes of uploads close a zip. One more file may follow,
// and the whole must fit on a worker's disk.
const volumeSize = 256 << 20

// export writes the account's pending export, one volume at a time.
func (e *Engine) export(ctx context.Context, head *account.Head, j job) error {
	x, err := e.loadExport(ctx, head.Ref)
	if err != nil {
		return err
	}
	if x.ID == "" || x.done() {
		return e.dequeue(ctx, head.Ref, j)
	}
	// Only a head read after the export's record has all that came before the
	// request. If this one is older, the next step starts from the new one.
	if latest, err := e.Accounts.Head(ctx, head.Ref); err != nil || latest.Generation != head.Generation {
		return err
	}
	uploads, err := e.allUploads(ctx, head.Ref)
	if err != nil {
		return err
	}
	file, err := newScratchFile()
	if err != nil {
		return err
	}
	defer discardScratchFile(file)

	finished, err := e.writeVolume(ctx, file, head, x, uploads)
	if err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	key := exportsOf(head.Ref) + x.ID + "/" + account.NewID()
	if err := e.Store.Objects.Put(ctx, key, file); err != nil {
		return err
	}
	if x.Volumes = append(x.Volumes, key); finished {
		x.Expires = e.now().Add(exportTerm)
	}
	return e.saveExport(ctx, head.Ref, x)
}

// writeVolume zips the uploads after x.Through, and moves that on. The first
// volume also holds the account and its results.
func (e *Engine) writeVolume(ctx context.Context, file *os.File, head *account.Head, x *exportRecord, uploads []*uploadRecord) (finished bool, err error) {
	archive := zip.NewWriter(file)
	create := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: x.Created})
	}
	if len(x.Volumes) == 0 {
		if err := e.exportAccount(head, uploads, create); err != nil {
			return false, err
		}
		if err := e.Domains[head.Kind].Export(ctx, head, create); err != nil {
			return false, err
		}
	}
	var size int64
	for _, u := range uploads {
		if u.File == "" || u.rank() <= x.Through {
			continue
		}
		if size >= volumeSize || size > 0 && shortOfTime(ctx) {
			return false, archive.Close()
		}
		if err := e.exportFile(ctx, u, create); err != nil {
			return false, err
		}
		size, x.Through = size+u.Size, u.rank()
	}
	return true, archive.Close()
}

func (e *Engine) exportAccount(head *account.Head, uploads []*uploadRecord, create func(string) (io.Writer, error)) error {
	document := struct {
		ID string `json:"id"`
		account.Profile
		Created time.Time `json:"created_at"`
		Uploads []Upload  `json:"uploads"`
	}{ID: head.ID, Profile: head.Profile, Created: head.Created, Uploads: []Upload{}}
	for _, u := range uploads {
		document.Uploads = append(document.Uploads, u.view(e.now()))
	}
	return WriteJSON(create, "account.json", document)
}

// WriteJSON adds a JSON document to an export.
func WriteJSON(create func(name string) (io.Writer, error), name string, document any) error {
	w, err := create(name)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

func (e *Engine) exportFile(ctx context.Context, u *uploadRecord, create func(string) (io.Writer, error)) error {
	body, _, err := e.Store.Objects.Open(ctx, u.File, "")
	if err != nil {
		return err
	}
	defer body.Close()
	w, err := create(path.Join("uploads", u.ID, memberName(u.Filename)))
	if err == nil {
		_, err = io.Copy(w, body)
	}
	return err
}

// memberName turns a user's file name into one that unpacks safely anywhere.
func memberName(filename string) string {
	name := strings.Trim(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, filename), ". ")
	if name == "" {
		return "upload"
	}
	return name
}
