// Package cluster is the only code that talks to API servers.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Clusters reaches the contexts of one kubeconfig, which it reads once: a later
// edit of the file changes nothing. It implements snapshot.Source.
type Clusters struct {
	// Log, if set, gets a line for each request. It never gets a header or a body.
	Log io.Writer
	// Seen counts the objects read so far.
	Seen atomic.Int64

	flags      *genericclioptions.ConfigFlags
	loader     clientcmd.ClientConfig // of the current context, with the flags' overrides
	kubeconfig clientcmdapi.Config
	current    string
	timeout    time.Duration
	clients    map[string]func() (*client, error)
}

// client is the connection to one context.
type client struct {
	server   string // its URL
	http     *http.Client
	metadata metadata.Interface
	rest     *rest.RESTClient
	date     atomic.Pointer[string] // of its last answer
	unused   atomic.Pointer[served] // discovery made for the targets, which the first plan may share
}

// New loads the kubeconfig that the flags name, and contacts nothing. The flags'
// overrides, such as --token and --server, apply to the current context alone.
func New(flags *genericclioptions.ConfigFlags) (*Clusters, error) {
	timeout, err := clientcmd.ParseTimeout(*flags.Timeout)
	if err != nil {
		return nil, fmt.Errorf("--request-timeout: %w", err)
	}
	// The deadline is ours to apply. client-go would take it for a configuration, and so not look for a Pod's.
	given := flags.Timeout
	flags.Timeout = new("0")
	loader := flags.ToRawKubeConfigLoader()
	flags.Timeout = given
	kubeconfig, err := loader.RawConfig()
	if err != nil {
		return nil, err
	}
	c := &Clusters{
		flags: flags, loader: loader, kubeconfig: kubeconfig, current: cmp.Or(*flags.Context, kubeconfig.CurrentContext, api.NoContext),
		timeout: timeout, clients: map[string]func() (*client, error){},
	}
	for _, name := range append(slices.Collect(maps.Keys(kubeconfig.Contexts)), c.current) {
		c.clients[name] = sync.OnceValues(func() (*client, error) { return c.connect(name) })
	}
	return c, nil
}

// Current is the context that the flags or the kubeconfig choose.
func (c *Clusters) Current() string { return c.current }

// Contexts implements snapshot.Source.
func (c *Clusters) Contexts() (contexts []snapshot.Context) {
	for _, name := range slices.Sorted(maps.Keys(c.clients)) {
		context := snapshot.Context{Name: name}
		if entry := c.kubeconfig.Contexts[name]; entry != nil && c.kubeconfig.Clusters[entry.Cluster] != nil {
			cluster := c.kubeconfig.Clusters[entry.Cluster]
			context.Server, context.CA = cluster.Server, cluster.CertificateAuthorityData
			if cluster.CertificateAuthority != "" {
				context.CA, _ = os.ReadFile(cluster.CertificateAuthority) // connecting reports the error
			}
		}
		if name == c.current {
			if config, err := c.loader.ClientConfig(); err == nil {
				context.Server = config.Host
			}
		}
		if u, err := url.Parse(context.Server); err == nil && u.User != nil {
			u.User = nil
			context.Server = u.String()
		}
		contexts = append(contexts, context)
	}
	return contexts
}

// Identify asks which cluster a context leads to, and what that serves.
func (c *Clusters) Identify(ctx context.Context, name string) (api.Identity, *snapshot.Catalog, error) {
	catalog, err := c.Catalog(ctx, name)
	if err != nil {
		return api.Identity{}, nil, err
	}
	contexts := c.Contexts()
	context := contexts[slices.IndexFunc(contexts, func(c snapshot.Context) bool { return c.Name == name })]
	return api.Identity{Context: name, Server: context.Server, ID: catalog.ID}, catalog, nil
}

// Match returns the contexts that names and patterns such as 'prod-*' stand for, in that order.
func (c *Clusters) Match(patterns []string) (names []string, err error) {
	all := slices.Sorted(maps.Keys(c.kubeconfig.Contexts))
	for _, pattern := range patterns {
		matches := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !text.Wildcards("*?").Match(pattern, name) })
		if len(matches) == 0 {
			return nil, fmt.Errorf("no context matches %q: `kubectl config get-contexts` lists them", pattern)
		}
		for _, name := range matches {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names, nil
}

// Namespace returns a context's namespace, and whether -n gave it.
func (c *Clusters) Namespace(context string) (namespace string, given bool, err error) {
	if *c.flags.Namespace != "" {
		return *c.flags.Namespace, true, nil
	}
	namespace, _, err = c.loaderOf(context).Namespace()
	return namespace, false, err
}

func (c *Clusters) loaderOf(context string) clientcmd.ClientConfig {
	if context == c.current {
		return c.loader
	}
	return clientcmd.NewNonInteractiveClientConfig(c.kubeconfig, context, &clientcmd.ConfigOverrides{}, c.loader.ConfigAccess())
}

func (c *Clusters) client(context string) (*client, error) {
	connect, found := c.clients[context]
	if !found {
		return nil, fmt.Errorf("the kubeconfig has no context %q", context)
	}
	return connect()
}

func (c *Clusters) connect(context string) (*client, error) {
	config, err := c.loaderOf(context).ClientConfig()
	if err != nil {
		return nil, err
	}
	if context == api.NoContext && *c.flags.APIServer == "" && config.Host == clientcmd.ClusterDefaults.Server {
		return nil, errors.New("no cluster is configured: set KUBECONFIG, or choose a context with --context")
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	connected := &client{server: server.String()}
	config.UserAgent = rest.DefaultKubernetesUserAgent()
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return wire{next, c.timeout, c.Log, &connected.date} })
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	connected.http = &http.Client{Transport: &session{next: transport}}
	if connected.metadata, err = metadata.NewForConfigAndClient(connected.config(), connected.http); err != nil {
		return nil, err
	}
	raw := metadata.ConfigFor(connected.config())
	raw.GroupVersion = &schema.GroupVersion{}
	connected.rest, err = rest.RESTClientForConfigAndClient(raw, connected.http)
	return connected, err
}

// config is for client-go's clients, which all share the one connection. It has no rate limit: the callers' pools are bounded.
func (c *client) config() *rest.Config {
	return &rest.Config{Host: c.server, Transport: c.http.Transport, QPS: -1, WarningHandler: rest.NoWarnings{}}
}

// at points a request at a collection or, given a name, at one object.
func at(request *rest.Request, resource schema.GroupVersionResource, namespace, name string) *rest.Request {
	prefix := "/apis/" + resource.Group
	if resource.Group == "" {
		prefix = "/api"
	}
	request = request.AbsPath(prefix, resource.Version).NamespaceIfScoped(namespace, namespace != "").Resource(resource.Resource)
	if name != "" {
		request = request.Name(name)
	}
	return request.SetHeader("Accept", "application/json")
}
