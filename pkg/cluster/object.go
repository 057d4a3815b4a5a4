package cluster

import (
	"context"
	"encoding/json"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// ErrGone says that an object's UID no longer exists.
var ErrGone = errors.New("it is gone")

const metadataOnly = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json"

var propagations = map[plan.Policy]metav1.DeletionPropagation{
	plan.Foreground: metav1.DeletePropagationForeground,
	plan.Background: metav1.DeletePropagationBackground,
	plan.Orphan:     metav1.DeletePropagationOrphan,
}

// Deletion is how an object is deleted. Its UID is always a precondition.
type Deletion struct {
	Policy          plan.Policy
	ResourceVersion string // a further precondition, if set
	GracePeriod     *int64
	dryRun          bool
}

// Delete sends one DELETE, and never a second: a repeat is not the same request
// for every type, so that is the caller's decision.
func (c *Clusters) Delete(ctx context.Context, ref plan.Ref, how Deletion) error {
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
	_, err = c.send(ctx, "DELETE", ref, func(request *rest.Request) {
		request.SetHeader("Content-Type", "application/json").SetHeader("Accept", metadataOnly).Body(body)
		if how.dryRun {
			request.Param("dryRun", metav1.DryRunAll) // the server reads the body; this is for logs and proxies
		} else {
			request.MaxRetries(0)
		}
	})
	return err
}

// DryRun implements plan.Source.
func (c *Clusters) DryRun(ctx context.Context, ref plan.Ref) error {
	return c.Delete(ctx, ref, Deletion{Policy: plan.Background, dryRun: true})
}

// Patch applies a JSON merge patch to an object, and not to a later one of its name.
func (c *Clusters) Patch(ctx context.Context, ref plan.Ref, patch string) error {
	var guarded unstructured.Unstructured
	if err := json.Unmarshal([]byte(patch), &guarded.Object); err != nil {
		return err
	}
	guarded.SetUID(ref.UID)
	body, err := json.Marshal(guarded.Object)
	if err != nil {
		return err
	}
	_, err = c.send(ctx, "PATCH", ref, func(request *rest.Request) {
		request.SetHeader("Content-Type", string(types.MergePatchType)).Param("fieldManager", "kubectl-cascade").Body(body)
	})
	return err
}

// Get reads the whole of an object, or fails with ErrGone.
func (c *Clusters) Get(ctx context.Context, ref plan.Ref) (*unstructured.Unstructured, error) {
	var o unstructured.Unstructured
	body, err := c.send(ctx, "GET", ref, func(*rest.Request) {})
	if err == nil {
		err = o.UnmarshalJSON(body)
	}
	if noSuchObject(err) || err == nil && o.GetUID() != ref.UID {
		return nil, ErrGone
	}
	return &o, err
}

// noSuchObject tells the API server's own 404 for a name from that of a route, or of a proxy.
func noSuchObject(err error) bool {
	return apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err)
}

func (c *Clusters) send(ctx context.Context, verb string, ref plan.Ref, shape func(*rest.Request)) ([]byte, error) {
	client, err := c.client(ref.Context)
	if err != nil {
		return nil, err
	}
	if ref.Name == "" {
		return nil, errors.New("an object needs a name") // without one, the request would address its whole collection
	}
	ctx, cancel := c.deadline(ctx)
	defer cancel()
	request := at(client.rest.Verb(verb), ref.GroupVersionResource(), ref.Namespace, ref.Name)
	shape(request)
	return bodyOf(request.Do(ctx))
}

// bodyOf differs from Result.Raw in that its error carries the server's own message.
func bodyOf(result rest.Result) ([]byte, error) {
	body, _ := result.Raw()
	return body, result.Error()
}
