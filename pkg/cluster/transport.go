package cluster

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// A request passes through session, then through client-go's authentication, and then through wire.

// session is what every request to one cluster needs around its login.
type session struct {
	next http.RoundTripper

	login    sync.Mutex // held while a request gets its credentials
	failure  error
	failedAt time.Time
	dialed   bool
}

// loginError says that a request was never sent, for want of credentials.
type loginError struct{ error }

func (e loginError) Unwrap() error { return e.error }

// loginRest is how long a failed login is not tried again: each try may open a browser.
const loginRest = 5 * time.Second

// handshakeTime is the longest that requests wait for the first one's connection.
const handshakeTime = 100 * time.Millisecond

type loggedInKey struct{}

// RoundTrip repeats a request that was turned away for a reason that a second try cures.
func (s *session) RoundTrip(request *http.Request) (*http.Response, error) {
	accept := request.Header.Get("Accept")
	response, err := s.send(request, accept)
	if err == nil && response.StatusCode == http.StatusUnauthorized {
		// client-go has renewed the credential by now, but does not try again by itself.
		_ = response.Body.Close()
		response, err = s.send(request, accept)
	}
	if err == nil && strings.Contains(accept, "as=PartialObjectMetadata") && mayRejectMetadataOnly(response.StatusCode) {
		// Some gateways cannot handle a metadata-only answer. client-go's metadata client also takes a whole one.
		_ = response.Body.Close()
		response, err = s.send(request, "application/json")
	}
	return response, err
}

func mayRejectMetadataOnly(status int) bool {
	switch status {
	case http.StatusBadRequest, http.StatusNotAcceptable, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity,
		http.StatusInternalServerError, http.StatusNotImplemented, http.StatusBadGateway:
		return true
	default:
		return false
	}
}

// send lets one request at a time get its credentials, so that a login that fails is not started again by the next in line.
func (s *session) send(original *http.Request, accept string) (response *http.Response, err error) {
	s.login.Lock()
	loggedIn := false
	release := sync.OnceFunc(s.login.Unlock)
	defer release()
	if time.Since(s.failedAt) < loginRest {
		return nil, s.failure
	}
	// The first request also holds the others until it has a connection, so that they share it and make no handshakes of their own.
	ctx, first := original.Context(), !s.dialed
	if s.dialed = true; first {
		ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { release() }})
	}
	request := original.Clone(context.WithValue(ctx, loggedInKey{}, func() {
		if loggedIn = true; first {
			time.AfterFunc(handshakeTime, release)
		} else {
			release()
		}
	}))
	request.Header.Set("Accept", accept)
	if original.GetBody != nil {
		if request.Body, err = original.GetBody(); err != nil {
			return nil, err
		}
	}
	if response, err = s.next.RoundTrip(request); err != nil && !loggedIn {
		s.failure, s.failedAt = loginError{err}, time.Now()
		return nil, s.failure
	}
	return response, err
}

// wire sends a request that has its credentials. The request's deadline starts only here, so a slow login does not use it up.
type wire struct {
	next    http.RoundTripper
	timeout time.Duration
	log     io.Writer
	date    *atomic.Pointer[string] // of the server's last answer
}

func (w wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if loggedIn, found := request.Context().Value(loggedInKey{}).(func()); found {
		loggedIn()
	}
	ctx, cancel := request.Context(), func() {}
	if w.timeout > 0 && !request.URL.Query().Has("watch") {
		ctx, cancel = context.WithTimeout(ctx, w.timeout)
	}
	start := time.Now()
	response, err := w.next.RoundTrip(request.WithContext(ctx))
	w.logOutcome(request, response, err, time.Since(start))
	if err != nil {
		cancel()
		return nil, err
	}
	w.date.Store(new(response.Header.Get("Date")))
	response.Body = cancelOnClose{response.Body, cancel}
	return response, nil
}

// logOutcome stands in for client-go's own request log, which at high levels prints bodies.
func (w wire) logOutcome(request *http.Request, response *http.Response, err error, took time.Duration) {
	if w.log == nil {
		return
	}
	outcome := fmt.Sprint(err)
	if err == nil {
		outcome = response.Status
	}
	target := *request.URL
	target.User = nil
	_, _ = fmt.Fprintf(w.log, "%s %s %s in %s\n", request.Method, &target, text.Escape(outcome), took.Round(time.Millisecond))
}

type cancelOnClose struct {
	io.ReadCloser
	cancel func()
}

func (body cancelOnClose) Close() error {
	defer body.cancel()
	return body.ReadCloser.Close()
}
