PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: site test accuracy benchmark pins

site: .venv/run.stamp
	$(BIN)/python build.py

test: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/deptry site_src
	$(BIN)/pytest -n auto

accuracy: .venv/run.stamp
	$(BIN)/python -m benchmarks.accuracy $(SETS)

benchmark: .venv/dev.stamp
	$(BIN)/python benchmarks/speed.py $(CASES)

# Needs uv. Run it after a change to the dependencies in pyproject.toml.
pins: | $(BIN)/python
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml -o constraints.txt
	$(INSTALL) -e .
	$(BIN)/python -m figurebook.charts.bundle

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	touch $@ .venv/run.stamp
