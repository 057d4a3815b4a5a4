package cluster

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// FindHelm returns the path of the user's helm.
func FindHelm() (string, error) {
	path, err := exec.LookPath("helm")
	if err != nil {
		return "", errors.New("a release is uninstalled by helm, and there is none on PATH")
	}
	return path, nil
}

// helmsPatience is Helm's own time-out for a hook.
const helmsPatience = 5 * time.Minute

// Uninstall runs helm uninstall for a request, and gives each hook at least that long.
//
// Helm gets no kubeconfig. It talks to a proxy on loopback, which passes its requests on over this client's own connection.
// So it has the very cluster and identity that were planned with, whatever flags and login made them, and no credential is handed over.
func (c *Clusters) Uninstall(ctx context.Context, request api.Request, patience time.Duration) error {
	helm, err := FindHelm()
	if err != nil {
		return err
	}
	client, err := c.client(request.Object.Context)
	if err != nil {
		return err
	}
	address, stop, err := client.lend(ctx)
	if err != nil {
		return err
	}
	defer stop()
	scratch, err := os.MkdirTemp("", "cascade-helm-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	args := []string{"uninstall", "--namespace=" + request.Object.Namespace}
	if request.Propagation != api.Background {
		args = append(args, "--cascade="+string(request.Propagation))
	}
	if patience > helmsPatience {
		args = append(args, "--timeout="+patience.String())
	}
	cmd := exec.CommandContext(ctx, helm, append(args, "--", request.Uninstall)...) //nolint:gosec // it is the user's own helm, and no shell is involved
	cmd.WaitDelay = time.Second
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "HELM_KUBE") || strings.HasPrefix(variable, "KUBERNETES_") || strings.HasPrefix(variable, "HELM_DEBUG=")
	}),
		"HELM_KUBEAPISERVER="+address, "HELM_DRIVER="+strings.ToLower(request.Object.Kind), "HELM_QPS=1000", "HELM_BURST_LIMIT=1000",
		"KUBECONFIG="+filepath.Join(scratch, "none"), "KUBECACHEDIR="+scratch)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("helm uninstall failed: %s", strings.ReplaceAll(complaint(string(output), err), address, client.server))
	}
	return nil
}

// complaint picks Helm's error out of its output. What comes before it may be a hook's log.
func complaint(output string, exit error) string {
	if i := strings.LastIndex("\n"+output, "\nError: "); i >= 0 {
		return strings.TrimSpace(output[i+len("Error: "):])
	}
	return exit.Error()
}

// lend serves the client's connection on loopback until stop is called. The address has a random path, without which nothing is passed on.
func (c *client) lend(ctx context.Context) (address string, stop func(), err error) {
	upstream, err := url.Parse(c.server)
	if err != nil {
		return "", nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	key, quiet := "/"+rand.Text(), log.New(io.Discard, "", 0)
	proxy := http.StripPrefix(key, &httputil.ReverseProxy{
		Transport: c.http.Transport, FlushInterval: -1, ErrorLog: quiet,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(upstream)
			if body, err := io.ReadAll(r.In.Body); err == nil && len(body) > 0 { // so that it can be sent again after a token's renewal
				r.Out.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
			}
		},
	})
	server := &http.Server{ReadHeaderTimeout: time.Minute, ErrorLog: quiet, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.URL.Path[:min(len(key), len(r.URL.Path))]), []byte(key)) == 1 {
			proxy.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	})}
	go func() { _ = server.Serve(listener) }() // it ends when it is closed
	return "http://" + listener.Addr().String() + key, func() { _ = server.Close() }, nil
}
