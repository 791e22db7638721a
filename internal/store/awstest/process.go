package awstest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// supervisor is a shell script that runs a server until its own input closes,
// and then removes the server's folder. The system closes that input when this
// process ends, even by a panic, a timeout or kill -9.
const supervisor = `
trap '' HUP INT PIPE TERM
dir=$1; shift
exec 3<&0
"$@" 3<&- & server=$!
{ read -r _ <&3; kill -9 "$server"; } & guard=$!
wait "$server"
kill -9 "$guard" 2>/dev/null
rm -rf "$dir"
`

// A command gives the arguments and variables of a server with a folder, the port
// to answer on, and one more.
type command func(dir, port, sparePort string) (args, env []string)

// health is how a server that is ready answers a GET.
type health struct {
	path   string
	status int
}

// A process is a server under its supervisor.
type process struct {
	endpoint string
	input    io.Closer
	exited   chan struct{}
	output   transcript
}

// A transcript can be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// start runs the program called name, and returns when it is ready.
func start(ctx context.Context, name string, ready health, describe command) (*process, error) {
	program, err := find(name)
	if err != nil {
		return nil, err
	}
	for try := 1; ; try++ {
		p, err := launch(program, describe)
		if err != nil {
			return nil, fmt.Errorf("start %s: %w", name, err)
		}
		err = p.awaitHealth(ctx, ready)
		if err == nil {
			return p, nil
		}
		p.stop()
		if try == startTries || ctx.Err() != nil {
			return nil, fmt.Errorf("start %s: %w; it wrote:\n%s", name, err, &p.output)
		}
	}
}

// find looks for a program on PATH. Since each test runs in its package's
// folder, a relative entry such as .tools/bin is taken from the module's root.
func find(name string) (string, error) {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(moduleRoot(), dir)
		}
		if program, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
			return program, nil
		}
	}
	return "", fmt.Errorf("%[1]s is not on PATH: run `.ci/install-tools %[1]s`, and add .tools/bin to PATH as `make test-aws` does", name)
}

// moduleRoot returns the nearest folder upwards with a go.mod, or else the working one.
func moduleRoot() string {
	working, _ := os.Getwd()
	for dir := working; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	return working
}

func launch(program string, describe command) (*process, error) {
	ports, err := freePorts()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "awstest-")
	if err != nil {
		return nil, err
	}
	p := &process{endpoint: "http://127.0.0.1:" + ports[0], exited: make(chan struct{})}
	args, env := describe(dir, ports[0], ports[1])
	cmd := exec.Command("sh", append([]string{"-c", supervisor, "awstest", dir, program}, args...)...)
	cmd.Env = slices.Concat(env, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir})
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	p.input, err = cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	go func() {
		_ = cmd.Wait() // the status is the supervisor's; the output tells more
		close(p.exited)
	}()
	return p, nil
}

func freePorts() (ports [2]string, _ error) {
	for i := range ports {
		l, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return ports, err
		}
		defer l.Close() // not before the next is chosen
		ports[i] = strconv.Itoa(l.Addr().(*net.TCPAddr).Port)
	}
	return ports, nil
}

func (p *process) awaitHealth(ctx context.Context, ready health) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.endpoint+ready.path, http.NoBody)
	if err != nil {
		return err
	}
	for {
		if response, err := http.DefaultClient.Do(request); err == nil {
			response.Body.Close()
			if response.StatusCode == ready.status {
				return nil
			}
		}
		select {
		case <-p.exited:
			return errors.New("it exited")
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

func (p *process) stop() {
	p.input.Close()
	<-p.exited
}
