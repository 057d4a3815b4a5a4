package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

func TestWhatHoldsASecret(t *testing.T) {
	for object, want := range map[string]bool{
		`{"spec": {"workload": {"manifests": [{"kind": "Secret", "data": {"a": "Yg=="}}]}}}`:         true,
		`{"metadata": {"annotations": {"a": "{\"kind\":\"Secret\",\"stringData\":{\"a\":\"b\"}}"}}}`: true,
		`{"data": {"a": "kind: ConfigMap\n---\nkind: 'Secret'\ndata:\n  a: Yg=="}}`:                  true,
		`{"data": {"a": "kind: Secret\ndata:\n  a: {{ .Values.a }} {{"}}`:                            true,
		`{"spec": {"tls": {"key": "-----BEGIN EC PRIVATE KEY-----"}}}`:                               true,
		`{"spec": {"valuesFrom": [{"kind": "Secret", "name": "a"}], "values": {"data": {}}}}`:        false,
		`{"data": {"a": "refs: [{kind: Secret, name: a}]"}}`:                                         false,
		`{"spec": {"store": {"kind": "SecretStore"}, "data": {"a": "b"}}}`:                           false,
	} {
		if holdsSecret([]byte(object)) != want {
			t.Errorf("want %v for %s", want, object)
		}
	}
}

func TestPruningKeepsAWeekAndAGibibyte(t *testing.T) {
	store := Store{t.TempDir()}
	for name, file := range map[string]struct {
		age  time.Duration
		size int64
	}{
		"20260101-000000-aaaa.jsonl": {8 * 24 * time.Hour, 1}, "20260101-000000-aaaa.json": {0, 1}, "mine.jsonl": {30 * 24 * time.Hour, 1},
		"20260102-000000-aaaa.jsonl": {2 * time.Hour, MaxSize / 2}, "20260103-000000-aaaa.jsonl": {time.Hour, MaxSize / 3}, "20260104-000000-aaaa.jsonl": {0, MaxSize / 2},
	} {
		path, then := filepath.Join(store.Dir, name), time.Now().Add(-file.age)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, file.size), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	store.prune()
	left, _ := fs.Glob(os.DirFS(store.Dir), "*")
	if want := []string{"20260103-000000-aaaa.jsonl", "20260104-000000-aaaa.jsonl", "mine.jsonl"}; !slices.Equal(left, want) {
		t.Errorf("left %v, want %v", left, want)
	}
}

func TestTheNewestBackupComesFirstEvenWithinASecond(t *testing.T) {
	store, start := Store{t.TempDir()}, time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	var want []string
	for _, after := range []time.Duration{0, 35 * time.Microsecond, 36 * time.Microsecond, 999 * time.Millisecond, time.Second} {
		id := newID(start.Add(after))
		listing := api.Listing{BackupInfo: api.BackupInfo{ID: id}, Coverage: api.Coverage{File: store.path(id, ".jsonl")}}
		if err := errors.Join(store.record(pending{Listing: listing}), os.WriteFile(listing.File, nil, 0o600)); err != nil || !storedName.MatchString(id+".json") {
			t.Fatalf("%s: %v", id, err)
		}
		want = slices.Insert(want, 0, id)
	}
	var got []string
	for listing := range store.All() {
		got = append(got, listing.ID)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachActiveObjectComesAfterItsParts(t *testing.T) {
	of := func(kind string, parts ...*item) *item {
		return &item{Ref: api.Ref{Kind: kind}, phase: phaseOf(schema.ParseGroupKind(kind)), parts: parts}
	}
	secret, set := of("Secret"), of("ReplicaSet.apps")
	deployment := of("Deployment.apps", set)
	database, webhook := of("Database.example.com", deployment), of("MutatingWebhookConfiguration.admissionregistration.k8s.io")
	want := []*item{of("Namespace", database), of("ServiceAccount", secret), secret, of("Topic.example.com"), set, deployment, database, of("Application.argoproj.io", webhook), webhook}
	shuffled := slices.Clone(want)
	slices.Reverse(shuffled)
	for i, wave := range inWaves(shuffled) {
		if len(wave) != 1 || wave[0] != want[i] {
			t.Fatalf("wave %d has %s, want only %s", i, wave[0].Kind, want[i].Kind)
		}
	}
}
