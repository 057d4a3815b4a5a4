package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

var errNoTerminal = errors.New("there is no terminal to ask on: add --yes to delete without a prompt")

// approval connects the approval of a delete to the console.
func (in invocation) approval(yes bool) exec.Approval {
	prompting := !yes && in.DiscardInput != nil
	a := exec.Approval{
		Consent: in.consent,
		Resume: func(ctx context.Context, p *api.Plan) (*api.Plan, error) {
			return in.scan(ctx, func() (*api.Plan, error) { return in.planner.Resume(ctx, p) })
		},
		Show: func(p *api.Plan, refused bool) error {
			unasked := !yes && !prompting && len(p.Objects) > 0
			if err := in.show(p, prompting, refused || unasked); err != nil || refused || !unasked {
				return err
			}
			return errNoTerminal
		},
		Changed: func(why error) {
			in.explain("\n", why)
			fmt.Fprintln(in.Err.Out)
		},
	}
	if prompting {
		a.Ask = in.confirm
	}
	return a
}

// show prints the plan of a delete. What is asked about must be in sight, even if stdout is redirected.
func (in invocation) show(p *api.Plan, prompting, refused bool) error {
	readable := in.format == render.Tree || in.format == render.Table
	streamed := in.format == render.JSON || in.format == render.Name // stdout is for the events
	if !streamed || len(p.Objects) == 0 && in.format == render.Name {
		if err := in.print(p); err != nil {
			return err
		}
	}
	if streamed && refused || prompting && len(p.Objects) > 0 && (!readable || in.Out.Size == nil) {
		return render.Plan(in.Err, p, render.Tree)
	}
	if streamed {
		return render.Findings(in.Err, p)
	}
	return nil
}

// confirm asks about the plan just shown.
func (in invocation) confirm(ctx context.Context, p *api.Plan) error {
	question := "Remove the finalizer? It cannot be undone."
	if p.Release == nil {
		question = in.undoable(ctx, p) + "\nDelete?"
	}
	if len(p.Gaps) > 0 {
		question = "More may go than is shown. " + question
	}
	return in.console.ask(ctx, question, text.Escape(p.Confirm))
}

// ask returns nil if the user types the word or, with none, yes. What was typed before the question appears is no answer to it.
func (c *console) ask(ctx context.Context, question, word string) error {
	accepted := []string{"y", "yes"}
	if word != "" {
		question, accepted = question+" Type "+word+" to confirm: ", []string{word}
	} else {
		question += " [y/N]: "
	}
	if err := errors.Join(c.flush(ctx), c.DiscardInput()); err != nil {
		return fmt.Errorf("cannot ask: %w", err)
	}
	fmt.Fprint(c.Err.Out, "\n"+question)
	answer, err := interruptible(ctx, func() (string, error) { return bufio.NewReader(c.In).ReadString('\n') })
	if answer = strings.TrimSpace(answer); word == "" {
		answer = strings.ToLower(answer)
	}
	if err != nil || !slices.Contains(accepted, answer) {
		return errors.New("not confirmed")
	}
	return nil
}

// passphrase returns a function that asks for that of a key.
func (c *console) passphrase(key string) func() ([]byte, error) {
	return func() ([]byte, error) {
		if c.ReadHidden == nil {
			return nil, fmt.Errorf("%s has a passphrase, and there is no terminal to ask on", key)
		}
		fmt.Fprintf(c.Err.Out, "Passphrase of %s: ", text.Escape(key))
		defer fmt.Fprintln(c.Err.Out)
		return c.ReadHidden()
	}
}
