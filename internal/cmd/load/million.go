package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zip"

	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

const (
	million      = 1_000_000
	smallAccount = 10_000
	anEvening    = 500
	mebibyte     = 1 << 20
)

// openArchive returns a zip of hands number first to end-1, and writes it the first time.
func (l *load) openArchive(first, end int) (*os.File, error) {
	path := filepath.Join(l.dir, fmt.Sprintf("%d-%d.zip", first, end))
	if file, err := os.Open(path); !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	archive := zip.NewWriter(file)
	for ; first < end; first += anEvening {
		member, err := archive.Create(fmt.Sprintf("hands from %07d.txt", first))
		if err == nil {
			err = sample.Write(member, sample.Options{First: first, Count: min(anEvening, end-first)})
		}
		if err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	if err := errors.Join(archive.Close(), file.Close()); err != nil {
		return nil, err
	}
	return os.Open(path)
}

func (l *load) million(ctx context.Context, servers *awstest.Servers) error {
	archive, err := l.openArchive(0, million)
	if err != nil {
		return err
	}
	defer archive.Close()
	s, err := newStack(ctx, servers)
	if err == nil {
		err = s.put(ctx, "million.zip", archive)
	}
	if err != nil {
		return err
	}
	b, err := s.ingest(ctx, order{AtOnce: 1, Sweep: true}, 1)
	if err == nil {
		err = l.checkCensus(ctx, s, 1, million)
	}
	if err != nil {
		return err
	}
	stored, err := s.list(ctx, "")
	if err != nil {
		return err
	}
	var size int64
	for _, object := range stored {
		size += object.Size
	}
	note("stored afterwards, the zip included", "%d MiB", size/mebibyte)
	l.atMost("peak memory", "%.0f MiB", float64(b.PeakMemory)/mebibyte, 512)
	l.atMost("cost", "$%.4f", b.dollars(), 0.01)
	b.print()
	return l.oneMoreEvening(ctx, servers, s)
}

func (l *load) oneMoreEvening(ctx context.Context, servers *awstest.Servers, large *stack) error {
	add := func(s *stack, first, count int) (bill, error) {
		if err := s.putHands(ctx, first, count); err != nil {
			return bill{}, err
		}
		return s.ingest(ctx, order{AtOnce: 1}, 1)
	}
	small, err := newStack(ctx, servers)
	if err == nil {
		_, err = add(small, 0, smallAccount)
	}
	if err != nil {
		return err
	}
	onSmall, err := add(small, smallAccount, anEvening)
	if err != nil {
		return err
	}
	onLarge, err := add(large, million, anEvening)
	if err != nil {
		return err
	}
	note("cost of 500 more hands after 10,000", "$%.6f", onSmall.dollars())
	onSmall.print()
	note("cost of 500 more hands after a million", "$%.6f", onLarge.dollars())
	onLarge.print()
	l.atMost("their ratio", "%.2f", onLarge.dollars()/onSmall.dollars(), 3)
	l.atMost("the ratio of their billed times", "%.2f", onLarge.billedSeconds()/onSmall.billedSeconds(), 3)
	return l.checkCensus(ctx, large, 2, million+anEvening)
}
