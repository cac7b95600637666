PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(CURDIR)/node_modules/.bin:$(PATH)

.PHONY: run install test test-tours test-engines test-install test-boot lint format bench catalogue released

run: install
	$(BIN)/tabletop serve --open $(ARGS)

install: .venv/.installed

test: .venv/.dev node_modules/.installed
	sh scripts/provide.sh chromium
	sh scripts/provide.sh systemd
	$(BIN)/pytest -n 2 $(ARGS)

test-tours: .venv/.dev node_modules/.installed
	sh scripts/provide.sh chromium
	$(BIN)/pytest -n 2 -m tours tests/browser tests/fitting $(ARGS)

test-engines: .venv/.dev
	sh scripts/provide.sh engines
	$(BIN)/pytest -n 2 --dist loadgroup tests/engines $(ARGS)

test-install: .venv/.dev
	sh scripts/provide.sh systemd
	$(BIN)/pytest -n 2 -m installs tests/install $(ARGS)

test-boot: .venv/.dev
	sh scripts/provide.sh fakeroot
	$(BIN)/pytest -n 2 --dist loadgroup --verbose --capture=no tests/boot $(ARGS)

bench: .venv/.bench
	sh scripts/provide.sh chromium
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports
	$(BIN)/deptry companion hardware web
	$(BIN)/deptry benchmarks scripts tests --exclude '^$$' --ignore DEP002,DEP004
	$(BIN)/python -m scripts.released
	$(BIN)/shellcheck systemd/*.sh scripts/*.sh .ci/run
	npm run --silent lint

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npm run --silent format

catalogue: .venv/.dev
	$(BIN)/python scripts/catalogue.py

released: .venv/.dev
	$(BIN)/python -m scripts.released --renew

.venv/.installed: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: .venv/.installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

.venv/.bench: .venv/.dev
	$(BIN)/pip install --quiet --editable '.[bench]'
	touch $@

node_modules/.installed: package-lock.json | .venv/.installed
	sh scripts/provide.sh npm
	npm ci --silent
	touch $@
