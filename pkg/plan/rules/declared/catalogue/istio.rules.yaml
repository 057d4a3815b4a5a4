# Istio: istio/istio 86c9f01fd.
# Istio packs namespaces into names, so most of these start from what goes, and look for each way to spell it.
apiVersion: cascade/v1
kind: Rule
name: istio-gateway
match:
  kinds: [Gateway.networking.istio.io]
let:
  name: self.metadata.name
  here: self.metadata.namespace
breaks:
- objects: >-
    [name, './' + name].map(text, cluster.having('VirtualService.networking.istio.io', here, 'spec.**.gateways[]', text)) +
    [here + '/' + name, name + '.' + here, name + '.' + here + '.svc.cluster.local']
      .map(text, cluster.having('VirtualService.networking.istio.io', '', 'spec.**.gateways[]', text))
  via: spec.gateways[]
  hurts: now
---
# A certificate is read beside the gateway's Pods, not beside the Gateway.
apiVersion: cascade/v1
kind: Rule
name: istio-certificate
match:
  kinds: [Secret]
  serves: Gateway.networking.istio.io
breaks:
- objects: >-
    cluster.having('Gateway.networking.istio.io', '', 'spec.servers[].tls.credentialName{s,}', self.metadata.name)
      .filter(g, cluster.labelled('Pod', self.metadata.namespace, g.spec.?selector.orValue({})).size() > 0)
  via: spec.servers[].tls.credentialName
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: istio-gateway-pod
match:
  kinds: [Pod]
  serves: Gateway.networking.istio.io
let:
  gateways: cluster.list('Gateway.networking.istio.io', '').filter(g, g.?spec.?selector.orValue({}).size() > 0)
  selectors: gateways.map(g, g.spec.selector).distinct()
  emptied: >-
    selectors.filter(s, s.all(key, value, self.metadata.labels[?key] == optional.of(value)) && cluster.labelled('Pod', '', s).all(p, p.goes()))
breaks:
- {objects: 'emptied.map(s, gateways.filter(g, g.spec.selector == s))', via: spec.selector, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: istio-service
match:
  kinds: [Service]
  serves: VirtualService.networking.istio.io
let:
  path: "'spec.**.{destination,mirror}.host'"
  # The cluster's domain is not recorded anywhere, so any that a route uses counts.
  domains: >-
    cluster.list('VirtualService.networking.istio.io', '').map(v, ['http', 'tcp', 'tls'].map(protocol, v.?spec[?protocol].orValue([]).map(r,
      r.?route.orValue([]).map(to, to.?destination.?host.orValue(''))))).flatten(3)
      .filter(host, host.contains('.svc.')).map(host, host.split('.svc.')[1]).distinct()
breaks:
- objects: >-
    cluster.having('VirtualService.networking.istio.io', self.metadata.namespace, path, self.metadata.name) + domains.map(domain,
      cluster.having('VirtualService.networking.istio.io', '', path, self.metadata.name + '.' + self.metadata.namespace + '.svc.' + domain))
  via: route[].destination.host
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: istio-service-entry
match:
  kinds: [ServiceEntry.networking.istio.io]
breaks:
- objects: >-
    self.?spec.?hosts.orValue([])
      .filter(host, !host.contains('.svc.') && cluster.having('ServiceEntry.networking.istio.io', '', 'spec.hosts[]', host).all(e, e.goes()))
      .map(host, cluster.having('VirtualService.networking.istio.io', '', 'spec.**.{destination,mirror}.host', host))
  via: route[].destination.host
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: istio-destination-rule
match:
  kinds: [DestinationRule.networking.istio.io]
  when: self.?spec.?subsets.hasValue()
let:
  # A Service's short and long names both become NAME.NAMESPACE.
  host: "self.spec.host.contains('.') ? self.spec.host.split('.svc.')[0] : self.spec.host + '.' + self.metadata.namespace"
  subsets: >-
    self.spec.subsets.map(s, s.name).filter(name, cluster.having('DestinationRule.networking.istio.io', '', 'spec.subsets[].name', name)
      .all(d, d.goes() || !(host in [d.spec.host.split('.svc.')[0], d.spec.host + '.' + d.metadata.namespace])))
breaks:
- objects: >-
    subsets.map(name, cluster.having('VirtualService.networking.istio.io', '', 'spec.**.destination.subset', name).filter(v,
      ['http', 'tcp', 'tls'].map(protocol, v.spec[?protocol].orValue([]).map(r, r.?route.orValue([]))).flatten(2).exists(to,
        to.?destination.?subset.orValue('') == name &&
        host in [to.destination.host.split('.svc.')[0], to.destination.host + '.' + v.metadata.namespace])))
  via: route[].destination.subset
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: istio-virtual-service
match:
  kinds: [VirtualService.networking.istio.io]
needs:
- {kinds: [VirtualService.networking.istio.io], path: 'spec.http[].delegate.name', anyNamespace: true, hurts: now}
