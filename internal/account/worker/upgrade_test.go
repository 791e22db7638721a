package worker_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/account/worker"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

// misread names a file in which an earlier release's reader finds nothing.
const misread = "misread"

type earlierReader struct{ worker.Domain }

func (r earlierReader) Read(ctx context.Context, file uploads.File, save func([]byte, uploads.Progress) error) error {
	if file.Name == misread {
		return forgetful{}.Read(ctx, file, save)
	}
	return r.Domain.Read(ctx, file, save)
}

// runEarlierRelease makes an account without results one of an earlier release's.
func (w *world) runEarlierRelease(behind account.Edition) {
	w.t.Helper()
	w.behind, w.domain = behind, func(d worker.Domain) worker.Domain { return earlierReader{d} }
	_, err := w.app(nil).Accounts.Edit(w.t.Context(), w.ref, func(*account.Generation) error { return nil })
	w.must(err)
}

func (w *world) deploy() { w.behind, w.domain = account.Edition{}, nil }

func (w *world) wantBehind(want bool) {
	w.t.Helper()
	if got := w.app(nil).Accounts.Behind(w.head()); got != want {
		w.t.Errorf("behind is %t, at the edition %+v", got, w.head().Edition)
	}
}

func opensAFile(c storetest.Call) bool {
	return c.Method == storetest.ObjectsOpen && strings.Contains(c.Key, "/uploads/") && !strings.Contains(c.Key, "-part")
}

func TestAnUpgradeReadsFilesOnlyForANewReader(t *testing.T) {
	for behind, want := range map[account.Edition]int64{{Rules: 1}: 0, {Reader: 1}: 2} {
		w := newWorld(t)
		w.runEarlierRelease(behind)
		w.submit("a.txt", hands(0, 5))
		w.submit("b.txt", hands(3, 9))
		w.deliver()
		w.deploy()
		w.wantBehind(true)

		var opened atomic.Int64
		w.must(w.app(counting(&opened, opensAFile)).Worker.Upgrade(t.Context()))
		if opened.Load() != want {
			t.Errorf("%+v behind: %d files were read again, want %d", behind, opened.Load(), want)
		}
		w.wantBehind(false)
		w.wantHands(hands(0, 9))
		w.sweepAfter(time.Hour)
		w.wantOnly(hands(0, 5), hands(3, 9))
	}
}

func TestAnUploadStartsItsAccountsUpgrade(t *testing.T) {
	w := newWorld(t)
	w.runEarlierRelease(account.Edition{Reader: 1})
	w.submit(misread, hands(0, 5))
	w.deliver()
	w.deploy()

	w.submit("b.txt", hands(5, 9))
	w.deliver()
	w.wantBehind(false)
	w.wantHands(hands(0, 9))
}

func TestAFileThatAnEarlierReaderBeganIsReadFromItsStart(t *testing.T) {
	w := newWorld(t)
	w.runEarlierRelease(account.Edition{Reader: 1})
	event := w.halfRead()
	first := w.keys("accounts/")
	w.deploy()

	w.must(w.ingest(nil, event))
	w.sweepAfter(time.Hour)
	w.wantHands(hands(0, 42))
	for _, key := range first {
		if strings.Contains(key, "-part") && slices.Contains(w.keys("accounts/"), key) {
			t.Errorf("the earlier reader's %s is still in use", key)
		}
	}
}

func TestALongUpgradeLetsANewUploadPass(t *testing.T) {
	const files = 210 // more than one step reads
	w := newWorldOn(t, storetest.NewLocal(t).Store(), account.Player)
	w.runEarlierRelease(account.Edition{Reader: 1})
	for i := range files {
		w.drop(fmt.Sprint(i, ".txt"), hands(i, i+1))
	}
	w.deliver()
	w.deploy()

	opened := 0
	w.must(w.app(func(c storetest.Call, do func() error) error {
		if opensAFile(c) {
			opened++
			switch opened {
			case 1:
				w.submit("new.txt", hands(files, files+5))
				w.deliver()
			case files:
				w.wantStatus("new.txt", uploads.Done)
				w.wantBehind(true)
			}
		}
		return do()
	}).Worker.Upgrade(t.Context()))
	if opened != files {
		t.Errorf("%d files were read again, want %d", opened, files)
	}
	w.wantBehind(false)
	w.wantHands(hands(0, files+5))
}

func TestAnUpgradeThatCannotFinishHoldsUpNoUpload(t *testing.T) {
	w := newSickWorld(t, false, "fails")
	sick := w.domain
	w.runEarlierRelease(account.Edition{Reader: 1})
	w.submit(poison, hands(0, 5))
	w.deliver()
	w.deploy()

	w.domain = sick
	if err := w.process().Upgrade(t.Context()); err == nil {
		t.Error("the fault was not reported")
	}
	w.pass(time.Hour)
	w.submit("b.txt", hands(5, 9))
	w.pass(0)
	w.wantStatus("b.txt", uploads.Done)
	w.wantBehind(true)

	w.domain = nil
	w.pass(2 * time.Hour)
	w.wantBehind(false)
	w.wantHands(hands(0, 9))
}

func TestARoundKeepsItsPaceAndThenRests(t *testing.T) {
	s := storetest.New(t)
	var worlds []*world
	join := func(id string) *world {
		w := newWorldOf(t, s, account.Ref{Kind: account.Player, ID: id})
		w.runEarlierRelease(account.Edition{Rules: 1})
		w.submit("a.txt", hands(0, 5))
		w.deliver()
		w.deploy()
		worlds = append(worlds, w)
		return w
	}
	w := join(strings.Repeat("m", 20))
	for _, id := range []string{"m" + strings.Repeat("n", 19), "m" + strings.Repeat("o", 19), strings.Repeat("z", 20)} {
		join(id)
	}
	wantUpgraded := func(want int) {
		t.Helper()
		for i, other := range worlds {
			other.wantBehind(i >= want)
		}
	}
	slowly := func(c storetest.Call, do func() error) error {
		if c.Method == storetest.RecordsPut && c.Key == "head" {
			w.clock.advance(61 * time.Second)
		}
		return do()
	}
	for _, want := range []int{2, 4, 4} {
		w.must(w.app(slowly).Worker.Upgrade(t.Context()))
		wantUpgraded(want)
	}

	join(strings.Repeat("a", 20)) // by a worker of the earlier release, behind the round's back
	w.clock.advance(jobs.AbandonedAfter)
	w.must(w.worker().Upgrade(t.Context()))
	wantUpgraded(5)

	var calls atomic.Int64
	w.clock.advance(time.Hour)
	w.must(w.app(counting(&calls, anyCall)).Worker.Upgrade(t.Context()))
	if calls.Load() != 1 {
		t.Errorf("with nothing to do, it made %d storage calls", calls.Load())
	}
}
