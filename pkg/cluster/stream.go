package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/retry"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Reading says how the objects of one collection are read.
type Reading struct {
	Metadata bool // and not the whole of each
	AtMost   int  // if set, Each stops after one page of this size
}

// The Accept headers that ask for metadata only, and take whole objects from a server that serves nothing else.
const (
	metadataAsJSON         = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json"
	metadataListAsJSON     = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json"
	metadataListAsProtobuf = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1," + metadataListAsJSON
)

func (how Reading) accept(metadataOnly string) string {
	if how.Metadata {
		return metadataOnly
	}
	return "application/json"
}

// Lookup reads whatever object has a reference's name. It returns nil if the API server says that there is none.
func (c *Clusters) Lookup(ctx context.Context, ref api.Ref, how Reading) ([]byte, error) {
	body, err := c.send(ctx, http.MethodGet, ref, func(request *rest.Request) { request.SetHeader("Accept", how.accept(metadataAsJSON)) })
	if noSuchObject(err, ref.Name) {
		return nil, nil
	}
	return body, err
}

// Get reads the whole of the very object that a reference names, or fails with ErrGone.
func (c *Clusters) Get(ctx context.Context, ref api.Ref) (*unstructured.Unstructured, error) {
	body, err := c.Lookup(ctx, ref, Reading{})
	if body == nil {
		return nil, cmp.Or(err, ErrGone)
	}
	var o unstructured.Unstructured
	switch err := o.UnmarshalJSON(body); {
	case err != nil:
		return nil, err
	case o.GetName() != ref.Name:
		return nil, errNotKubernetes
	case o.GetUID() != ref.UID:
		return nil, ErrGone
	default:
		return &o, nil
	}
}

// Each lists the collection that a reference lies in, and holds only one object at a time. An object may be visited twice.
func (c *Clusters) Each(ctx context.Context, in api.Ref, how Reading, visit func(object []byte) error) error {
	client, err := c.client(in.Context)
	if err != nil {
		return err
	}
	_, _, err = paged(ctx, c, cmp.Or(int64(how.AtMost), wholePage), "", func(ctx context.Context, options metav1.ListOptions, _ []struct{}) ([]struct{}, metav1.ListMeta, error) {
		page, err := eachObject(ctx, client.list(collection{in.GroupVersionResource(), in.Namespace}, options).SetHeader("Accept", how.accept(metadataListAsJSON)), visit)
		if how.AtMost > 0 {
			page.Continue = ""
		}
		return nil, page, err
	})
	return err
}

// eachObject reads one page of a list in JSON. It uses the bytes of one object again for the next.
func eachObject(ctx context.Context, request *rest.Request, visit func(object []byte) error) (metav1.ListMeta, error) {
	body, err := stream(ctx, request)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	defer body.Close()
	return decodeList(json.NewDecoder(body), visit)
}

// stream starts a GET. As client-go does for one that it reads whole, it tries again if the connection was lost.
func stream(ctx context.Context, request *rest.Request) (body io.ReadCloser, err error) {
	lost := func(err error) bool {
		return utilnet.IsConnectionReset(err) || utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err)
	}
	err = retry.OnError(retry.DefaultBackoff, lost, func() error {
		body, err = request.Stream(ctx)
		return err
	})
	return body, err
}

func decodeList(list *json.Decoder, visit func([]byte) error) (page metav1.ListMeta, err error) {
	var kind string
	_, err = list.Token() // the opening brace
	for err == nil && list.More() {
		var field json.Token
		switch field, err = list.Token(); field {
		case "items":
			err = decodeItems(list, visit)
		case "metadata":
			err = list.Decode(&page)
		case "kind":
			err = list.Decode(&kind)
		default:
			err = cmp.Or(err, list.Decode(new(json.RawMessage)))
		}
	}
	if err == nil {
		_, err = list.Token() // the closing brace, which an answer that was cut short lacks
	}
	if errors.As(err, new(*json.SyntaxError)) || err == nil && !strings.HasSuffix(kind, "List") {
		err = errNotKubernetes
	}
	return page, err
}

func decodeItems(list *json.Decoder, visit func([]byte) error) error {
	opening, err := list.Token()
	if opening == nil { // there are none, or it has failed
		return err
	}
	var object json.RawMessage
	for list.More() {
		if err := list.Decode(&object); err != nil {
			return err
		}
		if err := visit(object); err != nil {
			return err
		}
	}
	_, err = list.Token()
	return err
}
