package lab

import (
	"fmt"
	"os"
	"slices"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
)

// Context is one way into a cluster: an address and a user. Copy and change one to make another.
type Context struct {
	Name      string
	Server    string
	CA        []byte // PEM
	Token     string
	Namespace string
}

// RESTConfig returns a client configuration with no rate limit.
func (c Context) RESTConfig() *rest.Config {
	return &rest.Config{
		Host:            c.Server,
		BearerToken:     c.Token,
		TLSClientConfig: rest.TLSClientConfig{CAData: c.CA},
		QPS:             -1,
		WarningHandler:  rest.NoWarnings{},
	}
}

// AddContext adds a context to the lab's kubeconfig.
func (l *Lab) AddContext(c Context) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if slices.ContainsFunc(l.contexts, func(old Context) bool { return old.Name == c.Name }) {
		return fmt.Errorf("there already is a context named %q", c.Name)
	}
	l.contexts = append(l.contexts, c)
	return WriteKubeconfig(l.Kubeconfig, l.contexts[0], l.contexts[1:]...)
}

// WriteKubeconfig writes a kubeconfig with just these contexts. A concurrent reader never sees half of it.
func WriteKubeconfig(path string, current Context, others ...Context) error {
	config := api.NewConfig()
	config.CurrentContext = current.Name
	for _, c := range append([]Context{current}, others...) {
		config.Clusters[c.Name] = &api.Cluster{Server: c.Server, CertificateAuthorityData: c.CA}
		config.AuthInfos[c.Name] = &api.AuthInfo{Token: c.Token}
		config.Contexts[c.Name] = &api.Context{Cluster: c.Name, AuthInfo: c.Name, Namespace: c.Namespace}
	}
	if err := clientcmd.WriteToFile(*config, path+".new"); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
