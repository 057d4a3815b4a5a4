package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// shellWords returns the arguments that a shell would give to a pasted kubectl command.
func shellWords(t *testing.T, command string) []string {
	t.Helper()
	shell := exec.Command("sh", "-c", `kubectl() { printf '%s\0' "$@"; }; `+command)
	shell.Dir, shell.Env = t.TempDir(), []string{"PATH=/nonexistent"}
	out, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
}

var resumeCommand = regexp.MustCompile(`kubectl cascade delete .*--plan.*`)

func TestAStoppedDeletePrintsTheCommandThatResumesIt(t *testing.T) {
	t.Parallel()
	for name, stop := range map[string]struct {
		signal  os.Signal
		timeout string
		exit    int
	}{
		"Ctrl-C":   {signal: os.Interrupt, timeout: "0s", exit: 130},
		"SIGTERM":  {signal: syscall.SIGTERM, timeout: "0s", exit: 130},
		"time-out": {timeout: "3s", exit: 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			owner, straggler := s.slowCascade()
			cache := filepath.Join(t.TempDir(), "Jo's $cache")
			p := s.cascade().withEnv("XDG_CACHE_HOME="+cache, "HOME="+cache)

			run := p.start("delete", "cm/a", "--yes", "--timeout", stop.timeout)
			s.await(stateGone, owner)
			s.await(stateStuck, straggler)
			if stop.signal != nil {
				run.signal(stop.signal)
			}
			got := run.wait().wantExit(stop.exit)
			command := resumeCommand.FindString(got.output())
			if command == "" || !strings.Contains(got.stderr, "straggler") {
				t.Fatalf("want what remains, and how to resume\n%s", got)
			}

			resumed := p.start(append(shellWords(t, command)[1:], "--yes", "-o", "json")...)
			resumed.awaitEvent("started")
			s.endsOnlyOnRelease(resumed, straggler)
		})
	}
}

func TestCtrlCWhilePlanningDeletesNothing(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	scanning := newGate()
	p, proxy := s.proxied(inject(t, listOf("secrets"), scanning.hold))

	run := p.start("delete", "cm/a", "--yes", "--allow-incomplete")
	scanning.meanwhile(run, func() {
		run.signal(os.Interrupt)
		run.wait().wantExit(130)
	})

	wantOnlyReads(t, proxy)
}

func TestTheSameCommandPicksUpAfterAKill(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a")
	straggler := s.configMap("straggler", under(owner), onHold)
	p, proxy := s.proxied()
	p = p.withFlags("cm/a", "--yes", "--assist=false", "-o", "json")

	killed := p.start("delete")
	s.await(stateStuck, owner, straggler)
	killed.signal(os.Kill)
	killed.wait()

	again := p.start("delete")
	again.awaitEvent("started")
	s.endsOnlyOnRelease(again, straggler)
	s.want(stateGone, owner)
	if got := sentDeletes(t, proxy); len(got) != 1 {
		t.Errorf("%d DELETEs for one target", len(got))
	}
}

func TestAClosedPipeIsNeverSuccess(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a")
	first, last := s.configMap("first", under(owner), onHold), s.configMap("last", under(owner), onHold)
	reader, writer, err := os.Pipe()
	check(t, err)
	run := s.cascade().command("delete", "cm/a", "--yes", "-o", "json", "--timeout=10s")
	run.cmd.Stdout = writer
	run.launch()
	check(t, writer.Close())

	s.await(stateStuck, first, last)
	check(t, reader.Close())
	s.release(first) // gives the plugin something to write

	if got := run.wait(); got.exit == 0 {
		t.Errorf("an object remains\n%s", got)
	}
}
