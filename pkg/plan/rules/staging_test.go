package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/operators"
)

// randomOperators writes two Namespaces with operators, their objects, and claims, all linked at random. It returns what may be a target.
func randomOperators(random *rand.Rand) (manifests string, names []string) {
	var out strings.Builder
	owners := map[string][]string{}
	add := func(apiVersion, kind, namespace, name, metadata, rest string) {
		if candidates := owners[namespace]; len(candidates) > 0 && random.IntN(3) == 0 {
			metadata += fmt.Sprintf("ownerReferences: [{%s, controller: %t, blockOwnerDeletion: true}], ", candidates[random.IntN(len(candidates))], random.IntN(2) == 0)
		}
		fmt.Fprintf(&out, "---\n{apiVersion: %s, kind: %s, metadata: {%snamespace: %q, name: %s}, %s}\n", apiVersion, kind, metadata, namespace, name, rest)
		if names = append(names, "c:"+kind+"/"+namespace+"/"+name); namespace != "" {
			owners[namespace] = append(owners[namespace], fmt.Sprintf("apiVersion: %s, kind: %s, name: %s", apiVersion, kind, name))
		}
	}
	anywhere := func() string { return fmt.Sprint("ns", random.IntN(2)) }
	for i := range 2 {
		add("v1", "Namespace", "", fmt.Sprint("ns", i), "", "")
	}
	var steps []func()
	for i := range 1 + random.IntN(3) {
		name, home := fmt.Sprint("op", i), anywhere()
		steps = append(steps, func() {
			add("apps/v1", "Deployment", home, name, "", "spec: {template: {spec: {serviceAccountName: "+name+"}}}, status: {readyReplicas: 1}")
			add("v1", "ServiceAccount", home, name, "", "")
			add("rbac.authorization.k8s.io/v1", "ClusterRole", "", name, "", "rules: [{apiGroups: ["+name+".example], resources: ['*'], verbs: [update]}]")
			add("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "", name, "",
				"roleRef: {kind: ClusterRole, name: "+name+"}, subjects: [{kind: ServiceAccount, name: "+name+", namespace: "+home+"}]")
		})
		for j := range 1 + random.IntN(3) {
			steps = append(steps, func() {
				add(name+".example/v1", "Thing"+name, anywhere(), fmt.Sprint("thing", j), "finalizers: ["+name+".example/cleanup], ", "")
			}, func() {
				disk, namespace := fmt.Sprint(name, "-", j), anywhere()
				add("v1", "PersistentVolumeClaim", namespace, disk, "", "spec: {volumeName: "+disk+"}")
				add("v1", "PersistentVolume", "", disk, "", "spec: {csi: {driver: d}, claimRef: {namespace: "+namespace+", name: "+disk+"}, "+
					"persistentVolumeReclaimPolicy: "+[]string{"Delete", "Retain"}[random.IntN(2)]+"}")
			})
		}
	}
	for _, i := range random.Perm(len(steps)) {
		steps[i]()
	}
	return out.String(), names
}

func TestStagingNeverChangesWhatGoes(t *testing.T) {
	staged := 0
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		manifests, names := randomOperators(random)
		clusters := plantest.Clusters{plantest.Snapshot(t, "c", manifests)}
		targets := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return random.IntN(5) > 0 && (name != names[0] || seed%2 == 0) })
		policy := []api.Policy{api.Foreground, api.Background}[random.IntN(2)]
		outcome := func(verbatim bool) (*api.Plan, []string) {
			planner := plan.Planner{Source: clusters, Rules: rules.All, Options: plan.Options{Intent: api.Intent{Policy: policy, Verbatim: verbatim}}}
			p, err := planner.Plan(t.Context(), clusters.Select(t, targets...))
			if err != nil {
				t.Fatal(err)
			}
			goes := plantest.Named(p, api.Deleted, api.Stuck, api.Unknown)
			for _, loss := range p.DataLoss {
				goes = append(goes, "the data of "+loss.Object.Name)
			}
			slices.Sort(goes)
			return p, goes
		}
		p, inStages := outcome(false)
		_, atOnce := outcome(true)
		if diff := cmp.Diff(atOnce, inStages); diff != "" {
			t.Errorf("seed %d, %v:\n%s\n%s", seed, targets, diff, manifests)
		}
		disordered := slices.Contains(plantest.Codes(p.Warnings), operators.OperatorInCascade)
		if disordered && !slices.Contains(plantest.Codes(p.Blockers), plan.OrderCycle) {
			t.Errorf("seed %d, %v: an operator may go first, and that is only a warning\n%s", seed, targets, manifests)
		}
		if len(targets) > 0 && slices.ContainsFunc(p.Stages(), func(s api.Stage) bool { return len(s.Deletes) == 0 }) {
			t.Errorf("seed %d, %v: a stage is empty\n%s", seed, targets, manifests)
		}
		staged += min(len(p.Stages())-1, 1)
	}
	if staged < 50 {
		t.Errorf("only %d plans had stages", staged)
	}
}
