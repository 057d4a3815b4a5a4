package e2e

import (
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestDataGoesOnlyWithConsent(t *testing.T) {
	s := newSandbox(t)
	claim, volume := s.boundClaim("data", "Delete")
	p := s.cascade().withFlags("pvc/data")

	p.run("delete", "--yes", "--allow-blocked", "--allow-incomplete").wantExit(1).wantOutput("--allow-data-loss", "--keep-data", "Nothing was deleted")
	p.run("plan").wantExit(0)
	p.run("plan", "--fail-on=warnings").wantExit(0)
	p.run("plan", "--fail-on=warnings,data-loss").wantExit(4)
	p.run("plan", "--fail-on=dataloss").wantError("data-loss")
	p.run("delete", "--yes", "--allow-data-loss", "--fail-on=data-loss").wantExit(1)
	s.want(stateKept, claim, volume)

	// A saved plan is consent to the losses that it lists.
	s.cascade().run("delete", "--yes", "--plan", tempFile(t, "plan.json", p.run("plan", "-o", "json").stdout)).wantExit(0)
	s.want(stateGone, claim, volume)
}

func TestNoFlagLiftsAProtection(t *testing.T) {
	s := newSandbox(t)
	a := s.configMap("a")
	precious := s.configMap("b", under(a), func(o *unstructured.Unstructured) { o.SetLabels(map[string]string{"tier": "prod"}) })
	p := s.cascade().withFlags("--protect", "team=x", "--protect", "tier in (prod)")
	anyway := []string{"delete", "--yes", "--allow-blocked", "--allow-incomplete", "--allow-data-loss"}

	saved := tempFile(t, "plan.json", p.run("plan", "cm/a", "-o", "json").wantExit(2).stdout)
	p.run(append(anyway, "cm/a")...).wantExit(1).wantOutput("--protect", "ConfigMap/b")
	s.cascade().run(append(anyway, "--plan", saved)...).wantExit(1)
	s.cascade().run("delete", "cm/a", "--yes", "--protect", "tier in").wantError("no label selector")
	s.want(stateKept, a, precious)

	p.run("delete", "cm/a", "--yes", "--policy=orphan").wantExit(0)
	s.want(stateKept, precious)
}

func TestADeveloperWaivesOnlyWhatTheirRightsHide(t *testing.T) {
	s := newSandbox(t)
	app := s.deployment("web", 1)
	claim, _ := s.boundClaim("data", "Delete", under(app[0]))
	developer := s.user("edit")
	p := s.through(developer).withFlags("deploy/web")

	p.run("plan").wantExit(3)
	p.run("plan", "--allow-incomplete=forbidden").wantExit(0)
	p.run("delete", "--yes", "--allow-data-loss").wantExit(1).wantOutput("--allow-incomplete=forbidden")

	broken, _ := s.proxied(inject(t, listOf("secrets"), gatewayPage(http.StatusInternalServerError)))
	broken.run("plan", "deploy/web", "--allow-incomplete=forbidden").wantExit(3)
	broken.run("plan", "deploy/web", "--allow-incomplete").wantExit(0)
	broken.run("delete", "deploy/web", "--yes", "--allow-data-loss", "--allow-incomplete=forbidden").wantExit(1)

	p.run("delete", "--yes", "--allow-data-loss", "--allow-incomplete=forbidden").wantExit(0).wantOutput("Not seen", "PersistentVolume/")
	s.want(stateGone, append(app, claim)...)
}

func TestKeepDataKeepsVolumes(t *testing.T) {
	s := newSandbox(t)
	claim, volume := s.boundClaim("data", "Delete")
	p := s.cascade().withFlags("ns/"+s.name, "--keep-data")

	if plan := p.run("plan", "-o", "json").wantExit(0).plan(); len(plan.DataLoss) > 0 || len(plan.Switches) != 1 {
		t.Errorf("want an edit and no loss\n%s", plan.from)
	}
	blind, _ := s.proxied(inject(t, listOf("persistentvolumeclaims"), gatewayPage(http.StatusInternalServerError)))
	blind.run("delete", "ns/"+s.name, "--keep-data", "--yes", "--allow-incomplete").wantExit(1).wantOutput("cannot keep")

	done := p.run("delete", "--yes").wantExit(0)
	if _, ending, _ := strings.Cut(done.stdout, "deleted, "); !strings.Contains(ending, "claim "+s.name+"/data") {
		t.Errorf("want it to end with what was kept\n%s", done)
	}
	s.want(stateGone, claim)
	s.awaitPhase(volume, "Released")
	s.want(stateKept, volume)
}

func TestKeepDataPutsItsEditBackIfNothingIsDeleted(t *testing.T) {
	s := newSandbox(t)
	_, volume := s.boundClaim("data", "Delete")
	p, _ := s.proxied(inject(t, deleteRequest, failWith(http.StatusForbidden, metav1.StatusReasonForbidden)))

	p.run("delete", "pvc/data", "--keep-data", "--yes").wantExit(1).wantOutput("put back", "Nothing was deleted")
	if now, err := s.cluster.Client.CoreV1().PersistentVolumes().Get(t.Context(), volume.GetName(), metav1.GetOptions{}); err != nil || now.Spec.PersistentVolumeReclaimPolicy != "Delete" {
		t.Errorf("%v, %v", now, err)
	}
}
