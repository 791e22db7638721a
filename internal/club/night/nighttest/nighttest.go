// Package nighttest holds what the tests of the night packages share.
package nighttest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Results reads a finishing order such as "Ann Bo=Cy Di", where Bo and Cy tie.
func Results(order string) []night.Result {
	var results []night.Result
	for tie := range strings.FieldsSeq(order) {
		place := len(results) + 1
		for name := range strings.SplitSeq(tie, "=") {
			results = append(results, night.Result{Name: name, Place: place})
		}
	}
	return results
}

// Order writes results as "1 Ann, 2 Bo".
func Order(results []night.Result) string {
	parts := make([]string, len(results))
	for i, r := range results {
		parts[i] = fmt.Sprintf("%d %s", r.Place, r.Name)
	}
	return strings.Join(parts, ", ")
}

// Code returns the code of the problem or refusal that err is, or "" for none.
func Code(err error) problem.Code {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return problem.Code(refused.Code)
	}
	p, isProblem := errors.AsType[*problem.Problem](err)
	switch {
	case p != nil:
		return p.Code
	case err == nil || isProblem:
		return ""
	}
	return problem.Code("not a problem: " + err.Error())
}

// Refused checks that a batch has no night, and one problem that says why.
func Refused(t *testing.T, batch night.Batch, code problem.Code, says string) {
	t.Helper()
	if len(batch.Nights) > 0 || len(batch.Problems) != 1 {
		t.Fatalf("got %d nights and the problems %+v, want only %s", len(batch.Nights), batch.Problems, code)
	}
	if p := batch.Problems[0]; p.Code != code || !strings.Contains(p.Message, says) || p.File == "" {
		t.Errorf("got %s %q in %q, want %s with %q", p.Code, p.Message, p.File, code, says)
	}
}

// Sound checks what holds for any input: every skip has its cause, and every
// night can be stored and is still in normal form when it is loaded again.
func Sound(t *testing.T, batch night.Batch) {
	t.Helper()
	if batch.Skipped > 0 != (len(batch.Problems) > 0) {
		t.Fatalf("%d skipped, with %d problems", batch.Skipped, len(batch.Problems))
	}
	for _, n := range batch.Nights {
		var loaded night.Night
		stored, err := json.Marshal(n)
		err = errors.Join(err, json.Unmarshal(stored, &loaded))
		if err != nil {
			t.Fatal(err)
		}
		if p := loaded.Normalize(); p != nil {
			t.Fatalf("%s is refused when loaded: %v", stored, p)
		}
		if diff := cmp.Diff(n, loaded); diff != "" {
			t.Fatal(diff)
		}
	}
}
