package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
)

// changeFlags hold, as typed, what every command that changes a cluster has.
type changeFlags struct {
	*flags
	yes     bool
	dryRun  string
	timeout time.Duration
}

// bindChange takes the usage of the two flags whose meaning differs from one command to the next.
func (f *changeFlags) bindChange(cmd *cobra.Command, dryRunUsage string, timeout time.Duration, timeoutUsage string) {
	set := cmd.Flags()
	set.BoolVarP(&f.yes, "yes", "y", false, "Do not ask")
	set.DurationVar(&f.timeout, "timeout", timeout, timeoutUsage)
	set.StringVar(&f.dryRun, "dry-run", "none", dryRunUsage)
	set.Lookup("dry-run").NoOptDefVal = "client"
	completeFlag(cmd, "dry-run", oneOf("none", "client", "server"))
}

// check validates the flags of bindChange.
func (f *changeFlags) check() (dryRun bool, err error) {
	if f.timeout < 0 {
		return false, errors.New("--timeout is negative")
	}
	switch f.dryRun {
	case "none", "false":
		return false, nil
	case "client", "true", "server":
		f.options.Probe = f.options.Probe || f.dryRun == "server"
		return true, nil
	default:
		return false, fmt.Errorf("unknown --dry-run %q: use none, client or server", f.dryRun)
	}
}
