// Package tdt reads the saves of The Tournament Director, versions 3.0 to 3.7.
//
// A save is JavaScript source. It is parsed as data and never evaluated, and
// of a person only the name is taken.
package tdt

import (
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// NoPlayers is the code for a save that counts players without naming them.
const NoPlayers problem.Code = "no_players"

const (
	// maxValues bounds the parsed tree. A night of night.MaxPlayers needs half.
	maxValues = 2_000_000
	// percentRake is the type of a fixed rake given as a share of the pool.
	percentRake = 1
)

// Detect reports whether text starts like a save: an object with a bare key,
// which JSON never has, or a tournament on its own.
func Detect(text string) bool {
	p := parser{src: text}
	if !p.accept('{') {
		keyword, class := p.name(), p.name()
		return keyword == "new" && class == "Tournament"
	}
	key := p.name()
	return (key == "V" || key == "T" || key == "L") && p.accept(':')
}

// Read returns the night in a save, or the nights of saves joined together.
func Read(file, text string) night.Batch {
	var batch night.Batch
	p := parser{src: text}
	for len(batch.Nights) < night.MaxNights {
		save := p.value()
		if p.fault != nil {
			batch.Skip(p.fault.At(file, 1+strings.Count(text[:p.pos], "\n")))
			return batch
		}
		if n, fault := translate(save); fault != nil {
			batch.Skip(fault.At(file, 0))
		} else {
			n.File = file
			batch.Add(n)
		}
		p.accept(';')
		if p.peek(); p.pos == len(p.src) {
			return batch
		}
	}
	return night.Refuse(night.TooManyNights().At(file, 0))
}

func translate(save value) (night.Night, *problem.Problem) {
	t := save
	if save.at("T").exists() {
		t = save.at("T")
	}
	if t.at("Players", "Config", "TrackPlayers").data == false {
		return night.Night{}, problem.New(NoPlayers,
			"the tournament was run without tracking players, so the file has no names or places; send its results as a table")
	}
	if !t.at("Players", "Players").exists() {
		return night.Night{}, problem.New(problem.UnknownFormat,
			"the file has no list of players, so it is not a tournament saved by The Tournament Director 3; "+
				"open it there and save the tournament again")
	}
	field, fault := readField(t.at("Players"))
	if fault != nil {
		return night.Night{}, fault
	}
	// Clones let go of the source, which holds the private data.
	n := night.Night{Format: night.TDT, ID: strings.Clone(t.at("UUID").text()), Title: strings.Clone(t.at("Title").text())}
	if season := strings.TrimSpace(t.at("SeasonName").text()); season != "" {
		n.Season = t.at("LeagueName").text() + " " + season
	}
	n.Finished = field.rank()
	n.Start, n.End = field.span(instant(t.at("StartTime")))
	n.KnockedOut = field.knockouts()
	field.award(t.at("Prizes", "Prizes"), t.at("Players", "Chops", "Chops"))
	n.BuyIn, n.Rake = field.usualBuyIn()
	n.PrizePool = new(field.pool(t.at("Financials")))
	n.Results = field.results()
	return n, nil
}

func instant(v value) time.Time {
	const latest = 1 << 50 // far beyond any night, and safe to convert
	if millis := v.number(); millis > 0 {
		return time.UnixMilli(int64(min(millis, latest)))
	}
	return time.Time{}
}
