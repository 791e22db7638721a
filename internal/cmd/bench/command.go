//go:build unix

package main

import (
	"context"
	_ "embed" // for hhp.js
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
)

// A command is a process to measure.
type command struct {
	args []string
	env  string // one variable, as NAME=value
}

func (b *bench) score(path string, cores int) command {
	return command{[]string{filepath.Join(b.programs, "pokeriq"), "score", "--json", path}, fmt.Sprint("GOMAXPROCS=", cores)}
}

func (b *bench) floor(path string) command {
	return command{[]string{filepath.Join(b.programs, "floor"), path}, "GOMAXPROCS=1"}
}

//go:embed hhp.js
var hhpScript string

func (b *bench) hhp(path string) command {
	return command{[]string{"node", "--eval", hhpScript, path}, "NODE_PATH=" + b.modules}
}

// measure returns what each command typically costs.
func (b *bench) measure(ctx context.Context, commands ...command) ([]cost, error) {
	trials := make([]trial, len(commands))
	for i, c := range commands {
		trials[i] = c.run
	}
	return medians(ctx, b.runs, trials...)
}

func (c command) run(ctx context.Context) (cost, error) {
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), c.env), os.Stderr
	began := time.Now()
	output, err := cmd.Output()
	if err != nil {
		return cost{}, fmt.Errorf("%s on %s: %w", c.args[0], c.args[len(c.args)-1], err)
	}
	state := cmd.ProcessState
	took := cost{cpu: state.UserTime() + state.SystemTime(), elapsed: time.Since(began), output: output}
	took.peakBytes = state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		took.peakBytes *= 1024
	}
	return took, nil
}

// handsScored returns how many hands "pokeriq score" read, repeats included.
func (c cost) handsScored() (int, error) {
	var document struct{ Import uploads.Import }
	err := json.Unmarshal(c.output, &document)
	return document.Import.Added + document.Import.Duplicate, err
}
