package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// approve shows a plan and gets consent to it. The cluster may change while the
// prompt is open, so the plan that it returns is made after the answer.
func (f *deleteFlags) approve(ctx context.Context, in invocation, p *plan.Plan) (*plan.Plan, error) {
	asking := !f.yes && len(p.Objects) > 0
	terminal := term.IsTerminal(int(os.Stdin.Fd()))
	consent := f.consent
	consent.Unreadable = asking && terminal
	answers := bufio.NewReader(os.Stdin)
	for {
		refusal := exec.Refusal(p, consent)
		if refusal == nil && asking && !terminal {
			refusal = errors.New("there is no terminal to ask on: add --yes to delete without a prompt")
		}
		if err := in.show(p, asking && terminal, refusal != nil); err != nil {
			return nil, err
		}
		if refusal != nil {
			return nil, nothingDeleted(refusal)
		}
		if !asking {
			return p, nil
		}
		if err := confirm(ctx, answers, p); err != nil {
			return nil, nothingDeleted(err)
		}
		now, err := in.scan(ctx, func() (*plan.Plan, error) { return in.planner.Resume(ctx, p) })
		if err != nil {
			return nil, nothingDeleted(err)
		}
		excess := now.Excess(p)
		if len(excess) == 0 && exec.Refusal(now, consent) == nil && (len(now.Gaps) == 0 || len(p.Gaps) > 0) {
			return now, nil
		}
		fmt.Fprintf(os.Stderr, "\nThe plan changed while the prompt was open. %s\n\n", more(excess))
		p = now
	}
}

// show prints the plan of a delete. What is asked about must be in sight, even if stdout is redirected.
func (in invocation) show(p *plan.Plan, prompting, refused bool) error {
	readable := in.format == render.Tree || in.format == render.Table
	streamed := in.format == render.JSON || in.format == render.Name // stdout is for the events
	if !streamed || len(p.Objects) == 0 && in.format == render.Name {
		if err := in.print(p); err != nil {
			return err
		}
	}
	if streamed && refused || prompting && (!readable || in.stdout.Size == nil) {
		return render.Plan(in.stderr, p, render.Tree)
	}
	if streamed {
		return render.Findings(in.stderr, p)
	}
	return nil
}

func confirm(ctx context.Context, answers *bufio.Reader, p *plan.Plan) error {
	question, accepted := "Delete? It cannot be undone.", []string{"y", "yes"}
	if len(p.Gaps) > 0 {
		question = "More may go than is shown. Delete? It cannot be undone."
	}
	if p.Confirm != "" {
		question, accepted = question+" Type "+plan.Text(p.Confirm)+" to confirm: ", []string{plan.Text(p.Confirm)}
	} else {
		question += " [y/N]: "
	}
	fmt.Fprint(os.Stderr, "\n"+question)
	answer, err := interruptible(ctx, func() (string, error) { return answers.ReadString('\n') })
	if answer = strings.TrimSpace(answer); p.Confirm == "" {
		answer = strings.ToLower(answer)
	}
	if err != nil || !slices.Contains(accepted, answer) {
		return errors.New("not confirmed")
	}
	return nil
}

func nothingDeleted(err error) error { return fmt.Errorf("%w\nNothing was deleted", err) }

func more(excess []plan.Ref) string {
	if len(excess) == 0 {
		return ""
	}
	lines := []string{"More would go than was approved:"}
	for _, ref := range excess {
		lines = append(lines, "+ "+strings.TrimPrefix(ref.Command(""), "kubectl "))
	}
	return strings.Join(lines, "\n")
}
