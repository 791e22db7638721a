package ledger

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A part is stored as the length of its facts, the facts, and then the blocks.
// A merge reads only the facts, and a request for one hand only its block.
const partHeaderSize = 4

// These stand in place of a block's length.
const (
	stubsMark   = 0  // before a list of stubs
	summaryMark = -1 // before a tournament's summary
)

// A block is where some hands of a part are stored whole, packed together.
type block struct {
	key            string
	offset, length int64
}

// A Batch is a few hundred hands on their way into a part. The zero Batch is empty.
type Batch struct {
	hands     []facts.Facts
	copies    []byte
	stubs     []Stub
	summaries []*tournament.Summary
}

// Add adds a replayed hand.
func (b *Batch) Add(h *poker.Hand) {
	if b.copies == nil {
		b.copies = []byte{format}
	}
	b.hands, b.copies = append(b.hands, facts.Of(h)), h.Append(b.copies)
}

// AddStub adds a hand that could not be read.
func (b *Batch) AddStub(s Stub) { b.stubs = append(b.stubs, s) }

// AddSummary adds a tournament's summary.
func (b *Batch) AddSummary(s *tournament.Summary) { b.summaries = append(b.summaries, s) }

// Seal compresses the batch, after its last hand and before [Part.Add].
func (b *Batch) Seal() { b.copies = wire.Pack(nil, b.copies) }

// A Part is a stretch of one upload, ready to be stored. The zero Part is empty.
type Part struct {
	facts, blocks []byte
	items         int
}

// Add appends a sealed batch.
func (p *Part) Add(b *Batch) {
	if p.facts == nil {
		p.facts = []byte{format}
	}
	p.items += len(b.hands) + len(b.stubs) + len(b.summaries)
	for _, s := range b.summaries {
		p.facts = s.Append(wire.AppendInt(p.facts, summaryMark))
	}
	if len(b.stubs) > 0 {
		p.facts = appendStubs(wire.AppendInt(p.facts, stubsMark), b.stubs)
	}
	if len(b.hands) == 0 {
		return
	}
	p.facts = wire.AppendLen(wire.AppendInt(p.facts, int64(len(b.copies))), len(b.hands))
	var since int64
	for i := range b.hands {
		p.facts, since = b.hands[i].Append(p.facts, since), b.hands[i].Time
	}
	p.blocks = append(p.blocks, b.copies...)
}

// Items is how many hands, stubs and summaries the part holds, repeats included.
func (p *Part) Items() int { return p.items }

// Bytes returns the stored form, which is empty if there are no items.
func (p *Part) Bytes() []byte {
	if p.items == 0 {
		return nil
	}
	b := wire.Pack(make([]byte, partHeaderSize), p.facts)
	binary.BigEndian.PutUint32(b, uint32(len(b)-partHeaderSize))
	return append(b, p.blocks...)
}

// contents is what a stored part holds, in the order of the upload.
type contents struct {
	entries   []entry
	stubs     []Stub
	summaries []*tournament.Summary
}

func readPart(ctx context.Context, objects store.Objects, key string) (c contents, err error) {
	packed, err := readPartFacts(ctx, objects, key)
	if err != nil {
		return c, fmt.Errorf("reading %s: %w", key, err)
	}
	err = decode(key, packed, func(r *wire.Reader) {
		for offset := int64(partHeaderSize + len(packed)); r.More(); {
			switch length := r.Int(); length {
			case stubsMark:
				c.stubs = append(c.stubs, readStubs(r)...)
			case summaryMark:
				s := new(tournament.Summary)
				s.Read(r)
				c.summaries = append(c.summaries, s)
			default:
				e := entry{block: &block{key: key, offset: offset, length: length}}
				for range r.Len() {
					e.Read(r, e.Time)
					c.entries = append(c.entries, e)
				}
				offset += length
			}
		}
	})
	return c, err
}

func readPartFacts(ctx context.Context, objects store.Objects, key string) ([]byte, error) {
	body, object, err := objects.Open(ctx, key, "")
	if err != nil {
		return nil, err
	}
	defer body.Close()
	var length uint32
	if err := binary.Read(body, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	if int64(length) > object.Size {
		return nil, wire.ErrCorrupt
	}
	packed := make([]byte, length)
	_, err = io.ReadFull(body, packed)
	return packed, err
}

// readHand returns the stored copy that an entry was made from.
func readHand(ctx context.Context, objects store.Objects, e *entry) (*poker.Hand, error) {
	packed, err := objects.ReadRange(ctx, e.block.key, e.block.offset, e.block.length)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", e.block.key, err)
	}
	// A block can hold differing copies of one hand, so the id is not enough.
	var best *poker.Hand
	err = decode(e.block.key, packed, func(r *wire.Reader) {
		for h := new(poker.Hand); r.More(); {
			h.Read(r)
			if r.Err() != nil || h.Site != e.Site || h.ID != e.ID {
				continue
			}
			if best == nil || facts.Of(h) == e.Facts {
				best = new(h.Clone())
			}
		}
		if best == nil {
			r.Fail()
		}
	})
	return best, err
}
