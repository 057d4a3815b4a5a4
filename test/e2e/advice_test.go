package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

var suggestedDelete = regexp.MustCompile(`kubectl cascade delete .*`)

// wantSuggestedFlags fails unless the text suggests a delete, and each one has these flags, given as --name=value.
func wantSuggestedFlags(t *testing.T, text string, flags ...string) {
	t.Helper()
	commands := suggestedDelete.FindAllString(text, -1)
	if len(commands) == 0 {
		t.Fatalf("no delete is suggested in\n%s", text)
	}
	for _, command := range commands {
		words := strings.Join(shellWords(t, command), "\n") + "\n"
		for _, flag := range flags {
			if !strings.Contains(words, "\n"+flag+"\n") && !strings.Contains(words, "\n"+strings.Replace(flag, "=", "\n", 1)+"\n") {
				t.Errorf("%s is missing from: %s", flag, command)
			}
		}
	}
}

// someoneToImpersonate returns the name of a new user who may do anything.
func (s sandbox) someoneToImpersonate() string {
	s.t.Helper()
	user, err := s.cluster.AddUser(s.t.Context(), uniqueName(s.t), "cluster-admin", "")
	check(s.t, err)
	binding, err := s.cluster.Client.RbacV1().ClusterRoleBindings().Get(s.t.Context(), user.Name, metav1.GetOptions{})
	check(s.t, err)
	return binding.Subjects[0].Name
}

func TestTheResumeCommandKeepsTheFlagsButNoToken(t *testing.T) {
	s := newSandbox(t)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	check(t, lab.WriteKubeconfig(kubeconfig, s.cluster.Context))
	flags := []string{"--as=" + s.someoneToImpersonate(), "--assist=false", "--grace-period=7", "--kubeconfig=" + kubeconfig}
	p, _ := s.cascade().withOwnHome()

	run, _ := s.startSlowDelete(p.withFlags(flags...).withFlags("-n", s.name, "--token", s.cluster.Token))
	run.signal(os.Interrupt)

	got := run.wait().wantExit(130).wantNoOutput(s.cluster.Token)
	wantSuggestedFlags(t, got.resumption(), flags...)
}

func TestARemedyKeepsThePolicyAndTheIdentity(t *testing.T) {
	s := newSandbox(t)
	s.boundClaim("data", "Retain")
	s.podOnClaim("report", "data", "Running")
	flags := []string{"--policy=orphan", "--as=" + s.someoneToImpersonate()}
	p := s.cascade().withFlags(flags...)

	wantSuggestedFlags(t, p.run("plan", "pvc/data").wantExit(2).stdout, flags...)
	wantSuggestedFlags(t, p.run("plan", "pvc/data", "-o", "json").plan().wantBlocker("report").Blockers[0].Remedy, flags...)
}

// wantNoDeleteSuggested is for a target that takes something which its owner makes again. Whoever deletes such a thing
// usually wants it back, and certainly has not asked for the owner to go.
func (p plugin) wantNoDeleteSuggested(target, listed string) {
	p.t.Helper()
	for _, format := range []string{"tree", "json"} {
		p.run("plan", target, "-o", format).wantExit(0).wantOutput(listed).wantNoOutput("cascade delete")
	}
}

func TestAPodThatComesBackIsNoReasonToDeleteItsDeployment(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: v1, kind: Node, metadata: {name: $NS}}`)
	s.add(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {nodeName: $NS, containers: [{name: main, image: example.invalid/app}]}`)
	pod := s.awaitListed("v1", "Pod", "app=web", 1)[0].GetName()

	s.cascade().wantNoDeleteSuggested("pod/"+pod, pod)
	s.cascade().wantNoDeleteSuggested("node/"+s.name, pod)
}

func TestASecretThatComesBackIsNoReasonToDeleteItsDatabase(t *testing.T) {
	s := soloSandbox(t)
	s.widgetCRD("v1")
	s.add(`{apiVersion: v1, kind: Secret, metadata: {name: orders-db-app}}`, managedBy(s.widget("orders-db")))

	s.cascade().wantNoDeleteSuggested("secret/orders-db-app", "orders-db-app")
}
