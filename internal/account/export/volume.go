package export

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"path"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/scratch"
)

// volumeSize is how many bytes of uploads close a zip. One more file may follow,
// and the whole must fit on a worker's disk.
const volumeSize = 256 << 20

// Create adds a file to an export.
type Create = func(name string) (io.Writer, error)

// A Source knows what one kind of account holds beside its uploads.
type Source interface {
	// Export writes the account's results, and anything else that is not an
	// uploaded file.
	Export(ctx context.Context, head *account.Head, create Create) error
}

// Continue writes the next volume of the account's pending export, or finishes
// the job if none is left to write.
func (s *Exports) Continue(ctx context.Context, source Source, head *account.Head, j jobs.Job) error {
	x, err := s.load(ctx, head.Ref)
	if err != nil {
		return err
	}
	if !x.pending() {
		return s.Queue.Finish(ctx, head.Ref, j)
	}
	// Only a head read after the export's record has all that came before the
	// request. If this one is older, the next step starts from the new one.
	if latest, err := s.Accounts.Head(ctx, head.Ref); err != nil || latest.Generation != head.Generation {
		return err
	}
	file, err := scratch.New()
	if err != nil {
		return err
	}
	defer file.Discard()

	finished, err := s.writeVolume(ctx, file, source, head, x)
	if err != nil {
		return err
	}
	if err := file.Rewind(); err != nil {
		return err
	}
	key := folderOf(head.Ref) + x.ID + "/" + account.NewID()
	if err := s.Accounts.Objects.Put(ctx, key, file); err != nil {
		return err
	}
	x.Volumes = append(x.Volumes, key)
	if finished {
		x.Expires = s.Accounts.Now().Add(exportTerm)
	}
	return s.save(ctx, head.Ref, x)
}

// writeVolume zips the uploads after x.Through, and moves that on. The first
// volume also holds the account and its results.
func (s *Exports) writeVolume(ctx context.Context, w io.Writer, source Source, head *account.Head, x *record) (finished bool, err error) {
	all, err := s.Uploads.All(ctx, head.Ref)
	if err != nil {
		return false, err
	}
	archive := zip.NewWriter(w)
	create := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: x.Created})
	}
	if len(x.Volumes) == 0 {
		if err := s.writeAccount(head, all, create); err != nil {
			return false, err
		}
		if err := source.Export(ctx, head, create); err != nil {
			return false, err
		}
	}
	var size int64
	for _, u := range all {
		if u.File == "" || u.MayExceedRights() || u.Rank() <= x.Through {
			continue
		}
		if size >= volumeSize || size > 0 && jobs.ShortOfTime(ctx) {
			return false, archive.Close()
		}
		if err := s.writeFile(ctx, u, create); err != nil {
			return false, err
		}
		size, x.Through = size+u.Size, u.Rank()
	}
	return true, archive.Close()
}

func (s *Exports) writeAccount(head *account.Head, all []*uploads.Record, create Create) error {
	document := struct {
		ID string `json:"id"`
		account.Profile
		Created time.Time        `json:"created_at"`
		Uploads []uploads.Upload `json:"uploads"`
	}{ID: head.ID, Profile: head.Profile, Created: head.Created, Uploads: []uploads.Upload{}}
	for _, u := range all {
		document.Uploads = append(document.Uploads, u.View(s.Accounts.Now()))
	}
	return WriteJSON(create, "account.json", document)
}

// WriteJSON adds a JSON document to an export.
func WriteJSON(create Create, name string, document any) error {
	w, err := create(name)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

func (s *Exports) writeFile(ctx context.Context, u *uploads.Record, create Create) error {
	body, _, err := s.Accounts.Objects.Open(ctx, u.File, "")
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
	return cmp.Or(name, "upload")
}
