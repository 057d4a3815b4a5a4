# Azure Service Operator: Azure/azure-service-operator 00df2110e.
apiVersion: cascade/v1
kind: Rule
name: aso
controller: Azure Service Operator
match:
  kinds: ['*.azure.com']
  finalizers: [serviceoperator.azure.com/finalizer]
let:
  here: self.metadata.namespace
  id: self.metadata.annotations[?'serviceoperator.azure.com/resource-id'].orValue('')
  own: self.metadata.annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('')
  policy: >-
    own != '' ? own : cluster.get('Namespace', '', here).map(n, n.metadata.annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('')).join()
  # Database users live in their server, not in Azure's API, and so have no ID.
  destroys: (id != '' || self.kind == 'User') && !(policy in ['skip', 'detach-on-delete'])
  # Any other kind may hold data.
  infrastructure: >-
    self.kind in ['VirtualMachine', 'VirtualMachineScaleSet', 'ManagedClustersAgentPool', 'LoadBalancer', 'ApplicationGateway', 'PublicIPAddress']
  what: >-
    (id != '' ? id + ' and all inside it, detached or not' : 'database user ' + self.metadata.name) +
    (policy == 'manage' ? '' : ', unless the operator is set to detach')
  credentialName: self.metadata.annotations[?'serviceoperator.azure.com/credential-from'].orValue('')
  credential: "cluster.get('Secret', here, credentialName != '' ? credentialName : 'aso-credential')"
hangs:
- when: credentialName != '' && destroys && credential.size() == 0
  why: their credentials, Secret ${credentialName}, do not exist
  remedy: Create that Secret again or, to leave the Azure resource, set serviceoperator.azure.com/reconcile-policy to detach-on-delete.
loses:
- when: '!infrastructure && destroys'
  what: ${what}
  adopt: '{}'
  keep: {annotation: serviceoperator.azure.com/reconcile-policy, value: detach-on-delete}
- {when: infrastructure && destroys, what: '${what}', class: infrastructure}
before:
- {when: destroys, objects: credential, why: its Azure credential}
needs:
- {kinds: [Secret], when: credentialName != '', objects: credential, via: annotation serviceoperator.azure.com/credential-from, hurts: now}
