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
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Clusters reaches the contexts of one kubeconfig, which it reads once: a later
// edit of the file changes nothing. It implements plan.Source.
type Clusters struct {
	// Log, if set, gets a line for each request. It never gets a header or a body.
	Log io.Writer
	// Seen counts the objects read so far.
	Seen atomic.Int64

	flags      *genericclioptions.ConfigFlags
	kubeconfig clientcmdapi.Config
	current    string
	timeout    time.Duration
	clients    map[string]func() (*client, error)
}

// client is the connection to one context.
type client struct {
	config   *rest.Config
	http     *http.Client
	metadata metadata.Interface
	rest     *rest.RESTClient
	unused   atomic.Pointer[served] // discovery made for the targets, which the first plan may share
}

// New loads the kubeconfig that the flags name, and contacts nothing. The flags'
// overrides, such as --token and --server, apply to the current context alone.
func New(flags *genericclioptions.ConfigFlags) (*Clusters, error) {
	kubeconfig, err := flags.ToRawKubeConfigLoader().RawConfig()
	if err != nil {
		return nil, err
	}
	timeout, err := clientcmd.ParseTimeout(*flags.Timeout)
	if err != nil {
		return nil, fmt.Errorf("--request-timeout: %w", err)
	}
	c := &Clusters{
		flags: flags, kubeconfig: kubeconfig, current: cmp.Or(*flags.Context, kubeconfig.CurrentContext),
		timeout: timeout, clients: map[string]func() (*client, error){},
	}
	for _, name := range append(slices.Collect(maps.Keys(kubeconfig.Contexts)), c.current) {
		c.clients[name] = sync.OnceValues(func() (*client, error) { return c.connect(name) })
	}
	return c, nil
}

// Current is the context that the flags or the kubeconfig choose.
func (c *Clusters) Current() string { return c.current }

// Contexts implements plan.Source.
func (c *Clusters) Contexts() (contexts []plan.Context) {
	for _, name := range slices.Sorted(maps.Keys(c.clients)) {
		context := plan.Context{Name: name}
		if entry := c.kubeconfig.Contexts[name]; entry != nil && c.kubeconfig.Clusters[entry.Cluster] != nil {
			cluster := c.kubeconfig.Clusters[entry.Cluster]
			context.Server, context.CA = cluster.Server, cluster.CertificateAuthorityData
			if cluster.CertificateAuthority != "" {
				context.CA, _ = os.ReadFile(cluster.CertificateAuthority) // connecting reports the error
			}
		}
		if name == c.current {
			if config, err := c.flags.ToRESTConfig(); err == nil {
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

// Match returns the contexts that names and patterns such as 'prod-*' stand for, in that order.
func (c *Clusters) Match(patterns []string) (names []string, err error) {
	all := slices.Sorted(maps.Keys(c.kubeconfig.Contexts))
	for _, pattern := range patterns {
		// Not path.Match: its * stops at the slashes that context names often hold.
		glob := regexp.MustCompile("^" + strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(strings.ToValidUTF8(pattern, ""))) + "$")
		matches := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !glob.MatchString(name) })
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
	namespace, _, err = c.loader(context).Namespace()
	return namespace, false, err
}

func (c *Clusters) loader(context string) clientcmd.ClientConfig {
	if context == c.current {
		return c.flags.ToRawKubeConfigLoader()
	}
	return clientcmd.NewNonInteractiveClientConfig(c.kubeconfig, context, &clientcmd.ConfigOverrides{}, c.flags.ToRawKubeConfigLoader().ConfigAccess())
}

func (c *Clusters) client(context string) (*client, error) {
	connect, found := c.clients[context]
	if !found {
		return nil, fmt.Errorf("the kubeconfig has no context %q", context)
	}
	return connect()
}

func (c *Clusters) connect(context string) (*client, error) {
	config, err := c.loader(context).ClientConfig()
	if err != nil {
		return nil, err
	}
	if context == "" && *c.flags.APIServer == "" && config.Host == clientcmd.ClusterDefaults.Server {
		return nil, errors.New("no cluster is configured: set KUBECONFIG, or choose a context with --context")
	}
	// No client-side rate limit: the callers' pools are bounded. No overall timeout: it would cut watches.
	config.QPS, config.Timeout, config.WarningHandler = -1, 0, rest.NoWarnings{}
	if c.Log != nil {
		config.Wrap(func(next http.RoundTripper) http.RoundTripper { return logger{c.Log, next} })
	}
	config.UserAgent = rest.DefaultKubernetesUserAgent()
	connected := &client{config: config}
	if connected.http, err = rest.HTTPClientFor(config); err != nil {
		return nil, err
	}
	if connected.metadata, err = metadata.NewForConfigAndClient(config, connected.http); err != nil {
		return nil, err
	}
	raw := metadata.ConfigFor(config)
	raw.GroupVersion = &schema.GroupVersion{}
	connected.rest, err = rest.RESTClientForConfigAndClient(raw, connected.http)
	return connected, err
}

// deadline bounds one request.
func (c *Clusters) deadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if c.timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, c.timeout)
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

// logger stands in for client-go's own request log, which at high levels prints bodies.
type logger struct {
	out  io.Writer
	next http.RoundTripper
}

func (l logger) RoundTrip(request *http.Request) (*http.Response, error) {
	start := time.Now()
	response, err := l.next.RoundTrip(request)
	outcome := fmt.Sprint(err)
	if err == nil {
		outcome = response.Status
	}
	target := *request.URL
	target.User = nil
	_, _ = fmt.Fprintf(l.out, "%s %s %s in %s\n", request.Method, &target, plan.Text(outcome), time.Since(start).Round(time.Millisecond))
	return response, err
}
