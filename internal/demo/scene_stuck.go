package main

var stuckScene = scene{
	title:    "A delete that hangs",
	clusters: []string{"demo"},
	steps: []step{
		create("demo", billing),
		say("This Namespace holds a database whose operator is no longer running."),
		show("delete namespace/billing --wait=false"),
		await("namespace/billing --for=condition=NamespaceFinalizersRemaining"),
		show("get namespace/billing"),
		say("It will stay that way. why finds what holds it, and says what to do."),
		showExit(2, "cascade why namespace/billing"),
		show("cascade unstick namespace/billing --finalizer db.example.com/backup --yes"),
	},
}

const billing = `
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: databases.db.example.com}
  spec:
    group: db.example.com
    scope: Namespaced
    names: {kind: Database, plural: databases}
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
- {apiVersion: v1, kind: Namespace, metadata: {name: billing}}
- apiVersion: db.example.com/v1
  kind: Database
  metadata: {name: invoices, namespace: billing, finalizers: [db.example.com/backup]}
`
