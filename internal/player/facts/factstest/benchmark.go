package factstest

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
)

// BenchmarkSums measures a function that sums a run of hands, at one table and
// at tables that keep changing.
func BenchmarkSums(b *testing.B, appendSums func([]byte, []facts.Facts) []byte) {
	const n = 20_000
	player := Sound()
	measure := func(name string, hands []facts.Facts) {
		b.Run(name, func(b *testing.B) {
			var sums []byte
			b.ReportAllocs()
			for b.Loop() {
				sums = appendSums(sums[:0], hands)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/hand")
		})
	}
	measure("cash", player.Hands(Seeded(1), n))

	tournaments := Scattered(Seeded(1), facts.NewTrack(true, false, false), n)
	for i, f := range player.Hands(Seeded(1), n) {
		tournaments[i].Time, tournaments[i].Site = f.Time, f.Site
	}
	measure("tournament", tournaments)
}
