package cluster

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
)

// These lists are nearly all that a plan reads. client-go's metadata client would hold each page
// in memory three times over, which is a fifth of the plugin's peak. So they are decoded as they arrive.

const (
	protobufPrefix = "k8s\x00"
	largestItem    = 64 << 20
)

// listMetadata lists a collection as it is now, keeping only what convert makes of each object.
func listMetadata[T any](ctx context.Context, c *Clusters, client *client, in collection, fields string, convert func(*metav1.ObjectMeta) T) ([]T, string, error) {
	return paged(ctx, c, metadataPage, fields, func(ctx context.Context, options metav1.ListOptions, items []T) ([]T, metav1.ListMeta, error) {
		page, err := eachMetadata(ctx, client.list(in, options), func(meta *metav1.ObjectMeta) { items = append(items, convert(meta)) })
		return items, page, err
	})
}

// eachMetadata reads one page. A gateway, or an aggregated API, may answer in JSON.
func eachMetadata(ctx context.Context, request *rest.Request, visit func(*metav1.ObjectMeta)) (metav1.ListMeta, error) {
	body, err := stream(ctx, request.SetHeader("Accept", metadataListAsProtobuf))
	if err != nil {
		return metav1.ListMeta{}, err
	}
	defer body.Close()
	from := bufio.NewReader(body)
	each := func(unmarshal func(*metav1.PartialObjectMetadata, []byte) error) func([]byte) error {
		return func(encoded []byte) error {
			var item metav1.PartialObjectMetadata
			err := unmarshal(&item, encoded)
			visit(&item.ObjectMeta)
			return err
		}
	}
	if start, _ := from.Peek(len(protobufPrefix)); string(start) == protobufPrefix {
		_, _ = from.Discard(len(start)) // it is in the buffer
		return (&protobufReader{Reader: from}).list(each((*metav1.PartialObjectMetadata).Unmarshal))
	}
	return decodeList(json.NewDecoder(from), each(func(item *metav1.PartialObjectMetadata, encoded []byte) error { return json.Unmarshal(encoded, item) }))
}

// protobufReader reads messages whose fields all have a length. After an error it reads nothing more.
type protobufReader struct {
	*bufio.Reader
	value []byte
	err   error
}

// list reads a runtime.Unknown: its type, and then a list, which is its metadata and then its items.
func (r *protobufReader) list(visit func(item []byte) error) (page metav1.ListMeta, err error) {
	var kind runtime.TypeMeta
	if _, length := r.header(); kind.Unmarshal(r.read(length)) != nil || !strings.HasSuffix(kind.Kind, "List") {
		return page, cmp.Or(r.err, errNotKubernetes)
	}
	_, left := r.header()
	for left > 0 && r.err == nil && err == nil {
		field, length := r.header()
		left -= protowire.SizeTag(field) + protowire.SizeBytes(length)
		if value := r.read(length); r.err == nil && field == 1 {
			err = page.Unmarshal(value)
		} else if r.err == nil {
			err = visit(value)
		}
	}
	if err = cmp.Or(r.err, err); err != nil {
		return page, fmt.Errorf("the answer is damaged or cut short: %w", err)
	}
	_, err = io.Copy(io.Discard, r) // so that the connection can be used again
	return page, err
}

func (r *protobufReader) header() (field protowire.Number, length int) {
	field, _ = protowire.DecodeTag(uint64(r.number())) //nolint:gosec // it is not negative
	return field, r.number()
}

func (r *protobufReader) number() int {
	n, err := binary.ReadUvarint(r)
	r.err = cmp.Or(r.err, err)
	return int(min(n, math.MaxInt32))
}

// read returns the next bytes, in a buffer that the next read uses again.
func (r *protobufReader) read(length int) []byte {
	if length > largestItem {
		r.err = cmp.Or(r.err, errNotKubernetes)
	}
	if r.err != nil {
		return nil
	}
	r.value = slices.Grow(r.value[:0], length)[:length]
	_, r.err = io.ReadFull(r, r.value)
	return r.value
}
