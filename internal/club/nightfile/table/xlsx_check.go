package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// holdsValues matches the parts that are read. Styles and drawings are not.
var holdsValues = regexp.MustCompile(`(?i)^_rels.\.rels$|workbook\.xml|(sheet|strings).*\.xml$`)

// A checker goes through a workbook before excelize does, which reads damaged
// XML as a shorter sheet, takes whatever memory a file asks for, and does not
// say which cells of a row are text.
type checker struct {
	unpacked                  uint64
	sheets, cells, held, text int
	shared                    []int           // the length of each shared text
	uses                      map[int]int     // how many cells show each
	figures                   map[string]bool // texts that could pass for numbers
	seen                      map[string]bool
}

// isNumber reports whether a cell's value is a number, and so free of any locale.
func (c *checker) isNumber(value string) bool { return isFloat(value) && !c.figures[value] }

func isFloat(text string) bool {
	if !hasDigit(text) {
		return false
	}
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}

// check returns a zip of the parts that hold values, if they are sound and within the limits.
func (c *checker) check(archive *zip.Reader) (io.Reader, error) {
	c.uses, c.figures, c.seen = map[int]int{}, map[string]bool{}, map[string]bool{}
	var checked bytes.Buffer
	out := zip.NewWriter(&checked)
	for _, part := range archive.File {
		if !holdsValues.MatchString(part.Name) {
			continue
		}
		// Package zip fails a member that runs past its declared size.
		c.unpacked += min(part.UncompressedSize64, maxUnpacked+1)
		if c.unpacked > maxUnpacked {
			return nil, problem.New(problem.TooLarge,
				"the workbook unpacks to more than the limit of %d MiB; save the results as CSV", maxUnpacked>>20)
		}
		renamed, before := *part, len(c.shared)
		if err := c.checkPart(part); err != nil {
			return nil, err
		}
		if len(c.shared) > before {
			renamed.Name = "xl/sharedStrings.xml" // excelize looks nowhere else
		}
		if err := cmp.Or(c.once("part", renamed.Name), out.Copy(&renamed)); err != nil {
			return nil, err
		}
	}
	for i, uses := range c.uses {
		if i < 0 || i >= len(c.shared) {
			return nil, errDamaged
		}
		c.text += uses * c.shared[i]
	}
	return &checked, cmp.Or(within(c.text, maxText, "bytes of text"), out.Close())
}

func (c *checker) checkPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	ration := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(ration)
	var (
		depth      int
		name, kind string // of the last element opened, and of the last cell
		value      []byte
	)
	for err == nil {
		ration.N = maxToken
		var token xml.Token
		token, err = decoder.Token()
		switch t := token.(type) {
		case xml.StartElement:
			depth, name = depth+1, t.Name.Local
			if name == "c" {
				kind = attribute(t, "t")
			}
			err = cmp.Or(within(depth, night.MaxNesting, "levels of nesting"), c.count(t))
		case xml.CharData:
			if name == "v" || name == "t" {
				value = append(value, t...)
			}
		case xml.EndElement:
			depth, name = depth-1, ""
			if t.Name.Local == "c" || t.Name.Local == "si" {
				err = c.note(t.Name.Local, kind, string(value))
				value = value[:0]
			}
		}
		if ration.N == 0 {
			return problem.New(problem.TooLarge, "the workbook has a tag or text over the limit of %d MiB", maxToken>>20)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// count bounds what excelize keeps in memory, and has it read no sheet twice.
func (c *checker) count(e xml.StartElement) error {
	switch e.Name.Local {
	case "row", "v", "f", "is", "t":
		return nil
	case "c":
		c.cells++
		return within(c.cells, maxCells, "cells")
	case "sheet":
		c.sheets++
		return cmp.Or(within(c.sheets, maxSheets, "sheets"), c.once("id", attribute(e, "id")), c.once("name", attribute(e, "name")))
	case "Relationship":
		if target := attribute(e, "Target"); holdsValues.MatchString(target) {
			target = path.Clean("/" + strings.ReplaceAll(target, `\`, "/"))
			return c.once("target", path.Base(path.Dir("/xl"+target))+"/"+path.Base(target))
		}
	}
	c.held++
	return within(c.held, maxHeld, "different texts and settings")
}

// note takes the value of a shared text or of a cell of some kind.
func (c *checker) note(element, kind, value string) error {
	switch {
	case element == "si":
		c.shared = append(c.shared, len(value))
	case kind == "s" && value != "":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		c.uses[i]++
		return cmp.Or(err, within(len(c.uses), maxHeld, "different texts"))
	case kind == "" || kind == "n":
		c.text += len(value)
		return nil
	default:
		c.text += len(value)
	}
	if isFloat(value) {
		c.figures[value] = true
	}
	return nil
}

func (c *checker) once(what, name string) error {
	key := what + strings.ToLower(name)
	if name != "" && c.seen[key] {
		return errDamaged
	}
	c.seen[key] = true
	return within(len(c.seen), 10*maxSheets, "parts")
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
