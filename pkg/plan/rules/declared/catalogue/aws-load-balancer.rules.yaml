# AWS Load Balancer Controller: kubernetes-sigs/aws-load-balancer-controller 225f44568.
apiVersion: cascade/v1
kind: Rule
name: aws-load-balancer
controller: the AWS Load Balancer Controller
match:
  kinds: [Ingress.networking.k8s.io, Service]
  finalizers: ['{ingress,service}.k8s.aws/resources']
let:
  stack: self.kind.lowerAscii() + '.k8s.aws/stack-'
  attributes: "self.kind == 'Service' ? 'service.beta.kubernetes.io/aws-load-balancer-attributes' : 'alb.ingress.kubernetes.io/load-balancer-attributes'"
hangs:
- when: "'deletion_protection.enabled=true' in self.metadata.annotations[?attributes].orValue('').replace(' ', '').split(',')"
  why: their load balancers have deletion protection
  remedy: Set deletion_protection.enabled=false in annotation ${attributes}.
loses:
- what: load balancer ${self.?status.?loadBalancer.?ingress.orValue([]).map(i, i.?hostname.orValue('')).join(', ')}
  class: infrastructure
takes:
- objects: >-
    cluster.labelled('TargetGroupBinding.elbv2.k8s.aws', self.metadata.namespace,
      {stack + 'namespace': self.metadata.namespace, stack + 'name': self.metadata.name})
  wait: true
  bookkeeping: true
---
apiVersion: cascade/v1
kind: Rule
name: aws-load-balancer-group
controller: the AWS Load Balancer Controller
match:
  kinds: [Ingress.networking.k8s.io]
  finalizers: ['group.ingress.k8s.aws/*']
let:
  finalizer: self.metadata.finalizers.filter(f, f.startsWith('group.ingress.k8s.aws/'))[0]
  group: finalizer.split('/')[1]
  members: cluster.having('Ingress.networking.k8s.io', '', 'metadata.finalizers[]', finalizer)
  last: members.all(m, m.goes())
  protected: >-
    members.filter(m, m.goes() && 'deletion_protection.enabled=true' in
      m.metadata.annotations[?'alb.ingress.kubernetes.io/load-balancer-attributes'].orValue('').replace(' ', '').split(','))
  classless: >-
    members.filter(m, !m.goes() && !('kubernetes.io/ingress.class' in m.metadata.annotations) && m.?spec.?ingressClassName.hasValue() &&
      cluster.get('IngressClass.networking.k8s.io', '', m.spec.ingressClassName).size() == 0)
  # A binding does not name its Ingress. It surely goes when all the members that route to its Service do.
  unused: >-
    cluster.labelled('TargetGroupBinding.elbv2.k8s.aws', self.metadata.namespace, {'ingress.k8s.aws/stack': group}).filter(b,
      [cluster.having('Ingress.networking.k8s.io', self.metadata.namespace, 'spec.**.service.name', b.?spec.?serviceRef.?name.orValue(''))]
        .all(users, self in users && users.all(u, u.goes() || !(finalizer in u.metadata.finalizers))))
hangs:
- when: protected.size() > 0
  why: ${protected[0]} has deletion protection, which stalls all of ingress group ${group}
  remedy: Set deletion_protection.enabled=false in its annotation alb.ingress.kubernetes.io/load-balancer-attributes.
- when: classless.size() > 0
  why: the IngressClass of ${classless[0]} in namespace ${classless[0].metadata.namespace} does not exist, which stalls all of ingress group ${group}
loses:
- when: last
  objects: members.slice(0, 1) # one load balancer, however many share it
  what: load balancer ${it.?status.?loadBalancer.?ingress.orValue([]).map(i, i.?hostname.orValue('') + ' ').join()}of ingress group ${group}
  class: infrastructure
takes:
- objects: "last ? cluster.labelled('TargetGroupBinding.elbv2.k8s.aws', '', {'ingress.k8s.aws/stack': group}) : unused"
  wait: true
  bookkeeping: true
---
apiVersion: cascade/v1
kind: Rule
name: aws-load-balancer-binding
controller: the AWS Load Balancer Controller
match:
  kinds: [TargetGroupBinding.elbv2.k8s.aws]
releases: [elbv2.k8s.aws/resources]
needs:
- kinds: [Service]
  path: spec.serviceRef.name
  when: "!self.metadata.labels.exists(key, key.contains('.k8s.aws/stack'))" # else its Ingress is what breaks
  hurts: now
