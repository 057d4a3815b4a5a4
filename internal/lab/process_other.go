//go:build !linux

package lab

import "os/exec"

// dieWithParent can do nothing here. The child stays in this process group, so that at least Ctrl-C reaches it.
func dieWithParent(*exec.Cmd) {}
