// Command bench times whole commands side by side with their peers on real control
// planes, and prints a Markdown table. Run it with `make bench`.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

type options struct {
	scenarios string
	only      string
	runs      int
	scale     float64
	hold      bool
}

func main() {
	log.SetFlags(log.Ltime)
	var o options
	flag.StringVar(&o.scenarios, "scenarios", strings.Join(names(scenarios(1)), ","), "the scenarios to run")
	flag.StringVar(&o.only, "only", "", "run only the rows whose work contains this text")
	flag.IntVar(&o.runs, "runs", 9, "timed runs of each command; a third as many of the slow ones")
	flag.Float64Var(&o.scale, "scale", 1, "multiplies every load; the goals are for 1")
	flag.BoolVar(&o.hold, "hold", false, "time nothing: fill one scenario's cluster, print its KUBECONFIG and wait for Ctrl-C")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err := o.run(ctx)
	switch {
	case err != nil && ctx.Err() != nil:
		os.Exit(130)
	case err != nil:
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (o options) run(ctx context.Context) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: name scenarios with -scenarios", flag.Arg(0))
	}
	if o.runs < 1 || o.scale <= 0 {
		return errors.New("-runs and -scale must be above 0")
	}
	chosen, err := o.choose()
	if err != nil {
		return err
	}
	bin, err := findPrograms(chosen)
	if err != nil {
		return err
	}
	if o.hold {
		if len(chosen) != 1 {
			return errors.New("-hold needs -scenarios with one name")
		}
		return hold(ctx, chosen[0], bin)
	}
	table := report{runs: o.runs, scale: o.scale}
	defer table.print(os.Stdout) // what was measured before a failure still counts
	for _, s := range chosen {
		if err := s.measure(ctx, bin, &table); err != nil {
			return fmt.Errorf("scenario %s: %w", s.name, err)
		}
	}
	return nil
}

func (o options) choose() ([]scenario, error) {
	all := scenarios(o.scale)
	var chosen []scenario
	for name := range strings.SplitSeq(o.scenarios, ",") {
		i := slices.Index(names(all), name)
		if i < 0 {
			return nil, fmt.Errorf("unknown scenario %q: there are %s", name, strings.Join(names(all), ", "))
		}
		s := all[i]
		s.trials = slices.DeleteFunc(slices.Clone(s.trials), func(t trial) bool { return !strings.Contains(t.work, o.only) })
		if len(s.trials) > 0 {
			chosen = append(chosen, s)
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no row of these scenarios contains %q", o.only)
	}
	return chosen, nil
}

func names(scenarios []scenario) []string {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return names
}

// findPrograms returns the folder of our own programs. It fails before any cluster is filled if a program is missing.
func findPrograms(chosen []scenario) (string, error) {
	bin, err := filepath.Abs("bin")
	if err != nil {
		return "", err
	}
	for _, name := range []string{"kubectl-cascade", "stopwatch", "bare"} {
		if _, err := exec.LookPath(filepath.Join(bin, name)); err != nil {
			return "", fmt.Errorf("%s is not built; run `make bench` at the top of the repository: %w", name, err)
		}
	}
	if _, err := exec.LookPath("kubectl-tree"); err != nil && slices.ContainsFunc(chosen, scenario.needsTree) {
		return "", errors.New("kubectl-tree, the peer of `plan`, is not on PATH: install it, as with `kubectl krew install tree`")
	}
	return bin, nil
}

// hold keeps a scenario's cluster up for a profiler.
func hold(ctx context.Context, s scenario, bin string) error {
	r, err := s.start(ctx, bin)
	if err != nil {
		return err
	}
	defer r.stop()
	for _, t := range s.trials {
		if err := r.prepare(ctx, t.prepare); err != nil {
			return err
		}
	}
	fmt.Printf("export KUBECONFIG=%s\n", r.kubeconfig(false))
	log.Print("Ready. Ctrl-C stops the cluster.")
	<-ctx.Done()
	return nil
}
