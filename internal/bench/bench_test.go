package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestStopwatch(t *testing.T) {
	dir := t.TempDir()
	watch := stopwatch{program: filepath.Join(dir, "stopwatch"), dir: dir, env: os.Environ()}
	if output, err := exec.Command("go", "build", "-o", watch.program, "./stopwatch").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	t.Run("the peak is the command's, not this process's", func(t *testing.T) {
		const size = 64 << 20
		ballast := bytes.Repeat([]byte{1}, size)
		defer runtime.KeepAlive(ballast)
		if small, _, err := watch.time(t.Context(), "true", 0); err != nil || small.peak > size/4 {
			t.Errorf("true took %s, error %v", mebibytes(small.peak), err)
		}
		large, _, err := watch.time(t.Context(), "dd if=/dev/zero of=/dev/null bs=67108864 count=1", 0)
		if err != nil || large.peak < size || large.peak > 2*size {
			t.Errorf("a buffer of %s took %s, error %v", mebibytes(size), mebibytes(large.peak), err)
		}
	})
	t.Run("a command that fails gives no reading", func(t *testing.T) {
		for line, want := range map[string]string{"false": "exit status 1, expected 0", "no-such-program": "not found"} {
			if _, _, err := watch.time(t.Context(), line, 0); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: error = %v, want %q", line, err, want)
			}
		}
	})
}

func TestChecks(t *testing.T) {
	for _, test := range []struct {
		name   string
		check  check
		stdout string
		ok     bool
	}{
		{"all Pods named", mentions(podName, 2), "Pod/app-0-5f7-abcde Pod/app-0-5f7-fghij", true},
		{"one Pod named twice", mentions(podName, 2), "Pod/app-0-5f7-abcde Pod/app-0-5f7-abcde", false},
		{"all counted", summary(6400), "- Namespace/load\n\n6,402 deleted, in 1 cluster.", true},
		{"too few counted", summary(12), "2 deleted, in 1 cluster.", false},
		{"no output", summary(1), "", false},
	} {
		if err := test.check(t.Context(), nil, []byte(test.stdout)); (err == nil) != test.ok {
			t.Errorf("%s: error = %v", test.name, err)
		}
	}
}

func TestGoals(t *testing.T) {
	ours := cost{time: 100 * time.Millisecond, peak: 40}
	for _, test := range []struct {
		name string
		goal goal
		peer cost
		met  bool
	}{
		{"fast and lean", leaner(10, 5), cost{time.Second, 200}, true},
		{"fast but not lean", leaner(10, 5), cost{time.Second, 199}, false},
		{"lean but not fast", leaner(10, 5), cost{999 * time.Millisecond, 200}, false},
		{"slower", speedup(1), cost{time: 99 * time.Millisecond}, false},
		{"twice as long", atMost(2), cost{time: 50 * time.Millisecond}, true},
		{"more than twice as long", atMost(2), cost{time: 49 * time.Millisecond}, false},
		{"slower by the plan", withinPlan(), cost{time: 70 * time.Millisecond}, true},
		{"neither fast nor near the floor", speedup(2).orFloor(""), cost{time: 199 * time.Millisecond}, false},
		{"slower by more", withinPlan(), cost{time: 69 * time.Millisecond}, false},
	} {
		if met := test.goal.met(result{ours: ours, peer: test.peer, third: cost{time: 30 * time.Millisecond}}); met != test.met {
			t.Errorf("%s: met = %v", test.name, met)
		}
	}
}

func TestMedian(t *testing.T) {
	if odd, even := median([]int64{90, 1, 3}), median([]int64{90, 4, 1, 2}); odd != 3 || even != 3 {
		t.Errorf("medians = %d and %d, want 3 and 3", odd, even)
	}
}
