package api_test

import (
	"archive/zip"
	"bytes"
	"log/slog"
	"net/http"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

// largeZip holds a table whose date is ambiguous, and is too large for the direct route.
func largeZip(t *testing.T) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, content := range map[string][]byte{
		"t.csv":     []byte("date,player,place\n03/04/25,A,1\n03/04/25,B,2\n03/04/25,C,3\n03/04/25,D,4\n"),
		"photo.png": append([]byte("\x89PNG\r\n\x1a\n"), make([]byte, unpack.MaxInline)...),
	} {
		member, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = member.Write(content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestALargeFileThatIsSentAgainIsNotReadInTwoWays(t *testing.T) {
	s, err := server.Start(server.Options{Addr: "127.0.0.1:0", Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	owner, content := apptest.SignUp(t, s.URL, account.Club), largeZip(t)
	send := func(a *apptest.Account, order string) string {
		ticket, err := a.Presign(t.Context(), "all.zip", uploads.Options{DateOrder: order})
		if err == nil {
			err = client.PostForm(t.Context(), ticket, bytes.NewReader(content), int64(len(content)))
		}
		if err != nil {
			t.Fatal(err)
		}
		return ticket.ID
	}
	want := func(id string, status uploads.Status, date string) {
		t.Helper()
		u := apptest.Get[uploads.Upload](owner, "/uploads/"+id+"?wait=20")
		if nights := apptest.List[struct{ Date string }](owner, "/nights"); u.Status != status || len(nights) != 1 || nights[0].Date != date {
			t.Errorf("the upload is %s, want %s; the nights are %v, want one of %s", u.Status, status, nights, date)
		}
	}
	want(send(owner, "mdy"), uploads.Done, "2025-03-04")
	want(send(owner, ""), uploads.Done, "2025-03-04")
	want(send(owner.With(issueToken(owner, account.UploadScope).Token), "dmy"), uploads.Rejected, "2025-03-04")
	last := send(owner, "dmy")
	want(last, uploads.Done, "2025-04-03")
	owner.Must(http.MethodPut, "/uploads/"+last+"/options", uploads.Options{DateOrder: "mdy"}, nil)
	want(last, uploads.Done, "2025-03-04")
}
