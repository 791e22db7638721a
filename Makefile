# `make run` and `make test` need only Go. Targets that need more install it
# under .tools, at pinned versions.

GO ?= go
ADDR ?= 127.0.0.1:8080
DATA ?= pokeriq-data
FUZZTIME ?= 2m
LAMBDA_PLATFORM ?= GOOS=linux GOARCH=arm64
LAMBDA_BUILD = $(GO) build -trimpath -tags lambda.norpc -ldflags '-s -w'
WEB_LINTERS = internal/web/node_modules/.package-lock.json

export CGO_ENABLED ?= 0
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run test build pokeriq lint test-race test-aws test-browser test-browser-aws fuzz clean

run: pokeriq
	@bin/pokeriq serve --demo --addr $(ADDR) --data $(DATA)

test:
	$(GO) test ./...

build: pokeriq build-ReadFunction build-WriteFunction build-IngestFunction

pokeriq:
	$(GO) build -trimpath -o bin/pokeriq ./internal/cmd/pokeriq

# `sam build` calls these by the names in template.yaml, and sets ARTIFACTS_DIR.
.PHONY: build-ReadFunction build-WriteFunction build-IngestFunction
build-ReadFunction: FUNCTION = read
build-WriteFunction: FUNCTION = write
build-IngestFunction: FUNCTION = ingest
build-ReadFunction build-WriteFunction build-IngestFunction:
	CGO_ENABLED=0 $(LAMBDA_PLATFORM) $(LAMBDA_BUILD) \
		-o "$(or $(ARTIFACTS_DIR),build/$(FUNCTION))/bootstrap" ./functions/$(FUNCTION)

lint: $(WEB_LINTERS)
	.ci/install-tools golangci-lint cfn-lint redocly
	$(GO) vet -tags aws,browser ./...
	golangci-lint run ./...
	AWS_EC2_METADATA_DISABLED=true cfn-lint --include-checks I --template template.yaml
	npm --prefix internal/web run --silent lint
	mkdir -p build && $(GO) run ./internal/web/openapi > build/openapi.json
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		redocly lint --extends recommended-strict --skip-rule info-license --format stylish build/openapi.json

$(WEB_LINTERS): internal/web/package-lock.json
	npm --prefix internal/web ci --no-audit --no-fund --ignore-scripts --loglevel error

test-race:
	CGO_ENABLED=1 $(GO) test -race -short ./...

# The packages that touch storage, on stand-ins for S3, DynamoDB and Lambda.
test-aws:
	.ci/install-tools dynalite minio aws-lambda-rie
	$(GO) test -tags aws $$($(GO) list -tags aws -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' ./... | \
		awk '/(storetest|awstest|apptest)[] ]/ {print $$1}')

# The pages and the widget, in the Chromium on PATH or in $CHROMIUM.
test-browser:
	$(GO) test -tags browser ./internal/web/...

# A large file, from the page to the stand-in for S3.
test-browser-aws:
	.ci/install-tools dynalite minio
	$(GO) test -tags browser,aws -run Bucket ./internal/web/browsertest

# Cost, memory and latency at scale, beside their targets; see docs/cost.md and docs/performance.md.
.PHONY: load
load:
	.ci/install-tools dynalite minio
	$(GO) run ./internal/cmd/load -only '$(ONLY)'

# Speed beside a floor and a peer; see docs/performance.md. DIR names a folder of
# hand histories to measure on, ONLY some of the parts, and RUNS how often.
.PHONY: bench
bench:
	.ci/install-tools hhp $(if $(DIR),,dynalite minio aws-lambda-rie)
	$(GO) build -trimpath -o build/bench/ ./internal/cmd/pokeriq ./internal/cmd/bench ./internal/cmd/bench/floor
	$(LAMBDA_BUILD) -o build/bench/read/bootstrap ./functions/read
	$(LAMBDA_BUILD) -o build/bench/empty/bootstrap ./internal/cmd/bench/emptylambda
	@build/bench/bench -dir "$(DIR)" -only "$(ONLY)" $(if $(RUNS),-runs $(RUNS))

# Every fuzz target in turn, for FUZZTIME each. Shrinking a hand history would take most of that.
fuzz:
	@set -e; grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' internal | while IFS=': ' read -r file _ name; do \
		$(GO) test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s "./$$(dirname $$file)"; \
	done

clean:
	rm -rf bin build .aws-sam
