//go:build unix

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

// This file makes large inputs of the few hands in a folder.

// A grouping tells a file's kind from its first hand.
type grouping func(file string, first *poker.Hand) kind

func bySiteAndMode(_ string, h *poker.Hand) kind { return kindOf(h.Site, h.Tournament) }

func byFile(file string, h *poker.Hand) kind { return kind{filepath.Base(file), h.Site, h.Tournament} }

// repeatFolder joins the files of each kind, and repeats them up to a size.
func (b *bench) repeatFolder(dir string, size int, group grouping) ([]input, error) {
	stencils := map[kind]*stencil{}
	for file, err := range unpack.Paths([]string{dir}, nil) {
		if err != nil {
			return nil, err
		}
		// The fixtures in "alone" are of formats that cannot be repeated within a file.
		if file.Problem != nil || filepath.Base(filepath.Dir(file.Name)) == "alone" {
			continue
		}
		text, err := io.ReadAll(file.Body)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		hands, err := readHands(text)
		if err != nil {
			return nil, err
		}
		if len(hands) > 0 {
			k := group(file.Name, &hands[0])
			stencils[k] = cmp.Or(stencils[k], new(stencil))
			stencils[k].add(text, hands)
		}
	}
	if len(stencils) == 0 {
		return nil, fmt.Errorf("%s holds no hand history that pokeriq reads", dir)
	}
	var inputs []input
	for _, k := range slices.SortedFunc(maps.Keys(stencils), func(a, b kind) int { return cmp.Compare(a.name, b.name) }) {
		s := stencils[k]
		copies := 1 + size/len(s.text)
		path, written, err := b.write(func(w io.Writer) error { return s.write(w, copies) })
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, input{k, path, written, copies * s.hands})
	}
	return inputs, nil
}

func readHands(text []byte) (hands []poker.Hand, _ error) {
	keep := func(entries iter.Seq[handfile.Entry]) (kept []poker.Hand) {
		for e := range entries {
			if e.Hand != nil {
				kept = append(kept, poker.Hand{Site: e.Hand.Site, Tournament: e.Hand.Tournament, ID: e.Hand.ID})
			}
		}
		return kept
	}
	for some, err := range scan.Hands(unpack.Files("hands", bytes.NewReader(text)), scan.Options{}, keep) {
		if err != nil {
			return nil, err
		}
		hands = append(hands, some...)
	}
	return hands, nil
}

// A stencil is text with a mark after each hand id. Every copy has its own number
// there, since a repeated hand would cost less than a new one.
type stencil struct {
	text  []byte
	hands int
}

const (
	copyMark   = "\x00copy\x00"
	shortestID = 6 // a shorter one could be mistaken for an amount
)

func (s *stencil) add(text []byte, hands []poker.Hand) {
	var marks []string
	for _, h := range hands {
		if len(h.ID) >= shortestID {
			marks = append(marks, h.ID, h.ID+copyMark)
		}
	}
	s.text = fmt.Append(s.text, strings.NewReplacer(marks...).Replace(string(text)), "\n\n")
	s.hands += len(hands)
}

func (s *stencil) write(w io.Writer, copies int) error {
	pieces := bytes.Split(s.text, []byte(copyMark))
	for n := range copies {
		if _, err := w.Write(bytes.Join(pieces, []byte(strconv.Itoa(n)))); err != nil {
			return err
		}
	}
	return nil
}
