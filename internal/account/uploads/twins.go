package uploads

import (
	"context"
	"errors"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

// A form gets its id before its bytes are known, so a large file that is sent twice
// is two uploads. Such twins are always read alike, or both readings would count.

// twinsOf returns the other uploads of u's bytes, oldest first. Finding them takes
// every record, so that is done only for a file that had to come by a form.
func (s *Uploads) twinsOf(ctx context.Context, u *Record) ([]*Record, error) {
	if u.Size <= unpack.MaxInline {
		return nil, nil
	}
	all, err := s.All(ctx, u.ref)
	return slices.DeleteFunc(all, func(other *Record) bool { return other.ID == u.ID || other.SHA256 != u.SHA256 || other.File == "" }), err
}

// agreeWithTwins gives a new upload its twins' options or, if it has its own, gives
// them those. It says why not, if the sender may not have them read again.
func (s *Uploads) agreeWithTwins(ctx context.Context, u *Record) (*problem.Problem, error) {
	twins, err := s.twinsOf(ctx, u)
	if err != nil || len(twins) == 0 {
		return nil, err
	}
	if u.Options == (Options{}) {
		u.Options = twins[len(twins)-1].Options
		return nil, nil
	}
	// One that gave nothing cannot count twice, and read again it would be said to have added the hands.
	twins = slices.DeleteFunc(twins, func(twin *Record) bool {
		return (twin.Options == u.Options || twin.is(empty)) && !twin.awaitsCorrection()
	})
	for _, twin := range twins {
		if why, ok := errors.AsType[*refusal.Error](twin.checkRereading(u.sender(), u.Options)); ok {
			return problem.New(problem.Code(why.Code), "%s", why.Message), nil
		}
	}
	for _, twin := range twins {
		if err := s.askCorrection(ctx, twin, u.Options); err != nil {
			return nil, err
		}
	}
	return nil, nil
}
