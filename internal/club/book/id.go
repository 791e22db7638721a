package book

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Edits refer to these ids, so what goes into one can never change.

const (
	nightPrefix = "n_"
	idBytes     = 10
	maxOwnID    = 64
)

func hashID(prefix string, content []byte) string {
	sum := sha256.Sum256(content)
	return prefix + strings.ToLower(base32.StdEncoding.EncodeToString(sum[:idBytes]))
}

func nameID(name string) string { return hashID("p_", []byte(night.NameKey(name))) }

// sourceID is the same for all the copies of a night in one format. A live
// night keeps the caller's id if that is fit for a URL and cannot clash.
func sourceID(n *night.Night) string {
	if n.Format == night.Live && isPlainID(n.ID) {
		return n.ID
	}
	var key record
	key.text(string(n.Format))
	key.text(n.ID)
	if n.ID == "" || n.Format == night.TDT {
		key.text(n.Date)
		key.text(night.NameKey(n.Label))
		key.text(strconv.FormatInt(n.Start.UnixMilli(), 10))
	}
	return hashID(nightPrefix, key)
}

func isPlainID(id string) bool {
	const allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
	return id != "" && len(id) <= maxOwnID && strings.Trim(id, allowed) == "" && !strings.HasPrefix(id, nightPrefix)
}

// copyID covers all that a copy says, but not where it was found.
func copyID(n *night.Night) string {
	const roomPerResult = 48
	content := make(record, 0, roomPerResult*(len(n.Results)+4))
	for _, text := range []string{string(n.Format), n.ID, n.Label, n.Title, n.Date, n.Note} {
		content.text(text)
	}
	content.numbers(n.Start.UnixMilli(), n.End.UnixMilli(), int64(bit(n.Finished)), int64(bit(n.Practice)), int64(bit(n.Continued)))
	content.amounts(n.BuyIn, &n.Rake, n.PrizePool)
	for i := range n.Results {
		content.result(n.Results[i].Name, &n.Results[i])
	}
	if n.Field > 0 { // the first release had none
		content.numbers(int64(n.Field))
	}
	return hashID("c_", content)
}

// Revision changes whenever the night's date, results, money or standing copy do.
// It follows from those alone, so undoing a change brings it back.
func (e *Entry) Revision() string {
	var content record
	content.text(e.Copies[0].ID)
	content.text(e.Date)
	content.amounts(e.BuyIn, e.PrizePool)
	for i := range e.Results {
		content.result(e.Results[i].PlayerID, &e.Results[i].Result)
	}
	return hashID("r_", content)
}

// A record encodes values so that different ones never give the same bytes.
type record []byte

func (r *record) text(text string) {
	r.numbers(int64(len(text)))
	*r = append(*r, text...)
}

func (r *record) result(who string, did *night.Result) {
	r.text(who)
	r.numbers(int64(did.Place), int64(did.Rebuys), int64(did.AddOns))
	r.amounts(&did.Knockouts, did.Spent, &did.Rake, did.Winnings)
}

func (r *record) numbers(numbers ...int64) {
	for _, number := range numbers {
		*r = binary.AppendVarint(*r, number)
	}
}

func (r *record) amounts(amounts ...*float64) {
	for _, amount := range amounts {
		if amount == nil {
			r.numbers(-1)
		} else {
			r.numbers(int64(math.Round(*amount * 100)))
		}
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
