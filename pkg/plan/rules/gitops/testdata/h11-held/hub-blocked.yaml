apiVersion: v1
kind: List
items:
- {"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"held","namespace":"h11r","uid":"fe1d4389-5eb0-414b-ab31-a298f30152d7","creationTimestamp":"2027-01-01T06:05:02Z","deletionTimestamp":"2027-01-01T06:05:13Z","deletionGracePeriodSeconds":0,"labels":{"app.kubernetes.io/managed-by":"Helm","helm.toolkit.fluxcd.io/name":"app","helm.toolkit.fluxcd.io/namespace":"h11r"},"annotations":{"meta.helm.sh/release-name":"app","meta.helm.sh/release-namespace":"h11r"},"finalizers":["example.com/hold"]},"data":{"a":"b"}}
- {"apiVersion":"v1","kind":"Namespace","metadata":{"name":"h11r","uid":"1d08eb4f-dc3f-44a9-9fb1-d7a97015e9fb","creationTimestamp":"2027-01-01T06:04:51Z","labels":{"kubernetes.io/metadata.name":"h11r"}},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}
