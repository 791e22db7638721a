package score

import (
	"iter"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/review"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Rate scores a track from the sums of its runs, oldest first, and the counts of
// the hands that were read and skipped. [Results.AddHands] completes it.
func Rate(track facts.Track, sums [][]byte, read, skipped int64) (*Results, error) {
	const sessionBytes = 200 // a little under the usual, so that the list seldom has to grow
	size := 0
	for _, run := range sums {
		size += len(run)
	}
	coverage := coverageOf(read, skipped)
	r := rater{
		track: track, coverage: coverage, finder: leak.NewFinder(track, coverage.doubted()),
		score: Start, sessions: make([]Session, 0, size/sessionBytes),
	}
	var takings stats.Takings
	if err := eachSession(track, sums, &takings, r.add); err != nil {
		return nil, err
	}
	results := &Results{Track: r.standing(), Sessions: r.sessions, History: r.finder.History(), Money: takings.Result()}
	results.Track.Money = results.Money.Brief()
	return results, nil
}

// AddHands adds what takes the hands themselves: the costliest spots, the leaks'
// examples, prices and order, and so the focus. It goes through them twice, seldom
// further back than 10,000, and keeps no pointer.
func (r *Results) AddHands(newestFirst iter.Seq[*facts.Facts]) {
	r.Track.Decisions.AddSpots(newestFirst)
	leak.AddHands(r.Track.Leaks, newestFirst)
	r.Track.Focus = r.Track.focus()
}

// A rater follows a track from session to session.
type rater struct {
	track     facts.Track
	coverage  *Coverage
	finder    *leak.Finder
	decisions review.History
	score     int
	sessions  []Session
	total     stats.Tally
	readings  stats.Readings
	recent    recent
	latest    evidence
}

func (r *rater) add(s *sessionSums) {
	open := r.finder.EndSession(s.end, s.Hands, &s.readings)
	r.readings.Add(&s.readings)
	r.decisions.EndSession(s.start, s.end, &s.decisions)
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
		OpenLeaks: open.Total(),
	})
}

func (r *rater) standing() Track {
	t := Track{
		Mode: r.track.Mode(), Game: r.track.Game(), Play: r.track.Play(),
		Score: r.score, Hands: r.total.Hands, SessionCount: len(r.sessions), RulesVersion: RulesVersion,
		Coverage: r.coverage, Decisions: r.decisions.Decisions(),
		Leaks: r.finder.Leaks(), Watch: r.finder.Watch(), Waiting: r.finder.Waiting(), Stats: r.total.Summary(&r.readings),
	}
	t.setLabel(r.track)
	if len(r.sessions) > 0 {
		last := r.sessions[len(r.sessions)-1]
		t.Components, t.Target, t.ComponentHands = &last.Components, &last.Target, last.Hands
		t.Explanation = explain(&last, &r.latest, t.Stats)
		t.Steady = r.recent.steady(r.track, r.latest.leaks)
		t.Steady.Difference = new(t.Steady.difference(r.score, r.sessions))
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
