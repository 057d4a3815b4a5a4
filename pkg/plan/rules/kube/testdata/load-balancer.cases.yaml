clusters:
  hub:
  - apiVersion: v1
    kind: Service
    metadata: {namespace: shop, name: front, finalizers: [service.kubernetes.io/load-balancer-cleanup]}
    spec: {type: LoadBalancer}
    status: {loadBalancer: {ingress: [{ip: 203.0.113.10}, {hostname: lb.example.com}]}}
cases:
- name: the load balancer is lost
  delete: &front [Service/shop/front]
  want: {deleted: *front, lost: *front}
  says: ['load balancer 203.0.113.10, lb.example.com', 'class: infrastructure']
- {name: it is no data to keep, delete: *front, keepData: true, want: {deleted: *front, lost: *front}}
- {name: before it has an address, edit: {Service/shop/front: {status: null}}, delete: *front, want: {deleted: *front, lost: *front}}
- {name: no finalizer and no loss, edit: {Service/shop/front: {metadata: {finalizers: null}}}, delete: *front, want: {deleted: *front}}
