package lab

import (
	"bytes"
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

// Middleware stands between a Proxy's client and the API server, to add faults or delays.
type Middleware func(next http.Handler) http.Handler

// Latency delays every request.
func Latency(delay time.Duration) Middleware {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			select {
			case <-time.After(delay):
				next.ServeHTTP(w, r)
			case <-r.Context().Done():
			}
		})
	}
}

// Request is what a Proxy remembers of one request.
type Request struct {
	Method string
	URL    *url.URL
	Header http.Header // Authorization among them
	Body   []byte
}

func (r Request) String() string { return r.Method + " " + r.URL.RequestURI() }

// Proxy is a TLS server on loopback in front of a cluster. It passes on the caller's credentials and adds none.
type Proxy struct {
	Context // the administrator's, through the proxy

	server   *httptest.Server
	upstream *http.Transport

	mu       sync.Mutex
	requests []Request
}

// Proxy starts a proxy and adds a context for it. The first middleware sees each request first. The caller closes it.
func (c *Cluster) Proxy(contextName string, middleware ...Middleware) (*Proxy, error) {
	target, err := url.Parse(c.Server)
	if err != nil {
		return nil, err
	}
	trust, err := rest.TLSConfigFor(c.Config)
	if err != nil {
		return nil, err
	}
	p := &Proxy{Context: c.Context, upstream: &http.Transport{TLSClientConfig: trust, ForceAttemptHTTP2: true, DisableCompression: true}}
	quiet := log.New(io.Discard, "", 0) // broken connections are what a proxy is here for
	var handler http.Handler = &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     p.upstream,
		FlushInterval: -1, // watches
		ErrorLog:      quiet,
	}
	for _, wrap := range slices.Backward(middleware) {
		handler = wrap(handler)
	}
	p.server = httptest.NewUnstartedServer(p.record(handler))
	p.server.EnableHTTP2 = true
	p.server.TLS = &tls.Config{Certificates: []tls.Certificate{c.Certificate}}
	p.server.Config.ErrorLog = quiet
	p.server.StartTLS()
	p.Name, p.Server = contextName, p.server.URL
	if err := c.Lab.AddContext(p.Context); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Proxy) record(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			panic(http.ErrAbortHandler)
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		seen := r.Clone(r.Context()) // a middleware may change the original
		p.mu.Lock()
		p.requests = append(p.requests, Request{Method: seen.Method, URL: seen.URL, Header: seen.Header, Body: body})
		p.mu.Unlock()
		next.ServeHTTP(w, r)
	})
}

// Requests returns every request so far, oldest first, those that a middleware answered included.
func (p *Proxy) Requests() []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// CutConnections drops every open connection. New ones are accepted.
func (p *Proxy) CutConnections() { p.server.CloseClientConnections() }

// Close stops the proxy, without waiting for watches to end. Its context stays, and no longer answers.
func (p *Proxy) Close() {
	_ = p.server.Config.Close() // reports only a listener that is already closed
	p.upstream.CloseIdleConnections()
}
