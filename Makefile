# krew wants a semantic version, so a clone with no tag gets v0.0.0-dev.
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null || echo v0.0.0-dev)

# `make test RACE=` is quicker, and needs no C compiler.
RACE ?= -race

# Flags for internal/bench, such as BENCH='-scenarios standard'; -h lists them.
# Without any, the Go benchmarks of the engine and the renderers run too.
BENCH ?=

# The same for every program, so that client-go is compiled once.
GO_BUILD = CGO_ENABLED=0 go build -trimpath

.PHONY: build quick test lint demo bench krew-install manifest clean

build:
	$(GO_BUILD) -ldflags '-s -w -X main.version=$(VERSION)' -o bin/ ./cmd/kubectl-cascade

# The unit tests, which need no server.
quick:
	go test ./pkg/... ./schema ./internal/cli

# Unit tests, and end-to-end tests on real control planes.
test:
	go test $(RACE) -count=1 -timeout 40m ./...

lint:
	go vet ./...
	hack/tool golangci-lint run
	hack/tool goreleaser check
	hack/tool actionlint

# These two are built, not `go run`, so that make waits for their clean-up after Ctrl-C.
demo: build
	$(GO_BUILD) -o bin/ ./internal/demo
	bin/demo

bench: build
	$(GO_BUILD) -o bin/ ./internal/bench/...
	bin/bench $(BENCH)
ifeq ($(BENCH),)
	go test -run '^$$' -bench . -benchmem -timeout 40m ./pkg/...
endif

# Installs this checkout under KREW_ROOT (default ~/.krew), replacing an earlier install.
krew-install: build
	hack/krew-install '$(VERSION)'

# Writes krew-manifest.yaml from .goreleaser.yaml.
manifest:
	go run ./hack/manifest generate

clean:
	rm -rf bin dist
