package lab

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// etcd listens on sockets in the cluster's folder, so it needs no port and no API server can reach another's etcd.
// It insists on names of the form host:port.
const (
	etcdSocket = "etcd:1"
	peerSocket = "peer:2"
)

// Cluster is one running control plane.
type Cluster struct {
	Context // the administrator's
	Lab     *Lab
	Dir     string // holds the servers' logs

	Config  *rest.Config
	Client  kubernetes.Interface
	Dynamic dynamic.Interface

	// Certificate is valid for 127.0.0.1 and localhost under CA. Proxies and stand-in webhooks can serve it too.
	Certificate tls.Certificate

	spec      Spec
	port      int
	apiServer *process
	metadata  metadata.Interface
	mapper    *restmapper.DeferredDiscoveryRESTMapper
	users     atomic.Int32 // how many AddUser has handed out
}

func (c *Cluster) start(ctx context.Context) (err error) {
	if c.Dir, err = os.MkdirTemp(c.Lab.Dir, "cluster-"); err != nil {
		return err
	}
	if err := c.writeCredentials(); err != nil {
		return err
	}
	if err := c.startEtcd(ctx); err != nil {
		return err
	}
	// Someone else may take a port between our finding it free and the server's binding it.
	for range 5 {
		if err = c.choosePort(); err == nil {
			err = c.StartAPIServer(ctx)
		}
		if err == nil || !strings.Contains(err.Error(), "address already in use") {
			break
		}
	}
	if err != nil {
		return err
	}
	return c.startControllers(ctx)
}

func (c *Cluster) writeCredentials() error {
	chain, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, []string{"localhost"})
	if err != nil {
		return err
	}
	if c.Certificate, err = tls.X509KeyPair(chain, key); err != nil {
		return err
	}
	signingKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return err
	}
	c.CA, c.Token = chain, rand.Text()
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(c.Dir, name), data, 0o600) }
	return errors.Join(write("tls.crt", chain), write("tls.key", key), write("sa.key", signingKey),
		write("tokens.csv", c.tokenFile()))
}

func (c *Cluster) startEtcd(ctx context.Context) error {
	etcd, err := c.Lab.children.spawn(c.Dir, c.Lab.Binaries.Etcd,
		"--data-dir=data", "--unsafe-no-fsync", "--quota-backend-bytes=8000000000", "--log-level=warn",
		"--listen-client-urls=unix://"+etcdSocket, "--advertise-client-urls=unix://"+etcdSocket,
		"--listen-peer-urls=unix://"+peerSocket, "--initial-advertise-peer-urls=unix://"+peerSocket,
		"--initial-cluster=default=unix://"+peerSocket)
	if err != nil {
		return err
	}
	return etcd.await(ctx, func(context.Context) error {
		_, err := os.Stat(filepath.Join(c.Dir, etcdSocket))
		return err
	})
}

// choosePort picks a free port and points the clients at it. The port is below those that systems give to outgoing
// connections, so that it is still free when a stopped API server comes back.
func (c *Cluster) choosePort() error {
	c.port = 15000 + mathrand.IntN(15000)
	address := net.JoinHostPort("127.0.0.1", strconv.Itoa(c.port))
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	if err := listener.Close(); err != nil {
		return err
	}
	c.Server = "https://" + address
	c.Config = c.RESTConfig()
	if c.Client, err = kubernetes.NewForConfig(c.Config); err != nil {
		return err
	}
	if c.Dynamic, err = dynamic.NewForConfig(c.Config); err != nil {
		return err
	}
	c.mapper = restmapper.NewDeferredDiscoveryRESTMapper(memory.NewMemCacheClient(c.Client.Discovery()))
	c.metadata, err = metadata.NewForConfig(c.Config)
	return err
}

// StartAPIServer brings a stopped API server back at the same address, and waits until it is ready.
func (c *Cluster) StartAPIServer(ctx context.Context) (err error) {
	c.apiServer, err = c.Lab.children.spawn(c.Dir, c.Lab.Binaries.APIServer, append([]string{
		"--etcd-servers=unix://" + etcdSocket,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", fmt.Sprint("--secure-port=", c.port),
		"--endpoint-reconciler-type=none", // Endpoints may not hold a loopback address
		"--tls-cert-file=tls.crt", "--tls-private-key-file=tls.key",
		"--token-auth-file=tokens.csv", "--authorization-mode=RBAC",
		"--service-account-key-file=sa.key", "--service-account-signing-key-file=sa.key",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-cluster-ip-range=10.96.0.0/16",
		// Nothing routes cluster IPs here. With this, a call to a Service with no endpoints fails instead of leaving the machine.
		"--enable-aggregator-routing",
	}, c.spec.APIServerFlags...)...)
	if err != nil {
		return err
	}
	return c.apiServer.await(ctx, func(ctx context.Context) error {
		return c.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
	})
}

// StopAPIServer kills the API server. The data and the controller manager stay.
func (c *Cluster) StopAPIServer() { c.apiServer.kill() }

// RestartAPIServer kills the API server and waits until a new one is ready.
func (c *Cluster) RestartAPIServer(ctx context.Context) error {
	c.StopAPIServer()
	return c.StartAPIServer(ctx)
}

// startControllers waits for the default ServiceAccount, so a Spec must leave the serviceaccount controller on.
func (c *Cluster) startControllers(ctx context.Context) error {
	if err := WriteKubeconfig(filepath.Join(c.Dir, "kubeconfig"), c.Context); err != nil {
		return err
	}
	manager, err := c.Lab.children.spawn(c.Dir, c.Lab.Binaries.ControllerManager, append([]string{
		"--kubeconfig=kubeconfig", "--leader-elect=false", "--secure-port=0",
		"--service-account-private-key-file=sa.key", "--root-ca-file=tls.crt",
		"--flex-volume-plugin-dir=flex", // it would create the default folder, which is under /usr
	}, c.spec.ControllerFlags...)...)
	if err != nil {
		return err
	}
	return manager.await(ctx, func(ctx context.Context) error {
		_, err := c.Client.CoreV1().ServiceAccounts("default").Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}
