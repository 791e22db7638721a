package nightfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
)

func read(name, text string) nightfile.File {
	return nightfile.Read(name, []byte(text), nightfile.Options{})
}

func zipOf(t *testing.T, member string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.Create(member)
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestEveryFormatInEveryEncoding(t *testing.T) {
	texts := map[night.Format]string{
		night.Table: "[2025] Results\r\ndate;player;place\r\n2025-03-14;Åsa Öberg;1\r\n",
		night.JSON:  `{"date": "2025-03-14", "results": [{"name": "Åsa Öberg", "place": 1}]}`,
		night.TDT: `{ V: "3.4.3", T: {Players: {Players: {a: {Name: {Nickname: "Åsa Öberg"},
			Buyins: [{BustOut: {Time: 1741978800000}}]}}}}}`,
	}
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "bare UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	for format, text := range texts {
		for name, e := range encodings {
			encoded, err := e.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			file := read("misnamed.xlsx", encoded)
			if len(file.Nights) != 1 || len(file.Problems) > 0 || file.Nights[0].Format != format || nighttest.Order(file.Nights[0].Results) != "1 Åsa Öberg" {
				t.Errorf("%s in %s: got %+v", format, name, file)
			}
		}
	}
}

func TestATableIsReadInItsCodePageOrReported(t *testing.T) {
	for _, tt := range []struct {
		page        *charmap.Charmap
		table, want string
		problems    []problem.Code
	}{
		{charmap.Windows1250, "Data;Gracz;Miejsce\r\n2025-03-14;Paweł;1\r\n", "1 Paweł", nil},
		{charmap.Windows1251, "Дата;Имя;Место\r\n2025-03-14;Ян;1\r\n", "1 Ян", nil},
		{charmap.Macintosh, "date,player,place\r2025-03-14,René,1\r", "1 René", nil},
		{charmap.Windows1252, "date,player,place,note\n2025-03-14,Muñoz,1,10 m³\n", "1 Muñoz", nil},
		{charmap.Windows1252, "date,player,place\n2025-03-14,Ace³ Muñoz,1\n", "1 Ace³ Muñoz", []problem.Code{nightfile.GarbledName}},
	} {
		encoded, err := tt.page.NewEncoder().String(tt.table)
		if err != nil {
			t.Fatal(err)
		}
		file := read("club.csv", encoded)
		asWanted := slices.EqualFunc(file.Problems, tt.problems, func(p problem.Problem, code problem.Code) bool { return p.Code == code })
		if len(file.Nights) != 1 || nighttest.Order(file.Nights[0].Results) != tt.want || !asWanted {
			t.Errorf("%s in %s: got %+v", tt.want, tt.page, file)
		}
	}
}

func TestANamedEncodingSettlesATable(t *testing.T) {
	table := []byte("date,player,place\n2025-03-14,Erdo\xf0an,1\n")
	file := nightfile.Read("club.csv", table, nightfile.Options{Encoding: "windows-1254"})
	if got := nighttest.Order(file.Nights[0].Results); got != "1 Erdoğan" || len(file.Problems) > 0 {
		t.Errorf("got %q and %v", got, file.Problems)
	}
	file = nightfile.Read("club.csv", table, nightfile.Options{Encoding: "utf-8"})
	if len(file.Problems) != 1 || !strings.Contains(file.Problems[0].Message, "encoding option") {
		t.Errorf("in the wrong encoding, got %v", file.Problems)
	}
}

func TestFilesThatAreNoResults(t *testing.T) {
	tests := []struct {
		name, text string
		code       problem.Code
		says       string
	}{
		{"club.FELT", "date,player,place\n2025-03-14,Ann,1\n", nightfile.UnsupportedFormat, "not public, so it cannot be read; send The Tournament Director's .tdt"},
		{"blank.csv", " \r\n", problem.Empty, "empty"},
		{"huge.csv", strings.Repeat("x", night.MaxFileSize+1), problem.TooLarge, "16 MiB"},
		{"old.xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", problem.UnknownFormat, "save it as xlsx or CSV"},
		{"scan.pdf", "%PDF-1.7\n", problem.UnknownFormat, "PDF"},
		{"cut.xlsx", zipOf(t, "xl/workbook.xml")[:50], problem.Truncated, "cut off"},
		{"hollow.xlsx", zipOf(t, "xl/workbook.xml"), problem.Corrupt, "damaged"},
		{"club.ods", zipOf(t, "content.xml"), problem.UnknownFormat, "OpenDocument"},
		{"club.xlsb", zipOf(t, "xl/workbook.bin"), problem.UnknownFormat, ".xlsb"},
		{"hands.txt", "PokerStars Hand #1: Hold'em\n*** HOLE CARDS ***\n", problem.UnknownFormat, "hand history"},
		{"hand.json", `{"ohh": {}}`, problem.UnknownFormat, "hand history"},
		{"summary.html", "<html><h1>Action Summary</h1>", problem.UnknownFormat, "send the tournament's .tdt save"},
		{"home.html", "<!DOCTYPE html><html><p>Our Tournament Director is Ann.</p></html>", problem.UnknownFormat, "is a web page"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { nighttest.Refused(t, read(tt.name, tt.text).Batch, tt.code, tt.says) })
	}
}

func TestReadUploadTellsABadFileFromAPassingFault(t *testing.T) {
	corrupt := problem.New(problem.Corrupt, "The checksum is wrong.")
	begun := func(err error) io.Reader {
		return io.MultiReader(strings.NewReader("date,player,place\n2025-03-14,Ann,1\n"), iotest.ErrReader(err))
	}
	for _, f := range []unpack.File{{Name: "a.csv", Problem: corrupt}, {Name: "a.csv", Body: begun(corrupt)}} {
		file, err := nightfile.ReadUpload(f, nightfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		nighttest.Refused(t, file.Batch, problem.Corrupt, corrupt.Message)
	}
	if _, err := nightfile.ReadUpload(unpack.File{Body: begun(iotest.ErrTimeout)}, nightfile.Options{}); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}
