package pace_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/pace"
)

func work() { time.Sleep(100 * time.Millisecond) }

func TestALaneRestsOnlyWhenCrowded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lane, began := pace.NewLane(), time.Now()
		for range 4 {
			_ = lane.Do(t.Context(), "a", work)
		}
		if took := time.Since(began); took != 400*time.Millisecond {
			t.Errorf("four in a row took %v", took)
		}

		var crowd sync.WaitGroup
		began = time.Now()
		for range 4 {
			crowd.Go(func() { _ = lane.Do(t.Context(), "a", work) })
		}
		synctest.Wait()
		_ = lane.Do(t.Context(), "b", work)
		if took := time.Since(began).Round(100 * time.Millisecond); took != 1100*time.Millisecond {
			t.Errorf("a caller for another key took %v", took)
		}
		crowd.Wait()
		if took := time.Since(began).Round(100 * time.Millisecond); took != 4100*time.Millisecond {
			t.Errorf("five at once took %v", took)
		}
	})
}

func TestACallerMayStopWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lane := pace.NewLane()
		_ = lane.Do(t.Context(), "a", func() {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if err := lane.Do(ctx, "b", func() { t.Error("two ran at once") }); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v", err)
			}
		})
	})
}
