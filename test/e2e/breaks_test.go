package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Each test here deletes something, and then shows that what the plan called broken is so, and that what it did not is not.

func (p planJSON) wantBroken(names ...string) {
	p.from.t.Helper()
	var got []string
	for _, b := range p.Breaks {
		got = append(got, b.Object.Kind+"/"+b.Object.Name)
	}
	if fmt.Sprint(got) != fmt.Sprint(names) {
		p.from.t.Fatalf("want %v broken\n%s", names, p.from)
	}
}

// awaitCondition waits until an object has a condition with that status and reason.
func (s sandbox) awaitCondition(o *unstructured.Unstructured, conditionType, status, reason string) {
	s.t.Helper()
	eventually(s.t, func() error {
		conditions, _, _ := unstructured.NestedSlice(s.mustGet(o).Object, "status", "conditions")
		for _, c := range conditions {
			if c := c.(map[string]any); c["type"] == conditionType && c["status"] == status && c["reason"] == reason {
				return nil
			}
		}
		return fmt.Errorf("%s has the conditions %v", o.GetName(), conditions)
	})
}

func TestAPodCannotBeMadeWithoutItsAccount(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: app}}`)
	user, bystander := s.deployment("user", 0)[0], s.deployment("bystander", 0)[0]
	s.patch(user, `{spec: {template: {spec: {serviceAccountName: app}}}}`)
	p := s.cascade().withFlags("sa/app")

	p.run("plan", "-o", "json").wantExit(0).plan().wantBroken("Deployment/user")
	p.run("plan", "--fail-on=breaks").wantExit(4).wantOutput("Breaks", "needs ServiceAccount/app")
	p.run("delete", "--yes", "--fail-on=breaks").wantExit(1)
	p.run("delete", "--yes").wantExit(0)

	s.patch(user, `{spec: {replicas: 1}}`)
	s.patch(bystander, `{spec: {replicas: 1}}`)
	s.awaitCondition(user, "ReplicaFailure", "True", "FailedCreate")
	s.awaitListed("v1", "Pod", "app=bystander", 1)
}

func TestARightIsLostWithItsRole(t *testing.T) {
	s := newSandbox(t)
	const rules = `rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]`
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: $NS}, ` + rules + `}`)
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS}, ` + rules + `}`)
	for user, kind := range map[string]string{"local": "Role", "global": "ClusterRole"} {
		s.add(fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %[1]s},
			roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[2]s, name: $NS}, subjects: [{kind: User, name: %[1]s}]}`, user, kind))
	}

	s.cascade().run("plan", "role/"+s.name, "-o", "json").wantExit(0).plan().wantBroken("RoleBinding/local")
	s.cascade().run("delete", "role/"+s.name, "--yes").wantExit(0)

	for user, allowed := range map[string]bool{"local": false, "global": true} {
		eventually(t, func() error {
			review, err := s.cluster.Client.AuthorizationV1().SubjectAccessReviews().Create(t.Context(), &authorizationv1.SubjectAccessReview{
				Spec: authorizationv1.SubjectAccessReviewSpec{User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: s.name, Verb: "get", Resource: "pods"}},
			}, metav1.CreateOptions{})
			if err == nil && review.Status.Allowed != allowed {
				return fmt.Errorf("%s is allowed: %t", user, review.Status.Allowed)
			}
			return err
		})
	}
}

func TestAnAutoscalerLosesItsTarget(t *testing.T) {
	s := newSandbox(t)
	autoscaler := func(name string) *unstructured.Unstructured {
		return s.add(fmt.Sprintf(`{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: %[1]s},
			spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: %[1]s}}}`, name))
	}
	s.deployment("web", 0)
	s.deployment("other", 0)
	web, other := autoscaler("web"), autoscaler("other")

	s.cascade().run("plan", "deploy/web", "-o", "json").wantExit(0).plan().wantBroken("HorizontalPodAutoscaler/web")
	s.cascade().run("delete", "deploy/web", "--yes").wantExit(0)

	s.awaitCondition(web, "AbleToScale", "False", "FailedGetScale")
	s.awaitCondition(other, "AbleToScale", "True", "SucceededGetScale")
}

func TestTheCallerIsNotLockedOut(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS}, rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]}`)
	user, err := s.cluster.AddUser(t.Context(), s.name, s.name, "")
	check(t, err)
	p := s.through(user).withFlags("clusterrole/" + s.name)

	if olderThan(t, s.cluster, "1.28") {
		p.run("plan").wantExit(0).wantOutput("does not say who you are")
		return
	}
	p.run("delete", "--yes").wantExit(1).wantOutput("nothing else gives you")
	binding, err := s.cluster.Client.RbacV1().ClusterRoleBindings().Get(t.Context(), s.name, metav1.GetOptions{})
	check(t, err)
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $NS-too},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}, subjects: [{kind: User, name: ` + binding.Subjects[0].Name + `}]}`)
	p.run("delete", "--yes").wantExit(0)
}

func TestAUsersRuleIsUsedByEveryCommand(t *testing.T) {
	s := newSandbox(t)
	bucket := s.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: photos, finalizers: [example.com/bucket]}, data: {bucket: photos-prod}}`)
	const rule = `{apiVersion: cascade/v1, kind: Rule, name: bucket, match: {finalizers: [example.com/bucket]},
	  loses: [{what: 'bucket ${self.data.bucket}', keep: {annotation: example.com/policy, value: retain}}],
	  hangs: [{when: "'locked' in self.metadata.labels", why: the bucket is locked}]}`
	file := tempFile(t, "bucket.yaml", strings.ReplaceAll(rule, "\t", ""))
	plain, p := s.cascade(), s.cascade().withFlags("--rules", file)

	plain.run("plan", "cm/photos").wantExit(0).wantOutput("No rule knows example.com/bucket")
	p.run("rules").wantExit(0).wantOutput(file, "catalogue")
	p.run("delete", "cm/photos", "--yes").wantExit(1).wantOutput("bucket photos-prod", "--allow-data-loss").wantNoOutput("No rule knows")
	plain.run("delete", "cm/photos", "--yes", "--rules", tempFile(t, "typo.yaml", "looses: []")).wantError("typo.yaml:1")
	saved := tempFile(t, "plan.json", p.run("plan", "cm/photos", "--keep-data", "-o", "json").wantExit(0).stdout)
	plain.run("delete", "--plan", saved, "--yes").wantError("rule bucket")

	config := t.TempDir()
	check(t, os.CopyFS(filepath.Join(config, "kubectl-cascade", "rules"), os.DirFS(filepath.Dir(file))))
	run := plain.withEnv("XDG_CONFIG_HOME="+config).start("delete", "--plan", saved, "--yes")
	s.await(stateStuck, bucket)
	if now, err := s.cluster.Client.CoreV1().ConfigMaps(s.name).Get(t.Context(), "photos", metav1.GetOptions{}); err != nil || now.Annotations["example.com/policy"] != "retain" {
		t.Errorf("the edit was not made: %v, %v", now, err)
	}
	s.patch(bucket, `{metadata: {labels: {locked: "yes"}}}`)
	p.run("why", "cm/photos").wantExit(2).wantOutput("the bucket is locked")
	s.finishes(run, func() { s.release(bucket) }, bucket)
}
