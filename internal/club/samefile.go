package club

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A form makes a new upload of bytes that the club may have, with other options
// or under a name with another date. Only one of the two readings may count.

// OptionsDiffer is why the other is left out.
const OptionsDiffer problem.Code = "options_differ"

// A countedReading is the upload in which some bytes count, and a digest of its nights.
type countedReading struct {
	Upload string `json:"upload"`
	Nights string `json:"nights"`
}

// admitSuccessors admits some uploads ahead of older ones of the same
// bytes. Format 1 let a file count in two readings, and the later one is what the
// organiser meant. It stays ahead for as long as the older one is left out.
func (c *Clubs) admitSuccessors(ctx context.Context, d *draft, oldestFirst []*uploads.Record) error {
	oldest, chosen := make(map[string]*uploads.Record), make(map[string]*uploads.Record)
	for _, u := range oldestFirst {
		oldest[u.SHA256] = cmp.Or(oldest[u.SHA256], u)
		leftOut := u.Merged != nil && !u.Merged.Used()
		if earlier := chosen[u.SHA256]; !leftOut && (earlier == nil || succeeds(u, earlier)) {
			chosen[u.SHA256] = u
		}
	}
	for sum, u := range chosen {
		if u == oldest[sum] {
			continue
		}
		a, err := c.loadArrival(ctx, u)
		if err != nil {
			return err
		}
		d.files.admit(&a)
	}
	return nil
}

// succeeds reports whether both uploads have been merged, each with options of its own.
func succeeds(later, earlier *uploads.Record) bool {
	return later.Merged != nil && earlier.Merged != nil && later.Options != earlier.Options
}

// admit empties an arrival whose bytes count already as other nights.
func (c *content) admit(a *arrival) {
	const sumLength = 32 // of hex digits: enough, and there is one for each upload
	a.sum = a.sum[:min(len(a.sum), sumLength)]
	ours := countedReading{a.Uploads[0], digestOfCounted(a.Nights)}
	counted, known := c.Readings[a.sum]
	switch {
	case ours.Nights == "":
	case !known || counted.Upload == ours.Upload:
		if c.Readings == nil {
			c.Readings = make(map[string]countedReading)
		}
		c.Readings[a.sum] = ours
	case counted.Nights != ours.Nights:
		a.refuse(problem.New(OptionsDiffer,
			"The same file counts already, as upload %s, where other options or another name gave other nights. "+
				"Change that upload's options, or delete it.", counted.Upload))
	}
}

// withdraw undoes admit, for an arrival that turns out not to fit.
func (c *content) withdraw(a *arrival) {
	if c.Readings[a.sum].Upload == a.Uploads[0] {
		delete(c.Readings, a.sum)
	}
}

// digestOfCounted digests what tells apart the nights that count, if any do. With
// the same digest, a second reading is only more copies of them.
func digestOfCounted(nights []night.Night) string {
	var keys []string
	for i := range nights {
		if n := &nights[i]; n.Verdict() == nil {
			keys = append(keys, fmt.Sprintf("%s %q %s %q %d", n.Format, n.ID, n.Date, night.NameKey(n.Label), n.Start.UnixMilli()))
		}
	}
	if len(keys) == 0 {
		return ""
	}
	slices.Sort(keys)
	digest := sha256.Sum256([]byte(strings.Join(slices.Compact(keys), "\n")))
	return hex.EncodeToString(digest[:8])
}
