// Load measures pokeriq at scale, prints each figure beside its target, and
// fails if one is missed. It runs on Linux, and sends requests only to servers
// that it starts on loopback. docs/cost.md has the method of pricing, and
// docs/performance.md the other figures.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"

	"github.com/pokeriq/pokeriq/internal/app/server/servertest"
)

func main() {
	only := flag.String("only", "", "run only the parts whose names hold this `text`")
	isWorker := flag.Bool(workerFlag, false, "be the ingesting process of another load")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	if *isWorker {
		err = work(ctx, os.Stdin, os.Stdout)
	} else {
		err = run(ctx, *only)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

// A load is one run of the measurements.
type load struct {
	dir    string // for scratch files
	missed []error

	program func() (string, error) // builds pokeriq, once
}

func run(ctx context.Context, only string) error {
	dir, err := os.MkdirTemp("", "pokeriq-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	l, ran := &load{dir: dir}, false
	l.program = sync.OnceValues(func() (string, error) { return servertest.Build(ctx, dir) })
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"Overlapping files, all at once, each event twice", onAWS(l.burst)},
		{"Loose files, one after another", onAWS(l.trickle)},
		{"A million hands in one zip", onAWS(l.million)},
		{"An idle month", onAWS(l.idle)},
		{"Score reads on serve during an ingest", l.reads},
		{"Score reads among 64 strangers", l.strangers},
		{"A small upload beside a flood", l.flood},
		{"Deleting 100 of 5 million hands", l.deletion},
		{"Renaming one of 10,000 players", l.rename},
	} {
		if !strings.Contains(part.name, only) {
			continue
		}
		fmt.Printf("\n%s\n", part.name)
		ran, err = true, part.run(ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	if !ran {
		return fmt.Errorf("no part's name holds %q", only)
	}
	return errors.Join(l.missed...)
}

const row = "  %-48s %12s"

// note prints a figure that has no target.
func note(name, format string, figure any) { fmt.Printf(row+"\n", name, fmt.Sprintf(format, figure)) }

func (l *load) atMost(name, format string, figure, target float64) {
	l.check(name, fmt.Sprintf(format, figure), "at most "+fmt.Sprintf(format, target), figure <= target)
}

func (l *load) exactly(name string, figure, target int) {
	l.check(name, fmt.Sprint(figure), fmt.Sprint("exactly ", target), figure == target)
}

func (l *load) check(name, figure, target string, met bool) {
	verdict := "ok"
	if !met {
		verdict = "MISSED"
		l.missed = append(l.missed, fmt.Errorf("%s: %s, where the target is %s", name, figure, target))
	}
	fmt.Printf(row+"   %-18s %s\n", name, figure, target, verdict)
}
