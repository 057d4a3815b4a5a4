package main

var sharedScene = scene{
	title:    "A Deployment that shares its settings",
	clusters: []string{"demo"},
	steps: []step{
		create("demo", blog),
		await("-n blog deploy --all --for=jsonpath={.status.replicas}=2"),
		say("The Deployments web and api both own the ConfigMap settings. What would go with web?"),
		show("cascade plan -n blog deploy/web"),
		say("delete shows the same plan and asks, unless given --yes. It returns once all of it is gone."),
		show("cascade delete -n blog deploy/web --yes"),
		say("The rest is untouched. The Pods are Pending because this cluster has no Node."),
		show("get -n blog deploy,pods,configmaps"),
	},
}

const blog = `
- {apiVersion: v1, kind: Namespace, metadata: {name: blog}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: blog}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: web, image: web:1}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: blog}
  spec:
    replicas: 2
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec: {containers: [{name: api, image: api:1}]}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: blog
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web}
    - {apiVersion: apps/v1, kind: Deployment, name: api}
  data: {theme: dark}
`
