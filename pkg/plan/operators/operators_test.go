package operators_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/operators"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

const (
	namespaces = `
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- {apiVersion: v1, kind: Namespace, metadata: {name: ops}}`
	database = `
- apiVersion: db.example.com/v1
  kind: Postgres
  metadata:
    name: main
    namespace: shop
    finalizers: [db.example.com/backup]
    managedFields: [{manager: pgctl, fieldsV1: {"f:metadata": {"f:finalizers": {".": {}, 'v:"db.example.com/backup"': {}}}}}]`
	terminating = database + `
    deletionTimestamp: "2020-01-01T00:00:00Z"`
	rights = `
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: pg, namespace: ops}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: pg},
   rules: [{apiGroups: [db.example.com], resources: ["*"], verbs: [patch]}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: pg, namespace: shop},
   roleRef: {kind: ClusterRole, name: pg}, subjects: [{kind: ServiceAccount, name: pg, namespace: ops}]}`
	// bystander may update everything, and so is never the guess.
	bystander = `
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: all}, rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: deployer},
   roleRef: {kind: ClusterRole, name: all}, subjects: [{kind: ServiceAccount, name: default, namespace: ops}]}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: deployer, namespace: ops}, status: {readyReplicas: 1}}`
)

func operator(name, ready string) string {
	return `
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: ` + name + `, namespace: ops},
   spec: {replicas: ` + ready + `, template: {spec: {serviceAccountName: pg}}}, status: {readyReplicas: ` + ready + `}}`
}

func lease(name, holder string, age time.Duration) string {
	return `
- {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: ` + name + `, namespace: ops},
   spec: {holderIdentity: ` + holder + `, leaseDurationSeconds: 15, renewTime: "` + time.Now().Add(-age).Format(time.RFC3339) + `"}}`
}

func cluster(t *testing.T, items string) plantest.Clusters {
	return plantest.Clusters{plantest.Snapshot(t, "c", "apiVersion: v1\nkind: List\nitems:"+namespaces+bystander+items)}
}

func planner(source plan.Source) plan.Planner {
	return plan.Planner{Source: source, Rules: func() []plan.Rule { return slices.Concat(kube.Rules(), operators.Rules()) }}
}

func TestWhyGuessesTheController(t *testing.T) {
	for name, c := range map[string]struct {
		items      string
		unreadable string
		code       plan.Code
		says       []string
		strips     bool
	}{
		"running": {
			items: rights + operator("pg-operator", "1") + lease("abc.example.com", "pg-operator-5f-x_1", 0), code: plan.FinalizerHeld,
			says: []string{"A guess", "Deployment/pg-operator in namespace ops, which is running", "field manager pgctl", "RoleBinding/pg lets ServiceAccount ops/pg", "is fresh"},
		},
		"scaled to nothing": {
			items: rights + operator("pg-operator", "0"), code: operators.ControllerDown, says: []string{"is not running", "--replicas=1"}, strips: true,
		},
		"ready, but not leading": {
			items: rights + operator("pg-operator", "1") + lease("abc", "pg-operator-5f-x_1", time.Hour), code: operators.ControllerDown,
			says: []string{"has no leader", "last renewed"}, strips: true,
		},
		"another's Lease says nothing": {
			items: rights + operator("pg-operator", "1") + lease("abc", "deployer-1", time.Hour), code: plan.FinalizerHeld, says: []string{"which is running"},
		},
		"the field manager breaks a tie": {
			items: rights + operator("metrics", "1") + operator("pgctl", "0"), code: operators.ControllerDown, says: []string{"Deployment/pgctl"}, strips: true,
		},
		"its workload is gone":   {items: rights, code: operators.ControllerDown, says: []string{"no workload uses ServiceAccount ops/pg"}, strips: true},
		"its rights are gone":    {items: operator("pgctl", "1"), code: operators.ControllerDown, says: []string{"Deployment/pgctl", "lack the right"}, strips: true},
		"all of it is gone":      {code: plan.FinalizerHeld, says: []string{"No controller for it was found"}, strips: true},
		"it runs somewhere else": {items: lease("pgctl-leader", "laptop", 0), code: plan.FinalizerHeld, says: []string{"is running, outside"}},
		"RBAC is unreadable": {
			items: rights + operator("pg-operator", "1"), unreadable: "RoleBinding", code: plan.FinalizerHeld, says: []string{"is unknown", "not all RBAC"}, strips: true,
		},
		"workloads are unreadable": {
			items: rights + operator("pg-operator", "1"), unreadable: "Deployment", code: plan.FinalizerHeld, says: []string{"is unknown", "ops/pg"}, strips: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			clusters := cluster(t, c.items+terminating)
			clusters[0].Errors = map[string]error{c.unreadable: errors.New("no")}
			p, err := planner(clusters).Why(t.Context(), clusters.Select(t, "c:Postgres/shop/main"))
			if err != nil || len(p.Blockers) != 1 || p.Blockers[0].Code != c.code {
				t.Fatalf("want one %s, got %+v, %v", c.code, p, err)
			}
			text := p.Blockers[0].Message + p.Blockers[0].Remedy
			for _, words := range c.says {
				if !strings.Contains(text, words) {
					t.Errorf("want %q in: %s", words, text)
				}
			}
			if strings.Contains(text, `"op":"remove"`) != c.strips || strings.Contains(text, "left behind") != c.strips || strings.Contains(text, "deployer") {
				t.Errorf("want removal, and its price, offered: %v, and no bystander, in: %s", c.strips, text)
			}
		})
	}
}

func TestPlanWarnsOfAnOperatorInItsOwnCascade(t *testing.T) {
	const main = "c:Postgres/shop/main"
	for name, c := range map[string]struct {
		targets []string
		says    string
	}{
		"its workload":      {[]string{main, "c:Deployment/ops/pg-operator"}, "The controller for db.example.com/backup (Deployment/pg-operator) is part of this delete."},
		"its account":       {[]string{main, "c:ServiceAccount/ops/pg"}, "needs ServiceAccount/pg"},
		"its role":          {[]string{main, "c:ClusterRole//pg"}, "needs ClusterRole/pg"},
		"its binding":       {[]string{"c:Namespace//shop"}, "needs RoleBinding/pg"},
		"another workload":  {[]string{main, "c:Deployment/ops/deployer"}, ""},
		"the operator only": {[]string{"c:Namespace//ops"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			clusters := cluster(t, rights+operator("pg-operator", "1")+database)
			p, err := planner(clusters).Plan(t.Context(), clusters.Select(t, c.targets...))
			if err != nil || p.Verdict != plan.Clear || (len(p.Warnings) == 0) != (c.says == "") {
				t.Fatalf("got %+v, %v", p, err)
			}
			for _, w := range p.Warnings {
				if !strings.Contains(w.Message, c.says) || w.Remedy != "Run first:\nkubectl cascade delete postgres.db.example.com/main -n shop --context c" {
					t.Errorf("want %q and the order that works, got %+v", c.says, w)
				}
			}
		})
	}
}

// counter counts the reads of whole objects, by kind.
type counter struct {
	plan.Source
	mutex sync.Mutex
	whole map[string]int
}

func (c *counter) Read(ctx context.Context, context string, q plan.Query) ([]*plan.Object, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if q.Whole && q.Type.Kind != "Namespace" {
		c.whole[q.Type.Kind]++
	}
	return c.Source.Read(ctx, context, q)
}

func TestPlanReadsLittle(t *testing.T) {
	second := strings.Replace(database, "name: main", "name: second", 1)
	reads := func(targets ...string) map[string]int {
		clusters := cluster(t, rights+operator("pg-operator", "1")+database+second)
		source := &counter{Source: clusters, whole: map[string]int{}}
		if _, err := planner(source).Plan(t.Context(), clusters.Select(t, targets...)); err != nil {
			t.Fatal(err)
		}
		return source.whole
	}
	if got := reads("c:Namespace//ops"); len(got) > 0 {
		t.Errorf("with no third-party finalizer: %v", got)
	}
	if got := reads("c:Postgres/shop/main"); len(got) > 0 {
		t.Errorf("with nothing that a controller needs: %v", got)
	}
	if got := reads("c:Namespace//shop"); got["Postgres"] != 1 {
		t.Errorf("want one sample: %v", got)
	}
}
