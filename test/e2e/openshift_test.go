package e2e

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// TestOpenShift covers an API in which several objects have one UID: see openShiftAPI.
func TestOpenShift(t *testing.T) {
	t.Parallel()
	byName := []string{"--enable-aggregator-routing=false"} // as in TestExtensions
	c := startLab(t, lab.Spec{Name: "openshift", APIServerFlags: byName, ControllerFlags: lab.FastControllers}).Clusters[0]
	api := sandboxIn(t, c, "openshift-apiserver").serveOpenShift()
	for name, run := range map[string]func(sandbox){
		"a tag goes without its stream":                   api.oneTagGoes,
		"two tags of one stream are two targets":          api.twoTagsGo,
		"owned Roles are listed once":                     ownedRolesAreListedOnce,
		"a Namespace lists what is stored in it":          api.namespaceListsWhatIsStored,
		"a mirror is listed as what it mirrors":           mirrorIsATarget,
		"a Project is its Namespace":                      projectIsItsNamespace,
		"a project admin loses sight of a held Project":   func(s sandbox) { projectDropsOutOfSight(s, "project") },
		"a project admin loses sight of a held Namespace": func(s sandbox) { projectDropsOutOfSight(s, "namespace") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run(sandboxIn(t, c, uniqueName(t)))
		})
	}
}

// wantDeletesAt fails unless the proxy saw one DELETE for each of these paths, and no other.
func (s sandbox) wantDeletesAt(proxy *lab.Proxy, want ...string) {
	s.t.Helper()
	var got []string
	for _, sent := range sentDeletes(s.t, proxy) {
		got = append(got, sent.path)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		s.t.Errorf("the plugin deleted %q, want %q", got, want)
	}
}

// wantListedOnce fails unless the plan has one entry with each object's UID, and that has the object's own type.
func (p planJSON) wantListedOnce(objects ...*unstructured.Unstructured) planJSON {
	p.from.t.Helper()
	for _, o := range objects {
		var got []string
		for _, entry := range p.Objects {
			if entry.UID == o.GetUID() {
				got = append(got, entry.APIVersion+" "+entry.Kind)
			}
		}
		if want := o.GetAPIVersion() + " " + o.GetKind(); !slices.Equal(got, []string{want}) {
			p.from.t.Fatalf("%s is listed as %q, want %q\n%s", o.GetName(), got, want, p.from)
		}
	}
	return p
}

func (s sandbox) roleAndBinding(traits ...trait) []*unstructured.Unstructured {
	s.t.Helper()
	return []*unstructured.Unstructured{
		s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}}`, traits...),
		s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: readers}, roleRef: {kind: Role, name: reader}}`, traits...),
	}
}

func imageTagPath(s sandbox, tag string) string {
	return "/apis/image.openshift.io/v1/namespaces/" + s.name + "/imagestreamtags/" + tag
}

func (api *openShiftAPI) oneTagGoes(s sandbox) {
	images := api.imageStream(s)
	notes := s.configMap("notes", under(images[0]))
	p, proxy := s.proxied()

	p.run("plan", "istag/app:v1", "-o", "json").wantExit(0).plan().wantFate("deleted", "ImageStreamTag/app:v1").wantFate("kept")
	p.run("delete", "istag/app:v1", "--yes").wantExit(0)

	s.wantDeletesAt(proxy, imageTagPath(s, "app:v1"))
	s.want(stateGone, images[1])
	s.want(stateKept, images[0], images[2], notes)
}

func (api *openShiftAPI) twoTagsGo(s sandbox) {
	images := api.imageStream(s)
	p, proxy := s.proxied()
	p = p.withFlags("istag/app:v1", "istag/app:v2")

	p.run("plan", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(images[1:]...)...)
	p.run("delete", "--yes").wantExit(0)

	s.wantDeletesAt(proxy, imageTagPath(s, "app:v1"), imageTagPath(s, "app:v2"))
	s.want(stateGone, images[1:]...)
	s.want(stateKept, images[0])
}

func ownedRolesAreListedOnce(s sandbox) {
	owned := s.roleAndBinding(under(s.configMap("a")))

	s.cascade().run("plan", "cm/a", "-o", "json").wantExit(0).plan().wantListedOnce(owned...).
		wantFate("deleted", "ConfigMap/a", "Role/reader", "RoleBinding/readers")
	s.cascade().run("delete", "cm/a", "--yes").wantExit(0)

	s.want(stateGone, owned...)
}

func (api *openShiftAPI) namespaceListsWhatIsStored(s sandbox) {
	stored := append(s.roleAndBinding(), api.imageStream(s)[0], s.namespace)

	s.cascade().run("plan", "namespace", s.name, "-o", "json").wantExit(0).plan().wantListedOnce(stored...)
}

func mirrorIsATarget(s sandbox) {
	role := s.roleAndBinding()[0]
	p, proxy := s.proxied()
	p = p.withFlags("roles.authorization.openshift.io/reader")

	plan := p.run("plan", "-o", "json").wantExit(0).plan().wantListedOnce(role)
	if len(plan.Requests) != 1 || plan.Requests[0].Object.APIVersion != "authorization.openshift.io/v1" {
		s.t.Errorf("want one request, for the type that was given\n%s", plan.from)
	}
	p.run("delete", "--yes").wantExit(0)

	s.wantDeletesAt(proxy, "/apis/authorization.openshift.io/v1/namespaces/"+s.name+"/roles/reader")
	s.want(stateGone, role)
}

func projectIsItsNamespace(s sandbox) {
	all := append(s.pair(), s.namespace)
	projectAdmin := s.through(s.user("cluster-admin"))

	for _, kind := range []string{"project", "namespace"} {
		s.cascade().run("plan", kind, s.name, "-o", "json").wantExit(0).plan().wantListedOnce(all...)
		projectAdmin.run("plan", kind, s.name, "-o", "json").wantExit(0, 3).plan().wantListedOnce(all...)
	}
}

// The admin's binding goes with the Namespace. The Project then leaves their list, although it is still terminating.
func projectDropsOutOfSight(s sandbox, kind string) {
	held := s.configMap("held", onHold)
	projectAdmin, proxy := s.user("cluster-admin"), startProxy(s.t, s.cluster)
	projectAdmin.Server = proxy.Server

	run := s.through(projectAdmin).start("delete", kind, s.name, "--yes", "--allow-incomplete", "-o", "json")
	run.awaitEvent("requested")
	s.awaitListed("rbac.authorization.k8s.io/v1", "RoleBinding", "", 0)
	s.await(stateStuck, held)
	proxy.CutConnections() // an open watch is not authorized again

	got := run.wait().wantExit(3)
	for _, event := range got.events("gone") {
		if event.Object.UID == s.namespace.GetUID() {
			s.t.Errorf("%s is not gone\n%s", event.Object, got)
		}
	}
	s.want(stateStuck, s.namespace)
}
