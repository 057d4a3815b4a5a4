package operators_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/operators"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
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

func planner(source snapshot.Source) plan.Planner {
	return plan.Planner{Source: source, Rules: func() []plan.Rule { return slices.Concat(kube.Rules(), operators.Rules()[:1]) }}
}

func TestWhyGuessesTheController(t *testing.T) {
	for name, c := range map[string]struct {
		items      string
		unreadable string
		code       api.Code
		says       []string
		strips     bool
	}{
		"running": {
			items: rights + operator("pg-operator", "1") + lease("abc.example.com", "pg-operator-5f-x_1", 0), code: api.FinalizerHeld,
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
			items: rights + operator("pg-operator", "1") + lease("abc", "deployer-1", time.Hour), code: api.FinalizerHeld, says: []string{"which is running"},
		},
		"the field manager breaks a tie": {
			items: rights + operator("metrics", "1") + operator("pgctl", "0"), code: operators.ControllerDown, says: []string{"Deployment/pgctl"}, strips: true,
		},
		"its workload is gone":   {items: rights, code: operators.ControllerDown, says: []string{"no workload uses ServiceAccount ops/pg"}, strips: true},
		"its rights are gone":    {items: operator("pgctl", "1"), code: operators.ControllerDown, says: []string{"Deployment/pgctl", "lack the right"}, strips: true},
		"all of it is gone":      {code: api.FinalizerHeld, says: []string{"No controller for it was found"}, strips: true},
		"it runs somewhere else": {items: lease("pgctl-leader", "laptop", 0), code: api.FinalizerHeld, says: []string{"is running, outside"}},
		"RBAC is unreadable": {
			items: rights + operator("pg-operator", "1"), unreadable: "RoleBinding", code: api.FinalizerHeld, says: []string{"is unknown", "not all RBAC"}, strips: true,
		},
		"workloads are unreadable": {
			items: rights + operator("pg-operator", "1"), unreadable: "Deployment", code: api.FinalizerHeld, says: []string{"is unknown", "ops/pg"}, strips: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			clusters := cluster(t, c.items+terminating)
			clusters[0].Errors = map[string]error{c.unreadable: errors.New("no")}
			p, err := planner(clusters).Why(t.Context(), clusters.Select(t, "c:Postgres/shop/main"))
			if err != nil || len(p.Blockers) != 1 || p.Blockers[0].Code != c.code {
				t.Fatalf("want one %s, got %+v, %v", c.code, p, err)
			}
			text := p.Blockers[0].Message + p.Blockers[0].Remedy.String()
			for _, words := range c.says {
				if !strings.Contains(text, words) {
					t.Errorf("want %q in: %s", words, text)
				}
			}
			if strings.Contains(text, "kubectl cascade unstick postgres.db.example.com/main --finalizer db.example.com/backup -n shop") != c.strips || strings.Contains(text, "left behind") != c.strips || strings.Contains(text, "deployer") {
				t.Errorf("want removal, and its price, offered: %v, and no bystander, in: %s", c.strips, text)
			}
		})
	}
}

func TestAnOperatorsObjectsGoBeforeWhatItNeeds(t *testing.T) {
	const main = "c:Postgres/shop/main"
	const more = `
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: postgreses.db.example.com}}
- {apiVersion: v1, kind: Secret, metadata: {name: cloud, namespace: ops}}
- {apiVersion: v1, kind: Secret, metadata: {name: bucket, namespace: shop}}
- {apiVersion: v1, kind: Secret, metadata: {name: other, namespace: shop}}`
	for name, c := range map[string]struct {
		targets []string
		because string // why the database goes first
		warning string // what --verbatim gets instead
	}{
		"its workload":            {[]string{main, "c:Deployment/ops/pg-operator"}, "its operator goes", "The controller for db.example.com/backup (Deployment/pg-operator) is part of this delete."},
		"its account":             {[]string{main, "c:ServiceAccount/ops/pg"}, "rights", "needs ServiceAccount/pg"},
		"its role":                {[]string{main, "c:ClusterRole//pg"}, "rights", "needs ClusterRole/pg"},
		"its binding":             {[]string{"c:Namespace//shop"}, "rights", "needs RoleBinding/pg"},
		"its credentials":         {[]string{main, "c:Secret/ops/cloud"}, "credentials", "needs Secret/cloud"},
		"the object's own Secret": {[]string{main, "c:Secret/shop/bucket"}, "a Secret that it names", ""},
		"their CRD":               {[]string{"c:CustomResourceDefinition//postgreses.db.example.com"}, "its CRD", ""},
		"another workload":        {targets: []string{main, "c:Deployment/ops/deployer"}},
		"another Secret":          {targets: []string{main, "c:Secret/shop/other"}},
		"the operator only":       {targets: []string{"c:Namespace//ops"}},
	} {
		t.Run(name, func(t *testing.T) {
			running := strings.Replace(operator("pg-operator", "1"), "serviceAccountName: pg", "serviceAccountName: pg, volumes: [{secret: {secretName: cloud}}]", 1)
			clusters := cluster(t, more+rights+running+database+"\n  spec: {backup: {credentialsSecretRef: {name: bucket}}}")
			staged, verbatim := planner(clusters), planner(clusters)
			verbatim.Options.Verbatim = true

			p, err := staged.Plan(t.Context(), clusters.Select(t, c.targets...))
			if err != nil || p.Verdict != api.Clear || len(p.Warnings) > 0 || (len(p.Stages()) == 1) != (c.because == "") {
				t.Fatalf("got %+v, %v", p, err)
			}
			if first := p.Stages()[0].Deletes; c.because != "" && (len(first) != 1 || first[0].Object.Name != "main" || !strings.Contains(first[0].Because, c.because)) {
				t.Errorf("the first stage is %+v", first)
			}
			p, err = verbatim.Plan(t.Context(), clusters.Select(t, c.targets...))
			if err != nil || len(p.Stages()) != 1 || (len(p.Warnings) == 0) != (c.warning == "") || c.warning != "" && !strings.Contains(p.Warnings[0].Message, c.warning) {
				t.Errorf("under --verbatim, want one stage and the warning %q, got %+v, %v", c.warning, p, err)
			}
		})
	}
}

func TestPlanAsksWhetherTheControllerIsThere(t *testing.T) {
	for name, c := range map[string]struct {
		items              string
		blockers, warnings []api.Code
	}{
		"running":                  {items: rights + operator("pg-operator", "1")},
		"one of two alike runs":    {items: rights + operator("pg-a", "0") + operator("pg-b", "1")},
		"it runs somewhere else":   {items: lease("pgctl-leader", "laptop", 0)},
		"scaled to nothing":        {items: rights + operator("pg-operator", "0"), blockers: []api.Code{operators.ControllerDown}},
		"ready, but not leading":   {items: rights + operator("pg-operator", "1") + lease("abc", "pg-operator-1", time.Hour), blockers: []api.Code{operators.ControllerDown}},
		"only its rights are left": {items: rights, warnings: []api.Code{operators.NoController}},
		"nothing is left":          {warnings: []api.Code{operators.NoController}},
	} {
		clusters := cluster(t, c.items+database)
		p, err := planner(clusters).Plan(t.Context(), clusters.Select(t, "c:Postgres/shop/main"))
		if err != nil || !slices.Equal(plantest.Codes(p.Blockers), c.blockers) || !slices.Equal(plantest.Codes(p.Warnings), c.warnings) ||
			(p.Objects[0].Fate == api.Stuck) != (c.blockers != nil) {
			t.Errorf("%s: %+v, %v", name, p, err)
		}
	}
}

func TestAStageThatMayNotBeSentIsRefused(t *testing.T) {
	clusters := cluster(t, rights+operator("pg-operator", "1")+database)
	clusters[0].Withheld = []string{"delete Postgres"}
	p, err := planner(clusters).Plan(t.Context(), clusters.Select(t, "c:Namespace//shop"))
	if err != nil || len(p.Blockers) != 1 || p.Blockers[0].Code != plan.MayNotGoFirst || !p.Blockers[0].Final {
		t.Errorf("%+v, %v", p, err)
	}
}

func TestWhyQuotesTheConditionsThatFail(t *testing.T) {
	clusters := cluster(t, terminating+`
  status: {conditions: [{type: Ready, status: "False", message: bucket is not empty}, {type: Degraded, status: "True", reason: NoQuorum},
    {type: Stalled, status: "False", message: fine}, {type: Progressing, status: "False", message: fine}, {type: Synced, status: "True", message: fine}]}`)
	p, err := planner(clusters).Why(t.Context(), clusters.Select(t, "c:Postgres/shop/main"))
	if want := []string{"Ready=False: bucket is not empty", "Degraded=True: NoQuorum"}; err != nil || !slices.Equal(p.Objects[0].Notes, want) {
		t.Errorf("%+v, %v", p, err)
	}
}

// counter counts the reads of whole objects, by kind.
type counter struct {
	snapshot.Source
	mutex sync.Mutex
	whole map[string]int
}

func (c *counter) Read(ctx context.Context, context string, q snapshot.Query) ([]*snapshot.Object, error) {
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
	if got := reads("c:Deployment/ops/deployer"); len(got) != 1 {
		t.Errorf("of a workload that runs as default, want only itself: %v", got)
	}

	if got := reads("c:Namespace//shop"); got["Postgres"] != 1 {
		t.Errorf("want one sample: %v", got)
	}
}

func TestOneWarningNamesAllTheFinalizersThatNoRuleKnows(t *testing.T) {
	clusters := cluster(t, rights+operator("pg-operator", "1")+database+`
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop, finalizers: [kubernetes.io/pvc-protection, example.com/hold]}}`)
	p, err := plan.Planner{Source: clusters, Rules: rules.All}.Plan(t.Context(), clusters.Select(t, "c:Namespace//shop"))
	unknown := slices.DeleteFunc(p.Warnings, func(f api.Finding) bool { return f.Code != operators.UnknownFinalizer })
	if err != nil || len(unknown) != 1 || !strings.Contains(unknown[0].Message, "knows db.example.com/backup, example.com/hold:") {
		t.Errorf("%+v, %v", unknown, err)
	}
}

func TestASurvivorWhoseOnlyControllerGoesIsBroken(t *testing.T) {
	for name, c := range map[string]struct {
		more, target string
		broken       bool
	}{
		"its workload":     {target: "c:Deployment/ops/pg-operator", broken: true},
		"its Namespace":    {target: "c:Namespace//ops", broken: true},
		"its binding":      {target: "c:RoleBinding/shop/pg", broken: true},
		"one of two":       {more: operator("pg-standby", "1"), target: "c:Deployment/ops/pg-operator"},
		"another workload": {target: "c:Deployment/ops/deployer"},
	} {
		// A cluster-scoped grant is how an operator of other namespaces is found from its own.
		everywhere := strings.Replace(rights, "kind: RoleBinding, metadata: {name: pg, namespace: shop}", "kind: ClusterRoleBinding, metadata: {name: pg}", 1)
		if strings.Contains(c.target, "RoleBinding") {
			everywhere = rights
		}
		clusters := cluster(t, everywhere+operator("pg-operator", "1")+c.more+database)
		p, err := planner(clusters).Plan(t.Context(), clusters.Select(t, c.target))
		if err != nil || (len(p.Breaks) == 1 && p.Breaks[0].Object.Name == "main") != c.broken {
			t.Errorf("%s: %+v, %v", name, p.Breaks, err)
		}
	}
}
