// Package servertest runs the real "pokeriq serve" as a child process, for tests
// and measurements. It needs the go command, and a working directory in the module.
package servertest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Build compiles pokeriq into dir, and returns the program's path.
func Build(ctx context.Context, dir string) (string, error) {
	program := filepath.Join(dir, "pokeriq.exe") // Windows insists, and no other system minds
	output, err := exec.CommandContext(ctx, "go", "build", "-o", program, "github.com/pokeriq/pokeriq/internal/cmd/pokeriq").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building pokeriq: %w\n%s", err, output)
	}
	return program, nil
}

// A Process is a server that answers at URL, on loopback.
type Process struct {
	URL string
	cmd *exec.Cmd
}

// Start serves the folder dir, with the default settings, until ctx ends or Kill.
func Start(ctx context.Context, program, dir string, log io.Writer) (*Process, error) {
	p := &Process{cmd: exec.CommandContext(ctx, program, "serve", "--addr", "127.0.0.1:0", "--data", dir)}
	p.cmd.Env, p.cmd.Stderr = []string{"TMPDIR=" + os.TempDir()}, log
	out, err := p.cmd.StdoutPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if _, err := fmt.Sscanf(lines.Text(), "Serving on %s", &p.URL); err == nil {
			return p, nil
		}
	}
	return nil, errors.Join(errors.New("pokeriq serve did not start"), p.cmd.Wait())
}

// Kill is kill -9. It returns when the process has gone, and may be called again.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have gone already
	_ = p.cmd.Wait()         // it reports the signal
}

// PeakMemory is [PeakMemory] of the server.
func (p *Process) PeakMemory() (int64, error) { return PeakMemory(p.cmd.Process.Pid) }

// PeakMemory returns the most bytes that a running process has had resident. It
// works on Linux only. (A child's rusage would count its parent's peak too.)
func PeakMemory(pid int) (int64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, err
	}
	var kibibytes int64
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &kibibytes)
	return kibibytes << 10, err
}
