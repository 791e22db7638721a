package ingest

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// The layout of the bucket:
//
//	inbox/KIND/ID/ANY NAME                     a batch upload
//	inbox/KIND/ID/.api/UPLOAD.LIFE             an upload that came through the API
//	inbox/KIND/ID/.wake/NONCE                  no upload: its event starts a worker
//	accounts/KIND/ID/uploads/UPLOAD/LIFE/NONCE the stored file, and its parts
//	accounts/KIND/ID/generations/N-NONCE       what a commit wrote
//	accounts/KIND/ID/exports/EXPORT/NONCE      a volume of an export
//
// No key outside the inbox is written twice, so a slow worker overwrites nothing.
const (
	// Inbox is the prefix whose new objects must be given to [Engine.Ingest].
	Inbox = "inbox/"

	homes      = "accounts/"
	apiFolder  = ".api/"
	wakeFolder = ".wake/"
)

// InboxOf is the prefix under which any object is an upload of ref's.
func InboxOf(ref account.Ref) string { return Inbox + ref.String() + "/" }

func homeOf(ref account.Ref) string        { return homes + ref.String() + "/" }
func uploadsOf(ref account.Ref) string     { return homeOf(ref) + "uploads/" }
func generationsOf(ref account.Ref) string { return homeOf(ref) + "generations/" }
func exportsOf(ref account.Ref) string     { return homeOf(ref) + "exports/" }

func lifeFolder(ref account.Ref, upload, life string) string {
	return uploadsOf(ref) + upload + "/" + life + "/"
}

func apiKey(ref account.Ref, upload, life string) string {
	return InboxOf(ref) + apiFolder + upload + "." + life
}

// cutRef splits "KIND/ID/REST".
func cutRef(path string) (ref account.Ref, rest string, ok bool) {
	fields := strings.SplitN(path, "/", 3)
	if len(fields) < 3 {
		return ref, "", false
	}
	ref, ok = account.ParseRef(fields[0] + "/" + fields[1])
	return ref, fields[2], ok
}

// parseInboxKey returns the account that a key belongs to, and the rest of the key.
func parseInboxKey(key string) (ref account.Ref, name string, ok bool) {
	path, inInbox := strings.CutPrefix(key, Inbox)
	ref, name, ok = cutRef(path)
	return ref, name, ok && inInbox
}

// IsOwn reports whether the engine itself chose an inbox key.
func IsOwn(key string) bool {
	_, name, ok := parseInboxKey(key)
	_, _, viaAPI := parseAPIName(name)
	return ok && (viaAPI || isWakeName(name))
}

func isWakeName(name string) bool {
	nonce, ok := strings.CutPrefix(name, wakeFolder)
	return ok && account.ValidID(nonce)
}

// isFolderMarker reports whether o is what S3's console or Hadoop stores for a folder.
func isFolderMarker(o store.Object) bool {
	return o.Size == 0 && (strings.HasSuffix(o.Key, "/") || strings.HasSuffix(o.Key, "_$folder$"))
}

// parseAPIName is the reverse of apiKey, for the rest that parseInboxKey returns.
func parseAPIName(name string) (upload, life string, ok bool) {
	name, ok = strings.CutPrefix(name, apiFolder)
	upload, life, _ = strings.Cut(name, ".")
	return upload, life, ok && account.ValidID(upload) && account.ValidID(life)
}

func newGenerationKey(ref account.Ref, generation int64) string {
	return fmt.Sprintf("%s%d-%s", generationsOf(ref), generation, account.NewID())
}

// generationOf is the reverse of newGenerationKey.
func generationOf(ref account.Ref, key string) (generation int64, ok bool) {
	name, ok := strings.CutPrefix(key, generationsOf(ref))
	number, _, _ := strings.Cut(name, "-")
	generation, err := strconv.ParseInt(number, 10, 64)
	return generation, ok && err == nil
}

// removeNewest learns a key's version by opening it, at a twelfth of a listing's price.
func (e *Engine) removeNewest(ctx context.Context, key string) error {
	body, object, err := e.Store.Objects.Open(ctx, key, "")
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(body.Close(), e.Store.Objects.Delete(ctx, object))
}

// removeObjects deletes every version under prefix that doomed picks, or all of
// them if doomed is nil.
func (e *Engine) removeObjects(ctx context.Context, prefix string, doomed func(store.Object) bool) error {
	var batch []store.Object
	for object, err := range e.Store.Objects.List(ctx, prefix) {
		if err != nil {
			return err
		}
		if doomed == nil || doomed(object) {
			batch = append(batch, object)
		}
	}
	if len(batch) == 0 {
		return nil
	}
	return e.Store.Objects.Delete(ctx, batch...)
}
