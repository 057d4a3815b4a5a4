package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// runInPod runs the plugin as a container would: with no kubeconfig, the API server in the environment, and a token at
// the fixed path where client-go looks for it. That path exists only in a mount namespace of the run's own.
func (s sandbox) runInPod(args ...string) result {
	s.t.Helper()
	account := s.t.TempDir()
	for name, content := range map[string]string{"token": s.cluster.Token, "ca.crt": string(s.cluster.CA), "namespace": s.name} {
		check(s.t, os.WriteFile(filepath.Join(account, name), []byte(content), 0o600))
	}
	server, err := url.Parse(s.cluster.Server)
	check(s.t, err)
	p, _ := s.cascade().withOwnHome()
	run := p.withEnv("KUBECONFIG="+tempFile(s.t, "empty", ""), "ACCOUNT="+account,
		"KUBERNETES_SERVICE_HOST="+server.Hostname(), "KUBERNETES_SERVICE_PORT="+server.Port(),
		"KUBERNETES_MASTER="+strings.Replace(closedServer(s.t), "https", "http", 1), // in place of localhost:8080, client-go's last resort
	).command(args...)
	const mountAndRun = `mount -n -t tmpfs tmpfs /var/run && mkdir -p /var/run/secrets/kubernetes.io &&
		cp -r "$ACCOUNT" /var/run/secrets/kubernetes.io/serviceaccount && exec "$@"`
	run.cmd.Path, run.cmd.Args = "/bin/sh", append([]string{"sh", "-c", mountAndRun, "sh"}, run.cmd.Args...)
	run.cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS, // together, they keep every mount from spreading back
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	run.launch()
	got := run.wait()
	got.args = args
	return got
}

func TestThePluginRunsInAPod(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	s.boundClaim("data", "Retain")
	s.podOnClaim("report", "data", "Running")

	plan := s.runInPod("plan", "cm/a", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(pair...)...)
	if got := plan.Objects[0].Context; got != "this-cluster" {
		t.Errorf("the context is named %q, want this-cluster", got)
	}
	// kubectl knows no context of that name.
	s.runInPod("plan", "pvc/data").wantExit(2).wantOutput("kubectl cascade delete").wantNoOutput("--context")

	s.runInPod("delete", "cm/a", "--yes").wantExit(0)
	s.want(stateGone, pair...)
}
