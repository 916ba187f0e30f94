# Every target sets up what it needs first; see scripts/setup.sh.

export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.tools/bin:$(PATH)

# Named by path, because macOS's make looks commands up on the PATH it was started with.
BIN := .venv/bin
NPM := cd clients/web && npm run --silent
SETUP := sh scripts/setup.sh
SCHEMA := $(BIN)/python -m reverie_protocol.schema

.PHONY: help run share test bench soak lint compose-check format types constraints
.NOTPARALLEL:

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

run: ## Serve to the local network; ARGS="--port 9000" goes to `reverie serve`
	@$(SETUP) node server-packages pages
	@exec $(BIN)/reverie serve --host "$${REVERIE_HOST:-0.0.0.0}" $(ARGS)

share: ## Serve with a link that works anywhere; needs cloudflared
	@$(SETUP) node server-packages pages
	@exec $(BIN)/reverie serve --share --host "$${REVERIE_HOST:-0.0.0.0}" $(ARGS)

test: lint ## Lint, then run every test; ARGS="-k lobby" goes to pytest
	@$(SETUP) pages redis caddy chromium openssl git
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

bench: ## Measure speed beside Colyseus and python-socketio; ARGS="moves --quick" goes to bench
	@$(SETUP) node dev-packages pages redis chromium
	$(BIN)/python -m bench $(ARGS)

soak: ## Play through over 500 faults on real processes; ARGS="--seed 2" goes to tests/soak
	@$(SETUP) node dev-packages pages redis
	$(BIN)/python -m tests.soak $(ARGS)

lint: ## Check style, types, import layers and the generated TypeScript
	@$(SETUP) node dev-packages web-packages
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) lint
	cd clients/web && npx biome check --config-path . ../../bench/peers/colyseus_room.mjs
	$(SCHEMA) | ($(NPM) types:check)

compose-check: ## Validate docker-compose.yml, with no Docker engine
	@$(SETUP) compose
	env docker-compose config --quiet

format: ## Format the Python and the TypeScript
	@$(SETUP) node dev-packages web-packages
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) format

types: ## Generate the TypeScript types from the protocol
	@$(SETUP) node dev-packages web-packages
	$(SCHEMA) | ($(NPM) types)

constraints: ## Pin the newest Python packages that pyproject.toml allows
	@$(SETUP) constraints
