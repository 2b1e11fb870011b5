# `run` and `test` each install what they need, and share one build.

CARGO_TARGET_DIR ?= $(CURDIR)/target
FLOORCRAFT := $(CARGO_TARGET_DIR)/debug/floorcraft
FLOORCRAFT_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/floorcraft/tools
export CARGO_TARGET_DIR FLOORCRAFT_TOOLS

# There are no examples. Asking for them gives every dependency the features that it has in tests.
BUILD := cargo build --locked --workspace --bins --examples
BENCH := --manifest-path tests/bench/Cargo.toml

.PHONY: run check test soak test-deployment bench lint generate package build web
.NOTPARALLEL:

run: needs-run build
	exec "$(FLOORCRAFT)" serve --demo

# The quick loop while working: no ESLint, browser or slow tests.
# API tests spend much of their time waiting for jobs, so they run on more threads than two cores would give them.
check: needs-run web
	cargo fmt --all --check
	npx prettier --check --cache .
	cargo clippy --workspace --all-targets --locked -- -D warnings
	npm run typecheck
	npm test
	cargo test --workspace --locked --quiet -- --skip slow:: --test-threads 6

# Tests over published results run when FLOORCRAFT_CORPUS names their folder.
test: needs-test web
	cargo test --workspace --locked -- $(if $(FLOORCRAFT_CORPUS),--include-ignored)
	npm test
	npm run size
	npm run e2e

# Random days on new seeds. SEED=N plays that one day again.
MINUTES ?= 10
soak: needs-run web
	FLOORCRAFT_SOAK_MINUTES=$(MINUTES) FLOORCRAFT_SEED=$(SEED) \
		cargo test --profile soak --workspace --locked --test api -- --nocapture nothing_goes_wrong_all_day

# The chart, the alert rules, and the compose file's services as plain processes.
test-deployment: export PATH := $(FLOORCRAFT_TOOLS)/bin:$(FLOORCRAFT_TOOLS)/conda/bin:$(PATH)
test-deployment: needs-deployment build
	FLOORCRAFT_BIN="$(FLOORCRAFT)" node --test infra/tests/*.test.js

# The binary as it ships, beside nginx, Nchan and pgbench, and then in Chromium. Each subscriber is an open file.
# PARTS="cards fan-out" runs only those.
bench: needs-bench node_modules
	cargo build --profile dist --locked --package floorcraft --bin floorcraft
	ulimit -n 16384 && cargo run --release --locked --quiet $(BENCH) -- "$(CARGO_TARGET_DIR)/dist/floorcraft" "$$(infra/postgres-bin.sh)" $(PARTS)
	$(if $(PARTS),,FLOORCRAFT_BIN="$(CARGO_TARGET_DIR)/dist/floorcraft" npm run --silent bench)

lint: needs-run web
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo fmt $(BENCH) --check
	cargo clippy $(BENCH) --locked -- -D warnings
	npm run lint
	npm run lint:build
	npm run typecheck
	npm run api-types -- --check

# Rewrites .sqlx, the OpenAPI document and its TypeScript types.
generate: needs-run node_modules
	infra/describe-queries.sh
	$(BUILD)
	"$(FLOORCRAFT)" openapi > docs/openapi.json.new
	mv docs/openapi.json.new docs/openapi.json
	npm run api-types

package: needs-build
	infra/package.sh

build: web
	$(BUILD)

web: node_modules
	npm run build

node_modules: package-lock.json
	npm ci
	touch $@

needs-%:
	@infra/setup.sh $*
