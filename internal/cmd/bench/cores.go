//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// cores scores the same hands in each form that they come in.
func (b *bench) cores(ctx context.Context, inputs []input) error {
	printHeading("Elapsed time on one core, over that on two")
	ggPoker := findCash(inputs, poker.GGPoker)
	if ggPoker < 0 || runtime.NumCPU() < 2 {
		fmt.Println("  This needs two cores, and GGPoker cash hands.")
		return nil
	}
	file, folder := inputs[ggPoker].path, filepath.Join(b.scratch, "files")
	files, err := splitIntoFiles(file, folder)
	if err != nil {
		return err
	}
	archive, _, err := b.write(func(w io.Writer) error {
		z := zip.NewWriter(w)
		return errors.Join(z.AddFS(os.DirFS(folder)), z.Close())
	})
	if err != nil {
		return err
	}
	forms := []struct{ name, path string }{{"one file", file}, {fmt.Sprint(files, " files"), folder}, {"a zip of those", archive}}
	trials := []trial{b.score(file, 1).twiceAtOnce}
	for _, form := range forms {
		trials = append(trials, b.score(form.path, 1).run, b.score(form.path, 2).run)
	}
	costs, err := medians(ctx, b.runs, trials...)
	if err != nil {
		return err
	}
	for i, form := range forms {
		one, two := costs[2*i+1], costs[2*i+2]
		if !bytes.Equal(one.output, two.output) {
			return fmt.Errorf("%s: the results on one core and on two differ", form.name)
		}
		printElapsed(form.name, one, two)
	}
	printElapsed("this machine's ceiling", costs[1], costs[0])
	return nil
}

// twiceAtOnce returns the time for each of two processes that share nothing. On
// a busy host, that is well over half the time of one alone.
func (c command) twiceAtOnce(ctx context.Context) (cost, error) {
	began := time.Now()
	_, err := parallel.Map(ctx, 2, []trial{c.run, c.run}, func(ctx context.Context, try trial) (cost, error) { return try(ctx) })
	return cost{elapsed: time.Since(began) / 2}, err
}

// splitIntoFiles copies GGPoker hands into files of a short sitting each.
func splitIntoFiles(path, folder string) (files int, _ error) {
	const fileSize = 50 << 10
	text, err := os.ReadFile(path)
	if err == nil {
		err = os.Mkdir(folder, 0o700)
	}
	for ; err == nil && len(text) > 0; files++ {
		end := len(text)
		if next := bytes.Index(text[min(fileSize, end):], []byte("Poker Hand #")); next >= 0 {
			end = fileSize + next
		}
		err = os.WriteFile(filepath.Join(folder, fmt.Sprintf("%05d.txt", files)), text[:end], 0o600)
		text = text[end:]
	}
	return files, err
}
