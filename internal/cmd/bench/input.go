//go:build unix

package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// The sizes of inputs, at which the start of a process no longer matters.
const (
	generatedHands = 100_000
	largeInput     = 100 << 20
	smallInput     = 30 << 20
)

// An input is one file of hands.
type input struct {
	kind
	path  string
	bytes int64
	hands int
}

// A kind is what an input holds.
type kind struct {
	name       string
	site       poker.Site
	tournament bool
}

func kindOf(site poker.Site, tournament bool) kind {
	mode := " cash"
	if tournament {
		mode = " tournament"
	}
	return kind{site.String() + mode, site, tournament}
}

// findCash returns the index of a site's cash hands, or -1.
func findCash(inputs []input, site poker.Site) int {
	return slices.IndexFunc(inputs, func(in input) bool { return in.site == site && !in.tournament })
}

func (b *bench) generateInputs() ([]input, error) {
	var inputs []input
	for _, site := range []poker.Site{poker.GGPoker, poker.PokerStars} {
		for _, tournament := range []bool{false, true} {
			in, err := b.generate(sample.Options{Site: site, Tournament: tournament, Count: generatedHands})
			if err != nil {
				return nil, err
			}
			inputs = append(inputs, in)
		}
	}
	return inputs, nil
}

func (b *bench) generate(o sample.Options) (input, error) {
	path, size, err := b.write(func(w io.Writer) error { return sample.Write(w, o) })
	return input{kindOf(o.Site, o.Tournament), path, size, o.Count}, err
}

// write makes a scratch file, and returns its path and size.
func (b *bench) write(content func(io.Writer) error) (string, int64, error) {
	file, err := os.CreateTemp(b.scratch, "hands-")
	if err != nil {
		return "", 0, err
	}
	w := bufio.NewWriter(file)
	err = errors.Join(content(w), w.Flush())
	size, seekErr := file.Seek(0, io.SeekCurrent)
	// Synced now, so that no writing to disk goes on while something is measured.
	return file.Name(), size, errors.Join(err, seekErr, file.Sync(), file.Close())
}
