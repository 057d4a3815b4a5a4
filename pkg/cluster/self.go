package cluster

import (
	"context"
	"encoding/json"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The self-review APIs take a POST, and store nothing.

// Ask implements snapshot.Source.
func (c *Clusters) Ask(ctx context.Context, name string, right snapshot.Right) snapshot.Answer {
	client, err := c.client(name)
	if err != nil {
		return snapshot.Unanswered
	}
	question, _ := json.Marshal(authorizationv1.SelfSubjectAccessReview{ // strings always encode
		TypeMeta: metav1.TypeMeta{APIVersion: authorizationv1.SchemeGroupVersion.String(), Kind: "SelfSubjectAccessReview"},
		Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: right.Verb, Group: right.Type.Group, Resource: right.Type.Resource, Namespace: right.Namespace, Name: right.Name,
		}},
	})
	request := at(client.rest.Post(), authorizationv1.SchemeGroupVersion.WithResource("selfsubjectaccessreviews"), "", "")
	review, _, err := decodeAnswer(request.SetHeader("Content-Type", "application/json").Body(question).Do(ctx),
		func(review *authorizationv1.SelfSubjectAccessReview) string { return review.Kind })
	switch {
	case err != nil:
		return snapshot.Unanswered
	case review.Status.Allowed:
		return snapshot.Granted
	default:
		return snapshot.Withheld
	}
}

// Caller implements snapshot.Source.
func (c *Clusters) Caller(ctx context.Context, name string) snapshot.User {
	client, err := c.client(name)
	if err != nil {
		return snapshot.User{}
	}
	type selfReview struct {
		Kind   string
		Status struct{ UserInfo snapshot.User }
	}
	request := at(client.rest.Post(), schema.GroupVersionResource{Group: "authentication.k8s.io", Version: "v1", Resource: "selfsubjectreviews"}, "", "")
	request.SetHeader("Content-Type", "application/json").Body([]byte(`{"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}`))
	review, _, err := decodeAnswer(request.Do(ctx), func(review *selfReview) string { return review.Kind })
	if err != nil {
		return snapshot.User{}
	}
	return review.Status.UserInfo
}
