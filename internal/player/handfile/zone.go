package handfile

import (
	"strings"
	"time"
	_ "time/tzdata" // Lambda's image and Windows have no zone database
)

// zones holds the abbreviations that sites print. Some name a region, summer
// and winter alike; the others name one offset.
var zones = [...]struct {
	name, region string
	hours        int
}{
	{name: "ET", region: "America/New_York"}, {name: "CT", region: "America/Chicago"},
	{name: "MT", region: "America/Denver"}, {name: "PT", region: "America/Los_Angeles"},
	{name: "AKT", region: "America/Anchorage"}, {name: "HT", region: "Pacific/Honolulu"},
	{name: "AT", region: "America/Halifax"}, {name: "NT", region: "America/St_Johns"},
	{name: "BRT", region: "America/Sao_Paulo"}, {name: "ART", region: "America/Argentina/Buenos_Aires"},
	{name: "WET", region: "Europe/Lisbon"}, {name: "CET", region: "Europe/Paris"},
	{name: "EET", region: "Europe/Athens"}, {name: "MSK", region: "Europe/Moscow"},
	{name: "IST", region: "Asia/Kolkata"}, {name: "ACST", region: "Australia/Adelaide"},
	{name: "AET", region: "Australia/Sydney"}, {name: "NZT", region: "Pacific/Auckland"},
	{name: "EST", hours: -5}, {name: "EDT", hours: -4}, {name: "CST", hours: -6}, {name: "CDT", hours: -5},
	{name: "MST", hours: -7}, {name: "MDT", hours: -6}, {name: "PST", hours: -8}, {name: "PDT", hours: -7},
	{name: "BST", hours: 1}, {name: "WEST", hours: 1}, {name: "CEST", hours: 2}, {name: "EEST", hours: 3},
	{name: "MSD", hours: 4}, {name: "CCT", hours: 8}, {name: "AWST", hours: 8}, {name: "JST", hours: 9},
	{name: "MEZ", hours: 1}, {name: "MESZ", hours: 2}, {name: "MSKS", hours: 4}, {name: "YEKT", hours: 5},
	{name: "YEKST", hours: 6}, {name: "ICT", hours: 7}, {name: "HKT", hours: 8}, {name: "SGT", hours: 8},
	{name: "KST", hours: 9}, {name: "AEST", hours: 10}, {name: "AEDT", hours: 11}, {name: "NZST", hours: 12},
	{name: "NZDT", hours: 13}, {name: "ADT", hours: -3}, {name: "BRST", hours: -2},
}

func (c *clock) locationOf(zone string) *time.Location {
	for _, z := range zones {
		if z.name != zone {
			continue
		}
		if z.region == "" {
			return time.FixedZone(z.name, z.hours*3600)
		}
		return c.region(z.region)
	}
	return time.FixedZone(zone, offsetOf(zone))
}

// inRegion returns t in a zone with a name such as America/Toronto.
func (c *clock) inRegion(t wallTime, name string) time.Time {
	return time.Date(t.year, time.Month(t.month), t.day, t.hour, t.minute, t.second, 0, c.region(name)).UTC()
}

func (c *clock) region(name string) *time.Location {
	if c.regions == nil {
		c.regions = make(map[string]*time.Location)
	}
	if c.regions[name] == nil {
		location, err := time.LoadLocation(name)
		if err != nil {
			return time.UTC
		}
		c.regions[name] = location
	}
	return c.regions[name]
}

// offsetOf reads "-05", "+0530" and "GMT+5:30" as seconds. Anything else is 0.
func offsetOf(zone string) int {
	zone = strings.TrimPrefix(strings.TrimPrefix(zone, "GMT"), "UTC")
	if zone == "" || zone[0] != '+' && zone[0] != '-' {
		return 0
	}
	hours, rest, _ := cutNumber(zone[1:])
	minutes, _, _ := cutNumber(strings.TrimPrefix(rest, ":"))
	if len(zone)-len(rest) == len("+0530") {
		hours, minutes = hours/100, hours%100
	}
	if hours > 14 || minutes > 59 {
		return 0
	}
	if zone[0] == '-' {
		hours, minutes = -hours, -minutes
	}
	return hours*3600 + minutes*60
}
