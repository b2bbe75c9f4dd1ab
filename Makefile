# Each target sets up what it needs, in a virtual environment of its own.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
DECLARATIONS := $(shell find src -name '*.pxd')
COMPILED_SOURCES := $(DECLARATIONS) $(wildcard $(DECLARATIONS:.pxd=.py))

.PHONY: demo test lint docs packages bench build frameworks dependencies clean

demo: build
	$(BIN)/python examples/demo.py

test: build $(VENV)/.group-test $(VENV)/.group-bindgen $(VENV)/.group-docs
	$(BIN)/python -m pytest -q -n auto --maxprocesses 8 $(ARGS)

lint: build $(VENV)/.group-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.notes lint

docs: build $(VENV)/.group-docs
	$(BIN)/sphinx-build -q -W -E docs docs/_build/html

# Builds the last commit's packages, and tests fresh installations on the default Python and on 3.12.
packages: build $(VENV)/.group-packages $(VENV)/.group-frameworks
	$(BIN)/python -m tools.packages

bench: build $(VENV)/.group-test $(VENV)/.group-bench
	$(BIN)/python -m benchmarks $(ARGS)

# PyTorch and JAX are large, so the tests that need them are skipped until this target has been built.
frameworks: $(VENV)/.group-frameworks

# Installs every group first, so that the other targets can run in parallel.
dependencies: build $(addprefix $(VENV)/.group-,frameworks test bindgen docs lint packages)

build: $(VENV)/.built

$(VENV)/.built: $(COMPILED_SOURCES) | $(VENV)/.installed
	test $(VENV)/.installed -nt $(firstword $(shell ls -t $(COMPILED_SOURCES))) || $(BIN)/python setup.py -q build_ext --inplace
	touch $@

$(VENV)/.installed: setup.py $(VENV)/.group-build
	$(BIN)/pip install -q --no-build-isolation -e ".[all]"
	touch $@

.PRECIOUS: $(VENV)/.group-%
$(VENV)/.group-%: pyproject.toml $(VENV)/.created
	$(BIN)/pip install -q --group $*
	touch $@

$(VENV)/.created:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q 'pip>=25.1'
	touch $@

clean:
	rm -rf build $(VENV) $(shell find src -name '*.so')
