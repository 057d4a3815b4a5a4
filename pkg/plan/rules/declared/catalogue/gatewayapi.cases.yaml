# A Gateway in edge and a route in shop. Their certificate and a backend are in shared.
clusters:
  hub:
  - apiVersion: &v1 gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: public, finalizers: [gateway-exists-finalizer.gateway.networking.k8s.io]}
    spec: {parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, namespace: envoy, name: tuned}}
  - {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {namespace: envoy, name: tuned}}
  - {apiVersion: *v1, kind: Gateway, metadata: {namespace: edge, name: main}, spec: {gatewayClassName: public, listeners: [{tls: {certificateRefs: [{namespace: shared, name: tls}]}}]}}
  - {apiVersion: *v1, kind: HTTPRoute, metadata: {namespace: shop, name: web}, spec: {parentRefs: [{namespace: edge, name: main}], rules: [{backendRefs: [{namespace: shared, name: web}]}]}}
  - apiVersion: *v1
    kind: GRPCRoute
    metadata: {namespace: shop, name: api}
    spec:
      parentRefs: [{name: main}]
      rules: [{filters: [{requestMirror: {backendRef: {name: web}}}, {extensionRef: {group: traefik.io, kind: Middleware, name: auth}}]}]
  - {apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {namespace: shop, name: auth}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shared, name: tls}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: shared, name: web}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}}
  - apiVersion: *v1
    kind: ReferenceGrant
    metadata: {namespace: shared, name: all}
    spec:
      from: &from [{group: gateway.networking.k8s.io, kind: Gateway, namespace: edge}, {group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: shop}]
      to: [{group: '', kind: Secret}, {group: '', kind: Service}]

cases:
- name: a class in use hangs
  delete: &class [GatewayClass//public]
  want: {stuck: *class, kept: [Gateway/edge/main], blockers: [OperatorWaits], breaks: &classless ['Gateway/edge/main needs GatewayClass//public, now']}

- name: without the finalizer it goes
  edit: {GatewayClass//public: {metadata: {finalizers: null}}}
  delete: *class
  want: {deleted: *class, breaks: *classless}

- name: a Gateway takes its own Envoy proxy, and no route
  add:
    hub:
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: envoy, name: edge, labels: {gateway.envoyproxy.io/owning-gateway-name: main, gateway.envoyproxy.io/owning-gateway-namespace: edge}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: envoy, name: shop, labels: {gateway.envoyproxy.io/owning-gateway-name: main, gateway.envoyproxy.io/owning-gateway-namespace: shop}}}
  delete: [Gateway/edge/main, GatewayClass//public]
  want: {deleted: [Gateway/edge/main, GatewayClass//public, Deployment/envoy/edge], breaks: ['HTTPRoute/shop/web needs Gateway/edge/main, now']}

- name: references lead across namespaces
  delete: &needed [Secret/shared/tls, Service/shared/web, EnvoyProxy/envoy/tuned]
  want:
    deleted: *needed
    breaks: ['Gateway/edge/main needs Secret/shared/tls, now', 'HTTPRoute/shop/web needs Service/shared/web, now', 'GatewayClass//public needs EnvoyProxy/envoy/tuned, now']

- name: what filters name
  delete: &filters [Service/shop/web, Middleware/shop/auth]
  want: {deleted: *filters, breaks: ['GRPCRoute/shop/api needs Service/shop/web, now', 'GRPCRoute/shop/api needs Middleware/shop/auth, now']}

- name: the only grant
  delete: &grant [ReferenceGrant/shared/all]
  want: {deleted: *grant, breaks: ['Gateway/edge/main needs ReferenceGrant/shared/all, now', 'HTTPRoute/shop/web needs ReferenceGrant/shared/all, now']}

- name: another grant covers only what it names
  add: {hub: [{apiVersion: *v1, kind: ReferenceGrant, metadata: {namespace: shared, name: some}, spec: {from: *from, to: [{group: '', kind: Secret, name: tls}, {group: '', kind: Service, name: blog}]}}]}
  delete: *grant
  want: {deleted: *grant, breaks: ['HTTPRoute/shop/web needs ReferenceGrant/shared/all, now']}
