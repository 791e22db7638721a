package handfile

import (
	"regexp"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A fileKind tells the formats that fill a file by themselves, and are known by
// its start, from those that can be mixed.
type fileKind uint8

const (
	mixedFile    fileKind = iota
	downloadFile          // PokerNow's JSON
	phhFile
)

const (
	// maxDownload is over 5,000 hands, even when they are indented.
	maxDownload = 16 << 20

	headLength = 16 << 10
)

var phhVariant = regexp.MustCompile(`(?m)^[ \t]*variant[ \t]*=`)

// kindOfFile looks at the start of a file, or reports that it must see more first.
func kindOfFile(text string, ended bool) (kind fileKind, sure bool) {
	head := skipSpace(text[:min(len(text), headLength)])
	switch {
	case head != "" && !strings.ContainsAny(head[:1], "{[#_") && (head[0] < 'a' || head[0] > 'z'):
		return mixedFile, true
	case len(text) < headLength && !ended:
		return mixedFile, false
	case strings.HasPrefix(head, "{") && strings.Contains(head, `"hands"`) && containsAny(head, []string{`"gameId"`, `"handVersion"`}):
		return downloadFile, true
	case strings.Contains(head, "starting_stacks") && phhVariant.MatchString(head):
		return phhFile, true
	}
	return mixedFile, true
}

// cutDownload takes the whole file, since only that tells a tournament.
func (c *Chunk) cutDownload(text string, ended bool) bool {
	switch {
	case len(text) > maxDownload:
		c.problem = problem.New(problem.TooLarge, "This PokerNow download is over the limit of 16 MiB. Upload the game's full log instead.")
	case ended:
		c.text = text
	default:
		return false
	}
	return true
}

// cutPHH takes all but the last hand, which may go on.
func (c *Chunk) cutPHH(text string, ended bool) bool {
	if ended && len(text) <= MaxHand {
		c.text = text
		return true
	}
	view := text[:min(len(text), MaxHand)]
	for start := range phhHands(view[:strings.LastIndexByte(view, '\n')+1]) {
		c.text = text[:start]
	}
	if c.text == "" && len(text) > MaxHand {
		c.problem = problem.New(problem.TooLarge, "This hand is longer than the limit of 1 MiB, so the rest of the file was not read.")
	}
	return c.text != "" || c.problem != nil
}
