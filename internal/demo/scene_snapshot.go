package main

import (
	"context"

	"github.com/kubectl-cascade/kubectl-cascade/internal/standin"
)

var snapshotScene = scene{
	title:    "A backup that would go with its Namespace",
	clusters: []string{"demo"},
	steps: []step{
		func(ctx context.Context, s *stage) error {
			_, err := standin.Snapshots.Start(ctx, s.lab.Cluster("demo"))
			return err
		},
		create("demo", ledger),
		await("-n ledger volumesnapshot/nightly --for=jsonpath={.status.readyToUse}=true"),
		say("A stand-in for the snapshot controller has taken a snapshot. --yes alone destroys no data:"),
		showExit(1, "cascade delete namespace/ledger --yes"),
		say("--keep-data first makes the edit that saves it."),
		show("cascade delete namespace/ledger --yes --keep-data"),
		show("get volumesnapshotcontents -o custom-columns=NAME:.metadata.name,POLICY:.spec.deletionPolicy"),
	},
}

const ledger = `
- {apiVersion: v1, kind: Namespace, metadata: {name: ledger}}
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: nightly, namespace: ledger}
  spec: {source: {persistentVolumeClaimName: accounts}}
`
