package player

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

// A standing is the part of a [score.Track] that tells a change.
type standing struct {
	Score        int
	RulesVersion int `json:"rules_version"`
	Hands        int64
	Leaks        []struct {
		uploads.NamedLeak
		Related []uploads.NamedLeak
	}
}

// Changes implements [worker.Scorer]. It leaves out a track whose rules changed,
// since that move is not the player's doing.
func (p *Players) Changes(before, after *account.Head) (changes []uploads.Change, err error) {
	for track := range facts.Track(facts.Tracks) {
		was, is := standing{Score: score.Start, RulesVersion: score.RulesVersion}, standing{}
		if err := before.Load(trackSection(track), &was); err != nil {
			return nil, err
		}
		if err := after.Load(trackSection(track), &is); err != nil {
			return nil, err
		}
		if is.Hands > 0 && is.RulesVersion == was.RulesVersion {
			changes = append(changes, uploads.Change{
				Mode: track.Mode(), Game: track.Game(), Play: track.Play(),
				ScoreBefore: was.Score, ScoreAfter: is.Score, LeaksOpened: is.leaksNotIn(was), LeaksClosed: was.leaksNotIn(is),
			})
		}
	}
	return changes, nil
}

// leaksNotIn returns the faults that other has no sign of. A leak that has only
// given its place to a related one has neither closed nor opened.
func (s standing) leaksNotIn(other standing) []uploads.NamedLeak {
	signs := make(map[string]bool)
	for _, l := range other.Leaks {
		for _, sign := range append(l.Related, l.NamedLeak) {
			signs[sign.ID] = true
		}
	}
	missing := []uploads.NamedLeak{}
	for _, l := range s.Leaks {
		if !slices.ContainsFunc(append(l.Related, l.NamedLeak), func(sign uploads.NamedLeak) bool { return signs[sign.ID] }) {
			missing = append(missing, l.NamedLeak)
		}
	}
	return missing
}
