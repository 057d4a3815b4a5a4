// Package e2e tests the built plugin from outside, against real control planes on loopback.
package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// pluginPath is the binary under test.
var pluginPath string

func TestMain(m *testing.M) {
	// These tests mostly wait for controllers, so more can run at once than there are cores. -parallel still overrides it.
	_ = flag.Set("test.parallel", "12")
	flag.Parse()
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	dir, err := os.MkdirTemp("", "cascade-e2e-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	pluginPath = filepath.Join(dir, "kubectl-cascade")
	if err := buildPlugin(); err != nil {
		return err
	}
	m.Run()
	if sharedLab != nil {
		sharedLab.Stop()
	}
	return nil
}

// buildPlugin builds with the race detector if the tests have it.
func buildPlugin() error {
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	build := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", pluginPath, "../../cmd/kubectl-cascade")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the plugin: %w\n%s", err, out)
	}
	return nil
}

// declareSources opens the plugin's folders, because go test reuses a result until a file that a test opened changes.
// It does not notice what TestMain opens.
var declareSources = sync.OnceValue(func() error {
	visit := func(_ string, _ fs.DirEntry, err error) error { return err }
	return errors.Join(filepath.WalkDir("../../cmd", visit), filepath.WalkDir("../../pkg", visit))
})

var (
	sharedLab   *lab.Lab
	startShared = sync.OnceValue(func() (err error) {
		sharedLab, err = lab.Start(context.Background(), lab.Spec{Name: "shared", ControllerFlags: lab.FastControllers})
		return err
	})
)

// shared returns the control plane that tests use side by side, each in its own namespace. A test that would disturb
// the others (a dead APIService, a broken CRD, a restart) calls startLab instead.
func shared(t *testing.T) *lab.Cluster {
	t.Helper()
	check(t, startShared())
	return sharedLab.Clusters[0]
}

// starting lets one lab start at a time: a start takes all the CPU there is, and the running tests need some.
var starting sync.Mutex

// startLab starts control planes that last as long as the test. Each costs several seconds of CPU, so share them
// among subtests.
func startLab(t *testing.T, specs ...lab.Spec) *lab.Lab {
	t.Helper()
	starting.Lock()
	defer starting.Unlock()
	// Not the test's context, which ends before its clean-ups run.
	l, err := lab.Start(context.Background(), specs...)
	check(t, err)
	t.Cleanup(l.Stop)
	return l
}
