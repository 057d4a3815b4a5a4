package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// plugin is a way to run the binary under test. Its with methods return changed copies.
type plugin struct {
	t     *testing.T
	env   []string
	flags []string
	stdin string
}

// cascade returns the plugin with the lab's kubeconfig and a cache folder of its own. The flags are added to every run.
func cascade(t *testing.T, l *lab.Lab, flags ...string) plugin {
	check(t, declareSources())
	env := append(l.Env(), "XDG_CACHE_HOME="+t.TempDir(), "XDG_STATE_HOME="+t.TempDir(), "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	return plugin{t: t, env: env, flags: flags}
}

func (p plugin) withFlags(flags ...string) plugin {
	p.flags = slices.Concat(p.flags, flags)
	return p
}

func (p plugin) withEnv(env ...string) plugin {
	p.env = slices.Concat(p.env, env)
	return p
}

func (p plugin) withStdin(text string) plugin {
	p.stdin = text
	return p
}

// withContexts gives the plugin a kubeconfig with only these contexts.
func (p plugin) withContexts(current lab.Context, others ...lab.Context) plugin {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "kubeconfig")
	check(p.t, lab.WriteKubeconfig(path, current, others...))
	return p.withEnv("KUBECONFIG=" + path)
}

// run runs the plugin to its end, with no terminal.
func (p plugin) run(args ...string) result {
	p.t.Helper()
	return p.start(args...).wait()
}

// start runs the plugin in the background, with no terminal.
func (p plugin) start(args ...string) *running {
	p.t.Helper()
	r := p.command(args...)
	r.launch()
	return r
}

// startInTerminal runs the plugin with a terminal as its stdin and stderr. Stdout stays apart, as under `> file`.
func (p plugin) startInTerminal(args ...string) *running {
	p.t.Helper()
	r := p.withEnv("TERM=xterm-256color").command(args...)
	keyboard, terminal, err := pty.Open()
	check(p.t, err)
	defer terminal.Close()
	p.t.Cleanup(func() { _ = keyboard.Close() })
	check(p.t, pty.Setsize(keyboard, &pty.Winsize{Rows: 50, Cols: 200}))
	r.cmd.Stdin, r.cmd.Stderr, r.keyboard = terminal, terminal, keyboard
	r.busy.Go(func() { _, _ = io.Copy(&r.stderr, keyboard) }) // ends with an error when the child exits
	r.launch()
	return r
}

// command prepares a run, for a test that must change r.cmd before r.launch.
func (p plugin) command(args ...string) *running {
	ctx, cancel := context.WithTimeout(p.t.Context(), 2*patience)
	p.t.Cleanup(cancel)
	r := &running{t: p.t, cmd: exec.CommandContext(ctx, pluginPath, slices.Concat(args, p.flags)...), exited: make(chan struct{})}
	r.cmd.Env, r.cmd.Stdin, r.cmd.Stdout, r.cmd.Stderr = p.env, strings.NewReader(p.stdin), &r.stdout, &r.stderr
	return r
}

// running is a plugin process. It is killed when the test ends.
type running struct {
	t              *testing.T
	cmd            *exec.Cmd
	stdout, stderr lockedBuffer
	keyboard       io.Writer
	busy           sync.WaitGroup
	exited         chan struct{} // closed once all its output has been read
}

func (r *running) launch() {
	r.t.Helper()
	check(r.t, r.cmd.Start())
	go func() {
		_ = r.cmd.Wait() // wait reports the exit status
		r.busy.Wait()
		close(r.exited)
	}()
}

func (r *running) wait() result {
	r.t.Helper()
	<-r.exited
	got := r.soFar()
	got.exit = r.cmd.ProcessState.ExitCode()
	// A panic exits with 2, which would pass for a blocker or a time-out.
	if strings.Contains(got.stderr, "DATA RACE") || strings.Contains(got.stderr, "\ngoroutine ") {
		r.t.Fatalf("the plugin crashed\n%s", got)
	}
	return got
}

func (r *running) soFar() result {
	return result{t: r.t, args: r.cmd.Args[1:], exit: -1, stdout: r.stdout.String(), stderr: r.stderr.String()}
}

func (r *running) hasExited() bool {
	select {
	case <-r.exited:
		return true
	default:
		return false
	}
}

// exitsWithin waits for the plugin to exit, but no longer than limit.
func (r *running) exitsWithin(limit time.Duration) {
	select {
	case <-r.exited:
	case <-time.After(limit):
	}
}

// await waits until the output so far satisfies seen, and fails at once if the plugin exits first.
func (r *running) await(what string, seen func(result) bool) {
	r.t.Helper()
	eventually(r.t, func() error {
		exited := r.hasExited()
		if seen(r.soFar()) {
			return nil
		}
		if exited {
			r.t.Fatalf("the plugin exited before %s\n%s", what, r.wait())
		}
		return errors.New("still waiting for " + what + "\n" + r.soFar().String())
	})
}

// awaitOutput waits for text on stdout or stderr.
func (r *running) awaitOutput(text string) {
	r.t.Helper()
	r.await(fmt.Sprintf("printing %q", text), func(got result) bool { return strings.Contains(got.output(), text) })
}

// awaitEvent waits for an event of this type from `delete -o json`.
func (r *running) awaitEvent(eventType string) {
	r.t.Helper()
	r.await("an event of type "+eventType, func(got result) bool { return len(got.events(eventType)) > 0 })
}

// answer types a line at the terminal.
func (r *running) answer(line string) {
	r.t.Helper()
	_, err := io.WriteString(r.keyboard, line+"\n")
	check(r.t, err)
}

func (r *running) signal(s os.Signal) {
	r.t.Helper()
	check(r.t, r.cmd.Process.Signal(s))
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
