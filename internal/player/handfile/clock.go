package handfile

import (
	"strings"
	"time"
)

// A wallTime is a date and time as printed, before its zone is known.
type wallTime struct {
	year, month, day, hour, minute, second int
}

// cutWallTime reads "2025/09/11 5:30:35" from the start of s, with any
// separators. The seconds are optional.
func cutWallTime(s string) (t wallTime, rest string, ok bool) {
	rest, ok = cutTimeFields(s, &t.year, &t.month, &t.day, &t.hour, &t.minute)
	if !ok {
		return t, s, false
	}
	if strings.HasPrefix(rest, ":") {
		t.second, rest, ok = cutNumber(rest[1:])
	}
	return t, rest, ok && t.valid()
}

// setTime reads a date that starts with the year, and any zone after it.
func (d *draft) setTime(s string) bool {
	wall, zone, ok := cutWallTime(s)
	d.Time = d.clock.at(wall, strings.Trim(zone, " ()"))
	return ok
}

// parseDayFirst reads "28 01 2020 16:57:06".
func parseDayFirst(s string) (t wallTime, ok bool) {
	rest, ok := cutTimeFields(s, &t.day, &t.month, &t.year, &t.hour, &t.minute, &t.second)
	return t, ok && rest == "" && t.valid()
}

// parseTimeFirst reads "18:05:11 2026/05/09".
func parseTimeFirst(s string) (t wallTime, ok bool) {
	rest, ok := cutTimeFields(s, &t.hour, &t.minute, &t.second, &t.year, &t.month, &t.day)
	return t, ok && rest == "" && t.valid()
}

// parseWrittenDate reads "Wed Jul 16 15:21:11 EDT 2025" and "Sunday,December 9, 14:34:49 2012".
func parseWrittenDate(s string) (t wallTime, zone string, ok bool) {
	const months = "JanFebMarAprMayJunJulAugSepOctNovDec"
	s = strings.TrimLeft(s[max(0, strings.IndexAny(s, " ,")):], " ,")
	month, s, _ := strings.Cut(s, " ")
	at := strings.Index(months, month[:min(3, len(month))])
	if len(month) < 3 || at%3 != 0 {
		return t, "", false
	}
	t.month = 1 + at/3
	s, ok = cutTimeFields(trim(s), &t.day, &t.hour, &t.minute, &t.second)
	zone, year, _ := cutLast(s, " ")
	t.year, _, _ = cutNumber(year)
	return t, trim(zone), ok && len(year) == 4 && t.valid()
}

func cutTimeFields(s string, fields ...*int) (rest string, ok bool) {
	for i, field := range fields {
		for i > 0 && s != "" && isTimeSeparator(s[0]) {
			s = s[1:]
		}
		*field, s, ok = cutNumber(s)
		if !ok {
			return s, false
		}
	}
	return s, true
}

func isTimeSeparator(c byte) bool {
	return c == '/' || c == ':' || c == ' ' || c == '-' || c == '.' || c == ',' || c == 'T'
}

func (t wallTime) valid() bool {
	return t.year <= 9999 && t.month >= 1 && t.month <= 12 && t.day >= 1 && t.day <= 31 && t.hour < 24 && t.minute < 60 && t.second <= 60
}

// A clock places wall times in their zones. It remembers the last hour that it
// placed, since a zone's rules are slow to look up.
type clock struct {
	zone     string
	location *time.Location
	hour     wallTime
	start    time.Time // of that hour

	regions map[string]*time.Location // those loaded so far
}

// at returns t in the zone with the given abbreviation. No zone, or one that is
// not known, is read as UTC.
func (c *clock) at(t wallTime, zone string) time.Time {
	hour := wallTime{year: t.year, month: t.month, day: t.day, hour: t.hour}
	if c.location == nil || zone != c.zone {
		c.zone, c.location, c.hour = strings.Clone(zone), c.locationOf(zone), wallTime{}
	}
	if hour != c.hour {
		c.hour, c.start = hour, time.Date(t.year, time.Month(t.month), t.day, t.hour, 0, 0, 0, c.location).UTC()
	}
	return c.start.Add(time.Duration(t.minute*60+t.second) * time.Second)
}

// isoTime reads "2025-03-01T19:04:05.678Z" to the second. The zone may be an
// offset, or missing.
func (d *draft) isoTime(s string) (time.Time, bool) {
	wall, zone, ok := cutWallTime(s)
	if !ok || wall.year < 1000 || strings.Count(s[:len(s)-len(zone)], ":") != 2 {
		return time.Time{}, false
	}
	zone = strings.TrimLeft(zone, ".,0123456789 ")
	return d.clock.at(wall, zone), zone == "" || zone == "Z" || zone == "UTC" || zone[0] == '+' || zone[0] == '-'
}

// timedID is the id of a hand whose number is not unique on its site.
func timedID(number string, t time.Time) string {
	var room [24]byte
	stamp := t.AppendFormat(room[:0], "-20060102T150405Z")
	return strings.TrimSuffix(number, string(stamp)) + string(stamp)
}
