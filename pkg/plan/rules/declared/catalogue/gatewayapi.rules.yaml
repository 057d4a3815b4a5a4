# Gateway API: kubernetes-sigs/gateway-api 4564255ac, and envoyproxy/gateway d32f28294.
apiVersion: cascade/v1
kind: Rule
name: gatewayapi-class
controller: the gateway controller
match:
  kinds: [GatewayClass.gateway.networking.k8s.io]
releases: [gateway-exists-finalizer.gateway.networking.k8s.io]
waitsFor:
- objects: cluster.having('Gateway.gateway.networking.k8s.io', '', 'spec.gatewayClassName', self.metadata.name)
  why: they are of that class
  remedy: Delete them too, or move them to another class.
needs:
# Any kind is allowed. Naming the usual ones spares every other delete a list of the classes.
- {kinds: [ConfigMap, '*{Config,Configuration,Parameters,Params,Proxy}.*', 'ContourDeployment.*'], path: spec.parametersRef.name, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: gatewayapi-gateway
match:
  kinds: [Gateway.gateway.networking.k8s.io, '*ListenerSet.gateway.networking.*']
needs:
- {kinds: [GatewayClass.gateway.networking.k8s.io], path: spec.gatewayClassName, hurts: now}
- {kinds: [Gateway.gateway.networking.k8s.io], path: spec.parentRef.name, anyNamespace: true, hurts: now}
- {kinds: [Secret], path: 'spec.listeners[].tls.certificateRefs[].name', anyNamespace: true, hurts: now}
- {kinds: [Secret], path: spec.tls.backend.clientCertificateRef.name, anyNamespace: true, hurts: now}
- {kinds: [ConfigMap, Secret], path: 'spec.tls.frontend.**.caCertificateRefs[].name', anyNamespace: true, hurts: now}
- {kinds: [ConfigMap, '*{Config,Configuration,Parameters,Params,Proxy}.*'], path: spec.infrastructure.parametersRef.name, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: gatewayapi-route
match:
  kinds: ['*Route.gateway.networking.k8s.io']
needs:
- {kinds: [Gateway.gateway.networking.k8s.io, '*ListenerSet.gateway.networking.*', Service], path: 'spec.parentRefs[].name', anyNamespace: true, hurts: now}
- {kinds: [Service, 'ServiceImport.*', 'Backend.*', 'InferencePool.*'], path: 'spec.rules[].**.backendRef{s,}.name', anyNamespace: true, hurts: now}
- {kinds: ['*{Filter,Middleware,Plugin,Policy,Option,Response}.*'], path: 'spec.rules[].**.extensionRef.name', hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: gatewayapi-grant
match:
  kinds: [ReferenceGrant.gateway.networking.k8s.io]
let:
  here: self.metadata.namespace
  # Each reference that leads into this namespace, with its holder.
  references: >-
    self.?spec.?from.orValue([]).filter(from, from.namespace != here).map(from,
      cluster.list(from.kind + '.' + from.group, from.namespace).map(holder, [
        holder.?spec.?listeners.orValue([]).map(l, l.?tls.?certificateRefs.orValue([])),
        [?holder.?spec.?tls.?backend.?clientCertificateRef],
        holder.?spec.?tls.?frontend.?default.?validation.?caCertificateRefs.orValue([]),
        holder.?spec.?tls.?frontend.?perPort.orValue([]).map(p, p.?tls.?validation.?caCertificateRefs.orValue([])),
        holder.?spec.?rules.orValue([]).map(r, r.?backendRefs.orValue([]) + r.?filters.orValue([]).map(f, f.?requestMirror.?backendRef.orValue({})))
      ].flatten(2).filter(to, to.?namespace.orValue('') == here).map(to, {
        'holder': holder, 'from': from, 'name': to.name, 'group': to.?group.orValue(''),
        'kind': to.?kind.orValue(from.kind.endsWith('Route') ? 'Service' : 'Secret')
      }))).flatten(2)
breaks:
# One grant is enough, so a reference breaks when all that allow it go.
- objects: >-
    references.filter(r, [
      cluster.list('ReferenceGrant.gateway.networking.k8s.io', here).filter(g, r.from in g.?spec.?from.orValue([]) &&
        g.spec.to.exists(to, to.group == r.group && to.kind == r.kind && to.?name.orValue(r.name) == r.name))
    ].exists(grants, self in grants && grants.all(g, g.goes()))).map(r, r.holder)
  via: a reference into namespace ${here}
  hurts: now
---
# The proxies are owned by the GatewayClass, yet they go with their Gateway.
apiVersion: cascade/v1
kind: Rule
name: gatewayapi-envoy-proxies
controller: Envoy Gateway
match:
  kinds: [Gateway.gateway.networking.k8s.io]
  serves: EnvoyProxy.gateway.envoyproxy.io
takes:
- objects: >-
    ['ServiceAccount', 'ConfigMap', 'Deployment.apps', 'DaemonSet.apps', 'Service', 'HorizontalPodAutoscaler.autoscaling', 'PodDisruptionBudget.policy']
      .map(kind, cluster.labelled(kind, '', {
        'gateway.envoyproxy.io/owning-gateway-name': self.metadata.name, 'gateway.envoyproxy.io/owning-gateway-namespace': self.metadata.namespace}))
  why: its Envoy proxy
