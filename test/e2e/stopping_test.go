package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// withOwnHome gives the plugin an empty folder as its home and its cache, for a run that saves a plan.
func (p plugin) withOwnHome() (changed plugin, home string) {
	home = p.t.TempDir()
	return p.withEnv("HOME="+home, "XDG_CACHE_HOME="+home), home
}

// resumption returns the command that a stopped delete has printed.
func (r result) resumption() string {
	r.t.Helper()
	command := resumeCommand.FindString(r.stderr)
	if command == "" {
		r.t.Fatalf("want the command that resumes the delete\n%s", r)
	}
	return command
}

// labelledConfigMaps makes ConfigMaps that -l app=db selects.
func (s sandbox) labelledConfigMaps(count int) {
	s.t.Helper()
	for i := range count {
		s.configMap(fmt.Sprint("item-", i), withLabel)
	}
}

// stoppedBy are the two ways to stop a delete, with the flag and the exit status of each.
var stoppedBy = map[string]struct {
	signal bool
	flag   string
	exit   int
}{
	"a signal":   {signal: true, flag: "--timeout=0s", exit: 130},
	"a time-out": {flag: "--timeout=3s", exit: 2},
}

func TestADeleteIsStoppedWhileItsTargetsAreBeingSent(t *testing.T) {
	t.Parallel()
	for name, stop := range stoppedBy {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			const targets = 200
			s.labelledConfigMaps(targets)
			var resumed atomic.Bool
			var deletes atomic.Int32
			p, proxy := s.proxied(inject(t, func(r *http.Request) bool { return deleteRequest(r) && deletes.Add(1) > 5 && !resumed.Load() },
				func(w http.ResponseWriter, r *http.Request, next http.Handler) {
					lab.Latency(2*time.Second)(next).ServeHTTP(w, r)
				}))
			p, _ = p.withOwnHome()

			run := p.start("delete", "cm", "-l", "app=db", "--yes", "-o", "json", stop.flag)
			if stop.signal {
				run.awaitEvent("requested")
				run.signal(os.Interrupt)
			}
			got := run.wait().wantExit(stop.exit).wantNoOutput("context canceled")

			sent, unsent := sentDeletes(t, proxy), got.ending().Unsent
			// A few more may have been cut off on their way to the proxy, which the plugin cannot know.
			if len(unsent) <= (targets-len(sent))/2 {
				t.Errorf("%d of %d targets were sent, and %d are reported as unsent", len(sent), targets, len(unsent))
			}
			for _, ref := range unsent {
				if slices.ContainsFunc(sent, func(d sentDelete) bool { return path.Base(d.path) == ref.Name }) {
					t.Errorf("%s is reported as unsent, and was sent", ref)
				}
			}

			resumed.Store(true)
			p.withFlags("--timeout=0s").run(shellWords(t, got.resumption())[1:]...).wantExit(0)
			s.awaitListed("v1", "ConfigMap", "app=db", 0)
		})
	}
}

func TestAResumedDeleteTimesOutAfterItsTargetHasGone(t *testing.T) {
	s := newSandbox(t)
	owner, straggler := s.slowCascade()
	p, _ := s.cascade().withOwnHome()
	file := p.savePlan("cm/a")
	s.remove(owner)
	s.await(stateStuck, straggler)

	command := p.run("delete", "--plan", file, "--yes", "--timeout=1s").wantExit(2).wantNoOutput("Nothing was deleted").resumption()

	again := p.withFlags("--timeout=0s", "-o", "json").start(shellWords(t, command)[1:]...)
	again.awaitEvent("started")
	s.endsOnlyOnRelease(again, straggler)
}

func TestADeleteStopsAlthoughNobodyReadsItsOutput(t *testing.T) {
	t.Parallel()
	for name, stop := range stoppedBy {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			_, straggler := s.slowCascade()
			sent := newGate()
			p, _ := s.proxied(inject(t, deleteRequest, sent.hold))
			p, _ = p.withOwnHome()
			reader, writer, err := os.Pipe()
			check(t, err)
			defer writer.Close()
			defer reader.Close()

			run := p.command("delete", "cm/a", "--yes", "-o", "json", stop.flag)
			run.cmd.Stdout = writer
			run.launch()
			sent.meanwhile(run, func() {
				// This is far more than a pipe holds, so once some of it has arrived, the rest keeps the pipe full.
				go func() { _, _ = writer.Write(make([]byte, 4<<20)) }()
				_, err := io.CopyN(io.Discard, reader, 128<<10)
				check(t, err)
			})
			if stop.signal {
				s.await(stateStuck, straggler)
				s.stillFollowing(run)
				run.signal(syscall.SIGTERM)
			}

			run.await("stopping", func(result) bool { return run.hasExited() })
			run.wait().wantExit(stop.exit)
		})
	}
}

// savedByStopping stops a delete with a signal, and returns the file that it has saved its plan in.
func (s sandbox) savedByStopping(p plugin, signal os.Signal) (file string) {
	s.t.Helper()
	run, _ := s.startSlowDelete(p)
	run.signal(signal)
	words := shellWords(s.t, run.wait().wantExit(130).resumption())
	return words[slices.Index(words, "--plan")+1]
}

func TestAClosedTerminalStillSavesThePlan(t *testing.T) {
	s := newSandbox(t)
	p, _ := s.cascade().withOwnHome()

	// Under nohup the plugin would inherit the signal as ignored. One that is handled here is not.
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)

	file := s.savedByStopping(p, syscall.SIGHUP)

	p.run("delete", "--plan", file, "--dry-run").wantExit(0).wantOutput("straggler")
}

func TestSavingAPlanRemovesThoseOlderThanAWeek(t *testing.T) {
	s := newSandbox(t)
	p, home := s.cascade().withOwnHome()
	folder := filepath.Join(home, "kubectl-cascade")
	check(t, os.Mkdir(folder, 0o700))
	for name, days := range map[string]int{"plan-old.json": 8, "plan-recent.json": 6, "notes.json": 30} {
		file, then := filepath.Join(folder, name), time.Now().AddDate(0, 0, -days)
		check(t, os.WriteFile(file, []byte("{}"), 0o600))
		check(t, os.Chtimes(file, then, then))
	}

	saved := s.savedByStopping(p, syscall.SIGTERM)

	left, err := filepath.Glob(filepath.Join(folder, "*"))
	check(t, err)
	want := []string{filepath.Join(folder, "notes.json"), saved, filepath.Join(folder, "plan-recent.json")}
	if slices.Sort(want); !slices.Equal(left, want) {
		t.Errorf("the cache holds %q, want %q", left, want)
	}
}
