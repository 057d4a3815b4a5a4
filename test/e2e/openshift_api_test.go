package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// A stand-in for OpenShift's aggregated API server, which serves one stored object under several names with one UID:
//
//   - An ImageStreamTag is a line of its ImageStream. Deleting it leaves the stream.
//   - The Roles and RoleBindings of authorization.openshift.io are those of RBAC.
//   - A Project is a Namespace. Anyone may list and watch Projects, and sees only their own.

type openShiftType struct {
	group, resource, kind, shortName string
	namespaced, watchable            bool
	mirrors                          schema.GroupVersionResource // empty for what the stand-in stores itself
}

var openShiftTypes = []openShiftType{
	{group: "image.openshift.io", resource: "imagestreams", kind: "ImageStream", shortName: "is", namespaced: true, watchable: true},
	{group: "image.openshift.io", resource: "imagestreamtags", kind: "ImageStreamTag", shortName: "istag", namespaced: true},
	{group: "authorization.openshift.io", resource: "roles", kind: "Role", namespaced: true, mirrors: rbacv1.SchemeGroupVersion.WithResource("roles")},
	{group: "authorization.openshift.io", resource: "rolebindings", kind: "RoleBinding", namespaced: true, mirrors: rbacv1.SchemeGroupVersion.WithResource("rolebindings")},
	{group: "project.openshift.io", resource: "projects", kind: "Project", watchable: true, mirrors: corev1.SchemeGroupVersion.WithResource("namespaces")},
}

type openShiftAPI struct {
	cluster *lab.Cluster

	mu     sync.Mutex
	images []*unstructured.Unstructured   // streams and tags
	lists  map[string]openShiftCollection // by resourceVersion, for a watch to start from
}

// openShiftCollection holds objects by namespace/name.
type openShiftCollection map[string]*unstructured.Unstructured

// serveOpenShift adds the stand-in to the sandbox's cluster, which must not route to aggregated APIs by endpoints.
func (s sandbox) serveOpenShift() *openShiftAPI {
	api := &openShiftAPI{cluster: s.cluster, lists: map[string]openShiftCollection{}}
	routes, groups := http.NewServeMux(), map[string][]metav1.APIResource{}
	for _, typ := range openShiftTypes {
		described := metav1.APIResource{Name: typ.resource, Kind: typ.kind, Namespaced: typ.namespaced,
			ShortNames: strings.Fields(typ.shortName), Verbs: []string{"get", "list", "delete"}}
		if typ.watchable {
			described.Verbs = append(described.Verbs, "watch")
		}
		groups[typ.group] = append(groups[typ.group], described)
		for _, pattern := range []string{"%s", "%s/{name}", "namespaces/{namespace}/%s", "namespaces/{namespace}/%s/{name}"} {
			routes.HandleFunc("/apis/"+typ.group+"/v1/"+fmt.Sprintf(pattern, typ.resource), func(w http.ResponseWriter, r *http.Request) {
				openShiftCall{api, typ, w, r}.answer()
			})
		}
	}
	port := s.serve(routes.ServeHTTP).Listener.Addr().(*net.TCPAddr).Port
	s.add(`{apiVersion: v1, kind: Service, metadata: {name: api}, spec: {type: ExternalName, externalName: localhost}}`)
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: own-projects},
		rules: [{apiGroups: [project.openshift.io], resources: [projects], verbs: [get, list, watch, delete]}]}`)
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: own-projects},
		roleRef: {kind: ClusterRole, name: own-projects}, subjects: [{kind: Group, name: "system:authenticated"}]}`)
	for group, resources := range groups {
		routes.HandleFunc("/apis/"+group+"/v1", func(w http.ResponseWriter, _ *http.Request) {
			replyJSON(w, http.StatusOK, metav1.APIResourceList{
				TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "APIResourceList"}, GroupVersion: group + "/v1", APIResources: resources,
			})
		})
		s.add(fmt.Sprintf(`
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.%[1]s}
spec: {group: %[1]s, version: v1, groupPriorityMinimum: 9900, versionPriority: 15, insecureSkipTLSVerify: true,
       service: {namespace: $NS, name: api, port: %[2]d}}`, group, port))
	}
	eventually(s.t, func() error {
		_, lists, err := s.cluster.Client.Discovery().ServerGroupsAndResources()
		lists = slices.DeleteFunc(lists, func(list *metav1.APIResourceList) bool {
			return !strings.Contains(list.GroupVersion, "openshift.io") || len(list.APIResources) == 0
		})
		if err == nil && len(lists) != len(groups) {
			err = fmt.Errorf("discovery has %d of OpenShift's %d groups", len(lists), len(groups))
		}
		return err
	})
	return api
}

// imageStream makes the ImageStream app with the tags app:v1 and app:v2, and returns the three in that order.
func (api *openShiftAPI) imageStream(s sandbox) []*unstructured.Unstructured {
	made, err := lab.Decode(fmt.Sprintf(`
- {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: app, %[1]s}}
- {apiVersion: image.openshift.io/v1, kind: ImageStreamTag, metadata: {name: "app:v1", %[1]s}}
- {apiVersion: image.openshift.io/v1, kind: ImageStreamTag, metadata: {name: "app:v2", %[1]s}}`,
		fmt.Sprintf(`namespace: %s, uid: %q, resourceVersion: "1", creationTimestamp: "2020-01-01T00:00:00Z"`, s.name, uuid.NewUUID())))
	check(s.t, err)
	api.mu.Lock()
	defer api.mu.Unlock()
	api.images = append(api.images, made...)
	return made
}

// openShiftCall is one request to the stand-in.
type openShiftCall struct {
	*openShiftAPI
	openShiftType
	w http.ResponseWriter
	r *http.Request
}

func (c openShiftCall) answer() {
	var err error
	switch name := c.r.PathValue("name"); {
	case name != "":
		err = c.getOrDelete(name)
	case c.r.Method == http.MethodGet && !watchRequest(c.r):
		err = c.list()
	case watchRequest(c.r) && c.watchable && !c.r.URL.Query().Has("sendInitialEvents"):
		err = c.watch()
	default:
		err = apierrors.NewMethodNotSupported(c.groupResource(), c.r.Method)
	}
	if err != nil {
		var failure *apierrors.StatusError
		if !errors.As(err, &failure) {
			failure = apierrors.NewInternalError(err)
		}
		status := failure.Status()
		status.APIVersion, status.Kind = "v1", "Status"
		replyJSON(c.w, int(status.Code), status)
	}
}

func (c openShiftCall) groupResource() schema.GroupResource {
	return schema.GroupResource{Group: c.group, Resource: c.resource}
}

func (c openShiftCall) getOrDelete(name string) error {
	if !c.maySee(name) {
		return apierrors.NewForbidden(c.groupResource(), name, fmt.Errorf("it is not a project of %s", c.r.Header.Get("X-Remote-User")))
	}
	all, err := c.read()
	if err != nil {
		return err
	}
	object := all[c.r.PathValue("namespace")+"/"+name]
	switch {
	case object == nil:
		return apierrors.NewNotFound(c.groupResource(), name)
	case c.r.Method == http.MethodGet:
		replyJSON(c.w, http.StatusOK, c.asAsked(c.kind, "metadata", object.Object["metadata"]))
		return nil
	case c.r.Method != http.MethodDelete:
		return apierrors.NewMethodNotSupported(c.groupResource(), c.r.Method)
	}
	if err := c.delete(object); err != nil {
		return err
	}
	replyJSON(c.w, http.StatusOK, metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}, Status: metav1.StatusSuccess})
	return nil
}

func (c openShiftCall) delete(object *unstructured.Unstructured) error {
	if !c.mirrors.Empty() {
		var options metav1.DeleteOptions
		_ = json.NewDecoder(c.r.Body).Decode(&options) // there may be none
		options.TypeMeta = metav1.TypeMeta{}
		return c.cluster.Dynamic.Resource(c.mirrors).Namespace(object.GetNamespace()).Delete(c.r.Context(), object.GetName(), options)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.images = slices.DeleteFunc(c.images, func(o *unstructured.Unstructured) bool {
		return o == object || c.kind == "ImageStream" && o.GetUID() == object.GetUID()
	})
	return nil
}

func (c openShiftCall) list() error {
	all, err := c.read()
	if err != nil {
		return err
	}
	c.mu.Lock()
	version := fmt.Sprint(1_000_000 + len(c.lists)) // above that of any object
	c.lists[version] = all
	c.mu.Unlock()
	items := []any{}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		items = append(items, c.asAsked(c.kind, "metadata", all[key].Object["metadata"]))
	}
	list := c.asAsked(c.kind+"List", "items", items)
	list["metadata"] = metav1.ListMeta{ResourceVersion: version}
	replyJSON(c.w, http.StatusOK, list)
	return nil
}

// watch reports how the caller's list changes. So a Project that they may no longer see is DELETED, as in OpenShift.
func (c openShiftCall) watch() error {
	version := c.r.URL.Query().Get("resourceVersion")
	c.mu.Lock()
	before, known := c.lists[version]
	c.mu.Unlock()
	if !known && version != "" {
		return apierrors.NewResourceExpired("too old resource version")
	}
	c.w.Header().Set("Content-Type", "application/json")
	send := func(eventType string, o *unstructured.Unstructured) {
		_ = json.NewEncoder(c.w).Encode(map[string]any{"type": eventType, "object": c.asAsked(c.kind, "metadata", o.Object["metadata"])})
	}
	for now, err := c.read(); err == nil && c.r.Context().Err() == nil; now, err = c.read() {
		for key, o := range now {
			if before[key] == nil {
				send("ADDED", o)
			} else if before[key].GetResourceVersion() != o.GetResourceVersion() {
				send("MODIFIED", o)
			}
		}
		for key, o := range before {
			if now[key] == nil {
				send("DELETED", o)
			}
		}
		_ = http.NewResponseController(c.w).Flush() // the client may have left
		before = now
		time.Sleep(300 * time.Millisecond)
	}
	return nil
}

// asAsked returns a document of this kind with one field, or its metadata-only form if the caller prefers that.
func (c openShiftCall) asAsked(kind, field string, value any) map[string]any {
	if strings.Contains(c.r.Header.Get("Accept"), "as=PartialObjectMetadata") {
		return map[string]any{"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadata" + strings.TrimPrefix(kind, c.kind), field: value}
	}
	return map[string]any{"apiVersion": c.group + "/v1", "kind": kind, field: value}
}

// read returns the objects that the request selects and the caller may see.
func (c openShiftCall) read() (openShiftCollection, error) {
	byField, err := fields.ParseSelector(c.r.URL.Query().Get("fieldSelector"))
	if err != nil {
		return nil, err
	}
	byLabel, err := labels.Parse(c.r.URL.Query().Get("labelSelector"))
	if err != nil {
		return nil, err
	}
	stored, err := c.stored()
	selected, namespace := openShiftCollection{}, c.r.PathValue("namespace")
	for _, o := range stored {
		if (namespace == "" || namespace == o.GetNamespace()) && byLabel.Matches(labels.Set(o.GetLabels())) &&
			byField.Matches(fields.Set{"metadata.name": o.GetName(), "metadata.namespace": o.GetNamespace()}) && c.maySee(o.GetName()) {
			selected[o.GetNamespace()+"/"+o.GetName()] = o
		}
	}
	return selected, err
}

func (c openShiftCall) stored() (objects []*unstructured.Unstructured, err error) {
	if c.mirrors.Empty() {
		c.mu.Lock()
		defer c.mu.Unlock()
		return slices.DeleteFunc(slices.Clone(c.images), func(o *unstructured.Unstructured) bool { return o.GetKind() != c.kind }), nil
	}
	list, err := c.cluster.Dynamic.Resource(c.mirrors).List(c.r.Context(), metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	for i := range list.Items {
		objects = append(objects, &list.Items[i])
	}
	return objects, nil
}

// maySee hides a Project from those who may not read its Namespace. The API server has authorized everything else, and
// names the caller in a header.
func (c openShiftCall) maySee(name string) bool {
	user := c.r.Header.Get("X-Remote-User")
	if c.kind != "Project" || user == "admin" {
		return true
	}
	review, err := c.cluster.Client.AuthorizationV1().SubjectAccessReviews().Create(c.r.Context(), &authorizationv1.SubjectAccessReview{
		Spec: authorizationv1.SubjectAccessReviewSpec{User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: "get", Resource: "namespaces", Namespace: name, Name: name,
		}},
	}, metav1.CreateOptions{})
	return err == nil && review.Status.Allowed
}
