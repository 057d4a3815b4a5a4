package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// withLogin returns the plugin with a kubeconfig whose credential comes from a shell script, as a cloud's does, and a
// count of the script's starts. The script finds that count in $starts, and gives its answer with `grant TOKEN`.
func (s sandbox) withLogin(to lab.Context, script string) (p plugin, starts func() int) {
	s.t.Helper()
	log, kubeconfig := tempFile(s.t, "starts", ""), filepath.Join(s.t.TempDir(), "kubeconfig")
	const prelude = `echo >> "$1"; starts=$(wc -l < "$1")
grant() { printf '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "%s"}}' "$1"; }
`
	config := clientcmdapi.NewConfig()
	config.CurrentContext = "cloud"
	config.Contexts["cloud"] = &clientcmdapi.Context{Cluster: "cloud", AuthInfo: "cloud", Namespace: s.name}
	config.Clusters["cloud"] = &clientcmdapi.Cluster{Server: to.Server, CertificateAuthorityData: to.CA}
	config.AuthInfos["cloud"] = &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		Command: "sh", Args: []string{tempFile(s.t, "login.sh", prelude+script), log},
	}}
	check(s.t, clientcmd.WriteToFile(*config, kubeconfig))
	return s.cascade().withEnv("KUBECONFIG=" + kubeconfig), func() int {
		lines, err := os.ReadFile(log)
		check(s.t, err)
		return len(lines)
	}
}

// withLapsingToken returns the plugin with a login whose first token is rejected from the first request that lapses
// matches. Its later tokens are good.
func (s sandbox) withLapsingToken(lapses requestFilter) plugin {
	s.t.Helper()
	first, err := s.cluster.AddUser(s.t.Context(), uniqueName(s.t), "cluster-admin", "")
	check(s.t, err)
	var lapsed atomic.Bool
	proxy := startProxy(s.t, s.cluster, inject(s.t, func(r *http.Request) bool {
		if lapses(r) {
			lapsed.Store(true)
		}
		return lapsed.Load() && strings.HasSuffix(r.Header.Get("Authorization"), first.Token)
	}, failWith(http.StatusUnauthorized, metav1.StatusReasonUnauthorized)))
	p, _ := s.withLogin(proxy.Context, fmt.Sprintf(`if [ $starts -eq 1 ]; then grant %s; else grant %s; fi`, first.Token, s.cluster.Token))
	return p
}

func TestALoginOutlastsTheRequestTimeout(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	p, starts := s.withLogin(s.cluster.Context, "sleep 6; grant "+s.cluster.Token)

	p.run("delete", "cm/a", "--yes", "--request-timeout=5s").wantExit(0)

	s.want(stateGone, pair...)
	if got := starts(); got != 1 {
		t.Errorf("the login was started %d times", got)
	}
}

func TestACancelledLoginIsNotStartedAgain(t *testing.T) {
	s := newSandbox(t)
	p, starts := s.withLogin(s.cluster.Context, "echo cancelled in the browser >&2; exit 1")

	// The first requests are sent side by side, so a second start would be a matter of chance.
	for runs := 1; runs <= 25; runs++ {
		p.run("plan", "cm/a").wantExit(1).wantOutput("cancelled in the browser")
		if got := starts(); got != runs {
			t.Fatalf("%d runs started the login %d times", runs, got)
		}
	}
}

func TestATokenLapsesAtThePrompt(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	var asked atomic.Bool

	run := s.withLapsingToken(requestFilter(anyRequest).while(&asked)).startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	asked.Store(true)
	run.answer("y")

	run.wait().wantExit(0)
	s.want(stateGone, pair...)
}

func TestATokenLapsesAmongManyTargets(t *testing.T) {
	s := newSandbox(t)
	s.labelledConfigMaps(40)
	var deletes atomic.Int32
	p := s.withLapsingToken(func(r *http.Request) bool { return deleteRequest(r) && deletes.Add(1) == 10 })

	p.run("delete", "cm", "-l", "app=db", "--yes").wantExit(0)

	s.awaitListed("v1", "ConfigMap", "app=db", 0)
}
