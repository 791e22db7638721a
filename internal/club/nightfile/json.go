package nightfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// ParseLive returns the night in the body of a live post. The error is a
// *refusal.Error.
func ParseLive(body []byte) (night.Night, error) {
	n, p := parseLive(body)
	if p != nil {
		return night.Night{}, refusal.New(refusal.Invalid, string(p.Code), "%s", night.InFull(p).Message)
	}
	return n, nil
}

func parseLive(body []byte) (night.Night, *problem.Problem) {
	if len(body) > night.MaxFileSize {
		return night.Night{}, problem.New(problem.TooLarge, "the night is over the limit of %d MiB", night.MaxFileSize>>20)
	}
	text := decode(body, "")
	if p := checkBounds(text); p != nil {
		return night.Night{}, p
	}
	// Only a decoder tells a body that is cut off from one that is wrong.
	if err := json.NewDecoder(strings.NewReader(text)).Decode(new(json.RawMessage)); errors.Is(err, io.ErrUnexpectedEOF) {
		return night.Night{}, explain(err)
	}
	n, p := parseNight([]byte(text))
	if p != nil {
		return night.Night{}, p
	}
	setOrigin(&n, night.Live, "", 0)
	p = n.Normalize()
	return n, p
}

// setOrigin overwrites the fields that a reader fills in, and a sender may not.
func setOrigin(n *night.Night, format night.Format, file string, line int) {
	n.Format, n.File, n.Line = format, file, line
	n.Note, n.Repeated, n.WallClock = "", false, false
}

// isJSON tells JSON from a table under a title such as "[2025] Results".
func isJSON(text string) bool {
	text = strings.TrimSpace(text)
	if rest, isList := strings.CutPrefix(text, "["); isList {
		rest = strings.TrimSpace(rest)
		return rest == "" || strings.ContainsRune("{[]", rune(rest[0]))
	}
	return strings.HasPrefix(text, "{")
}

// checkBounds refuses JSON whose shape alone would cost too much to decode.
func checkBounds(text string) *problem.Problem {
	var commas []int // in each open bracket
	inString := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '{' || c == '[':
			commas = append(commas, 0)
			if len(commas) > night.MaxNesting {
				return problem.New(problem.TooLarge, "the JSON is nested deeper than the limit of %d", night.MaxNesting)
			}
		case len(commas) == 0:
		case c == '}' || c == ']':
			commas = commas[:len(commas)-1]
		case c == ',':
			innermost := len(commas) - 1
			commas[innermost]++
			if commas[innermost] >= night.MaxNights {
				return problem.New(problem.TooLarge, "a list in the JSON is longer than the limit of %d", night.MaxNights)
			}
		}
	}
	return nil
}

// A jsonReader reads nights, lists of nights and exports, one after another.
type jsonReader struct {
	name, text string
	file       File

	offset, line int // the last position asked about
}

func readJSON(name, text string) File {
	if p := checkBounds(text); p != nil {
		return File{Batch: night.Refuse(p.At(name, 0))}
	}
	r := jsonReader{name: name, text: text, line: 1}
	decoder := json.NewDecoder(strings.NewReader(text))
	for len(r.file.Nights)+r.file.Skipped <= night.MaxNights {
		var document json.RawMessage
		switch err := decoder.Decode(&document); {
		case err == nil:
			r.document(document)
			continue
		case !errors.Is(err, io.EOF):
			line := 0
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				line = 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
			}
			r.file.Skip(explain(err).At(name, line))
		case len(r.file.Nights)+r.file.Skipped == 0 && r.file.Club == nil:
			r.file.Skip(problem.New(problem.Empty, "the file holds no nights").At(name, 0))
		}
		if r.file.Club == nil { // an export's nights come from many files
			r.file.MarkRepeats()
		}
		return r.file
	}
	return File{Batch: night.Refuse(night.TooManyNights().At(name, 0))}
}

func (r *jsonReader) document(raw json.RawMessage) {
	var doc struct {
		Version int               `json:"pokeriq_export"`
		Club    json.RawMessage   `json:"club"`
		Edits   json.RawMessage   `json:"edits"`
		Nights  []json.RawMessage `json:"nights"`
		Items   []json.RawMessage `json:"items"` // a page of the API's list
		Hand    json.RawMessage   `json:"ohh"`
	}
	var into any = &doc
	if raw[0] == '[' {
		into = &doc.Nights
	}
	var p *problem.Problem
	switch err := json.Unmarshal(raw, into); {
	case err != nil:
		p = explain(err)
	case doc.Hand != nil:
		p = handHistory()
	case doc.Version > exportVersion:
		p = problem.New(UnsupportedFormat,
			"the export is of version %d, and this installation reads version %d; update it", doc.Version, exportVersion)
	case doc.Version > 0:
		p = r.adopt(doc.Club, doc.Edits)
	case doc.Nights == nil && doc.Items != nil:
		doc.Nights = doc.Items
	case doc.Nights == nil:
		doc.Nights = []json.RawMessage{raw}
	}
	if p != nil {
		r.file.Skip(p.At(r.name, r.lineOf(raw)))
		return
	}
	for _, raw := range doc.Nights {
		r.night(raw, doc.Version > 0)
	}
}

// adopt takes an export's club and edits. One bad edit refuses the export, as
// its nights without their edits would be another club.
func (r *jsonReader) adopt(rawClub, rawEdits json.RawMessage) *problem.Problem {
	var club Club
	var list []json.RawMessage
	if err := errors.Join(decodeIfPresent(rawClub, &club), decodeIfPresent(rawEdits, &list)); err != nil {
		return explain(err)
	}
	if len(r.file.Edits)+len(list) > book.MaxEdits {
		return problem.New(problem.TooLarge, "the export has more than the limit of %d edits", book.MaxEdits)
	}
	edits := make([]book.Edit, len(list))
	for i := range edits {
		if err := json.Unmarshal(list[i], &edits[i]); err != nil {
			return problem.New(book.InvalidEdit, "edit %d of the export is damaged", i+1)
		}
		if p := edits[i].Normalize(); p != nil {
			return problem.New(p.Code, "edit %d of the export is damaged: %s", i+1, p.Message)
		}
	}
	r.file.Club, r.file.Edits = &club, append(r.file.Edits, edits...)
	return nil
}

func decodeIfPresent(raw json.RawMessage, into any) error {
	if raw == nil {
		return nil
	}
	return json.Unmarshal(raw, into)
}

// night adds one night. Only an export says where its nights came from.
func (r *jsonReader) night(raw json.RawMessage, exported bool) {
	line := r.lineOf(raw)
	n, p := parseNight(raw)
	if !exported || n.Format == "" {
		setOrigin(&n, night.JSON, r.name, line)
	}
	if p == nil {
		p = n.Normalize()
	}
	if p != nil {
		r.file.Skip(p.At(r.name, line))
		return
	}
	r.file.Nights = append(r.file.Nights, n)
}

// lineOf finds the next place in the text where raw stands.
func (r *jsonReader) lineOf(raw json.RawMessage) int {
	start := r.offset + max(0, strings.Index(r.text[r.offset:], string(raw)))
	line := r.line + strings.Count(r.text[r.offset:start], "\n")
	r.offset, r.line = min(start+len(raw), len(r.text)), line+bytes.Count(raw, []byte("\n"))
	return line
}

// explain puts a decoding error in users' words.
func explain(err error) *problem.Problem {
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		return p
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kind, _, _ := strings.Cut(mismatch.Value, " ")
		if mismatch.Field == "" {
			return problem.New(night.Invalid, "a night is a JSON object, and this is a JSON %s", kind)
		}
		field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
		return problem.New(night.Invalid, "the field %q cannot be this JSON %s; it takes %s", field, kind, wanted(mismatch.Type))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return problem.New(problem.Truncated, "the JSON is cut off")
	}
	return problem.New(problem.Malformed, "the JSON is not valid: %v", err)
}
