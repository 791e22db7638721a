package score

import (
	"iter"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Rate scores a track from the sums of its runs, oldest first. Its leaks have
// no examples until AddExamples is called.
func Rate(track facts.Track, sums [][]byte) (*Results, error) {
	const sessionBytes = 200 // a little under the usual, so that the list seldom has to grow
	size := 0
	for _, run := range sums {
		size += len(run)
	}
	r := rater{track: track, finder: leak.NewFinder(track, 0), score: Start, sessions: make([]Session, 0, size/sessionBytes)}
	if err := eachSession(track, sums, r.add); err != nil {
		return nil, err
	}
	return &Results{Track: r.standing(), Sessions: r.sessions, History: r.finder.History()}, nil
}

// AddExamples gives the open leaks their example hands. It pulls no hand if
// there is no leak, and seldom more than the latest 10,000. It keeps no pointer.
func (r *Results) AddExamples(newestFirst iter.Seq[*facts.Facts]) {
	leak.AddExamples(r.Track.Leaks, newestFirst)
}

// A rater follows a track from session to session.
type rater struct {
	track    facts.Track
	finder   *leak.Finder
	score    int
	sessions []Session
	total    stats.Tally
	readings stats.Readings
	recent   recent
	latest   evidence
}

func (r *rater) add(s *sitting) {
	open := r.finder.EndSession(s.end, s.Hands, &s.readings)
	r.readings.Add(&s.readings)
	r.total.Add(&s.Tally)
	r.recent.push(&s.sample)
	r.latest = s.evidence(r.track, open, s.WinRate())

	p := r.latest.points()
	target, before := scaled(p.sum()), r.score
	r.score = step(before, target, s.Hands)
	r.sessions = append(r.sessions, Session{
		ID:    sessionID(r.track, s.start),
		Start: time.Unix(s.start, 0).UTC(), End: time.Unix(s.end, 0).UTC(), Hands: s.Hands,
		Components: p.shown(), Target: target, Score: r.score, Change: r.score - before,
		Damped: s.Hands < fullHands, Capped: r.score != target,
		BBPer100: stats.Round(r.latest.winRate.Value), AllInBBPer100: stats.Round(s.AllInWinRate().Value),
		OpenLeaks: open.High + open.Medium + open.Low,
	})
}

func (r *rater) standing() Track {
	t := Track{
		Mode: r.track.Mode(), Game: r.track.Game(), Play: r.track.Play(),
		Score: r.score, Hands: r.total.Hands, SessionCount: len(r.sessions), RulesVersion: RulesVersion,
		Leaks: r.finder.Leaks(), Watch: r.finder.Watch(), Waiting: r.finder.Waiting(), Stats: r.total.Summary(&r.readings),
	}
	t.setLabel(r.track)
	if len(r.sessions) > 0 {
		last := r.sessions[len(r.sessions)-1]
		t.Components, t.Target, t.ComponentHands = &last.Components, &last.Target, last.Hands
		t.Explanation = explain(&last, &r.latest)
		t.Steady = r.recent.steady(r.track, r.latest.leaks)
	}
	return t
}

func (t *Track) setLabel(track facts.Track) {
	for _, label := range labels {
		from := label.cash
		if track.Tournament() {
			from = label.tournament
		}
		if t.Hands < from {
			t.NextLabel, t.HandsToNextLabel = new(label.name), new(from-t.Hands)
			return
		}
		t.Label = label.name
	}
}
