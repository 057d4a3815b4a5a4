package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
)

// Anything may stand between the client and the API server, and answer in its place. So an
// answer counts only if it has the form that the API server gives it. Its text never counts.

var (
	// ErrGone says that an object's UID no longer exists.
	ErrGone = errors.New("it is gone")
	// ErrNotServed says that a type has been withdrawn, and its objects may still be stored.
	ErrNotServed = errors.New("its type is no longer served")

	errNotKubernetes = errors.New("the answer is not a Kubernetes object, so it does not come from the API server")
)

// statusOf returns the API server's own Status, or nil for an error that holds none.
func statusOf(err error) *metav1.Status {
	var holder apierrors.APIStatus
	if !errors.As(err, &holder) || apierrors.IsUnexpectedServerError(err) {
		return nil
	}
	return new(holder.Status())
}

// noSuchObject tells the API server's 404 for this very name from that of a route, or of a gateway.
func noSuchObject(err error, name string) bool {
	status := statusOf(err)
	return status != nil && status.Code == http.StatusNotFound && status.Details != nil && status.Details.Name == name
}

// InDoubt reports whether a write that failed may have been carried out all the same.
func InDoubt(err error) bool {
	var holder apierrors.APIStatus
	if errors.As(err, &holder) {
		code := holder.Status().Code
		return code < http.StatusBadRequest || code >= http.StatusInternalServerError || code == http.StatusRequestTimeout
	}
	return err != nil && !errors.As(err, new(loginError))
}

// Answered reports whether the API server itself has finished with a write that is in doubt,
// as it has when a webhook fails. What a read shows afterwards is then final.
func Answered(err error) bool {
	status := statusOf(err)
	return status != nil && status.Code == http.StatusInternalServerError && status.Reason != metav1.StatusReasonServerTimeout
}

// decodeAnswer reads a JSON answer, which must be a Kubernetes object or list.
func decodeAnswer[T any](result rest.Result, kind func(*T) string) (*T, []byte, error) {
	body, _ := result.Raw()
	if err := result.Error(); err != nil { // unlike Raw's error, it carries the server's own message
		return nil, nil, err
	}
	answer := new(T)
	if err := json.Unmarshal(body, answer); err != nil {
		return nil, nil, fmt.Errorf("%w: %w", errNotKubernetes, err)
	}
	if kind(answer) == "" {
		return nil, nil, errNotKubernetes
	}
	return answer, body, nil
}
