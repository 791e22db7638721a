package score

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/facts"
)

// A session's id is its track and the second of its first hand. It stands for
// whichever session spans that second, so it outlives an upload of earlier hands.
func sessionID(track facts.Track, start int64) string {
	return strconv.Itoa(int(track)) + "s" + strconv.FormatInt(start, 36)
}

// A SessionKey is what a session's id says.
type SessionKey struct {
	Track  facts.Track
	second int64
}

// ParseSessionID reports whether id has the form of a session's.
func ParseSessionID(id string) (SessionKey, bool) {
	first, rest, _ := strings.Cut(id, "s")
	track, trackErr := strconv.ParseUint(first, 10, 8)
	second, secondErr := strconv.ParseInt(rest, 36, 64)
	return SessionKey{facts.Track(track), second}, trackErr == nil && secondErr == nil && track < uint64(facts.Tracks)
}

// Find returns the session that k stands for, of those of its track.
func (k SessionKey) Find(sessions []Session) (Session, bool) {
	i := slices.IndexFunc(sessions, func(s Session) bool { return s.Start.Unix() <= k.second && k.second <= s.End.Unix() })
	if i < 0 {
		return Session{}, false
	}
	return sessions[i], true
}
