clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBInstance
    metadata: {namespace: shop, name: db, finalizers: [finalizers.rds.services.k8s.aws/DBInstance]}
    spec: {masterUserPassword: {name: password, key: p}, tags: [{name: other}], vpcSecurityGroupRefs: [{from: {name: sg}}]}
    status: {ackResourceMetadata: {arn: 'arn:aws:rds:db'}}
  - {apiVersion: ec2.services.k8s.aws/v1alpha1, kind: Instance, metadata: {namespace: shop, name: sg, finalizers: [finalizers.ec2.services.k8s.aws/Instance]}}
  - {apiVersion: ec2.services.k8s.aws/v1alpha1, kind: SecurityGroup, metadata: {namespace: shop, name: sg}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: password}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: other}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: ack-system, name: ack-role-account-map}}
cases:
- name: destroyed by default
  delete: &db [DBInstance/shop/db]
  want: &lost {deleted: *db, lost: *db}
  says: ['arn:aws:rds:db, unless its controller is set to retain', 'class: data']
- {name: retained, edit: {DBInstance/shop/db: {metadata: {annotations: {services.k8s.aws/deletion-policy: retain}}}}, delete: *db, want: &kept {deleted: *db}}
- {name: read-only, edit: {DBInstance/shop/db: {metadata: {annotations: {services.k8s.aws/read-only: 'true'}}}}, delete: *db, want: *kept}
- {name: retained by its Namespace, edit: {Namespace//shop: &retains {metadata: {annotations: {rds.services.k8s.aws/deletion-policy: retain}}}}, delete: *db, want: *kept}
- name: a Namespace's key needs the service
  edit: {Namespace//shop: {metadata: {annotations: {services.k8s.aws/deletion-policy: retain, s3.services.k8s.aws/deletion-policy: retain}}}}
  delete: *db
  want: *lost
- name: its own policy wins
  edit: {Namespace//shop: *retains, DBInstance/shop/db: {metadata: {annotations: {services.k8s.aws/deletion-policy: delete}}}}
  delete: *db
  want: *lost
  never: [unless]
- name: kept by an edit
  delete: *db
  keepData: true
  want:
    deleted: *db
    keptData: *db
    switches: ['{"metadata":{"annotations":{"services.k8s.aws/deletion-policy":"retain"}}} {"metadata":{"annotations":{"services.k8s.aws/deletion-policy":null}}}']
- {name: a server is infrastructure, delete: &server [Instance/shop/sg], want: {deleted: *server, lost: *server}, says: [AWS Instance sg, 'class: infrastructure']}
- name: a bucket is not emptied
  add: {hub: [{apiVersion: s3.services.k8s.aws/v1alpha1, kind: Bucket, metadata: {namespace: shop, name: b, finalizers: [finalizers.s3.services.k8s.aws/Bucket]}}]}
  delete: &b [Bucket/shop/b]
  want: {deleted: *b, lost: *b}
  says: [until the bucket is empty]
- name: the map of roles goes later
  edit: {Namespace//shop: {metadata: {annotations: {services.k8s.aws/owner-account-id: '1'}}}}
  delete: &map [DBInstance/shop/db, ConfigMap/ack-system/ack-role-account-map]
  want: {deleted: *map, lost: *db, first: [1 DBInstance/shop/db]}
- {name: but not within one account, delete: *map, want: {deleted: *map, lost: *db}}
- name: a role selector goes later
  add: {hub: [{apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector, metadata: {name: prod}}]}
  delete: &selector [DBInstance/shop/db, IAMRoleSelector//prod]
  want: {deleted: *selector, lost: *db, first: [1 DBInstance/shop/db]}
- name: references
  delete: &named [Secret/shop/password, Secret/shop/other, SecurityGroup/shop/sg]
  want: {deleted: *named, breaks: ['DBInstance/shop/db needs Secret/shop/password, now', 'DBInstance/shop/db needs SecurityGroup/shop/sg, now']}
- name: and those from another namespace
  add:
    hub:
    - apiVersion: rds.services.k8s.aws/v1alpha1
      kind: DBInstance
      metadata: {namespace: crm, name: db, finalizers: [finalizers.rds.services.k8s.aws/DBInstance]}
      spec: {masterUserPassword: {name: password, key: p}, vpcSecurityGroupRefs: [{from: {namespace: shop, name: sg}}]}
  delete: *named
  want:
    deleted: *named
    breaks:
    - DBInstance/shop/db needs Secret/shop/password, now
    - DBInstance/shop/db needs SecurityGroup/shop/sg, now
    - DBInstance/crm/db needs SecurityGroup/shop/sg, now
