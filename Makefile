PYTHON ?= python3
BIN = .venv/bin
PYTEST = $(BIN)/pytest --numprocesses 2 --dist worksteal

.PHONY: run test test-all test-quick kernels lint tables catalogues

run: .venv/installed
	$(BIN)/wordle app $(ARGS)

test: kernels
	$(PYTEST) -m "not slow or tour" $(ARGS)

test-all: kernels
	$(PYTEST) $(ARGS)

test-quick: kernels
	$(PYTEST) -m "not slow" $(ARGS)

kernels: .venv/installed-dev
	$(BIN)/python -m compileall -q pages wordle_core
	$(BIN)/python -m wordle_core.results.warmup 5 & $(BIN)/python -m wordle_core.results.warmup 10; wait

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

tables: .venv/installed
	$(BIN)/python data/build_tables.py
	$(BIN)/python -m data.mine_drills

LOCALES = wordle_core/locales
catalogues: .venv/installed-dev
	$(BIN)/pybabel extract --omit-header --no-location -o .venv/messages.pot pages wordle_core
	$(BIN)/pybabel update --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date -i .venv/messages.pot -d $(LOCALES)
	$(BIN)/pybabel compile -d $(LOCALES)

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --constraint requirements.txt --editable ".[dev]"
	touch $@
