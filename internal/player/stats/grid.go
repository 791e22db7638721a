package stats

import (
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A GridResult is how each of hold'em's 169 starting hands was played.
type GridResult struct {
	Hands int64      `json:"hands" doc:"Hands on the grid. Omaha hands, and cards that were not seen, are not on it."`
	Cells []GridCell `json:"cells" nullable:"false" doc:"13 rows of 13, aces first, with suited hands above the diagonal."`
}

// A GridCell is one starting hand.
type GridCell struct {
	Hand     string   `json:"hand" doc:"Such as AA, AKs or 72o."`
	Row      int      `json:"row" doc:"0 to 12."`
	Column   int      `json:"column" doc:"0 to 12."`
	Hands    int64    `json:"hands" doc:"Times dealt."`
	VPIP     *float64 `json:"vpip" doc:"Percent played; null with no chance."`
	PFR      *float64 `json:"pfr" doc:"Percent raised; null with no chance."`
	NetBB    float64  `json:"net_bb" doc:"Big blinds won."`
	AllInBB  float64  `json:"all_in_bb" doc:"Big blinds won, all-in adjusted."`
	BBPer100 *float64 `json:"bb_per_100" doc:"Big blinds won per 100 times dealt."`
}

// Grid returns the starting hands among the hands that pass f. It loads a
// run's hands only if something other than the position splits the run.
func Grid(runs []Run, f Filter) (GridResult, error) {
	positions := f.Positions
	f.Positions = nil
	starts := new(startsBySeat)
	for i := range runs {
		passing, sums, err := runs[i].passing(&f)
		switch {
		case err != nil:
		case passing == some:
			err = runs[i].eachHand(&f, starts.note)
		case passing == all:
			err = starts.addStored(sums.starts)
		}
		if err != nil {
			return GridResult{}, err
		}
	}

	result := GridResult{Cells: make([]GridCell, poker.Starts)}
	for start := range poker.Start(poker.Starts) {
		var sum startSums
		for position := range poker.Position(poker.Positions) {
			if Allows(positions, position) {
				sum.add(&starts[position][start])
			}
		}
		result.Hands += sum.hands
		result.Cells[start] = sum.cell(start)
	}
	return result, nil
}

type startSums struct {
	hands      int64
	vpip, pfr  Count
	net, allIn int64 // micros
}

func (s *startSums) add(other *startSums) {
	s.hands += other.hands
	s.vpip.Add(other.vpip)
	s.pfr.Add(other.pfr)
	s.net += other.net
	s.allIn += other.allIn
}

func (s *startSums) cell(start poker.Start) GridCell {
	row, column := start.Cell()
	return GridCell{
		Hand: start.String(), Row: row, Column: column, Hands: s.hands,
		VPIP: s.vpip.Percent().Shown(Percent), PFR: s.pfr.Percent().Shown(Percent),
		NetBB: Blinds(s.net), AllInBB: Blinds(s.allIn),
		BBPer100: amount{micros: s.net}.per100(s.hands).Shown(BlindsPer100),
	}
}

type startsBySeat [poker.Positions][poker.Starts]startSums

func (g *startsBySeat) note(f *facts.Facts) {
	if f.Start >= poker.NoStart {
		return
	}
	one := startSums{hands: 1, vpip: spotIn(f, facts.VPIP), pfr: spotIn(f, facts.PFR)}
	one.net, one.allIn = results(f)
	g[f.Position][f.Start].add(&one)
}

func spotIn(f *facts.Facts, s facts.Spot) Count { return once(f.Chances.Has(s), f.Done.Has(s)) }

func (g *startsBySeat) append(b []byte) []byte {
	for position := range g {
		for start := range g[position] {
			if s := &g[position][start]; s.hands > 0 {
				b = wire.AppendUint(append(b, byte(position), byte(start)), uint64(s.hands))
				b = s.pfr.Append(s.vpip.Append(b))
				b = wire.AppendInt(wire.AppendInt(b, s.net), s.allIn-s.net)
			}
		}
	}
	return b
}

// addStored adds what append wrote.
func (g *startsBySeat) addStored(data []byte) error {
	r := wire.NewReader(data)
	for r.More() {
		position, start := r.Byte(), r.Byte()
		if position >= poker.Positions || start >= poker.Starts {
			return wire.ErrCorrupt
		}
		s := startSums{hands: int64(r.Uint())}
		s.vpip.Read(r)
		s.pfr.Read(r)
		s.net = r.Int()
		s.allIn = s.net + r.Int()
		g[position][start].add(&s)
	}
	return r.Err()
}
