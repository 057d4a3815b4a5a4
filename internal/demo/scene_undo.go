package main

var undoScene = scene{
	title:    "Taking a delete back",
	clusters: []string{"demo"},
	steps: []step{
		create("demo", wiki),
		await("-n wiki deploy/wiki --for=jsonpath={.status.replicas}=3"),
		await("-n wiki pvc/pages --for=jsonpath={.status.phase}=Bound"),
		show("get services,persistentvolumeclaims -n wiki"),
		say("Every delete saves what it takes. --keep-data keeps the volume as well."),
		show("cascade delete namespace/wiki --yes --keep-data"),
		say("That was the wrong Namespace."),
		show("cascade undo --yes"),
		await("-n wiki deploy/wiki --for=jsonpath={.status.replicas}=3"),
		say("The Service has its address again, and the claim its volume."),
		show("get services,persistentvolumeclaims -n wiki"),
	},
}

const wiki = `
- {apiVersion: v1, kind: Namespace, metadata: {name: wiki}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: wiki, namespace: wiki}
  spec:
    replicas: 3
    selector: {matchLabels: {app: wiki}}
    template:
      metadata: {labels: {app: wiki}}
      spec:
        containers: [{name: wiki, image: wiki:1}]
        volumes: [{name: pages, persistentVolumeClaim: {claimName: pages}}]
- apiVersion: v1
  kind: Service
  metadata: {name: wiki, namespace: wiki}
  spec: {selector: {app: wiki}, ports: [{port: 80}]}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: wiki-pages}
  spec:
    accessModes: [ReadWriteMany]
    capacity: {storage: 50Gi}
    persistentVolumeReclaimPolicy: Delete
    hostPath: {path: /tmp/cascade-demo-never-created/pages}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: pages, namespace: wiki}
  spec: {volumeName: wiki-pages, accessModes: [ReadWriteMany], resources: {requests: {storage: 50Gi}}}
`
