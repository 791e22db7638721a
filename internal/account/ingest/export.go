package ingest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// An Export is a copy of all that an account holds, as zip files.
type Export struct {
	Status  Status       `json:"status" enum:"pending,done"`
	Created time.Time    `json:"created_at"`
	Expires *time.Time   `json:"expires_at" doc:"When the files are removed; null until they are made."`
	Files   []ExportFile `json:"files" doc:"One zip, or several for a large account."`
}

// An ExportFile is one zip of an export.
type ExportFile struct {
	Name string `json:"name"`
	URL  string `json:"url" doc:"Needs no token, and works for 15 minutes. Read the export again for a new one."`
}

const exportName = "export"

// An exportRecord is an account's latest export.
type exportRecord struct {
	Format  int       `json:"format"`
	ID      string    `json:"id"`
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires,omitzero"` // set when it is done
	Volumes []string  `json:"volumes,omitempty"`
	Through string    `json:"through,omitempty"` // the rank of the last upload in a volume

	version string
}

func (x *exportRecord) done() bool { return !x.Expires.IsZero() }

// loadExport returns a blank record if there is none.
func (e *Engine) loadExport(ctx context.Context, ref account.Ref) (*exportRecord, error) {
	record, err := e.Store.Records.Get(ctx, ref.Key(exportName))
	x := &exportRecord{version: record.Version}
	if errors.Is(err, store.ErrNotFound) {
		return x, nil
	}
	if err == nil {
		err = json.Unmarshal(record.Value, x)
	}
	if err == nil {
		err = account.CheckFormat(x.Format)
	}
	return x, err
}

func (e *Engine) saveExport(ctx context.Context, ref account.Ref, x *exportRecord) error {
	x.Format = account.Format
	value, err := json.Marshal(x)
	if err == nil {
		x.version, err = e.Store.Records.Put(ctx, store.Record{Key: ref.Key(exportName), Value: value, Version: x.version, Expires: x.Expires})
	}
	return err
}

// StartExport queues an export, which replaces any earlier one.
func (e *Engine) StartExport(ctx context.Context, ref account.Ref) (Export, error) {
	x, err := e.loadExport(ctx, ref)
	if err != nil {
		return Export{}, err
	}
	if x.ID == "" || x.done() {
		// An export can be as much work as a day's uploads, so it is rationed like one.
		if err := e.Accounts.Charge(ctx, ref, store.Usage{Count: e.Accounts.Quota.Uploads / exportsPerDay}); err != nil {
			return Export{}, err
		}
		if err := e.markUntidy(ctx, ref); err != nil {
			return Export{}, err
		}
		x = &exportRecord{ID: account.NewID(), Created: e.now(), version: x.version}
		if err := ignoreConflict(e.saveExport(ctx, ref, x)); err != nil {
			return Export{}, err
		}
	}
	// A pending export is queued again, in case the request that began it failed here.
	if _, err := e.enqueue(ctx, ref, job{Kind: exportJob}); err != nil {
		return Export{}, err
	}
	return Export{Status: Pending, Created: x.Created, Files: []ExportFile{}}, e.wake(ctx, ref)
}

const exportsPerDay = 20

// Export returns the latest export.
func (e *Engine) Export(ctx context.Context, ref account.Ref) (Export, error) {
	x, err := e.loadExport(ctx, ref)
	switch {
	case err != nil:
		return Export{}, err
	case x.ID == "" || x.done() && e.now().After(x.Expires):
		return Export{}, refusal.New(refusal.NotFound, "not_found", "There is no export. POST to this route to make one.")
	case !x.done():
		return Export{Status: Pending, Created: x.Created, Files: []ExportFile{}}, nil
	}
	export := Export{Status: Done, Created: x.Created, Expires: &x.Expires}
	for i, key := range x.Volumes {
		name := fmt.Sprintf("pokeriq-%s-%d.zip", x.Created.Format(time.DateOnly), i+1)
		url, err := e.Store.Objects.PresignDownload(ctx, key, name, uploadURLTerm)
		if err != nil {
			return Export{}, err
		}
		export.Files = append(export.Files, ExportFile{Name: name, URL: url})
	}
	return export, nil
}

// keepExport adds a live export's volumes to needed, and returns when it expires.
// It queues a pending export, in case the request that began it failed to.
func (e *Engine) keepExport(ctx context.Context, ref account.Ref, needed map[string]bool) (time.Time, error) {
	x, err := e.loadExport(ctx, ref)
	if err != nil || x.done() && e.now().After(x.Expires) {
		return time.Time{}, err
	}
	for _, key := range x.Volumes {
		needed[key] = true
	}
	if x.ID != "" && !x.done() {
		_, err = e.enqueue(ctx, ref, job{Kind: exportJob})
	}
	return x.Expires, err
}

// dropExport removes what has been exported, which may hold a deleted upload.
// A pending export starts again.
func (e *Engine) dropExport(ctx context.Context, ref account.Ref) error {
	x, err := e.loadExport(ctx, ref)
	switch {
	case err != nil:
	case x.done():
		err = e.Store.Records.Delete(ctx, ref.Key(exportName), x.version)
	case x.ID != "": // even with no volume yet, so that a slow worker cannot add one
		x.Volumes, x.Through = nil, ""
		err = e.saveExport(ctx, ref, x)
	}
	if err != nil {
		return err
	}
	return e.removeObjects(ctx, exportsOf(ref), nil)
}
