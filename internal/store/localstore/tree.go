package localstore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// A tree maps keys to the regular files of a folder. It follows no symbolic
// link and never enters the private folder.
type tree struct {
	root    *os.Root
	private fs.FileInfo
	noSync  bool

	lastStamp atomic.Int64 // the newest modification time given to a file
	mu        sync.Mutex   // held while names are added or removed
}

func openTree(dir string, noSync bool) (*tree, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	t := &tree{root: root, noSync: noSync}
	if err := t.prepare(); err != nil {
		return nil, errors.Join(err, root.Close())
	}
	return t, nil
}

func (t *tree) prepare() (err error) {
	t.private, err = t.root.Stat(privateDir)
	if err != nil {
		return err
	}
	if err := t.root.RemoveAll(tempDir); err != nil {
		return err
	}
	return errors.Join(
		t.root.Mkdir(tempDir, privateDirMode),
		t.makeDirs(playersInbox),
		t.makeDirs(clubsInbox),
		t.syncDir(privateDir),
		t.syncDir("."),
	)
}

// validKey reports whether key can be the path of a file within the folder.
func validKey(key string) bool {
	// A file copied in by hand may be named in any encoding.
	_, err := filepath.Localize(strings.ToValidUTF8(key, "_"))
	return err == nil && key != "."
}

// lineage returns "a", "a/b" and "a/b/c" for "a/b/c".
func lineage(name string) []string {
	var names []string
	for i := range len(name) {
		if name[i] == '/' {
			names = append(names, name[:i])
		}
	}
	return append(names, name)
}

// isFolder reports whether keys may lead through info. The private folder is
// known by identity, since file systems have many ways to spell one name.
func (t *tree) isFolder(info fs.FileInfo) bool {
	return info.IsDir() && !os.SameFile(info, t.private)
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.ENAMETOOLONG)
}

// lookUp describes whatever name leads to through folders alone.
func (t *tree) lookUp(name string) (info fs.FileInfo, err error) {
	if !validKey(name) {
		return nil, adapter.NotFound(name)
	}
	for _, step := range lineage(name) {
		if info != nil && !t.isFolder(info) {
			return nil, adapter.NotFound(name)
		}
		info, err = t.root.Lstat(step)
		if isMissing(err) {
			return nil, adapter.NotFound(name)
		} else if err != nil {
			return nil, err
		}
	}
	return info, nil
}

// describe gives a file a version that changes whenever it is written or replaced.
func describe(key string, info fs.FileInfo) store.Object {
	return store.Object{
		Key:      key,
		Version:  fmt.Sprintf("%x-%x-%x", info.Size(), info.ModTime().UnixNano(), inode(info)),
		Size:     info.Size(),
		Modified: info.ModTime().UTC(),
	}
}

// stat describes the object under key.
func (t *tree) stat(key string) (store.Object, error) {
	info, err := t.lookUp(key)
	if err != nil {
		return store.Object{}, err
	}
	if !info.Mode().IsRegular() {
		return store.Object{}, adapter.NotFound(key)
	}
	return describe(key, info), nil
}

// open opens the object under key, and describes the version that it opened.
func (t *tree) open(key string) (*os.File, store.Object, error) {
	if _, err := t.stat(key); err != nil {
		return nil, store.Object{}, err
	}
	f, err := t.root.Open(key)
	if isMissing(err) {
		return nil, store.Object{}, adapter.NotFound(key)
	} else if err != nil {
		return nil, store.Object{}, err
	}
	info, err := f.Stat()
	if err != nil {
		return nil, store.Object{}, errors.Join(err, f.Close())
	}
	return f, describe(key, info), nil
}

// walk yields the objects under prefix in order of key. For a folder that it
// cannot read it yields an error, and goes on if asked to.
func (t *tree) walk(prefix string, yield func(store.Object, error) bool) {
	dir := prefix[:strings.LastIndexByte(prefix, '/')+1]
	if dir != "" {
		info, err := t.lookUp(dir[:len(dir)-1])
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			yield(store.Object{}, err)
		}
		if err != nil || !t.isFolder(info) {
			return
		}
	}
	t.walkDir(dir, prefix, yield)
}

// walkDir walks dir, which is empty or ends in a slash, and reports whether to go on.
func (t *tree) walkDir(dir, prefix string, yield func(store.Object, error) bool) bool {
	entries, err := t.readDir(dir)
	if err != nil {
		return isMissing(err) || yield(store.Object{}, err)
	}
	for _, info := range entries {
		key := dir + keyPart(info)
		switch {
		case !strings.HasPrefix(key, prefix):
		case info.Mode().IsRegular():
			if !yield(describe(key, info), nil) {
				return false
			}
		case key != privateDir+"/" && t.isFolder(info):
			if !t.walkDir(key, prefix, yield) {
				return false
			}
		}
	}
	return true
}

func (t *tree) readDir(dir string) ([]fs.FileInfo, error) {
	f, err := t.root.Open(dir + ".")
	if err != nil {
		return nil, err
	}
	defer f.Close()
	entries, err := f.Readdir(-1)
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return strings.Compare(keyPart(a), keyPart(b)) })
	return entries, err
}

// keyPart is what a folder's entry adds to a key.
func keyPart(info fs.FileInfo) string {
	if info.IsDir() {
		return info.Name() + "/"
	}
	return info.Name()
}
