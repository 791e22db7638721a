package server_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/problem"
)

const (
	mebibyte  = 1 << 20
	bombSize  = 5 << 30
	memoryCap = 160 * mebibyte
)

// zipBomb holds bombSize bytes of a repeated text, and claims to hold claimed.
func zipBomb(t *testing.T, text string, claimed uint64) []byte {
	var block, archive bytes.Buffer
	packer, err := flate.NewWriter(&block, flate.BestCompression)
	must(t, err)
	_, err = packer.Write(bytes.Repeat([]byte(text), mebibyte/len(text)))
	must(t, errors.Join(err, packer.Flush()))
	packed := bytes.Repeat(block.Bytes(), bombSize/mebibyte)

	w := zip.NewWriter(&archive)
	member, err := w.CreateRaw(&zip.FileHeader{
		Name: "hands.txt", Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: claimed,
	})
	must(t, err)
	_, err = member.Write(packed)
	must(t, errors.Join(err, w.Close()))
	return archive.Bytes()
}

// endlessLine is a gzip, which does not say its size beforehand.
func endlessLine(t *testing.T) []byte {
	var part bytes.Buffer
	w := gzip.NewWriter(&part)
	_, err := w.Write(bytes.Repeat([]byte("a"), mebibyte))
	must(t, errors.Join(err, w.Close()))
	return bytes.Repeat(part.Bytes(), bombSize/mebibyte)
}

func emptyMembers(t *testing.T, n int) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i := range n {
		_, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i, ".txt")})
		must(t, err)
	}
	must(t, w.Close())
	return archive.Bytes()
}

func TestFilesBeyondTheLimitsAreRefusedInLittleMemory(t *testing.T) {
	t.Parallel()
	files := []struct {
		name                 string
		content              []byte
		playerSays, clubSays string
	}{
		{"a zip bomb", zipBomb(t, "a\n", bombSize), "limit of 4 GiB", "limit of 4 GiB"},
		{"a zip bomb that lies", zipBomb(t, "a\n", mebibyte), "damaged", "damaged"},
		{"an endless line", endlessLine(t), "limit of 1 MiB", "limit of 16 MiB"},
		{"100,000 empty members", emptyMembers(t, 100_000), "limit of 50,000", "limit of 50,000"},
	}
	p := startProcess(t, t.TempDir(), nil)
	for _, kind := range []account.Kind{account.Player, account.Club} {
		a := apptest.SignUp(t, p.URL, kind)
		for _, file := range files {
			says := file.playerSays
			if kind == account.Club {
				says = file.clubSays
			}
			began := time.Now()
			u := sendByForm(t, a, file.name, file.content)
			t.Logf("%s, for a %s: %.2f s", file.name, kind.Noun(), time.Since(began).Seconds())
			if u.Status != uploads.Rejected || !slices.ContainsFunc(u.Problems, func(p problem.Problem) bool { return strings.Contains(p.Message, says) }) {
				t.Errorf("%s, for a %s: it is %s with %v, want it rejected with %q", file.name, kind.Noun(), u.Status, u.Problems, says)
			}
		}
	}
	peak, err := p.PeakMemory()
	must(t, err)
	if t.Logf("the server's peak was %d MiB", peak/mebibyte); peak > memoryCap {
		t.Errorf("that is over %d MiB", memoryCap/mebibyte)
	}
}
