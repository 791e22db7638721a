package server

import (
	"path"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

func TestAccountsTakeTurnsAndNoneGetsEveryWorker(t *testing.T) {
	q := newQueue(8, 2)
	for name := range strings.FieldsSeq("a1 a2 a3 a4 b1 b2 c1") {
		ref := account.Ref{Kind: account.Player, ID: account.DeriveID(name[:1])}
		q.push(event{object: store.Object{Key: ref.Inbox() + name}})
	}
	var taken []event
	takeAll := func() (names []string) {
		for e, ok := q.take(); ok; e, ok = q.take() {
			taken, names = append(taken, e), append(names, path.Base(e.object.Key))
		}
		return names
	}
	if got := strings.Join(takeAll(), " "); got != "a1 b1 c1 a2 b2" {
		t.Errorf("at first, took %s", got)
	}
	q.finish(taken[0])
	if got := strings.Join(takeAll(), " "); got != "a3" {
		t.Errorf("after a1, took %s", got)
	}
}
