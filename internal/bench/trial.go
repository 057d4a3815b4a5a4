package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// pause lets the API server collect one command's garbage before the next is timed.
const pause = 300 * time.Millisecond

// trial is one row of the table: a command of ours, against a peer.
type trial struct {
	work       string
	ours, peer command
	third      *command // timed too, where the goal refers to it
	goal       goal
	prepare    preparation // makes what the commands delete
	slow       bool        // fewer runs, and none to warm up
	far        bool        // through a proxy that adds latency
}

// preparation is done before each run, and is not timed.
type preparation func(context.Context, *rig) error

// command is a command line, and how to tell that it worked.
type command struct {
	name   string // in the table, where it is a peer
	line   string // split at spaces
	status int
	check  check
	// prepare, if set, is used in place of the trial's.
	prepare preparation
}

// result holds the medians of a trial.
type result struct{ ours, peer, third cost }

// measure takes turns between the commands, so that a drift in the machine's speed hits all alike.
func (t trial) measure(ctx context.Context, rig *rig, runs int) (result, error) {
	commands := []command{t.ours, t.peer}
	if t.third != nil {
		commands = append(commands, *t.third)
	}
	warmUps := 1
	if t.slow {
		warmUps, runs = 0, max(1, runs/3)
	}
	costs := make([][]cost, len(commands))
	for range warmUps + runs {
		for i, command := range commands {
			if err := rig.prepare(ctx, command.prepare, t.prepare); err != nil {
				return result{}, err
			}
			time.Sleep(pause)
			spent, stdout, err := rig.stopwatch(t.far).time(ctx, command.line, command.status)
			if err == nil {
				err = command.check(ctx, rig.cluster, stdout)
			}
			if err != nil {
				return result{}, fmt.Errorf("%s: %w", command.line, err)
			}
			costs[i] = append(costs[i], spent)
		}
	}
	r := result{ours: medianCost(costs[0][warmUps:]), peer: medianCost(costs[1][warmUps:])}
	if t.third != nil {
		r.third = medianCost(costs[2][warmUps:])
	}
	return r, nil
}

func medianCost(costs []cost) cost {
	var times []time.Duration
	var peaks []int64
	for _, c := range costs {
		times, peaks = append(times, c.time), append(peaks, c.peak)
	}
	return cost{time: median(times), peak: median(peaks)}
}

func median[T ~int64](values []T) T {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
