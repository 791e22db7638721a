package stats

import (
	"bytes"
	"cmp"
	"fmt"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A place is everything that a filter or a grouping can ask of a hand, but for
// its exact time.
type place struct {
	stake    Stake // zero in a tournament
	site     poker.Site
	players  uint8
	position poker.Position
	depth    Depth
	month    int32 // year*12 + month - 1, in UTC
}

// placeOf leaves the month out, which no filter asks for.
func placeOf(f *facts.Facts) place {
	p := place{site: f.Site, players: f.Players, position: f.Position, depth: DepthOf(f)}
	if !f.Track.Tournament() {
		p.stake = Stake{BigBlind: f.BigBlind, Currency: f.Currency}
	}
	return p
}

// monthOf returns a time's month as a place has it, and when the next starts.
func monthOf(at int64) (month int32, next int64) {
	year, name, _ := time.Unix(at, 0).UTC().Date()
	return int32(year*12 + int(name) - 1), time.Date(year, name+1, 1, 0, 0, 0, 0, time.UTC).Unix()
}

func comparePlaces(a, b place) int {
	return cmp.Or(
		cmp.Compare(a.month, b.month),
		cmp.Compare(a.site, b.site),
		bytes.Compare(a.stake.Currency[:], b.stake.Currency[:]),
		cmp.Compare(a.stake.BigBlind, b.stake.BigBlind),
		cmp.Compare(a.players, b.players),
		cmp.Compare(a.position, b.position),
		cmp.Compare(a.depth, b.depth),
	)
}

func (p place) monthName() string { return fmt.Sprintf("%d-%02d", p.month/12, p.month%12+1) }

func (p *place) append(b []byte) []byte {
	b = append(wire.AppendInt(b, int64(p.stake.BigBlind)), p.stake.Currency[:]...)
	b = append(b, byte(p.site), p.players, byte(p.position), byte(p.depth))
	return wire.AppendInt(b, int64(p.month))
}

func (p *place) read(r *wire.Reader) {
	p.stake = Stake{BigBlind: poker.Money(r.Int()), Currency: poker.Currency{r.Byte(), r.Byte(), r.Byte(), r.Byte()}}
	p.site, p.players, p.position, p.depth = poker.Site(r.Byte()), r.Byte(), poker.Position(r.Byte()), Depth(r.Byte())
	p.month = int32(r.Int())
	if !p.site.Valid() || p.position >= poker.Positions || p.depth >= Depths {
		r.Fail()
	}
}

// A measured is the sums of some hands, and the readings of their gauges.
type measured struct {
	Tally
	readings Readings
}

func (m *measured) add(other *measured) {
	m.Add(&other.Tally)
	m.readings.Add(&other.readings)
}

func (m *measured) summary(someSeats bool) Summary {
	if someSeats {
		return m.Summary(m.readings.inSomeSeats())
	}
	return m.Summary(&m.readings)
}

// A cell is the hands that share a place.
type cell struct {
	place
	measured
	purse   purse
	payoffs payoffs
}

func (c *cell) append(b []byte) []byte {
	b = c.place.append(b)
	b = c.Append(b)
	b = c.readings.Append(b)
	b = c.purse.append(b)
	return c.payoffs.append(b)
}

func (c *cell) read(r *wire.Reader) {
	c.place.read(r)
	c.Read(r)
	c.readings.Read(r)
	c.purse.read(r)
	c.payoffs.read(r)
}

// A sorter sorts a run's hands into cells.
type sorter struct {
	cells []*cell // in order of appearance
	meter *Meter

	// A table's seats are looked up together, as one hand follows another there.
	seats     map[place]*[poker.Positions]*cell
	lastTable place
	lastSeats *[poker.Positions]*cell

	month     int32
	nextMonth int64 // when it starts
}

func (s *sorter) note(f *facts.Facts) {
	if s.meter == nil {
		s.meter = NewMeter()
	}
	own := s.cellOf(f)
	own.Note(f)
	own.purse.note(f)
	own.payoffs.note(f)
	s.meter.Note(&own.readings, f)
}

func (s *sorter) cellOf(f *facts.Facts) *cell {
	if s.seats == nil || f.Time >= s.nextMonth {
		s.month, s.nextMonth = monthOf(f.Time)
		s.seats = map[place]*[poker.Positions]*cell{}
	}
	table := placeOf(f)
	table.month, table.position = s.month, 0
	if s.lastSeats == nil || table != s.lastTable {
		s.lastTable, s.lastSeats = table, s.seats[table]
		if s.lastSeats == nil {
			s.lastSeats = new([poker.Positions]*cell)
			s.seats[table] = s.lastSeats
		}
	}
	if s.lastSeats[f.Position] == nil {
		added := &cell{place: table}
		added.position = f.Position
		s.lastSeats[f.Position], s.cells = added, append(s.cells, added)
	}
	return s.lastSeats[f.Position]
}

func (s *sorter) append(b []byte) []byte {
	for _, c := range s.cells {
		b = c.append(b)
	}
	return b
}

// readCells calls visit with each stored cell, which is valid during the call.
func readCells(data []byte, visit func(*cell)) error {
	var c cell
	r := wire.NewReader(data)
	for r.More() {
		c.read(r)
		if r.Err() == nil {
			visit(&c)
		}
	}
	return r.Err()
}
