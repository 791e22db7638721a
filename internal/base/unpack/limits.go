package unpack

import "github.com/pokeriq/pokeriq/internal/base/problem"

// The limits of one upload.
const (
	MaxInline   = 4 << 20   // bytes sent in the body of a request
	MaxObject   = 512 << 20 // bytes of the upload, and of any zip inside it
	MaxUnpacked = 4 << 30   // bytes that come out of all its archives
	MaxMembers  = 50_000    // files in all its archives
	MaxNesting  = 2         // archives around a file; a tar.gz is one

	// maxEntries also counts what is skipped: macOS adds an entry for each
	// file, and each may have a folder of its own.
	maxEntries   = 3 * MaxMembers
	maxDirectory = 32 << 20 // bytes of names and notes in a zip's directory
	maxName      = 1024     // bytes of a File's name

	tarBlock      = 512
	sniffSize     = tarBlock // enough to reach a tar's signature
	inflateBuffer = 32 << 10 // bytes read at a time for a decompressor
)

// A budget counts what an upload has used of its limits.
type budget struct {
	unpacked, members, entries uint64
}

// addBytes counts n unpacked bytes. An archive can claim any n at all.
func (b *budget) addBytes(n uint64) { b.unpacked += min(n, MaxUnpacked+1) }

// exceeded names the limit that has been passed, or returns nil.
func (b *budget) exceeded() *problem.Problem {
	switch {
	case b.members > MaxMembers || b.entries > maxEntries:
		return tooManyMembers()
	case b.unpacked > MaxUnpacked:
		return problem.New(problem.TooLarge,
			"The upload unpacks to more than the limit of %d GiB. Split it into smaller archives.", MaxUnpacked>>30)
	}
	return nil
}

func tooManyMembers() *problem.Problem {
	return problem.New(problem.TooLarge,
		"The upload holds more than the limit of %d,000 archive members. Split it into smaller archives.", MaxMembers/1000)
}

func tooBig(limit int64) *problem.Problem {
	return problem.New(problem.TooLarge,
		"The file is larger than the limit of %d MiB. Split it into smaller files.", limit>>20)
}

func tooDeep() *problem.Problem {
	return problem.New(problem.TooLarge,
		"Archives are nested more than the limit of %d deep. Unpack this one and send the files in it.", MaxNesting)
}
