package unpack_test

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

func TestIdentify(t *testing.T) {
	for head, want := range map[string]string{
		"\x89PNG\r\n\x1a\n": "a PNG picture",
		"\xff\xd8\xff\xe0":  "a JPEG picture",
		"%PDF-1.7\n":        "a PDF document",
		zipOf("[Content_Types].xml", "x", "xl/workbook.xml", "x"):   "an Excel workbook",
		zipOf("[Content_Types].xml", "x", "word/document.xml", "x"): "a Word document",
		zipOf("a.txt", "x"):         "a zip archive",
		noise(512):                  "binary data",
		strings.Repeat("\x00", 512): "binary data",
	} {
		if what, binary := unpack.Identify([]byte(head)); what != want || !binary {
			t.Errorf("Identify(%.20q) = %q, %v, want %q", head, what, binary, want)
		}
	}
}
