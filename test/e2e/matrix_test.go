package e2e

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

const (
	matrixWorkers = 48 // runs at once; they mostly wait for controllers

	// How many reads of each scenario a sample holds. Most reads list a type that the scenario has nothing of, so
	// the few that concern its objects are drawn apart.
	matrixSampledRelevant = 6
	matrixSampledOthers   = 2
)

// matrixLab is a control plane without many of the types that no scenario has. Each type adds both cases and requests
// to every case, so the cost of the matrix grows with the square of their number.
var matrixLab = lab.Spec{
	Name: "matrix",
	APIServerFlags: []string{
		"--runtime-config=api/all=false,api/v1=true,/v1/podtemplates=false,/v1/replicationcontrollers=false",
		"--runtime-config=apps/v1/deployments=true,apps/v1/replicasets=true",
		"--runtime-config=apiextensions.k8s.io/v1=true,apiregistration.k8s.io/v1=true,admissionregistration.k8s.io/v1=true",
		"--runtime-config=authentication.k8s.io/v1=true,authorization.k8s.io/v1=true,rbac.authorization.k8s.io/v1=true",
		"--runtime-config=storage.k8s.io/v1=true,storage.k8s.io/v1/csistoragecapacities=false",
		// The API server itself needs these.
		"--runtime-config=coordination.k8s.io/v1=true,discovery.k8s.io/v1=true,scheduling.k8s.io/v1=true",
		"--runtime-config=networking.k8s.io/v1/ipaddresses=true,networking.k8s.io/v1/servicecidrs=true",
		"--disable-admission-plugins=DefaultIngressClass,RuntimeClass", "--enable-priority-and-fairness=false",
		"--event-ttl=10s", // or thousands pile up
	},
	ControllerFlags: append([]string{
		"--controllers=garbagecollector,namespace,serviceaccount,root-ca-cert-publisher,deployment,replicaset," +
			"persistentvolume-binder,pvc-protection,pv-protection",
		fmt.Sprint("--concurrent-namespace-syncs=", matrixWorkers),
		"--pvclaimbinder-sync-period=1s", // how soon it tries again after a conflict
	}, lab.FastControllers...),
}

// TestFaultMatrix runs each scenario once to learn which requests the plugin sends. It then runs it again for each
// request and each fault, with that one request spoiled. The plugin may recover or give up, but it may not lie: see
// matrixRun.judge.
//
// By default only a sample runs, which CASCADE_SEED picks. With CASCADE_FAULTS=all, every case does:
//
//	CASCADE_FAULTS=all go test ./test/e2e -run FaultMatrix -v -timeout 1h
//
// It is not parallel, because it takes all the CPU there is.
func TestFaultMatrix(t *testing.T) {
	seed, extent := numberFromEnv(t, "CASCADE_SEED", 1), os.Getenv("CASCADE_FAULTS")
	if extent != "" && extent != "all" {
		t.Fatalf("CASCADE_FAULTS is %q, want all or nothing", extent)
	}
	c := startLab(t, matrixLab).Clusters[0]
	runFlux(t, c)

	tally := matrixTally{byExit: map[int]int{}}
	var scenarios sync.WaitGroup
	slots := make(chan struct{}, matrixWorkers)
	for _, scenario := range matrixScenarios {
		scenarios.Go(func() {
			t.Run(scenario.name, func(t *testing.T) {
				baseline := matrixNewBench(t, c, scenario).learn()
				all := matrixCases(baseline.requests, seed)
				cases := all
				if extent == "" {
					cases = matrixSample(all, baseline.isRelevant)
				}
				t.Logf("%d requests make %d cases; running %d, with seed %d", len(baseline.requests), len(all), len(cases), seed)
				var batches sync.WaitGroup
				for batch := range slices.Chunk(cases, matrixBatchSize(len(cases))) {
					slots <- struct{}{}
					batches.Go(func() {
						defer func() { <-slots }()
						t.Run("batch", func(t *testing.T) {
							bench := matrixNewBench(t, c, scenario)
							for _, one := range batch {
								bench.try(one, baseline, &tally)
							}
							bench.close()
						})
					})
				}
				batches.Wait()
			})
		})
	}
	scenarios.Wait()
	tally.report(t)
}

// matrixBatchSize is how many cases share a bench, one after another. A bench is costly to make, but its proxy
// remembers every request, so it must not last for ever.
func matrixBatchSize(cases int) int { return min(cases/16+1, 25) }

// matrixCase is one fault on one request.
type matrixCase struct {
	request         matrixRequest
	fault           matrixFault
	allowIncomplete bool
	lot             uint64 // random, but fixed by the seed and the case, whatever other cases there are
}

func (c matrixCase) String() string {
	name := fmt.Sprint(c.fault.name, " on ", c.request)
	if c.allowIncomplete {
		name += " --allow-incomplete"
	}
	return name
}

// matrixCases returns each fault on each request, shuffled. A third of them let an incomplete plan go ahead.
func matrixCases(requests []matrixRequest, seed uint64) (cases []matrixCase) {
	for _, request := range requests {
		for _, fault := range matrixFaults {
			sum := sha256.Sum256(fmt.Append(nil, seed, fault.name, request))
			lot := binary.BigEndian.Uint64(sum[:])
			cases = append(cases, matrixCase{request: request, fault: fault, allowIncomplete: lot%3 == 0, lot: lot})
		}
	}
	slices.SortFunc(cases, func(a, b matrixCase) int { return cmp.Compare(a.lot, b.lot) })
	return cases
}

// matrixSample returns every case on a write, and the first few on reads.
func matrixSample(cases []matrixCase, isRelevant func(matrixRequest) bool) (sample []matrixCase) {
	relevant, others := matrixSampledRelevant, matrixSampledOthers
	for _, c := range cases {
		switch {
		case matrixIsWrite(c.request.method):
		case isRelevant(c.request) && relevant > 0:
			relevant--
		case !isRelevant(c.request) && others > 0:
			others--
		default:
			continue
		}
		sample = append(sample, c)
	}
	return sample
}

// matrixTally counts the faulted runs.
type matrixTally struct {
	mu          sync.Mutex
	runs, fired int
	byExit      map[int]int // the runs in which the fault fired, by exit status
}

func (m *matrixTally) add(fired bool, exit int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.runs++
	if fired {
		m.fired++
		m.byExit[exit]++
	}
}

func (m *matrixTally) report(t *testing.T) {
	t.Logf("the fault fired in %d of %d runs", m.fired, m.runs)
	for _, exit := range slices.Sorted(maps.Keys(m.byExit)) {
		t.Logf("%d of those ended with exit status %d", m.byExit[exit], exit)
	}
	// Some requests, such as polls, are not sent in every run.
	if m.fired <= m.runs/2 {
		t.Error("too few faults fired for the matrix to show anything")
	}
}
