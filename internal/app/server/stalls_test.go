package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"
)

var testPace = pace{longestStall: 100 * time.Millisecond, bytesPerSecond: 1 << 20}

// outcomeOf returns the handler's error, once a client has done its part.
func outcomeOf(t *testing.T, handle func(http.ResponseWriter, *http.Request) error, client func(net.Conn)) error {
	outcome := make(chan error, 1)
	s := httptest.NewServer(testPace.enforce(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { outcome <- handle(w, r) })))
	defer s.Close()
	conn, err := net.Dial("tcp", s.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	go client(conn)
	return <-outcome
}

func TestSlowClientsAreCutOff(t *testing.T) {
	const post = "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 1000000\r\n\r\n"
	read := func(_ http.ResponseWriter, r *http.Request) error {
		_, err := io.Copy(io.Discard, r.Body)
		return err
	}
	write := func(w http.ResponseWriter, _ *http.Request) (err error) {
		for block := bytes.Repeat([]byte("a"), 1<<20); err == nil; {
			_, err = w.Write(block)
		}
		return err
	}
	for name, err := range map[string]error{
		"a sender that stalls": outcomeOf(t, read, func(c net.Conn) { fmt.Fprint(c, post) }),
		"a sender that drips": outcomeOf(t, read, func(c net.Conn) {
			for _, err := fmt.Fprint(c, post); err == nil; _, err = fmt.Fprint(c, "a") {
				time.Sleep(testPace.longestStall / 10)
			}
		}),
		"a reader that stalls": outcomeOf(t, write, func(c net.Conn) { fmt.Fprint(c, "GET / HTTP/1.1\r\nHost: a\r\n\r\n") }),
	} {
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%s: got %v, want a timeout", name, err)
		}
	}
}

func TestASlowHandlerIsNotCutOff(t *testing.T) {
	p := pace{longestStall: time.Second, bytesPerSecond: 1 << 20}
	s := httptest.NewServer(p.enforce(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		time.Sleep(p.longestStall * 3 / 2)
		fmt.Fprint(w, string(body), " ", errors.Join(err, r.Context().Err()))
	})))
	defer s.Close()
	reply, err := http.Post(s.URL, "text/plain", strings.NewReader("sent"))
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if got, err := io.ReadAll(reply.Body); string(got) != "sent <nil>" {
		t.Errorf("got %q, %v", got, err)
	}
}
