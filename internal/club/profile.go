package club

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // neither Lambda nor Windows can be trusted to have a zone database
	"unicode"

	"golang.org/x/text/language"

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

// EverySeason stands, as the only public season, for all that there are or will be.
const EverySeason = "*"

// Changes are to a club's profile and site. What is empty or nil stays as it is.
type Changes struct {
	account.Profile
	Sections                 *[]Section
	Seasons                  *[]string
	Season, Locale, Currency *string // these may be set to nothing
}

// Update makes changes, and returns the new head.
func (c *Clubs) Update(ctx context.Context, ref account.Ref, changes Changes) (*account.Head, error) {
	return c.commit(ctx, ref, func(g *account.Generation) error {
		before := g.Head.Profile
		site, err := SiteOf(g.Head)
		if err != nil {
			return err
		}
		g.Head.Profile, err = amend(before, changes.Profile)
		if err != nil {
			return err
		}
		if err := site.setFormats(changes); err != nil {
			return err
		}
		// A time zone can move nights to other dates, and what is public is stored.
		before.Name = g.Head.Name
		if before == g.Head.Profile && changes.Sections == nil && changes.Seasons == nil && changes.Season == nil {
			return g.Head.Save(siteSection, site)
		}
		d, err := c.openResolved(ctx, g.Head)
		if err != nil {
			return err
		}
		d.site = site
		if err := d.choose(changes); err != nil {
			return err
		}
		return d.saveSite(ctx, g)
	})
}

func (s *Site) setFormats(changes Changes) error {
	s.Locale, s.Currency = *cmp.Or(changes.Locale, &s.Locale), strings.ToUpper(*cmp.Or(changes.Currency, &s.Currency))
	if s.Locale != "" {
		tag, err := language.Parse(s.Locale)
		base, script, region := tag.Raw()
		if err != nil || base.String() == "und" {
			return refusal.New(refusal.Invalid, "invalid_locale",
				"%s is not a locale. Give a language and a country, such as sv-SE or en-US.", problem.Excerpt(s.Locale))
		}
		tag, _ = language.Compose(base, script, region) // with no extension, every browser takes it
		s.Locale = tag.String()
	}
	// Not a list of currencies, which would go out of date.
	if s.Currency != "" && (len(s.Currency) != 3 || strings.Trim(s.Currency, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "") {
		return refusal.New(refusal.Invalid, "invalid_currency",
			"%s is not a currency. Give its three letters, such as SEK or USD.", problem.Excerpt(s.Currency))
	}
	return nil
}

// choose sets the sections and seasons. An id may stay that was good when it was given.
func (d *draft) choose(changes Changes) error {
	known := slices.Concat(d.site.Seasons, []string{d.site.Season, AllNights, ""})
	if changes.Sections != nil {
		d.site.Sections = *changes.Sections
	}
	switch {
	case changes.Seasons == nil:
	case slices.Equal(*changes.Seasons, []string{EverySeason}):
		d.site.Seasons = nil
	default:
		d.site.Seasons = *changes.Seasons
	}
	d.site.Season = *cmp.Or(changes.Season, &d.site.Season)
	for _, id := range slices.Concat(d.site.Seasons, []string{d.site.Season}) {
		if d.seasons.find(id) == nil && !slices.Contains(known, id) {
			return refusal.New(refusal.Invalid, "unknown_season", "The club has no such season. It may have been deleted.")
		}
	}
	return nil
}
