package club

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math"

	"github.com/pokeriq/pokeriq/internal/account"
)

// Fingerprint implements [webhooks.Clubs]. It covers who did what on the nights
// that count, and so no name, season or night still in play.
func (c *Clubs) Fingerprint(ctx context.Context, head *account.Head) (string, error) {
	sum := sha256.New()
	encoder := json.NewEncoder(sum)
	for w := (Window{Limit: math.MaxInt}); ; {
		page, err := c.Nights(ctx, Reader{Head: head}, "", w)
		if err != nil {
			return "", err
		}
		for _, n := range page.Items {
			if !n.Counts {
				continue
			}
			var results []any
			for _, r := range n.Results {
				results = append(results, r.PlayerID, r.Place, r.Spent, r.Winnings, r.Knockouts)
			}
			if err := encoder.Encode([]any{n.Date, n.Players, n.PrizePool, results}); err != nil {
				return "", err
			}
		}
		if page.Next == "" {
			return hex.EncodeToString(sum.Sum(nil)), nil
		}
		w.Cursor = page.Next
	}
}

// Strength implements [webhooks.Clubs].
func (c *Clubs) Strength(head *account.Head) (any, error) { return IQ(head) }
