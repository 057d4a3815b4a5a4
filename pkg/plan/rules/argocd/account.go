package argocd

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// impersonation says as whom Argo CD deletes in the destination: the first account that the project names for it.
func (t teardown) impersonation(c *snapshot.Cluster, dest destination, argo *installation, project *project) *gitops.Impersonation {
	if c == nil || project == nil || argo.Data.Impersonation != "true" {
		return nil
	}
	for _, p := range project.DestinationServiceAccounts {
		if glob(p.Server, dest.address()) && glob(p.Namespace, t.app.Spec.Destination.Namespace) {
			name := types.NamespacedName{Namespace: cmp.Or(t.app.Spec.Destination.Namespace, t.Namespace), Name: p.DefaultServiceAccount}
			if namespace, rest, qualified := strings.Cut(name.Name, ":"); qualified {
				name = types.NamespacedName{Namespace: namespace, Name: rest}
			}
			return &gitops.Impersonation{Account: kube.Account{Cluster: c, NamespacedName: name}, Manager: t.Deletion, Controller: argoCD}
		}
	}
	return nil
}

// orderBeforeRights has an Application go before the rights of the account that Argo CD impersonates for it.
func orderBeforeRights(d *plan.Deletion) {
	app, known := snapshot.DecodeOptional[application](d.Object)
	if !known || !app.Spec.Destination.local() || !slices.ContainsFunc(d.Finalizers, cascades) {
		return
	}
	t := newTeardown(d, app)
	project := specOf(d.Cluster.Get(projectKind, app.home(d.Object), app.project()).Found)
	if as := t.impersonation(d.Cluster, inCluster, t.installation(), project); as != nil {
		gitops.OrderBeforeRights(d, as.NamespacedName)
	}
}
