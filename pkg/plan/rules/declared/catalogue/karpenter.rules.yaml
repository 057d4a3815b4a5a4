# Karpenter: kubernetes-sigs/karpenter 226646810, and aws/karpenter-provider-aws 1d927085d.
# Package karpenter has the drain.
apiVersion: cascade/v1
kind: Rule
name: karpenter-claim
controller: Karpenter
match:
  kinds: [NodeClaim.karpenter.sh]
  finalizers: [karpenter.sh/termination]
let:
  instance: self.?status.?providerID.orValue('')
loses:
- {when: instance != '', what: 'server ${instance}', class: infrastructure}
takes:
- when: self.?status.?conditions.orValue([]).exists(c, c.type == 'Registered' && c.status == 'True')
  # The name saves reading every Node.
  objects: >-
    has(self.status.nodeName)
      ? cluster.get('Node', '', self.status.nodeName).filter(n, n.?spec.?providerID.orValue('') == instance)
      : cluster.having('Node', '', 'spec.providerID', instance)
  wait: true
---
apiVersion: cascade/v1
kind: Rule
name: karpenter-node
controller: Karpenter
match:
  kinds: [Node]
  finalizers: [karpenter.sh/termination]
takes:
- objects: cluster.having('NodeClaim.karpenter.sh', '', 'status.providerID', self.?spec.?providerID.orValue(''))
---
apiVersion: cascade/v1
kind: Rule
name: karpenter-ec2-class
controller: Karpenter
match:
  kinds: [EC2NodeClass.karpenter.k8s.aws]
  finalizers: [karpenter.k8s.aws/termination]
waitsFor:
- objects: >-
    cluster.having('NodeClaim.karpenter.sh', '', 'spec.nodeClassRef.name', self.metadata.name)
      .filter(c, c.spec.nodeClassRef.?kind.orValue(self.kind) == self.kind)
  why: their servers were made from it
  remedy: Add their NodePools to this delete.
loses:
- what: "its launch templates${self.?spec.?role.orValue('') != '' ? ' and instance profiles' : ''}"
  class: infrastructure
---
apiVersion: cascade/v1
kind: Rule
name: karpenter-pool
match:
  kinds: [NodePool.karpenter.sh]
needs:
- {kinds: ['*NodeClass.*'], path: spec.template.spec.nodeClassRef.name, hurts: new}
