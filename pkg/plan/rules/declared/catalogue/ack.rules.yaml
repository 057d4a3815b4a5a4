# AWS Controllers for Kubernetes: aws-controllers-k8s/runtime 95428e7b7.
apiVersion: cascade/v1
kind: Rule
name: ack
controller: its ACK controller
match:
  kinds: ['*.services.k8s.aws']
  finalizers: ['finalizers.*.services.k8s.aws/*']
let:
  group: self.apiVersion.split('/')[0]
  home: cluster.get('Namespace', '', self.metadata.namespace)
  own: self.metadata.annotations[?'services.k8s.aws/deletion-policy'].orValue('')
  policy: "own != '' ? own : home.map(n, n.metadata.annotations[?group + '/deletion-policy'].orValue('')).join()"
  destroys: self.metadata.annotations[?'services.k8s.aws/read-only'].orValue('').lowerAscii() != 'true' && policy in ['', 'delete']
  # Any other kind may hold data.
  infrastructure: >-
    group == 'elbv2.services.k8s.aws' ||
    self.kind + '.' + group.split('.')[0] in ['Instance.ec2', 'ElasticIPAddress.ec2', 'NATGateway.ec2', 'Nodegroup.eks']
  what: >-
    self.?status.?ackResourceMetadata.?arn.orValue('AWS ' + self.kind + ' ' + self.metadata.name) +
    (policy == '' ? ', unless its controller is set to retain' : '') +
    (self.kind == 'Bucket' ? '; the delete hangs until the bucket is empty' : '')
  selectors: cluster.list('IAMRoleSelector.services.k8s.aws', '')
loses:
- when: '!infrastructure && destroys'
  what: ${what}
  adopt: '{"metadata": {"annotations": {"services.k8s.aws/adoption-policy": "adopt-or-create"}}}'
  keep: {annotation: services.k8s.aws/deletion-policy, value: retain}
- {when: infrastructure && destroys, what: '${what}', class: infrastructure}
before:
- when: home.exists(n, 'services.k8s.aws/owner-account-id' in n.metadata.annotations)
  objects: cluster.get('ConfigMap', 'ack-system', 'ack-role-account-map')
  why: the map that gives its AWS role
- {objects: selectors, why: a selector that may give its AWS role}
needs:
- {kinds: [Secret], path: spec.**.name, when: has(it.key), anyNamespace: true, hurts: now}
# A reference does not say its kind: the name of its field does.
- {kinds: [VPC.ec2.services.k8s.aws], path: spec.**.vpcRef.from.name, anyNamespace: true, hurts: now}
- {kinds: [Subnet.ec2.services.k8s.aws], path: 'spec.**.subnet{Ref,Refs}.from.name', anyNamespace: true, hurts: now}
- {kinds: [SecurityGroup.ec2.services.k8s.aws], path: 'spec.**.{s,vpcS}ecurityGroupRefs.from.name', anyNamespace: true, hurts: now}
- {kinds: [Role.iam.services.k8s.aws], path: 'spec.**.{r,*R}oleRef.from.name', anyNamespace: true, hurts: now}
- {kinds: [Key.kms.services.k8s.aws], path: spec.**.kms*KeyRef.from.name, anyNamespace: true, hurts: now}
- {kinds: [DBSubnetGroup.rds.services.k8s.aws], path: spec.dbSubnetGroupRef.from.name, anyNamespace: true, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: ack-helper
controller: its ACK controller
match:
  finalizers: ['finalizers.services.k8s.aws/{AdoptedResource,FieldExport}']
