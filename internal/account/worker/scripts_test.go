package worker_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player"
)

// A script is what one account's owner does.
type script struct {
	name  string
	kind  account.Kind
	steps []step
}

type step func(*simulation)

func scripts() []script {
	a, b, c, bad := hands(0, 4), hands(2, 7), hands(6, 9), []byte("Milk, eggs and flour.\n")
	january, february := nights(1, 3), nights(2, 4)
	ambiguous := []byte("date,player,place\n03/04/25,Ann,1\n03/04/25,Bo,2\n03/04/25,Cy,3\n03/04/25,Di,4\n")
	return []script{
		{"uploads", account.Player, []step{
			submit("a", a), drop("b", b), deliver, presign("c", c), drop("a again", a), submit("bad", bad), holdsHands(a, b, c),
		}},
		{"deletion", account.Player, []step{
			submit("a", a), drop("b", b), observe, sceneSet,
			drop("b again", b), submit("c", c), remove(b), remove(c), holdsHands(a), drop("b", b), holdsHands(a, b),
		}},
		{"export and rebuild", account.Player, []step{
			drop("a", a), observe, sceneSet, startExport, observeExport, rebuild, drop("b", b), holdsHands(a, b),
		}},
		{"upgrade", account.Player, []step{
			earlierRelease, drop("a", a), drop(misread, b), drop("gone", hands(20, 23)), observe, deploy, sceneSet,
			upgrade, remove(hands(20, 23)), drop("c", c), holdsHands(a, b, c), isUpToDate,
		}},
		{"club's upgrade", account.Club, []step{
			earlierRelease, drop("january.csv", january), drop(misread, february), observe, deploy, sceneSet,
			upgrade, post("final", "Di", "Bo", "Ann", "Cy"), observe, isUpToDate,
		}},
		{"correction", account.Club, []step{
			submit("dates.csv", ambiguous), observe, readAs("mdy"), observe, sceneSet, readAs("dmy"), observe,
		}},
		{"closing", account.Player, []step{
			submit("a", a), startExport, deliver, sceneSet,
			drop("b", b), deliver, presign("c", c), closeAccount, deliver, drop("late", bad), deliver,
		}},
		{"club", account.Club, []step{
			drop("january.csv", january), observe, sceneSet,
			drop("february.csv", february), deliver, post("final", "Di", "Bo", "Ann", "Cy"), rename("Bo", "Robert"), observe,
			remove(january), deliver, post("replay", "Bo", "Cy", "Di", "Ann"), observe,
		}},
	}
}

func sceneSet(s *simulation) { s.setUp = len(s.calls) }

func deliver(s *simulation) { s.deliverEvents() }

func drop(name string, content []byte) step {
	return func(s *simulation) { s.drop(name, content) }
}

func submit(name string, content []byte) step {
	return func(s *simulation) {
		s.request(func(a *app.App) error {
			_, err := a.Uploads.Submit(s.t.Context(), s.ref, account.FullScope, name, uploads.Options{}, content)
			return err
		})
	}
}

func presign(name string, content []byte) step {
	return func(s *simulation) {
		var ticket uploads.Ticket
		s.request(func(a *app.App) (err error) {
			ticket, err = a.Uploads.Presign(s.t.Context(), s.ref, account.FullScope, name, uploads.Options{})
			return err
		})
		s.put(s.keyOf(ticket), content)
	}
}

func remove(content []byte) step {
	return func(s *simulation) {
		listed := s.uploads()
		u := listed[slices.IndexFunc(listed, func(u uploads.Upload) bool { return u.SHA256 != nil && *u.SHA256 == digest(content) })]
		s.request(func(a *app.App) error {
			_, err := a.Uploads.Delete(s.t.Context(), s.ref, u.ID)
			if refusal.Is(err, refusal.NotFound) {
				return nil // the attempt before got far enough
			}
			return err
		})
	}
}

// readAs corrects the date order of the account's only upload.
func readAs(order string) step {
	return func(s *simulation) {
		id := s.uploads()[0].ID
		s.request(func(a *app.App) error {
			_, err := a.Uploads.SetOptions(s.t.Context(), s.ref, id, uploads.Options{DateOrder: order})
			return err
		})
	}
}

func rebuild(s *simulation) {
	s.request(func(a *app.App) error {
		_, err := a.Worker.Rebuild(s.t.Context(), s.ref)
		return err
	})
}

func earlierRelease(s *simulation) { s.runEarlierRelease(account.Edition{Reader: 1, Rules: 1}) }

func deploy(s *simulation) {
	s.deploy()
	s.overlapped = s.stalled
}

func upgrade(s *simulation) {
	s.request(func(a *app.App) error { return a.Worker.Upgrade(s.t.Context()) })
}

func isUpToDate(s *simulation) { s.whenSettled(func() { s.wantBehind(false) }) }

func startExport(s *simulation) {
	s.request(func(a *app.App) error {
		_, err := a.Exports.Start(s.t.Context(), s.ref)
		return err
	})
}

func closeAccount(s *simulation) {
	s.request(func(a *app.App) error {
		_, err := a.Worker.Queue.DeleteAccount(s.t.Context(), s.ref)
		return err
	})
}

func observe(s *simulation) { s.whenSettled(s.observe) }

// holdsHands also checks the results against the files themselves.
func holdsHands(files ...[]byte) step {
	return func(s *simulation) {
		s.whenSettled(func() {
			s.observe()
			s.kept = files
			if len(s.faults) == 0 { // other runs are compared with this one
				s.wantHands(files...)
			}
		})
	}
}

func observeExport(s *simulation) {
	s.whenSettled(func() {
		members := s.exported()
		delete(members, "account.json") // which has ids and times
		for _, name := range slices.Sorted(maps.Keys(members)) {
			s.seen = append(s.seen, "exported "+name+" "+digest(members[name]))
		}
	})
}

// observe notes what must not depend on faults. Which of two uploads added a
// hand may, and so may the name of a file that came under two.
func (s *simulation) observe() {
	listed := slices.DeleteFunc(s.uploads(), func(u uploads.Upload) bool { return u.SHA256 == nil })
	var lines []string
	for _, u := range listed {
		line := fmt.Sprintf("upload %s is %s", *u.SHA256, u.Status)
		if u.Added != nil {
			line += fmt.Sprintf(": %d read, %d skipped", *u.Added+*u.Duplicate, *u.Skipped)
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	s.seen = append(append(s.seen, lines...), fmt.Sprint(totalAdded(listed), " added"), s.results())
}

func (s *simulation) results() string {
	if s.ref.Kind == account.Club {
		return s.clubResults()
	}
	tracks, err := player.Tracks(s.head())
	s.must(err)
	return fmt.Sprintf("%s", tracks)
}
