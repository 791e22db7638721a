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
		if result, _, err := player.ScoreFiles(unpack.Files("a.txt", bytes.NewReader(text)), scan.Options{}); err != nil || result.Added != hands {
			b.Fatal(result, err)
		}
	}
	b.ReportMetric(hands*float64(b.N)/b.Elapsed().Seconds(), "hands/s")
}
