package uploads

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A state is where an upload stands. The package's comment describes each.
type state string

const (
	absent  state = "" // never stored
	awaited state = "awaited"
	reading state = "reading"
	read    state = "read"
	merged  state = "merged"
	empty   state = "empty"
	refused state = "refused"
	deleted state = "deleted"
)

// A Record is all that is known of one upload.
type Record struct {
	account.Stamp
	ref   account.Ref
	ID    string `json:"id"`
	State state  `json:"state"`

	// Life tells this upload from an earlier one of the same bytes that was deleted.
	Life string `json:"life"`

	sending
	content
	parsing
	ending
	correction
}

// sending is how an upload came.
type sending struct {
	Filename string    `json:"filename,omitempty"`
	Options  Options   `json:"options,omitzero"`
	Created  time.Time `json:"created"`
	Deadline time.Time `json:"deadline,omitzero"` // for the bytes to reach the inbox
	Prepaid  bool      `json:"prepaid,omitempty"` // its bytes were charged when it was submitted

	// Limit is the scope of its sender, unless anyone has sent it with full rights.
	Limit account.Scope `json:"limit,omitempty"`

	// Sources are the latest inbox objects that this upload came from. Those of a
	// tombstone are the ones that may hold its bytes, and must not revive it.
	Sources []string `json:"sources,omitempty"`
}

// content is an upload's bytes.
type content struct {
	SHA256 string `json:"sha256,omitempty"`
	Size   int64  `json:"size,omitempty"`
	File   string `json:"file,omitempty"` // the key of the stored copy
}

// parsing is what has been made of them.
type parsing struct {
	Parts   []string   `json:"parts,omitempty"`
	Read    Progress   `json:"read,omitzero"`
	ReadBy  int        `json:"read_by,omitempty"`  // the edition of the reader
	ReadFor string     `json:"read_for,omitempty"` // the job that last read the file again
	Tries   jobs.Tries `json:"tries,omitzero"`     // since the reading last got further

	// Replaced are the parts of earlier readings, which results may still name.
	Replaced []string `json:"replaced,omitempty"`
}

// ending is why an upload was refused, or what its latest merge changed.
type ending struct {
	Refusal  *problem.Problem `json:"refusal,omitempty"`
	Merged   *Import          `json:"merged,omitempty"`
	MergedIn int64            `json:"merged_in,omitempty"` // the generation
	Changes  []Change         `json:"changes,omitempty"`   // of its first merge
}

func (u *Record) is(states ...state) bool { return slices.Contains(states, u.State) }

func (u *Record) exists() bool { return !u.is(absent, deleted) }

// AwaitsMerge reports whether u has been read, and is not in the results yet.
func (u *Record) AwaitsMerge() bool { return u.is(read) }

// Counts reports whether u belongs in the results.
func (u *Record) Counts() bool { return u.is(read, merged) }

// Ending reports whether u is done or rejected, with a text that differs each
// time that it becomes so anew.
func (u *Record) Ending() (string, bool) {
	return u.Life + u.OptionsOf + string(u.State), u.is(merged, empty, refused) && !u.awaitsCorrection()
}

// begin makes u a new upload.
func (u *Record) begin(sender account.Scope, filename string, options Options, now time.Time) {
	*u = Record{
		Stamp: u.Stamp, ref: u.ref, ID: u.ID, State: awaited, Life: account.NewID(),
		sending: sending{Filename: cleanFilename(filename), Options: options, Created: now, Limit: sender},
	}
	u.sentBy(sender)
}

// cleanFilename makes a name fit to show. A long one keeps its end, which says most.
func cleanFilename(name string) string {
	const longest = 200
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name))
	if len(runes) > longest {
		runes = append([]rune{'…'}, runes[len(runes)-longest+1:]...)
	}
	return cmp.Or(strings.TrimSpace(string(runes)), "upload")
}

// tryUnderName lets a club's file that gave nothing be sent again under a new
// name, which may hold the date that it lacked.
func (u *Record) tryUnderName(filename string) {
	if u.ref.Kind != account.Club || !u.is(empty) || filename == "" {
		return
	}
	if name := cleanFilename(filename); name != u.Filename {
		u.Filename, u.State = name, refused
	}
}

// startOver forgets what was made of the file.
func (u *Record) startOver(next state) {
	u.State, u.Refusal, u.Parts, u.Read, u.Tries = next, nil, nil, Progress{}, jobs.Tries{}
}

// startOverFor begins the new reading that a job calls for. The old parts are
// kept until the results no longer name them.
func (u *Record) startOverFor(j jobs.Job) {
	if u.Counts() {
		u.Replaced = append(u.Replaced, u.Parts...)
	}
	u.startOver(reading)
	u.ReadFor = j.Name
}

func (u *Record) refuse(why *problem.Problem) { u.State, u.Refusal = refused, why }

// problemOf words a refusal for an upload's outcome, as no request is left to refuse.
func problemOf(why *refusal.Error) *problem.Problem {
	return problem.New(problem.Code(why.Code), "%s", why.Message)
}

// stateOnceRead is where a whole reading leaves u.
func (u *Record) stateOnceRead() state {
	switch {
	case u.Read.Items == 0:
		return empty
	case u.Merged != nil:
		return merged
	}
	return read
}

// sourceOf stands for one version of an inbox object, and hides its file name.
func sourceOf(o store.Object) string { return account.DeriveID(o.Key, o.Version) }

func (u *Record) cameFrom(o store.Object) bool { return slices.Contains(u.Sources, sourceOf(o)) }

func (u *Record) addSource(o store.Object) {
	const kept = 16
	u.Sources = append(u.Sources, sourceOf(o))
	u.Sources = u.Sources[max(0, len(u.Sources)-kept):]
}

// Objects returns the keys that u names.
func (u *Record) Objects() []string { return slices.Concat([]string{u.File}, u.Parts, u.Replaced) }

// Rank orders uploads by age.
func (u *Record) Rank() string { return fmt.Sprintf("%019d%s", u.Created.UnixNano(), u.ID) }

func folderOf(ref account.Ref, id, life string) string {
	return ref.Home() + "uploads/" + id + "/" + life + "/"
}

func (u *Record) newKey() string { return folderOf(u.ref, u.ID, u.Life) + account.NewID() }
