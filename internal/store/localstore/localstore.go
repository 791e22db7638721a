// Package localstore keeps a [store.Store] in one folder: objects as plain
// files, and records in bbolt.
//
// The object with key K is the file DIR/K, so a file that someone copies into
// DIR is an object too. Only its newest version is kept. Everything else lives
// in DIR/.pokeriq, which no key can reach.
package localstore

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/pokeriq/pokeriq/internal/store"
)

const (
	privateDir   = ".pokeriq"
	tempDir      = privateDir + "/tmp"
	databaseFile = privateDir + "/records.db"
	playersInbox = "inbox/players"
	clubsInbox   = "inbox/clubs"

	privateDirMode  = 0o700
	privateFileMode = 0o600
	dirMode         = 0o750
	fileMode        = 0o640

	metaBucket    = "meta"
	recordsBucket = "records"
	ranksBucket   = "ranks"
	format        = "1" // of the database

	lockWait = 200 * time.Millisecond // for a process that is just exiting
)

// ErrLocked is returned by [Open] for a folder that is already open.
var ErrLocked = errors.New("the data folder is in use by another pokeriq process")

// Local is an open data folder. It is safe for concurrent use.
type Local struct {
	objects *objects
	records *records
}

// An Option changes how a folder is opened.
type Option func(*options)

type options struct{ noSync bool }

// NoSync acknowledges writes before they reach the disk. It is for tests.
func NoSync() Option { return func(o *options) { o.noSync = true } }

// Open opens the store in dir, which it creates if need be.
func Open(dir string, opts ...Option) (*Local, error) {
	var o options
	for _, opt := range opts {
		opt(&o)
	}
	l, err := open(dir, o)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", dir, err)
	}
	return l, nil
}

func open(dir string, o options) (*Local, error) {
	if dir == "" {
		return nil, errors.New("no data folder is named")
	}
	if err := os.MkdirAll(filepath.Join(dir, privateDir), privateDirMode); err != nil {
		return nil, err
	}
	// The database's lock guards the whole folder, so it is taken first.
	db, err := bolt.Open(filepath.Join(dir, databaseFile), privateFileMode, &bolt.Options{
		Timeout:      lockWait,
		NoSync:       o.noSync,
		NoGrowSync:   o.noSync,
		FreelistType: bolt.FreelistMapType,
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	} else if err != nil {
		return nil, err
	}
	signingKey, err := prepareDatabase(db)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	files, err := openTree(dir, o.noSync)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Local{
		objects: &objects{tree: files, signer: signer{key: signingKey}},
		records: &records{db: db, writer: newWriter(db)},
	}, nil
}

// prepareDatabase sets up a new database, or checks the format of an old one,
// and returns its signing key.
func prepareDatabase(db *bolt.DB) (signingKey []byte, err error) {
	formatName, keyName := []byte("format"), []byte("signing-key")
	err = db.Update(func(tx *bolt.Tx) error {
		if meta := tx.Bucket([]byte(metaBucket)); meta != nil {
			if found := string(meta.Get(formatName)); found != format {
				return fmt.Errorf("the database has format %q, and this version of pokeriq reads format %q", found, format)
			}
			signingKey = bytes.Clone(meta.Get(keyName))
			return nil
		}
		for _, name := range []string{metaBucket, recordsBucket, ranksBucket} {
			if _, err := tx.CreateBucket([]byte(name)); err != nil {
				return err
			}
		}
		signingKey = []byte(rand.Text())
		meta := tx.Bucket([]byte(metaBucket))
		return errors.Join(meta.Put(formatName, []byte(format)), meta.Put(keyName, signingKey))
	})
	return signingKey, err
}

// Store returns the folder's objects and records.
func (l *Local) Store() store.Store {
	return store.Store{Objects: l.objects, Records: l.records}
}

// OnPut registers fn for every object, under any prefix, that is stored through
// Put or [Local.Handler]. It runs once the object is durable and before the
// write returns, so it should hand long work to another goroutine.
func (l *Local) OnPut(fn func(store.Object)) { l.objects.listeners.add(fn) }

// Close releases the folder.
func (l *Local) Close() error {
	return errors.Join(l.objects.tree.root.Close(), l.records.db.Close())
}
