package lab

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
)

// The API server reads its tokens once, so every user that AddUser may hand out is there from the start.
const maxUsers = 1000

func (c *Cluster) user(n int32) (name, token string) {
	name = fmt.Sprint("user-", n)
	return name, fmt.Sprintf("%x", sha256.Sum256([]byte(c.Token+name)))
}

func (c *Cluster) tokenFile() []byte {
	file := fmt.Appendf(nil, "%s,admin,admin,system:masters\n", c.Token)
	for n := range int32(maxUsers) {
		name, token := c.user(n + 1)
		file = fmt.Appendf(file, "%s,%s,%s\n", token, name, name)
	}
	return file
}

// AddUser adds a context for a new user who has only the given ClusterRole, in one namespace or, with "", in all.
// The binding has the context's name. It returns once the rights are in force.
func (c *Cluster) AddUser(ctx context.Context, contextName, clusterRole, namespace string) (Context, error) {
	n := c.users.Add(1)
	if n > maxUsers {
		return Context{}, fmt.Errorf("a cluster has only %d users", maxUsers)
	}
	name, token := c.user(n)
	if err := c.bind(ctx, contextName, name, clusterRole, namespace); err != nil {
		return Context{}, err
	}
	if err := c.awaitRights(ctx, name, clusterRole, namespace); err != nil {
		return Context{}, fmt.Errorf("waiting for the role %s to take effect: %w", clusterRole, err)
	}
	user := Context{Name: contextName, Server: c.Server, CA: c.CA, Token: token, Namespace: namespace}
	return user, c.Lab.AddContext(user)
}

func (c *Cluster) bind(ctx context.Context, binding, user, clusterRole, namespace string) (err error) {
	meta := metav1.ObjectMeta{Name: binding}
	subjects := []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: user}}
	role := rbacv1.RoleRef{Kind: "ClusterRole", Name: clusterRole}
	if namespace == "" {
		_, err = c.Client.RbacV1().ClusterRoleBindings().Create(ctx,
			&rbacv1.ClusterRoleBinding{ObjectMeta: meta, Subjects: subjects, RoleRef: role}, metav1.CreateOptions{})
	} else {
		_, err = c.Client.RbacV1().RoleBindings(namespace).Create(ctx,
			&rbacv1.RoleBinding{ObjectMeta: meta, Subjects: subjects, RoleRef: role}, metav1.CreateOptions{})
	}
	return err
}

// awaitRights waits until the authorizer grants the role's first rule. Roles such as edit start empty, and a
// controller fills them in.
func (c *Cluster) awaitRights(ctx context.Context, user, clusterRole, namespace string) error {
	return wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		role, err := c.Client.RbacV1().ClusterRoles().Get(ctx, clusterRole, metav1.GetOptions{})
		if err != nil || len(role.Rules) == 0 || len(role.Rules[0].Resources) == 0 {
			return false, err
		}
		rule := role.Rules[0]
		review, err := c.Client.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{
				Namespace: namespace, Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0],
			}},
		}, metav1.CreateOptions{})
		return err == nil && review.Status.Allowed, err
	})
}
