package stats

import (
	"bytes"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// Current reports whether sums are of this release. Others must be made again
// from the hands.
func Current(sums []byte) bool { return bytes.HasPrefix(sums, heading) }

var heading = []byte{sumsVersion, facts.SpotCount}

// AppendSums appends the sums of a sorted run of one track's hands: the cells
// of the table, the starting hands by position, the results by hour, and the tournaments.
func AppendSums(b []byte, hands []facts.Facts) []byte {
	var (
		cells  cube
		starts = new(startsBySeat)
		hours  timeline
		played = tournament.Played{}
	)
	for i := range hands {
		f := &hands[i]
		cells.note(f)
		starts.note(f)
		hours.add(stepOf(f))
		played.Note(f)
	}
	b = append(b, heading...)
	b = wire.AppendBytes(b, cells.append(nil))
	b = wire.AppendBytes(b, starts.append(nil))
	b = wire.AppendBytes(b, hours.append(nil))
	return wire.AppendBytes(b, played.Append(nil))
}

// sections is stored sums, split so that a query decodes only what it needs.
type sections struct{ cells, starts, hours, tournaments []byte }

func splitSums(data []byte) (sections, error) {
	if !Current(data) {
		return sections{}, fmt.Errorf("sums not of this version: %w", wire.ErrCorrupt)
	}
	r := wire.NewReader(data[len(heading):])
	s := sections{cells: r.Bytes(), starts: r.Bytes(), hours: r.Bytes(), tournaments: r.Bytes()}
	if r.More() {
		r.Fail()
	}
	return s, r.Err()
}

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

// A cell is the hands that share a place.
type cell struct {
	place
	measured
	purse   purse
	payoffs payoffs
}

// A cube sorts a run's hands into cells.
type cube struct {
	cells []*cell // in order of appearance
	meter *Meter

	// A table's seats are looked up together, as one hand follows another there.
	seats     map[place]*[poker.Positions]*cell
	lastTable place
	lastSeats *[poker.Positions]*cell

	month     int32
	nextMonth int64 // when it starts
}

func (c *cube) note(f *facts.Facts) {
	if c.meter == nil {
		c.meter = NewMeter()
	}
	if c.seats == nil || f.Time >= c.nextMonth {
		c.startMonth(f.Time)
	}
	table := placeOf(f)
	table.month, table.position = c.month, 0
	if c.lastSeats == nil || table != c.lastTable {
		c.lastTable, c.lastSeats = table, c.seats[table]
		if c.lastSeats == nil {
			c.lastSeats = new([poker.Positions]*cell)
			c.seats[table] = c.lastSeats
		}
	}
	seat := &c.lastSeats[f.Position]
	if *seat == nil {
		*seat = &cell{place: table}
		(*seat).position = f.Position
		c.cells = append(c.cells, *seat)
	}
	(*seat).Note(f)
	(*seat).purse.note(f)
	(*seat).payoffs.note(f)
	c.meter.Note(&(*seat).readings, f)
}

func (c *cube) startMonth(at int64) {
	c.month, c.nextMonth = monthOf(at)
	c.seats = map[place]*[poker.Positions]*cell{}
}

func (c *cube) append(b []byte) []byte {
	for _, one := range c.cells {
		b = one.readings.Append(one.Append(one.append(b)))
		b = one.payoffs.append(one.purse.append(b))
	}
	return b
}

// readCells calls visit with each stored cell, which is valid during the call.
func readCells(data []byte, visit func(*cell)) error {
	var c cell
	r := wire.NewReader(data)
	for r.More() {
		c.read(r)
		c.Read(r)
		c.readings.Read(r)
		c.purse.read(r)
		c.payoffs.read(r)
		if r.Err() == nil {
			visit(&c)
		}
	}
	return r.Err()
}
