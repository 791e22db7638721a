package club

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A form makes a new upload of bytes that the club may have, with other options
// or under a name with another date. Both readings must not count.

// OptionsDiffer is why the later of two such uploads is left out.
const OptionsDiffer problem.Code = "options_differ"

// A firstReading is an upload, and which nights it was found to hold.
type firstReading struct {
	Upload string `json:"upload"`
	Nights string `json:"nights"`
}

// admit empties an arrival whose bytes count already as other nights.
func (c *content) admit(a *arrival) {
	const sumLength = 32 // of hex digits: enough, and there is one for each upload
	a.sum = a.sum[:min(len(a.sum), sumLength)]
	ours := firstReading{a.Uploads[0], digestOfCounted(a.Nights)}
	first, known := c.Readings[a.sum]
	switch {
	case ours.Nights == "":
	case !known || first.Upload == ours.Upload:
		if c.Readings == nil {
			c.Readings = make(map[string]firstReading)
		}
		c.Readings[a.sum] = ours
	case first.Nights != ours.Nights:
		a.part = part{content: content{Uploads: a.Uploads}, Repeats: len(a.Nights) + a.Repeats}
		a.refusal = problem.New(OptionsDiffer, "The same file counts already, as upload %s, where other options or another name gave other nights. "+
			"Change that upload's options, or delete it.", first.Upload)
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
