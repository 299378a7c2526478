PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

export DAGSTER_DISABLE_TELEMETRY := 1

.PHONY: demo test lint dagster lock

demo: .venv/installed
	$(BIN)/rights run

test: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses auto --quiet

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

dagster: .venv/installed
	PATH="$(CURDIR)/$(BIN):$$PATH" dagster dev

# Needs uv. It keeps the versions already locked; add ARGS=--upgrade to move them.
lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate \
		--output-file requirements.lock $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rights Watch needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q rights_assets
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev,ocr]'
	@touch $@
