PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
EXTRAS ?= dev
BIN := $(VENV)/bin
READY := $(VENV)/.installed-$(EXTRAS)

.PHONY: setup demo test lint schema weights

setup: $(READY)

$(READY): pyproject.toml
	@$(PYTHON) -c '' || { echo "Python $$(cat .python-version) is needed. Name it: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[$(EXTRAS)]' || { echo "Installing failed. The first set-up needs a network."; exit 1; }
	@touch $@

demo: setup
	@run=runs/demo-$$(date +%Y%m%d-%H%M%S); \
	$(BIN)/swarm run --out $$run >/dev/null && $(BIN)/swarm show $$run && echo && $(BIN)/swarm explain $$run kelmar-results

test: setup
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: setup
	$(BIN)/swarm schema > docs/roster.schema.json

# DATA is a folder of labelled sets; see docs/accuracy.md.
weights: setup
	$(BIN)/python benchmarks/rebuild_weights.py $(DATA)
