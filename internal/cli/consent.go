package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
)

// consentFlags say, as typed, what the user accepts in a plan and what they do not.
type consentFlags struct {
	allowIncomplete string
	allowDataLoss   bool
	failOn          []string
}

func (f *flags) bindConsent(cmd *cobra.Command) {
	set := cmd.Flags()
	set.StringVar(&f.allowIncomplete, "allow-incomplete", "false", "Accept a plan that has a gap; with =forbidden, only what your rights hide")
	set.Lookup("allow-incomplete").NoOptDefVal = "true"
	set.BoolVar(&f.allowDataLoss, "allow-data-loss", false, "Accept the loss of data; needed with --yes, and with --keep-data for what that cannot keep")
	set.StringSliceVar(&f.failOn, "fail-on", nil, "Refuse a plan that has any of these: "+strings.Join(concerns(), ", "))
	set.StringArrayVar(&f.options.Protect, "protect", nil, "Refuse to delete anything that this label selector matches; repeatable")
	completeFlag(cmd, "allow-incomplete", oneOf("forbidden"))
	completeFlag(cmd, "fail-on", oneOf(concerns()...))
}

func concerns() (names []string) {
	for _, concern := range slices.Sorted(maps.Keys(exec.Concerns)) {
		names = append(names, string(concern))
	}
	return names
}

func (f consentFlags) consent() (exec.Consent, error) {
	consent := exec.Consent{DataLoss: f.allowDataLoss}
	if all, err := strconv.ParseBool(cmp.Or(f.allowIncomplete, "false")); all {
		consent.Gaps = exec.AllGaps
	} else if f.allowIncomplete == "forbidden" {
		consent.Gaps = exec.ForbiddenGaps
	} else if err != nil {
		return consent, fmt.Errorf("unknown --allow-incomplete=%s: give it no value, or forbidden", f.allowIncomplete)
	}
	for _, name := range f.failOn {
		if exec.Concerns[exec.Concern(name)] == nil {
			return consent, fmt.Errorf("unknown --fail-on %q: use %s", name, strings.Join(concerns(), ", "))
		}
		consent.FailOn = append(consent.FailOn, exec.Concern(name))
	}
	return consent, nil
}
