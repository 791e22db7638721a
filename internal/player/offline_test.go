package player_test

import (
	"bytes"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

func BenchmarkScoreFiles(b *testing.B) {
	const hands = 20_000
	text := sample.Text(sample.Options{Count: hands})
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if scored, err := player.ScoreFiles(unpack.Files("a.txt", bytes.NewReader(text)), scan.Options{}); err != nil || scored.Import.Added != hands {
			b.Fatal(scored.Import, err)
		}
	}
	b.ReportMetric(hands*float64(b.N)/b.Elapsed().Seconds(), "hands/s")
}
