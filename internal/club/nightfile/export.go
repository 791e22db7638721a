package nightfile

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Export writes the whole club: every copy of every night, live ones as live,
// and the log of edits. Read into a club of the same time zone, it gives the
// same book with the same ids.
//
// There is one document unless it would be over the limit for a night file.
// The parts can be uploaded in any order.
func Export(club Club, b *book.Book) ([][]byte, error) {
	return export(club, b, night.MaxFileSize)
}

func export(club Club, b *book.Book, maxSize int) ([][]byte, error) {
	const tail = "\n]}\n"
	var parts [][]byte
	part, err := openPart(club, b.Edits())
	if err != nil {
		return nil, err
	}
	if len(part)+len(tail) > maxSize {
		return nil, fmt.Errorf("export: the club's edits take %d bytes, more than one file may hold", len(part))
	}
	nights := 0
	for _, entry := range b.Nights {
		for _, c := range entry.Copies {
			line, err := json.Marshal(c.Night)
			if err != nil {
				return nil, fmt.Errorf("export night %s: %w", entry.ID, err)
			}
			if len(part)+len(",\n")+len(line)+len(tail) > maxSize || nights == night.MaxNights {
				parts, nights = append(parts, append(part, tail...)), 0
				part, err = openPart(club, nil)
				if err != nil {
					return nil, err
				}
			}
			nights++
			if nights > 1 {
				part = append(part, ',')
			}
			part = append(append(part, '\n'), line...)
		}
	}
	return append(parts, append(part, tail...)), nil
}

// openPart returns a document up to where its first night goes.
func openPart(club Club, edits []book.Edit) ([]byte, error) {
	head, err := json.Marshal(struct {
		Version int         `json:"pokeriq_export"`
		Club    Club        `json:"club"`
		Edits   []book.Edit `json:"edits,omitempty"`
	}{exportVersion, club, edits})
	if err != nil {
		return nil, fmt.Errorf("export edits: %w", err)
	}
	return append(bytes.TrimSuffix(head, []byte("}")), `,"nights":[`...), nil
}
