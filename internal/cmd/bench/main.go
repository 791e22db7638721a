//go:build unix

// Bench measures pokeriq beside a floor and a peer, and prints the ratios. Run it
// as "make bench", which builds and installs what it needs.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
)

// A bench is one run's programs and scratch folder.
type bench struct {
	programs string // the folder with pokeriq, floor, and the functions read and empty
	modules  string // the node_modules that holds hhp
	fixtures string // the folder with a hand from each site
	scratch  string
	runs     int
}

// A part is some measurements that can be run alone.
type part struct {
	name    string
	measure func(context.Context) error
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.programs, "programs", "build/bench", "`folder` of the built programs")
	flag.StringVar(&b.modules, "modules", ".tools/hhp/node_modules", "`folder` that holds npm's hhp")
	flag.StringVar(&b.fixtures, "fixtures", "internal/player/handfile/testdata", "`folder` with a hand from each site")
	flag.IntVar(&b.runs, "runs", 7, "how often to run each program; the median counts")
	dir := flag.String("dir", "", "measure on the hand histories in this `folder`, not on generated ones")
	only := flag.String("only", "", "measure only these `parts`, with commas: growth, speed, cores, readers, lambda")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, *dir, strings.FieldsFunc(*only, func(r rune) bool { return r == ',' }))
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b *bench) run(ctx context.Context, dir string, only []string) (err error) {
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	b.scratch, err = os.MkdirTemp("", "pokeriq-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)

	parts, err := b.parts(dir)
	if err != nil {
		return err
	}
	for _, name := range only {
		if !slices.ContainsFunc(parts, func(p part) bool { return p.name == name }) {
			return fmt.Errorf("this run has no part %q", name)
		}
	}
	fmt.Printf("%s on %s/%s with %d cores, medians of %d runs\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	for _, p := range parts {
		if len(only) > 0 && !slices.Contains(only, p.name) {
			continue
		}
		if err := p.measure(ctx); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}

// parts writes the inputs, and returns what can be measured on them.
func (b *bench) parts(dir string) ([]part, error) {
	on := func(inputs []input, measure func(context.Context, []input) error) func(context.Context) error {
		return func(ctx context.Context) error { return measure(ctx, inputs) }
	}
	if dir != "" {
		repeated, err := b.repeatFolder(dir, largeInput, bySiteAndMode)
		return []part{{"speed", on(repeated, b.speed)}, {"cores", on(repeated, b.cores)}, {"readers", on(repeated, b.readers)}}, err
	}
	generated, err := b.generateInputs()
	// Growth goes first, because Linux counts this process's peak memory as its children's too.
	return []part{
		{"growth", b.growth}, {"speed", on(generated, b.speed)}, {"cores", on(generated, b.cores)},
		{"readers", b.fixtureReaders}, {"lambda", b.lambda},
	}, err
}
