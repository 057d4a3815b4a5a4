package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// FieldManager is who the plugin's edits are by. It must not start with "kubectl": Flux takes off whatever such a manager has set.
const FieldManager = "cascade"

var propagations = map[api.Policy]metav1.DeletionPropagation{
	api.Foreground: metav1.DeletePropagationForeground,
	api.Background: metav1.DeletePropagationBackground,
	api.Orphan:     metav1.DeletePropagationOrphan,
}

// DeleteOptions say how an object is deleted. Its UID is always a precondition.
type DeleteOptions struct {
	Policy          api.Policy
	ResourceVersion string // a further precondition, if set
	GracePeriod     *int64
	dryRun          bool
}

// Delete sends one DELETE. It repeats none that may have been carried out: a repeat is not
// the same request for every type, so that is the caller's decision. See [InDoubt].
func (c *Clusters) Delete(ctx context.Context, ref api.Ref, how DeleteOptions) error {
	options := metav1.DeleteOptions{
		TypeMeta:           metav1.TypeMeta{APIVersion: "v1", Kind: "DeleteOptions"},
		PropagationPolicy:  new(propagations[how.Policy]),
		GracePeriodSeconds: how.GracePeriod,
		Preconditions:      &metav1.Preconditions{},
	}
	if ref.UID != "" {
		options.Preconditions.UID = &ref.UID
	}
	if how.ResourceVersion != "" {
		options.Preconditions.ResourceVersion = &how.ResourceVersion
	}
	if how.dryRun {
		options.DryRun = []string{metav1.DryRunAll}
	}
	body, err := json.Marshal(options)
	if err != nil {
		return err
	}
	_, err = c.send(ctx, http.MethodDelete, ref, func(request *rest.Request) {
		request.SetHeader("Content-Type", "application/json").Body(body)
		if how.dryRun {
			request.Param("dryRun", metav1.DryRunAll) // the server reads the body; this is for logs and proxies
		} else {
			request.MaxRetries(0)
		}
	})
	return err
}

// DryRun implements snapshot.Source.
func (c *Clusters) DryRun(ctx context.Context, ref api.Ref) snapshot.Admission {
	err := c.Delete(ctx, ref, DeleteOptions{Policy: api.Background, dryRun: true})
	status := statusOf(err)
	if status == nil {
		return snapshot.Admission{Allowed: err == nil}
	}
	switch status.Code {
	case http.StatusNotFound, http.StatusConflict, http.StatusTooManyRequests, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return snapshot.Admission{}
	case http.StatusUnauthorized, http.StatusForbidden:
		// Admission may answer as the authorizer does, and controllers do not share the caller's lack of rights.
		t := &snapshot.Type{GroupKind: ref.GroupKind(), Resource: ref.Resource}
		if c.Ask(ctx, ref.Context, snapshot.Right{Verb: "delete", Type: t, Namespace: ref.Namespace, Name: ref.Name}) != snapshot.Granted {
			return snapshot.Admission{}
		}
	}
	return snapshot.Admission{Denial: err}
}

// Patch applies a JSON merge patch to an object, and not to a later one of its name.
// A resourceVersion, if given, is a precondition.
func (c *Clusters) Patch(ctx context.Context, ref api.Ref, patch, resourceVersion string) error {
	return c.PatchAs(ctx, ref, FieldManager, patch, resourceVersion)
}

// PatchAs is Patch by another field manager.
func (c *Clusters) PatchAs(ctx context.Context, ref api.Ref, manager, patch, resourceVersion string) error {
	var guarded unstructured.Unstructured
	if err := json.Unmarshal([]byte(patch), &guarded.Object); err != nil {
		return err
	}
	guarded.SetUID(ref.UID)
	guarded.SetResourceVersion(resourceVersion)
	body, err := json.Marshal(guarded.Object)
	if err != nil {
		return err
	}
	_, err = c.send(ctx, http.MethodPatch, ref, func(request *rest.Request) {
		request.SetHeader("Content-Type", string(types.MergePatchType)).Param("fieldManager", manager).Body(body)
	})
	return err
}

// SetStatus replaces a field of an object's status or, with no field, all of it.
func (c *Clusters) SetStatus(ctx context.Context, ref api.Ref, manager, field string, value json.RawMessage) error {
	patch := fmt.Sprintf(`[{"op": "test", "path": "/metadata/uid", "value": %q}, {"op": "add", "path": %q, "value": %s}]`, ref.UID, path.Join("/status", field), value)
	_, err := c.send(ctx, http.MethodPatch, ref, func(request *rest.Request) {
		request.SubResource("status").SetHeader("Content-Type", string(types.JSONPatchType)).Param("fieldManager", manager).Body([]byte(patch))
	})
	return err
}

// Create makes an object in a reference's collection, and returns it as it was stored. It never replaces one.
func (c *Clusters) Create(ctx context.Context, in api.Ref, manager string, object []byte) ([]byte, error) {
	client, err := c.client(in.Context)
	if err != nil {
		return nil, err
	}
	request := at(client.rest.Post(), in.GroupVersionResource(), in.Namespace, "").SetHeader("Content-Type", "application/json").Param("fieldManager", manager)
	_, body, err := decodeAnswer(request.Body(object).Do(ctx), func(answer *metav1.TypeMeta) string { return answer.Kind })
	return body, err
}

func (c *Clusters) send(ctx context.Context, verb string, ref api.Ref, shape func(*rest.Request)) ([]byte, error) {
	client, err := c.client(ref.Context)
	if err != nil {
		return nil, err
	}
	if ref.Name == "" {
		return nil, errors.New("an object needs a name") // without one, the request would address its whole collection
	}
	request := at(client.rest.Verb(verb), ref.GroupVersionResource(), ref.Namespace, ref.Name)
	shape(request)
	_, body, err := decodeAnswer(request.Do(ctx), func(answer *metav1.TypeMeta) string { return answer.Kind })
	return body, err
}
