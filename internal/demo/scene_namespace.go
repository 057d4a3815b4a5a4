package main

var namespaceScene = scene{
	title:    "A Namespace with data in it",
	clusters: []string{"demo"},
	steps: []step{
		create("demo", shop),
		await("-n shop deploy/store --for=jsonpath={.status.replicas}=12"),
		await("-n shop pvc --all --for=jsonpath={.status.phase}=Bound"),
		say("Volumes are in no Namespace and have no owner, yet deleting shop would destroy one."),
		show("cascade plan namespace/shop"),
		say("kubectl delete would return when the Namespace has gone. This waits for the volume too."),
		show("cascade delete namespace/shop --yes --allow-data-loss"),
		show("get persistentvolumes"),
	},
}

// The controller manager itself deletes a hostPath volume, and only under /tmp. These paths are never created.
const shop = `
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: store, namespace: shop}
  spec:
    replicas: 12
    selector: {matchLabels: {app: store}}
    template:
      metadata: {labels: {app: store}}
      spec:
        containers: [{name: store, image: store:1}]
        volumes: [{name: orders, persistentVolumeClaim: {claimName: orders}}]
- apiVersion: v1
  kind: Service
  metadata: {name: store, namespace: shop}
  spec: {selector: {app: store}, ports: [{port: 80}]}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: shop-orders}
  spec:
    accessModes: [ReadWriteMany]
    capacity: {storage: 200Gi}
    persistentVolumeReclaimPolicy: Delete
    hostPath: {path: /tmp/cascade-demo-never-created/orders}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: orders, namespace: shop}
  spec: {volumeName: shop-orders, accessModes: [ReadWriteMany], resources: {requests: {storage: 200Gi}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: shop-archive}
  spec:
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Ti}
    persistentVolumeReclaimPolicy: Retain
    hostPath: {path: /tmp/cascade-demo-never-created/archive}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: archive, namespace: shop}
  spec: {volumeName: shop-archive, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
`
