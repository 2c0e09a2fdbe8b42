PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-quick lint format build test-hosting bench

run: .venv/requirements.txt
	@$(BIN)/python app.py $(ARGS)

test: .venv/requirements-dev.txt
	$(BIN)/python -m pytest -q -n auto --dist worksteal $(ARGS)

# Everything but the browser, with fewer random examples.
test-quick: .venv/requirements-dev.txt
	$(BIN)/python -m pytest -q -n auto --dist worksteal --quick --ignore=tests/browser $(ARGS)

# Needs Node.js, for the browser code.
lint: .venv/requirements-dev.txt .venv/requirements-hosting.txt node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent check

format: .venv/requirements-dev.txt node_modules
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

# Bundles static/js and static/css into static/built.
build: node_modules
	npm run --silent build

# Needs PostgreSQL's server programs, nginx, Caddy, openssl and git.
test-hosting: .venv/requirements-dev.txt .venv/requirements-hosting.txt
	$(BIN)/python -m pytest -q -n 2 --postgresql tests/models tests/views tests/formats/test_backup.py
	$(BIN)/python -m pytest -q -n 2 tests/hosting/test_*.py

# Needs a browser and PostgreSQL's server programs. ARGS names the benchmarks to run.
bench: .venv/requirements-dev.txt .venv/requirements-hosting.txt
	$(BIN)/python -m bench $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Crazy Eights needs Python 3.11 or later. Try: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

# A copy in .venv records what has been installed.
.venv/%.txt: %.txt requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@cp $< $@

node_modules: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
