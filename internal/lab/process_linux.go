package lab

import (
	"os/exec"
	"syscall"
)

// dieWithParent has the kernel kill the child if this process ends without a chance to clean up. Its own process
// group keeps Ctrl-C from it, so that the servers are still there while their clients wind down.
func dieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}
