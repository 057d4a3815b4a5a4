package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"
)

// startTimeout is generous because several control planes may be starting on a small, busy machine.
const startTimeout = 4 * time.Minute

// process is a running server.
type process struct {
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
}

// processes remembers every child, so that none outlives the lab.
type processes struct {
	mu      sync.Mutex
	all     []*process
	stopped bool
}

// spawn starts a program in dir, and logs its output there.
func (ps *processes) spawn(dir, program string, args ...string) (*process, error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.stopped {
		return nil, errors.New("the lab has stopped")
	}
	log, err := os.Create(filepath.Join(dir, filepath.Base(program)+".log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()

	p := &process{cmd: exec.Command(program, args...), log: log.Name(), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = dir, log, log
	p.cmd.Env = []string{"HOME=" + dir} // etcd takes settings from ETCD_*, and the others from KUBERNETES_*
	dieWithParent(p.cmd)

	started := make(chan error)
	go func() {
		// The parent whose death Linux reports is the thread that forked, so that thread must last as long as the child.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(p.exited)
		err := p.cmd.Start()
		started <- err
		if err == nil {
			_ = p.cmd.Wait() // await reports an early exit, with the log
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	ps.all = append(ps.all, p)
	return p, nil
}

func (ps *processes) killAll() {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.stopped = true
	for _, p := range ps.all {
		p.kill()
	}
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // fails only if it has already exited
	<-p.exited
}

// await polls until ready succeeds. It fails at once, with the end of the log, if the process exits.
func (p *process) await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	name := filepath.Base(p.cmd.Path)
	for {
		attempt, cancel := context.WithTimeout(ctx, 5*time.Second)
		err := ready(attempt)
		cancel()
		if err == nil {
			return nil
		}
		select {
		case <-p.exited:
			return fmt.Errorf("%s exited:\n%s", name, p.logTail())
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready: %w (%w)\n%s", name, ctx.Err(), err, p.logTail())
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (p *process) logTail() string {
	text, err := os.ReadFile(p.log)
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return strings.Join(lines[max(0, len(lines)-10):], "\n")
}
