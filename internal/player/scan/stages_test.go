package scan_test

import (
	"bytes"
	"iter"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

// BenchmarkStages measures each step from text to facts on the same hands.
func BenchmarkStages(b *testing.B) {
	b.Run("cash", func(b *testing.B) { benchmarkStages(b, sample.Options{Count: 2000}) })
	b.Run("tournament", func(b *testing.B) { benchmarkStages(b, sample.Options{Count: 2000, Tournament: true}) })
}

func benchmarkStages(b *testing.B, o sample.Options) {
	stage := func(name string, run func()) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*o.Count), "ns/hand")
		})
	}
	text := sample.Text(o)
	var splitter handfile.Splitter
	var reader handfile.Reader
	var chunks []handfile.Chunk
	var hands []poker.Hand
	for chunk, err := range splitter.Split("hands", bytes.NewReader(text)) {
		if err != nil {
			b.Fatal(err)
		}
		chunks = append(chunks, chunk)
		for e := range reader.Entries(&chunk) {
			if e.Problem != nil {
				b.Fatal(e.Problem)
			}
			hands = append(hands, e.Hand.Clone())
		}
	}

	stage("split", func() {
		for _, err := range splitter.Split("hands", bytes.NewReader(text)) {
			if err != nil {
				b.Fatal(err)
			}
		}
	})
	stage("read and replay", func() {
		for i := range chunks {
			countEntries(reader.Entries(&chunks[i]))
		}
	})
	stage("facts and equity", func() {
		for i := range hands {
			facts.Of(&hands[i])
		}
	})
	stage("scan", func() {
		for _, err := range scan.Hands(unpack.Files("hands", bytes.NewReader(text)), scan.Options{}, countEntries) {
			if err != nil {
				b.Fatal(err)
			}
		}
	})
}

func countEntries(entries iter.Seq[handfile.Entry]) (n int) {
	for range entries {
		n++
	}
	return n
}
