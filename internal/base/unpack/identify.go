package unpack

import (
	"bytes"

	"github.com/pokeriq/pokeriq/internal/base/text"
)

// A packing says how a format holds other files.
type packing uint8

const (
	notPacked packing = iota
	zipPacking
	gzipPacking
	tarPacking
	foreignPacking // an archive that is named but not unpacked
)

// A format is a kind of file, known by the signature at an offset.
type format struct {
	offset    int
	signature string
	what      string
	packing   packing
}

// No signature here can be the start of ordinary text.
var formats = [...]format{
	{0, "PK\x03\x04", "a zip archive", zipPacking},
	{0, "PK\x05\x06", "a zip archive", zipPacking},
	{0, "PK\x07\x08", "a zip archive", zipPacking},
	{0, "PK00PK\x03\x04", "a zip archive", zipPacking},
	{0, "\x1f\x8b", "a gzip archive", gzipPacking},
	{257, "ustar\x00", "a tar archive", tarPacking},
	{257, "ustar  \x00", "a tar archive", tarPacking},
	{0, "Rar!\x1a\x07", "a RAR archive", foreignPacking},
	{0, "7z\xbc\xaf\x27\x1c", "a 7z archive", foreignPacking},
	{0, "\xfd7zXZ\x00", "an xz archive", foreignPacking},
	{4, "1AY&SY", "a bzip2 (bz2) archive", foreignPacking},
	{0, "\x28\xb5\x2f\xfd", "a zstd archive", foreignPacking},
	{0, "\x04\x22\x4d\x18", "an LZ4 archive", foreignPacking},
	{0, "MSCF\x00", "a CAB archive", foreignPacking},
	{0, "\x89PNG", "a PNG picture", notPacked},
	{0, "\xff\xd8\xff", "a JPEG picture", notPacked},
	{0, "GIF87a", "a GIF picture", notPacked},
	{0, "GIF89a", "a GIF picture", notPacked},
	{0, "II*\x00", "a TIFF picture", notPacked},
	{0, "MM\x00*", "a TIFF picture", notPacked},
	{8, "WEBPVP8", "a WebP picture", notPacked},
	{4, "ftypheic", "a HEIC picture", notPacked},
	{4, "ftypisom", "a video", notPacked},
	{4, "ftypmp4", "a video", notPacked},
	{4, "ftypqt", "a video", notPacked},
	{0, "%PDF-", "a PDF document", notPacked},
	{0, `{\rtf`, "a Rich Text (RTF) document", notPacked},
	{0, "\xd0\xcf\x11\xe0", "an old or password-protected Office file (.xls, .doc)", notPacked},
	{0, "SQLite format 3\x00", "a database", notPacked},
	{0, "PGDMP\x01", "a database backup", notPacked},
	{0, "L\x00\x00\x00\x01\x14\x02\x00", "a Windows shortcut", notPacked},
	{0, "MZ\x90\x00", "a program", notPacked},
	{0, "\x7fELF", "a program", notPacked},
	{0, "\xcf\xfa\xed\xfe", "a program", notPacked},
}

// Documents that are zips show in the names of their first members.
var documents = [...]struct{ trace, what string }{
	{"opendocument.spreadsheet", "an OpenDocument spreadsheet"},
	{"opendocument.", "an OpenDocument file"},
	{"xl/", "an Excel workbook"},
	{"word/", "a Word document"},
	{"ppt/", "a PowerPoint presentation"},
	{"[Content_Types].xml", "an Office document"},
	{"docProps/", "an Office document"},
	{"_rels/.rels", "an Office document"},
}

// Identify says what a file that is not text is, from its first bytes: 512
// are enough, and 4,096 tell one kind of Office document from another. For
// text in any encoding that [text.Decode] reads, it returns "" and false.
func Identify(head []byte) (what string, binary bool) {
	f := formatOf(head)
	if f.packing == zipPacking {
		for _, d := range documents {
			if bytes.Contains(head, []byte(d.trace)) {
				return d.what, true
			}
		}
	}
	switch {
	case f.what != "":
		return f.what, true
	case looksBinary(head):
		return "binary data", true
	}
	return "", false
}

func formatOf(head []byte) format {
	for _, f := range &formats {
		if end := f.offset + len(f.signature); end <= len(head) && string(head[f.offset:end]) == f.signature {
			return f
		}
	}
	return format{}
}

// looksBinary reports whether head decodes to nothing, as zeros do, or to more
// control characters than a stray few. Random bytes have one in ten.
func looksBinary(head []byte) bool {
	head = head[:min(len(head), sniffSize)]
	if controls(head) == 0 {
		return false
	}
	decoded := text.DecodeAll(head, "")
	return controls(decoded) > 1+len(decoded)/32 || len(decoded) == 0 && len(head) > len("\xff\xfe\x00\x00")
}

func controls(b []byte) (n int) {
	for _, c := range b {
		if c < ' ' && (c < '\t' || c > '\r') {
			n++
		}
	}
	return n
}
