package cli

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// Streams are where the commands read and write.
type Streams struct {
	In       io.Reader
	Out, Err render.Screen
	// DiscardInput drops what has been typed and not yet read. It is nil if In is no terminal.
	DiscardInput func() error
	// ReadHidden reads a line without showing it. It is nil if In is no terminal.
	ReadHidden func() ([]byte, error)
}

// StandardStreams returns the process's own streams.
func StandardStreams() Streams {
	streams := Streams{In: os.Stdin, Out: render.NewScreen(os.Stdout), Err: render.NewScreen(os.Stderr)}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		streams.DiscardInput = func() error { return discardInput(os.Stdin) }
		streams.ReadHidden = func() ([]byte, error) { return term.ReadPassword(int(os.Stdin.Fd())) }
	}
	return streams
}

// console is Streams on which a reader that has stopped reading cannot hold the command up.
type console struct {
	Streams
	stdout, stderr *relay
	// deadline, if set, is when the command must end even if its output has not been read.
	deadline time.Time
}

func newConsole(streams Streams) *console {
	c := &console{Streams: streams, stdout: &relay{out: streams.Out.Out}, stderr: &relay{out: streams.Err.Out}}
	c.Out.Out, c.Err.Out = c.stdout, c.stderr
	return c
}

// flush waits until all output has been read or, after an interrupt or the deadline, a moment longer.
func (c *console) flush(ctx context.Context) error {
	if !c.deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, c.deadline)
		defer cancel()
	}
	return cmp.Or(c.stdout.flush(ctx), c.stderr.flush(ctx))
}

// readerLag is how long a write waits for its reader. Within that, stdout and stderr keep their order on one terminal.
const readerLag = 500 * time.Millisecond

// relay is a writer that queues what its reader is too slow for.
type relay struct {
	out io.Writer

	mutex   sync.Mutex
	queue   [][]byte
	drained chan struct{} // closed once the queue is empty; nil while it is
	err     error
}

func (r *relay) Write(p []byte) (int, error) {
	r.mutex.Lock()
	r.queue = append(r.queue, bytes.Clone(p))
	if r.drained == nil {
		drained := make(chan struct{})
		r.drained = drained
		r.mutex.Unlock()
		go r.drain()
		select {
		case <-drained:
		case <-time.After(readerLag):
		}
		r.mutex.Lock()
	}
	defer r.mutex.Unlock()
	return len(p), r.err
}

func (r *relay) drain() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for len(r.queue) > 0 {
		next := r.queue[0]
		r.queue = r.queue[1:]
		r.mutex.Unlock()
		_, err := r.out.Write(next)
		r.mutex.Lock()
		r.err = cmp.Or(r.err, err)
	}
	close(r.drained)
	r.drained = nil
}

func (r *relay) flush(ctx context.Context) error {
	r.mutex.Lock()
	drained := r.drained
	r.mutex.Unlock()
	if drained != nil {
		select {
		case <-drained:
		case <-ctx.Done():
			select {
			case <-drained:
			case <-time.After(readerLag):
				return ctx.Err()
			}
		}
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.err
}
