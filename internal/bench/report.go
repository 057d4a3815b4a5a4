package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"time"
)

// goal is what a row should reach. The zero goal asks for nothing.
type goal struct {
	text string
	met  func(result) bool
}

func speedup(times float64) goal {
	text := fmt.Sprintf("%gx as fast", times)
	if times == 1 {
		text = "never slower"
	}
	return goal{text, func(r result) bool { return r.speed() >= times }}
}

func leaner(times, memory float64) goal {
	return goal{
		fmt.Sprintf("%gx as fast, in 1/%g of the memory", times, memory),
		func(r result) bool { return r.speed() >= times && r.thrift() >= memory },
	}
}

func atMost(times float64) goal {
	return goal{fmt.Sprintf("at most %gx as long", times), func(r result) bool { return r.speed()*times >= 1 }}
}

func withinPlan() goal {
	return goal{"slower by at most the plan's time", func(r result) bool { return r.ours.time-r.peer.time <= r.third.time }}
}

// orFloor is also met within 15% of the time of the trial's third command, which does only what no client can leave out.
func (g goal) orFloor(floor string) goal {
	return goal{g.text + ", or within 15% of " + floor, func(r result) bool { return g.met(r) || r.ours.time*100 <= r.third.time*115 }}
}

func memoryWithin(times float64) goal {
	return goal{fmt.Sprintf("at most %gx the memory", times), func(r result) bool { return r.thrift()*times >= 1 }}
}

// speed and thrift are above 1 where ours is the better.
func (r result) speed() float64  { return float64(r.peer.time) / float64(r.ours.time) }
func (r result) thrift() float64 { return float64(r.peer.peak) / float64(r.ours.peak) }

// report is the table of results.
type report struct {
	runs    int
	scale   float64
	servers string
	rows    []string
}

func (p *report) add(t trial, r result) {
	speed := fmt.Sprintf("%.2fx as fast", r.speed())
	if r.speed() < 1 {
		speed = fmt.Sprintf("%.2fx as long", 1/r.speed())
	}
	memory := fmt.Sprintf("1/%.1f", r.thrift())
	if r.thrift() < 1 {
		memory = fmt.Sprintf("%.1fx", 1/r.thrift())
	}
	goal, met := t.goal.text, ""
	if t.third != nil {
		goal += " (" + seconds(r.third.time) + ")"
	}
	if t.goal.met != nil {
		met = "**no**"
		if t.goal.met(r) {
			met = "yes"
		}
	}
	p.rows = append(p.rows, row(t.work, seconds(r.ours.time), mebibytes(r.ours.peak),
		t.peer.name, seconds(r.peer.time), mebibytes(r.peer.peak), speed, memory, goal, met))
}

func (p *report) print(w io.Writer) {
	if len(p.rows) == 0 {
		return
	}
	fmt.Fprintf(w, "\nMedians of %d interleaved runs (a third as many of the slow deletes). %s, on %s/%s with %d CPUs.\n",
		p.runs, p.servers, runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	if p.scale != 1 {
		fmt.Fprintf(w, "Every load is scaled by %g, so the goals do not apply.\n", p.scale)
	}
	fmt.Fprintf(w, "\n%s\n%s\n%s\n",
		row("Work", "Time", "Peak RSS", "Compared with", "Its time", "Its peak RSS", "Speed", "Memory", "Goal", "Met"),
		row("---", "--:", "--:", "---", "--:", "--:", "--:", "--:", "---", "---"),
		strings.Join(p.rows, "\n"))
}

func row(cells ...string) string     { return "| " + strings.Join(cells, " | ") + " |" }
func seconds(d time.Duration) string { return fmt.Sprintf("%.3f s", d.Seconds()) }
func mebibytes(bytes int64) string   { return fmt.Sprintf("%d MiB", bytes>>20) }
