package unpack

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// openZip yields the members of a zip, or an office document whole.
func (u *unpacker) openZip(s *stream, whole *io.SectionReader, depth int) {
	if whole != nil {
		u.readZip(s.name, whole, depth)
	} else if err := u.spool(s, func(spooled *io.SectionReader) { u.readZip(s.name, spooled, depth) }); err != nil {
		u.reject(s.name, err)
	}
}

func (u *unpacker) readZip(name string, whole *io.SectionReader, depth int) {
	archive, err := u.readDirectory(whole)
	switch {
	case err != nil:
		u.reject(name, err)
	case isDocument(archive):
		u.emit(u.newStream(name, whole))
	case depth >= MaxNesting:
		u.reject(name, tooDeep())
	default:
		u.zipMembers(name, archive, whole.Size(), depth)
	}
}

// readDirectory reads a zip's list of members, and gives up on a list that is
// too long before it fills memory.
func (u *unpacker) readDirectory(whole *io.SectionReader) (*zip.Reader, error) {
	size := 0
	// The library calls its NameDecoder for each entry as it reads it.
	count := func(h *zip.FileHeader) error {
		u.entries++
		size += len(h.Name) + len(h.Extra) + len(h.Comment)
		if size > maxDirectory {
			return problem.New(problem.TooLarge,
				"The zip's list of members is larger than the limit of %d MiB. Split it into smaller archives.", maxDirectory>>20)
		}
		if u.entries > maxEntries {
			return tooManyMembers()
		}
		return nil
	}
	archive, err := zip.NewReaderWithOptions(whole, whole.Size(), zip.ReaderOptions{NameDecoder: count})
	switch {
	case errors.Is(err, zip.ErrInsecurePath): // no member is ever written to disk
		return archive, nil
	case errors.Is(err, zip.ErrFormat):
		return nil, problem.New(problem.Corrupt,
			"The zip is cut off or damaged: its list of members cannot be read. Download or pack it again.")
	}
	return archive, err
}

// isDocument reports whether a zip is an Office or OpenDocument file.
func isDocument(archive *zip.Reader) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name })
	}
	return has("[Content_Types].xml") || has("mimetype") && has("META-INF/manifest.xml")
}

func (u *unpacker) zipMembers(name string, archive *zip.Reader, size int64, depth int) {
	members := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return isClutter(f.Name) || f.Mode()&fs.ModeSymlink != 0 || f.Mode().IsDir() && f.UncompressedSize64 == 0
	})
	if p := u.admit(members, uint64(size)); p != nil {
		u.reject(name, p)
		return
	}

	z := inflaters.Get().(*inflater)
	defer z.release()
	archive.RegisterDecompressor(zip.Deflate, z.reset)

	before := u.yielded
	for _, f := range members {
		if u.done() {
			return
		}
		if p := u.exceeded(); p != nil { // by an archive inside this one
			u.reject(name, p)
			return
		}
		u.zipMember(memberName(name, f.Name), f, depth)
	}
	u.rejectIfBare(name, before)
}

// admit judges a zip by its directory, before anything is unpacked. The sizes
// there can be trusted, as a member that outgrows its own is an error.
func (u *unpacker) admit(members []*zip.File, size uint64) *problem.Problem {
	packed, readable := uint64(0), false
	for _, f := range members {
		u.members++
		u.addBytes(f.UncompressedSize64)
		packed += min(f.CompressedSize64, size+1)
		readable = readable || !isEncrypted(f)
	}
	switch p := u.exceeded(); {
	case p != nil:
		return p
	case packed > size: // the same bytes would be unpacked again and again
		return problem.New(problem.Corrupt,
			"The zip is damaged: its members overlap or are missing. Download or pack it again, in one part.")
	case len(members) > 0 && !readable:
		return encrypted()
	}
	return nil
}

func (u *unpacker) zipMember(name string, f *zip.File, depth int) {
	if isEncrypted(f) {
		u.reject(name, encrypted())
		return
	}
	body, err := f.Open()
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		u.reject(name, problem.New(problem.UnknownFormat,
			"The file is compressed with %s, which cannot be unpacked here. Zip it again with the usual method, Deflate.",
			methodName(f.Method)))
	case err != nil:
		u.reject(name, err)
	default:
		defer body.Close()
		u.open(u.newStream(name, body), nil, depth+1)
	}
}

func isEncrypted(f *zip.File) bool { return f.Flags&1 != 0 }

func encrypted() *problem.Problem {
	return problem.New(problem.Unreadable, "The zip is encrypted. Pack the files again without a password.")
}

func methodName(method uint16) string {
	switch method {
	case 9:
		return "Deflate64"
	case 12:
		return "bzip2"
	case 14:
		return "LZMA"
	case 20, 93:
		return "zstd"
	case 95:
		return "xz"
	case 98:
		return "PPMd"
	}
	return "method " + strconv.Itoa(int(method))
}

// An inflater unpacks one member after another with the same buffers.
type inflater struct {
	packed *bufio.Reader
	flate  io.ReadCloser
}

var inflaters = sync.Pool{New: func() any {
	packed := bufio.NewReaderSize(nil, inflateBuffer)
	return &inflater{packed, flate.NewReader(packed)}
}}

func (z *inflater) reset(r io.Reader) io.ReadCloser {
	z.packed.Reset(r)
	_ = z.flate.(flate.Resetter).Reset(z.packed, nil) // it cannot fail
	return z.flate
}

func (z *inflater) release() {
	z.packed.Reset(nil)
	inflaters.Put(z)
}
