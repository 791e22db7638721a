package facts

import "github.com/pokeriq/pokeriq/internal/player/poker"

// A Track is a kind of play with a score of its own. The zero Track is
// real-money cash hold'em. The numbers are stored.
type Track uint8

const (
	omahaBit Track = 1 << iota
	tournamentBit
	playBit

	// Tracks is how many there are.
	Tracks = 1 << iota
)

// NewTrack returns the track with the given properties.
func NewTrack(tournament, omaha, play bool) (t Track) {
	if tournament {
		t |= tournamentBit
	}
	if omaha {
		t |= omahaBit
	}
	if play {
		t |= playBit
	}
	return t
}

// TrackOf returns the track that a hand belongs to.
func TrackOf(h *poker.Hand) Track {
	return NewTrack(h.Tournament, h.Game.Variant != poker.Holdem, h.PlayMoney)
}

// Tournament tells tournaments from cash games.
func (t Track) Tournament() bool { return t&tournamentBit != 0 }

// Omaha tells Omaha from hold'em.
func (t Track) Omaha() bool { return t&omahaBit != 0 }

// Play tells play money from real money.
func (t Track) Play() bool { return t&playBit != 0 }

// Mode is "cash" or "tournament".
func (t Track) Mode() string {
	if t.Tournament() {
		return "tournament"
	}
	return "cash"
}

// Game is "holdem" or "omaha".
func (t Track) Game() string {
	if t.Omaha() {
		return "omaha"
	}
	return "holdem"
}

// TournamentTracks returns every track of tournaments.
func TournamentTracks() (tracks []Track) {
	for t := range Track(Tracks) {
		if t.Tournament() {
			tracks = append(tracks, t)
		}
	}
	return tracks
}
