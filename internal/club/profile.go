package club

import (
	"cmp"
	"context"
	"time"
	_ "time/tzdata" // neither Lambda nor Windows can be trusted to have a zone database
	"unicode"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// NewProfile returns the checked profile of a new club, which is private.
func NewProfile(name, timezone string) (account.Profile, error) {
	return amend(account.Profile{Timezone: "UTC", Public: account.Private}, account.Profile{Name: name, Timezone: timezone})
}

// amend returns p with the fields that are set in changes.
func amend(p, changes account.Profile) (account.Profile, error) {
	name, bad := night.CleanName(cmp.Or(changes.Name, p.Name))
	if bad != nil {
		return p, refusal.New(refusal.Invalid, "invalid_request", "A club needs a name of 1 to 100 characters that can be seen.")
	}
	if changes.Timezone != "" && !isZone(changes.Timezone) {
		return p, refusal.New(refusal.Invalid, "invalid_timezone",
			"%s is not a time zone. Give its IANA name, such as Europe/Stockholm or America/Chicago.", problem.Excerpt(changes.Timezone))
	}
	return account.Profile{Name: name, Timezone: cmp.Or(changes.Timezone, p.Timezone), Public: cmp.Or(changes.Public, p.Public)}, nil
}

// isZone refuses Local, localtime and the like, which depend on the machine.
func isZone(name string) bool {
	_, err := time.LoadLocation(name)
	return err == nil && name != "Local" && unicode.IsUpper(rune(name[0]))
}

// Update sets those fields of a club's profile that are set in changes, and
// returns the new head. Another time zone can move nights to other dates.
func (c *Clubs) Update(ctx context.Context, ref account.Ref, changes account.Profile) (*account.Head, error) {
	return c.commit(ctx, ref, func(g *account.Generation) (err error) {
		zone := g.Head.Timezone
		if g.Head.Profile, err = amend(g.Head.Profile, changes); err != nil || g.Head.Timezone == zone {
			return err
		}
		d, err := c.openResolved(ctx, g.Head)
		if err != nil {
			return err
		}
		return d.save(ctx, g)
	})
}
