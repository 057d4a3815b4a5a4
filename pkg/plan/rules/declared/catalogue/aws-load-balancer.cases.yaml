clusters:
  hub:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {namespace: shop, name: solo, finalizers: [ingress.k8s.aws/resources]}
    status: &address {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: solo, finalizers: [service.k8s.aws/resources]}, status: *address}
  - <<: &binding {apiVersion: elbv2.k8s.aws/v1beta1, kind: TargetGroupBinding}
    metadata: {namespace: shop, name: of-ingress, finalizers: [elbv2.k8s.aws/resources], labels: {ingress.k8s.aws/stack-namespace: shop, ingress.k8s.aws/stack-name: solo}}
  - <<: *binding
    metadata: {namespace: shop, name: of-service, labels: {service.k8s.aws/stack-namespace: shop, service.k8s.aws/stack-name: solo}}
  - <<: &member {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {rules: [{http: {paths: [{backend: {service: {name: web}}}]}}]}, status: *address}
    metadata: {namespace: shop, name: a, finalizers: &group [group.ingress.k8s.aws/edge]}
  - {<<: *member, metadata: {namespace: blog, name: b, finalizers: *group}}
  - {<<: *binding, metadata: {namespace: shop, name: a, labels: &edge {ingress.k8s.aws/stack: edge}}, spec: &web {serviceRef: {name: web}}}
  - {<<: *binding, metadata: {namespace: blog, name: b, labels: *edge}, spec: *web}
cases:
- name: an Ingress takes its load balancer and its bindings
  delete: &ingress [Ingress/shop/solo]
  want: &gone {deleted: [Ingress/shop/solo, TargetGroupBinding/shop/of-ingress], lost: *ingress}
  says: [load balancer lb.example.com, 'class: infrastructure']
- name: so does a Service
  delete: &service [Service/shop/solo]
  want: &serviceGone {deleted: [Service/shop/solo, TargetGroupBinding/shop/of-service], lost: *service}
- name: with the cloud's finalizer too it is one loss
  edit: {Service/shop/solo: {metadata: {finalizers: [service.k8s.aws/resources, service.kubernetes.io/load-balancer-cleanup]}}}
  delete: *service
  want: *serviceGone
- name: deletion protection
  edit: {Ingress/shop/solo: &protected {metadata: {annotations: {alb.ingress.kubernetes.io/load-balancer-attributes: 'a=b, deletion_protection.enabled=true'}}}}
  delete: *ingress
  want: {stuck: *ingress, deferred: [TargetGroupBinding/shop/of-ingress], lost: *ingress, blockers: [OperatorWaits]}
- name: of a Service
  edit: {Service/shop/solo: {metadata: {annotations: {service.beta.kubernetes.io/aws-load-balancer-attributes: deletion_protection.enabled=true}}}}
  delete: *service
  want: {stuck: *service, deferred: [TargetGroupBinding/shop/of-service], lost: *service, blockers: [OperatorWaits]}
- name: protection that is off, and no status
  edit: {Ingress/shop/solo: {status: null, metadata: {annotations: {alb.ingress.kubernetes.io/load-balancer-attributes: deletion_protection.enabled=false}}}}
  delete: *ingress
  want: *gone
- {name: a member takes only its own bindings, delete: &a [Ingress/shop/a], want: &left {deleted: [Ingress/shop/a, TargetGroupBinding/shop/a]}}
- {name: none that another may use, add: {hub: [{<<: *member, metadata: {namespace: shop, name: c, finalizers: *group}}]}, delete: *a, want: {deleted: *a}}
- name: the last takes the load balancer
  delete: [Ingress/shop/a, Ingress/blog/b]
  want: {deleted: [Ingress/shop/a, Ingress/blog/b, TargetGroupBinding/shop/a, TargetGroupBinding/blog/b], lost: [Ingress/blog/b]}
  says: [load balancer lb.example.com of ingress group edge]
- name: a protected member hangs
  edit: {Ingress/shop/a: *protected}
  delete: *a
  want: &stalled {stuck: *a, deferred: [TargetGroupBinding/shop/a], blockers: [OperatorWaits]}
- {name: one that stays does not matter, edit: {Ingress/blog/b: *protected}, delete: *a, want: *left}
- {name: a member without its class stalls the group, edit: &classed {Ingress/blog/b: {spec: {ingressClassName: alb}}}, delete: *a, want: *stalled}
- {name: with it all is well, edit: *classed, add: {hub: [{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: alb}}]}, delete: *a, want: *left}
- name: a binding of one's own needs its Service
  add: {hub: [{<<: *binding, metadata: {namespace: shop, name: own}, spec: &solo {serviceRef: {name: solo}}}]}
  edit: {TargetGroupBinding/shop/of-ingress: {spec: *solo}}
  delete: *service
  want: {<<: *serviceGone, breaks: ['TargetGroupBinding/shop/own needs Service/shop/solo, now']}
