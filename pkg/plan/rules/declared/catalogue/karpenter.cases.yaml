clusters:
  hub:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: class, finalizers: [karpenter.k8s.aws/termination]}, spec: {role: node}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: pool}, spec: {template: {spec: &class {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: class}}}}}
  - apiVersion: karpenter.sh/v1
    kind: NodeClaim
    metadata: {name: c, finalizers: &held [karpenter.sh/termination], ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodePool, name: pool, blockOwnerDeletion: true}]}
    spec: *class
    status: {providerID: 'aws:///i-1', nodeName: a, conditions: [{type: Registered, status: 'True'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: a, finalizers: *held, ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodeClaim, name: c, blockOwnerDeletion: true}]}
    spec: {providerID: 'aws:///i-1'}
    status: {conditions: [{type: Ready, status: 'True'}]}
  - apiVersion: v1
    kind: Pod
    metadata: {namespace: shop, name: web, labels: {app: web}}
    spec: {nodeName: a}
    status: {phase: Running, startTime: '2020-01-01T00:00:00Z', conditions: [{type: Ready, status: 'True'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {namespace: shop, name: web}
    spec: &selects {selector: {matchLabels: {app: web}}}
    status: &allows {disruptionsAllowed: 1}
cases:
- name: a Node takes its claim and its server
  delete: &node [Node//a]
  want: &gone {deleted: &all [Node//a, NodeClaim//c, Pod/shop/web], lost: &claim [NodeClaim//c]}
  says: ['server aws:///i-1', 'class: infrastructure', evicted by the drain]
- {name: a claim takes a Node that it does not own, edit: {Node//a: &unowned {metadata: {ownerReferences: null}}}, delete: *claim, want: *gone}
- {name: even without its name, edit: {Node//a: *unowned, NodeClaim//c: {status: {nodeName: null}}}, delete: *claim, want: *gone}
- {name: but not another server's, edit: {Node//a: {metadata: {ownerReferences: null}, spec: {providerID: other}}}, delete: *claim, want: {deleted: *claim, lost: *claim}}
- {name: a claim that never launched, edit: {Node//a: null, NodeClaim//c: {status: null}}, delete: *claim, want: {deleted: *claim}}
- {name: a Node that is not Karpenter's, edit: {Node//a: {metadata: {finalizers: null}}}, delete: *node, want: {deleted: [Node//a, Pod/shop/web], warnings: [NotDrained]}}
- name: a budget holds the drain
  edit: {PodDisruptionBudget/shop/web: {status: {disruptionsAllowed: 0}}}
  delete: *node
  want: &budget {stuck: &both [Node//a, NodeClaim//c], deferred: &pod [Pod/shop/web], lost: *claim, blockers: [DisruptionBudget]}
- name: so do two that each allow it
  add: {hub: [{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: shop, name: more}, spec: *selects, status: *allows}]}
  delete: *node
  want: *budget
- name: so does the annotation
  edit: {Pod/shop/web: &protected {metadata: &annotated {annotations: {karpenter.sh/do-not-disrupt: 'true'}}}}
  delete: *node
  want: &waits {stuck: *both, deferred: *pod, lost: *claim, blockers: [DoNotDisrupt]}
- {name: a duration that runs, edit: {Pod/shop/web: {metadata: {annotations: {karpenter.sh/do-not-disrupt: 1000000h}}}}, delete: *node, want: *waits}
- {name: a duration that is over, edit: {Pod/shop/web: {metadata: {annotations: {karpenter.sh/do-not-disrupt: 1h}}}}, delete: *node, want: *gone}
- {name: a finished Pod is skipped, edit: {Pod/shop/web: {metadata: *annotated, status: {phase: Succeeded}}}, delete: *node, want: *gone}
- {name: one that tolerates the drain is skipped, edit: {Pod/shop/web: {metadata: *annotated, spec: {tolerations: [{operator: Exists}]}}}, delete: *node, want: *gone}
- {name: another toleration is not enough, edit: {Pod/shop/web: {metadata: *annotated, spec: {tolerations: [{key: gpu, operator: Exists}]}}}, delete: *node, want: *waits}
- name: a grace period bounds the wait
  edit: {Pod/shop/web: *protected, NodeClaim//c: {spec: {terminationGracePeriod: 1h}}}
  delete: *node
  want: &warned {deleted: *all, lost: *claim, warnings: [DoNotDisrupt]}
  says: [within 1h]
- {name: an unready Node may have no server, edit: {Pod/shop/web: *protected, Node//a: {status: null}}, delete: *node, want: *warned}
- name: volumes that have not detached
  edit:
    Pod/shop/web: null
    Node//a: {metadata: &terminating {deletionTimestamp: '2020-01-01T00:00:00Z'}}
    NodeClaim//c: {metadata: *terminating, status: {conditions: [{type: Registered, status: 'True'}, {type: VolumesDetached, status: Unknown}]}}
  why: *node
  want: {stuck: *node, blockers: [VolumesAttached]}
- name: a class waits for its claims
  delete: &ec2 [EC2NodeClass//class]
  want: {stuck: *ec2, lost: *ec2, blockers: [OperatorWaits], breaks: &breaks ['NodePool//pool needs EC2NodeClass//class, new'], kept: *claim}
- name: not for those of another kind of class
  edit: {NodeClaim//c: {spec: {nodeClassRef: {kind: NodeClass}}}}
  delete: *ec2
  want: {deleted: *ec2, lost: *ec2, breaks: *breaks}
  says: [launch templates and instance profiles]
- name: a class with its pool
  delete: [EC2NodeClass//class, NodePool//pool]
  want: {deleted: [EC2NodeClass//class, NodePool//pool, Node//a, NodeClaim//c, Pod/shop/web], lost: [EC2NodeClass//class, NodeClaim//c], background: [NodePool//pool]}
