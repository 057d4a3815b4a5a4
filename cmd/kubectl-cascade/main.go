// Command kubectl-cascade is the kubectl plugin that shows what a delete would
// take, carries it out, and explains one that is stuck.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/go-logr/logr"
	_ "k8s.io/client-go/plugin/pkg/client/auth"
	"k8s.io/klog/v2"

	"github.com/kubectl-cascade/kubectl-cascade/internal/cli"
)

// version is set by the release build.
var version string

func main() {
	klog.SetLogger(logr.Discard()) // client-go's errors reach us as values too
	deferCollection()
	os.Exit(cli.Run(cli.UntilInterrupted(), version, os.Args, cli.StandardStreams()))
}

// deferCollection has Go's garbage collector first run at 10 MB, and as usual from then on. A small plan then needs it once at most.
func deferCollection() {
	usual := debug.SetGCPercent(250)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
