# Argo CD on the hub, with one Application that deploys to the cluster at $MEMBER.
- {apiVersion: v1, kind: Namespace, metadata: {name: argocd}}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {namespace: argocd, name: default}
  spec: {destinations: [{server: "*", namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}
- apiVersion: v1
  kind: Secret
  metadata: {namespace: argocd, name: production, labels: {argocd.argoproj.io/secret-type: cluster}}
  stringData: {name: production, server: "$MEMBER", config: '{"bearerToken": "hunter2"}'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {namespace: argocd, name: shop, finalizers: [resources-finalizer.argocd.argoproj.io]}
  spec: {project: default, destination: {name: production}}
  status: {resources: [{version: v1, kind: Namespace, name: shop}]}
