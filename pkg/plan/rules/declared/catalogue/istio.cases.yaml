# A Gateway in shop, whose Pods are in ingress.
clusters:
  hub:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: ingress, name: a, labels: &proxy {istio: ingress}}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: ingress, name: b, labels: *proxy}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: ingress, name: tls}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: tls}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}}
  - {apiVersion: &v1 networking.istio.io/v1, kind: Gateway, metadata: {namespace: shop, name: public}, spec: {selector: *proxy, servers: [{tls: {credentialName: tls}}]}}
  - {apiVersion: *v1, kind: VirtualService, metadata: {namespace: shop, name: near}, spec: {gateways: [public], http: [{route: [{destination: {host: web, subset: v1}}]}]}}
  - apiVersion: *v1
    kind: VirtualService
    metadata: {namespace: blog, name: far}
    spec: {tcp: [{match: [{gateways: [shop/public]}], route: [{destination: {host: web.shop.svc.corp.example}}, {destination: {host: pay.example.com}}]}]}
  - apiVersion: *v1
    kind: VirtualService
    metadata: {namespace: blog, name: own}
    spec: {gateways: [public, mesh], http: [{route: [{destination: {host: web, subset: v1}}]}, {delegate: {namespace: shop, name: near}}]}
  - {apiVersion: *v1, kind: ServiceEntry, metadata: {namespace: shop, name: pay}, spec: &pay {hosts: [pay.example.com]}}
  - {apiVersion: *v1, kind: DestinationRule, metadata: {namespace: shop, name: web}, spec: {host: web.shop.svc.cluster.local, subsets: [{name: v1}]}}

cases:
- name: a short name means the Gateway beside it
  delete: &gateway [Gateway/shop/public]
  want: {deleted: *gateway, breaks: ['VirtualService/shop/near needs Gateway/shop/public, now', 'VirtualService/blog/far needs Gateway/shop/public, now']}

- name: and the Service beside it
  delete: &service [Service/shop/web]
  want: {deleted: *service, breaks: ['VirtualService/shop/near needs Service/shop/web, now', 'VirtualService/blog/far needs Service/shop/web, now']}

- name: the certificate is the one beside the Pods
  delete: &secrets [Secret/ingress/tls, Secret/shop/tls]
  want: {deleted: *secrets, breaks: ['Gateway/shop/public needs Secret/ingress/tls, now']}

- name: one Pod is enough
  delete: [Pod/ingress/a]
  want: {deleted: [Pod/ingress/a]}

- name: the last Pod
  edit: {Pod/ingress/b: null}
  delete: [Pod/ingress/a]
  want: {deleted: [Pod/ingress/a], breaks: ['Gateway/shop/public needs Pod/ingress/a, now']}

- name: an outside host and a subset
  delete: &entries [ServiceEntry/shop/pay, DestinationRule/shop/web]
  want: {deleted: *entries, breaks: ['VirtualService/blog/far needs ServiceEntry/shop/pay, now', 'VirtualService/shop/near needs DestinationRule/shop/web, now']}

- name: that others define too
  add:
    hub:
    - {apiVersion: *v1, kind: ServiceEntry, metadata: {namespace: blog, name: pay}, spec: *pay}
    - {apiVersion: *v1, kind: DestinationRule, metadata: {namespace: shop, name: more}, spec: {host: web, subsets: [{name: v1}]}}
  delete: *entries
  want: {deleted: *entries}

- name: a delegate
  delete: [VirtualService/shop/near]
  want: {deleted: [VirtualService/shop/near], breaks: ['VirtualService/blog/own needs VirtualService/shop/near, now']}
