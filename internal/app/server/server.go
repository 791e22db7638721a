// Package server runs the whole of pokeriq in one process, on a folder. It
// stands in for API Gateway, for S3's events and for the scheduled sweep.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
)

// Options say where and how to serve.
type Options struct {
	Addr string
	Dir  string

	// Settings with no choice of sign-up leave it open on loopback only.
	Settings app.Settings
	Log      *slog.Logger
}

// A Server is a running installation.
type Server struct {
	App *app.App
	URL string

	local      *localstore.Local
	http       *http.Server
	failed     chan error
	stop       context.CancelFunc
	background sync.WaitGroup
}

// Start opens the folder, takes up what an earlier process left, and serves.
func Start(o Options) (*Server, error) {
	local, err := localstore.Open(o.Dir)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", o.Addr)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%w; choose another address with --addr", err), local.Close())
	}
	addr := *listener.Addr().(*net.TCPAddr)
	o.Settings.SignUp = signUpOn(addr.IP, o.Settings.SignUp)
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1)
	}

	ctx, stop := context.WithCancel(context.Background())
	s := &Server{
		App: app.New(local.Store(), o.Settings, o.Log), URL: "http://" + addr.String(),
		local: local, failed: make(chan error, 1), stop: stop,
	}
	s.http = &http.Server{
		Handler:           usualPace.enforce(s.App.Handler(map[string]http.Handler{localstore.FilesPath: local.Handler()})),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(o.Log.Handler(), slog.LevelWarn),
	}
	s.startWorkers(ctx)
	s.background.Go(func() { s.deliverWebhooks(ctx) })
	go func() { s.failed <- s.http.Serve(listener) }()
	return s, nil
}

// signUpOn returns who may sign up on a server that listens on ip.
func signUpOn(ip net.IP, chosen api.SignUp) api.SignUp {
	switch {
	case chosen != "":
		return chosen
	case ip.IsLoopback():
		return api.SignUpLocal
	}
	return api.SignUpClosed
}

// Wait returns when ctx ends, or with the fault that stopped the serving.
func (s *Server) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return nil
	case err := <-s.failed:
		return err
	}
}

// Close lets requests finish, and stops. Uploads still pending are taken up by
// the next Start.
func (s *Server) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	err := s.http.Shutdown(ctx)
	if err != nil {
		err = s.http.Close()
	}
	s.stop()
	s.background.Wait()
	return errors.Join(err, s.local.Close())
}
