package text_test

import (
	"bufio"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

const sampleHand = `Poker Hand #RC1000000001: Hold'em No Limit ($0.05/$0.1) - 2025/03/01 20:15:00
Table 'Example12' 6-max Seat #1 is the button
Seat 1: Hero ($10.45 in chips)
Seat 2: a1b2c3d4 ($12.3 in chips)
Hero: posts small blind $0.05
a1b2c3d4: posts big blind $0.1
*** HOLE CARDS ***
Dealt to Hero [Ah Kd]
Hero: raises $0.15 to $0.25
a1b2c3d4: folds
Hero collected $0.2 from pot

`

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func encode(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }
func le(text string) string {
	return encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), text)
}
func be(text string) string   { return encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), text) }
func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

type textCase struct{ name, input, want string }

func textCases() []textCase {
	const mark = "\ufeff"
	western := sampleHand + "Jörg Müller, João Conceição, ÄÖÜ, äöüß and þýðing: €5 ÿþ\n"
	world := western + "Иван 你好世界 上海 こんにちは、ありがとうございます 🂡\n"
	russian := "Раздача PokerStars\nSeat 1: Пётр (1500)\nФёдор Ян: folds\nпоздравляю\n"
	many := strings.Repeat(sampleHand, 20)
	return []textCase{
		{"nothing", "", ""},
		{"only a mark", le(mark), ""},
		{"UTF-8", world, world},
		{"UTF-8 with a mark", mark + world, world},
		{"UTF-16LE with a mark", le(mark + crlf(world)), world},
		{"UTF-16BE with a mark", be(mark + world), world},
		{"UTF-16LE", le(world), world},
		{"UTF-16BE", be(world), world},
		{"short UTF-16", le("a,b"), "a,b"},
		{"Cyrillic UTF-16", le(russian), russian},
		{"half a surrogate pair", le(mark+"a") + "\x3c\xd8" + le("b"), "a\ufffdb"},
		{"UTF-32LE", encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), world), world},
		{"UTF-32BE", encode(utf32.UTF32(utf32.BigEndian, utf32.UseBOM), world), world},
		{"Windows-1252", encode(charmap.Windows1252, western), western},
		{"Windows-1252 far in", many + "Ren\xe9", many + "René"},
		{"Windows-1251", encode(charmap.Windows1251, russian), russian},
		{"line ends", "a\r\nb\rc\r\r\nd\n\ne\r\rf\r", "a\nb\nc\nd\n\ne\n\nf\n"},
		{"CR LF", crlf(many), many},
		{"CR CR LF", crlf(crlf(many)), many},
		{"CR", strings.ReplaceAll(many, "\n", "\r"), many},
		{"Ctrl-Z", "a\r\n\x1a", "a\n"},
		{"Ctrl-Z after UTF-16", le(mark+world) + "\x1a", world},
		{"padding", world + strings.Repeat("\x00", 3001), world},
		{"padded UTF-16", le(world) + strings.Repeat("\x00", 3001), world},
		{"joined narrow", mark + world + encode(charmap.Windows1252, western) + "\x1a" + mark + world, world + western + world},
		{"joined with marks", world + le(mark+world) + be(mark+world) + le(mark+world) + mark + russian, strings.Repeat(world, 4) + russian},
		{"joined without marks", world + le(world) + be(world) + le(world) + world + be(world) + world, strings.Repeat(world, 7)},
		{"joined after an accent", sampleHand + "René" + be(world), sampleHand + "René" + world},
		{"joined with a line between", le(mark+world) + "\n" + le(mark+world), world + "\n" + world},
	}
}

// chunked gives at most size bytes for each Read.
type chunked struct {
	r    io.Reader
	size int
}

func (c chunked) Read(p []byte) (int, error) { return c.r.Read(p[:min(len(p), c.size)]) }

// decode reads input in chunks of one size, into a buffer of another.
func decode(input string, chunk, buffer int) string {
	var out strings.Builder
	must(io.CopyBuffer(&out, text.Decode(chunked{strings.NewReader(input), chunk}, ""), make([]byte, buffer)))
	return out.String()
}

func TestText(t *testing.T) {
	for _, tt := range textCases() {
		t.Run(tt.name, func(t *testing.T) {
			for chunk := 1; chunk < 700; chunk += 41 {
				for _, buffer := range []int{3, 1024 + chunk} {
					if got := decode(tt.input, chunk*chunk/300+chunk, buffer); got != tt.want {
						t.Fatalf("chunk %d, buffer %d:\n got %q\nwant %q", chunk, buffer, got, tt.want)
					}
				}
			}
		})
	}
}

func TestABlockMayEndAnywhere(t *testing.T) {
	for _, tt := range textCases() {
		if len(tt.input) < 100 || strings.HasPrefix(tt.name, "Cyrillic") { // these show only at a file's start
			continue
		}
		for short := 0; short < min(len(tt.input), 2500)+100; short += 3 {
			lead := strings.Repeat("x", text.BlockSize-short) + "\n"
			if got := decode(lead+tt.input, 1<<20, 4096); got != lead+tt.want {
				t.Fatalf("%s, %d bytes before a block's end: got %q", tt.name, short, strings.TrimLeft(got, "x"))
			}
		}
	}
}

func TestLineEndsAgreeWithPlainReplacement(t *testing.T) {
	const letters = "\r\r\n\n\f\x0eaaaaaaaaaaaa"
	plain := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		input := make([]byte, random.IntN(400))
		for i := range input {
			input[i] = letters[random.IntN(len(letters))]
		}
		if got, want := decode(string(input), 1+random.IntN(400), 1024), plain.Replace(string(input)); got != want {
			t.Fatalf("%q became %q, want %q", input, got, want)
		}
	}
}

func TestTextPassesOnAnErrorAfterTheText(t *testing.T) {
	got, err := io.ReadAll(text.Decode(io.MultiReader(strings.NewReader(crlf(sampleHand)), iotest.ErrReader(io.ErrClosedPipe)), ""))
	if string(got) != sampleHand || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %q and error %v", got, err)
	}
}

func TestTextIsNotTakenForBinary(t *testing.T) {
	for _, tt := range textCases() {
		if what, binary := unpack.Identify([]byte(tt.input)); binary {
			t.Errorf("%s is taken for %s", tt.name, what)
		}
	}
}

func TestANamedEncodingIsForTextThatIsNotUnicode(t *testing.T) {
	many := strings.Repeat(sampleHand, 300)
	for _, tt := range []struct{ name, input, want string }{
		{"CP1254", encode(charmap.Windows1254, "Erdoğan"), "Erdoğan"},
		{"latin2", encode(charmap.ISO8859_2, many+"Paweł"), many + "Paweł"},
		{"cp852", encode(charmap.CodePage852, "Dvořák"), "Dvořák"},
		{"Shift_JIS", encode(japanese.ShiftJIS, strings.Repeat("山田表\n", 9000)), strings.Repeat("山田表\n", 9000)},
		{"utf-16le", le("山田"), "山田"},
		{"utf-16le", sampleHand, sampleHand},
		{"utf-8", "Ren\xe9", "Ren\ufffd"},
		{"windows-1250", "Paweł", "Paweł"},
		{"windows-1250", le("\ufeffPaweł"), "Paweł"},
	} {
		got := must(io.ReadAll(text.Decode(strings.NewReader(tt.input), must(text.ParseEncoding(tt.name)))))
		if string(got) != tt.want {
			t.Errorf("%s: got %.40q, want %.40q", tt.name, got, tt.want)
		}
	}
	for _, name := range []string{"klingon", "iso-2022-kr", "iso-2022-jp", "ibm037", "utf-7"} {
		if _, err := text.ParseEncoding(name); err == nil || !strings.Contains(err.Error(), "windows-1250") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, tt := range textCases() {
		f.Add(tt.input[max(0, len(tt.input)-1500):], uint8(7))
	}
	f.Fuzz(func(t *testing.T, input string, chunk uint8) {
		unpack.Identify([]byte(input))
		// The lead-in moves the ends of chunks to every part of a short input.
		for _, input := range []string{input, strings.Repeat("x", text.BlockSize-int(chunk)) + input + sampleHand} {
			whole := decode(input, len(input)+1, len(input)+2048)
			if !utf8.ValidString(whole) || strings.ContainsAny(whole, "\r\x00\x1a\ufeff") {
				t.Fatalf("%q is not clean text", whole)
			}
			if got := decode(input, int(chunk)+1, int(chunk)*8+1); got != whole {
				t.Fatalf("in chunks: %q\nwhole: %q", got, whole)
			}
		}
	})
}

func drain(r io.Reader, buffer []byte) {
	for {
		if _, err := r.Read(buffer); err != nil {
			return
		}
	}
}

func BenchmarkText(b *testing.B) {
	hands := strings.Repeat(sampleHand, 3000)
	euros := strings.ReplaceAll(hands, "$", "€")
	buffer := make([]byte, 64<<10)
	run := func(name, input string, read func(io.Reader)) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			b.ReportAllocs()
			for b.Loop() {
				read(strings.NewReader(input))
			}
		})
	}
	run("floor/read", hands, func(r io.Reader) { drain(r, buffer) })
	run("floor/scanner", hands, func(r io.Reader) {
		lines := bufio.NewScanner(r)
		lines.Buffer(buffer, len(buffer))
		for lines.Scan() {
			_ = lines.Bytes()
		}
	})
	block := bufio.NewReaderSize(nil, text.BlockSize)
	decode := func(r io.Reader) {
		block.Reset(r)
		drain(text.Decode(block, ""), buffer)
	}
	run("lf", hands, decode)
	run("crlf", crlf(hands), decode)
	run("euros", euros, decode)
	run("windows-1252", encode(charmap.Windows1252, euros), decode)
	run("utf-16", le(crlf(hands)), decode)
	run("zeros", strings.Repeat("\x00", len(hands)), decode)
}
