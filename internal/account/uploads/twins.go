package uploads

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

// A form gets its id before its bytes are known, so a file that is sent by a form
// and once more is two uploads. Such twins are read alike, or both readings would count.

// formPrefix begins the id of a form's upload, so that those can be listed alone.
const formPrefix = "form"

func newFormID() string { return formPrefix + account.NewID()[len(formPrefix):] }

// isLarge reports whether u's file is one that only a form or the bucket takes.
func (u *Record) isLarge() bool { return u.Size > unpack.MaxInline }

// twinsOf returns the other uploads of u's bytes. A club's small files need no
// search, since its merge turns away a second reading of them.
func (s *Uploads) twinsOf(ctx context.Context, u *Record) ([]*Record, error) {
	var idPrefixes []string
	switch {
	case u.isLarge():
		idPrefixes = []string{""} // in format 1, a form's upload has any id
	case u.ref.Kind == account.Player:
		idPrefixes = []string{formPrefix, contentID(u.ref, u.SHA256)}
	}
	var twins []*Record
	for _, prefix := range idPrefixes {
		others, err := s.allUnder(ctx, u.ref, prefix)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			if other.ID != u.ID && other.SHA256 == u.SHA256 && other.File != "" {
				twins = append(twins, other)
			}
		}
	}
	return twins, nil
}

// agreeWithTwins gives a new upload its twins' options or, if it has its own, gives
// them those. It says why not, if the sender may not have them read again.
func (s *Uploads) agreeWithTwins(ctx context.Context, u *Record) (*problem.Problem, error) {
	if u.Options == (Options{}) && !u.isLarge() {
		return nil, nil // nearly every upload is such a one, and a search would add to the cost of each
	}
	twins, err := s.twinsOf(ctx, u)
	if err != nil || len(twins) == 0 {
		return nil, err
	}
	if u.Options == (Options{}) {
		u.Options = twins[len(twins)-1].Options // the newest
		return nil, nil
	}
	// One that gave nothing cannot count twice, and read again it would be said to have added the hands.
	twins = slices.DeleteFunc(twins, func(twin *Record) bool {
		return (twin.Options == u.Options || twin.is(empty)) && !twin.awaitsCorrection()
	})
	for _, twin := range twins {
		if why, ok := errors.AsType[*refusal.Error](twin.checkRereading(u.sender(), u.Options)); ok {
			return problemOf(why), nil
		}
	}
	for _, twin := range twins {
		if err := s.askCorrection(ctx, twin, u.Options); err != nil {
			return nil, err
		}
	}
	return nil, nil
}
