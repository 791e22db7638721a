package handfile

import (
	"encoding/xml"
	"iter"
	"strings"
)

// An xmlTag is one tag, and the text that follows it.
type xmlTag struct {
	name   string // with its slash, in a closing tag
	attrs  []xml.Attr
	text   []byte
	source string
	end    int
	broken bool // the source is not XML
}

// xmlTags yields the tags in text, and goes on after a broken one. It does not
// match them up, since real files have elements left open.
func xmlTags(text string) iter.Seq[xmlTag] {
	return func(yield func(xmlTag) bool) {
		var last xmlTag
		decoder, base := lenientXML(text), 0
		for end := 0; ; {
			token, err := decoder.RawToken()
			start := end
			end = base + int(decoder.InputOffset())
			tag := xmlTag{source: text[start:end], end: end, broken: err != nil}
			switch t := token.(type) {
			case xml.CharData:
				last.text = append(last.text, t...)
				continue
			case xml.Comment:
				continue
			case xml.StartElement:
				tag.name, tag.attrs = t.Name.Local, t.Attr
			case xml.EndElement:
				tag.name = "/" + t.Name.Local
			}
			if !yield(last) || tag.broken && skipSpace(text[end:]) == "" {
				return
			}
			if tag.broken {
				decoder, base = lenientXML(text[end:]), end
			}
			last = tag
		}
	}
}

// lenientXML lets bare ampersands pass.
func lenientXML(text string) *xml.Decoder {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	return decoder
}

func (t *xmlTag) content() string { return trim(string(t.text)) }

func (t *xmlTag) attr(name string) (value string) {
	for _, a := range t.attrs {
		if a.Name.Local == name {
			value = a.Value
		}
	}
	return value
}

// attrText returns the attributes as they are written, for a message.
func (t *xmlTag) attrText() string {
	return trim(strings.TrimSuffix(strings.TrimPrefix(t.source, "<"+t.name), ">"))
}
