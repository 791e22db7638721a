package table

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// parts reads the XML files inside a workbook within fixed bounds.
type parts struct {
	files  map[string]*zip.File // by partName
	budget uint64               // bytes still allowed to be unpacked
}

func newParts(archive *zip.Reader) parts {
	p := parts{files: make(map[string]*zip.File, len(archive.File)), budget: maxUnpacked}
	for _, f := range archive.File {
		p.files[partName(f.Name)] = f
	}
	return p
}

func (p *parts) find(name string) *zip.File { return p.files[partName(name)] }

func partName(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

// walk calls open at each start tag and closed at each end tag; either may be
// nil. The end of a cell or a shared string comes with its value.
func (p *parts) walk(name string, open func(*xml.StartElement) error, closed func(name, text string) error) error {
	f := p.find(name)
	if f == nil {
		return fs.ErrNotExist
	}
	// Package zip fails a member that runs past its declared size.
	if f.UncompressedSize64 > p.budget {
		return problem.New(problem.TooLarge, "the workbook unpacks to more than the limit of %d MiB; save the results as CSV", maxUnpacked>>20)
	}
	p.budget -= f.UncompressedSize64
	content, err := f.Open()
	if err != nil {
		return err
	}
	defer content.Close()

	source := &rationed{Reader: bufio.NewReader(content)}
	decoder := xml.NewDecoder(source)
	var v valueText
	depth := 0
	for err == nil {
		source.left = maxToken
		var token xml.Token
		// Token would remember every namespace of every open element.
		switch token, err = decoder.RawToken(); t := token.(type) {
		case xml.StartElement:
			v.open(t.Name.Local)
			depth++
			if err = within(depth, night.MaxNesting, "levels of nesting"); err == nil && open != nil {
				err = open(&t)
			}
		case xml.CharData:
			v.write(t)
		case xml.EndElement:
			depth--
			if text := v.close(t.Name.Local); closed != nil {
				err = closed(t.Name.Local, text)
			}
		}
	}
	if errors.Is(err, io.EOF) && depth == 0 {
		return nil
	}
	return err
}

// valueText gathers the runs of a cell's or shared string's text, without its
// formula or its pronunciation.
type valueText struct {
	text              []byte
	inValue, phonetic bool
}

func (v *valueText) open(name string) {
	v.inValue = name == "v" || name == "t"
	v.phonetic = v.phonetic || name == "rPh"
}

func (v *valueText) write(text []byte) {
	if v.inValue && !v.phonetic {
		v.text = append(v.text, text[:min(len(text), maxCell-len(v.text))]...)
	}
}

func (v *valueText) close(name string) string {
	v.inValue = false
	v.phonetic = v.phonetic && name != "rPh"
	if name != "c" && name != "si" {
		return ""
	}
	text := strings.ReplaceAll(string(v.text), "_x000D_", "") // how a carriage return is stored
	v.text = v.text[:0]
	return text
}

// A rationed reader keeps the decoder from building one enormous token.
type rationed struct {
	*bufio.Reader
	left int
}

func (r *rationed) ReadByte() (byte, error) {
	if r.left--; r.left < 0 {
		return 0, problem.New(problem.TooLarge, "the workbook has a tag or text over the limit of %d MiB", maxToken>>20)
	}
	return r.Reader.ReadByte()
}

func attribute(e *xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
