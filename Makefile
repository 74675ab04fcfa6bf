PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
KERNELS := $(shell cat compiled.txt)
# What .venv gets clew from: the source, which may then be edited, or a wheel, as users do.
FROM ?= source
BUILT := .venv/from-$(FROM)
SETTINGS := compiled.txt pyproject.toml setup.py requirements.lock
PROJECT = import tomllib; project = tomllib.load(open("pyproject.toml", "rb"))["project"]
LIBRARIES = $$($(BIN)/python -c '$(PROJECT); print(*project["dependencies"])')
EXTRA = $$($(BIN)/python -c '$(PROJECT); print(*project["optional-dependencies"]["$*"])')

.PHONY: demo test test-interpreted test-oldest dist lint reference bench table pictures lock clean
.SECONDARY:

demo: $(BUILT)
	@$(BIN)/clew demo

test: $(BUILT) .venv/with-test
	$(BIN)/python -m pytest -n auto

test-interpreted: $(BUILT) .venv/with-test
	rm -rf build/interpreted && mkdir -p build && cp -R src build/interpreted
	find build/interpreted -name '*.so' -delete
	PYTHONPATH=$(CURDIR)/build/interpreted $(BIN)/python -m pytest -n auto -m both_modes --interpreted

# The same tests with the lowest version of each library that pyproject.toml allows.
test-oldest: $(BUILT) .venv/with-test
	rm -rf build/oldest
	$(BIN)/python -m pip install --quiet --target build/oldest $$(echo $(LIBRARIES) | sed 's/>=/==/g')
	PYTHONPATH=$(CURDIR)/build/oldest $(BIN)/python -m pytest -n auto

# The wheel is built from the source archive, so that both are known to be whole.
dist: .venv/with-dist
	rm -rf dist
	$(BIN)/pyproject-build --quiet

lint: $(BUILT) .venv/with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

reference: $(BUILT) .venv/with-docs
	$(BIN)/python docs/reference.py build/reference
	@echo "Open build/reference/index.html"

bench: $(BUILT) .venv/with-bench
	$(BIN)/python -m benchmarks $(ARGS)

table: $(BUILT)
	$(BIN)/python -c 'from clew.elevator.solver.table_file import rebuild; rebuild()'

pictures: $(BUILT)
	$(BIN)/clew maze run --size 20 --seed 3 --picture docs/pictures/maze.svg
	$(BIN)/clew hops generate --pieces 45 --seed 9 | $(BIN)/clew hops solve --picture docs/pictures/hops.svg
	$(BIN)/clew elevator solve tests/data/typed/elevator_example.txt --picture docs/pictures/elevator.svg
	$(BIN)/clew elevator generate --pairs 7 --seed 1 | $(BIN)/clew elevator solve --picture docs/pictures/chart.svg
	$(BIN)/clew longest docs/pictures/bridges.edges --trail --picture docs/pictures/graph.svg

lock:
	uv pip compile --quiet --universal --all-extras --no-header --no-annotate \
		--python-version 3.11 pyproject.toml -o requirements.lock

clean:
	rm -rf .venv build dist src/*.egg-info
	find src -name '*.so' -delete

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# A stale library would shadow the source, so all are removed first. The libraries are installed
# meanwhile, since the first part of a build uses only one core.
.venv/from-source: $(KERNELS) $(SETTINGS) | $(BIN)/pip
	@echo "Installing clew and compiling its kernels; this takes about a minute on two cores."
	@find src -name '*.so' -delete && rm -f .venv/from-*
	@$(INSTALL) $(LIBRARIES) & $(INSTALL) --no-deps --editable . && wait $$!
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/from-wheel: $(shell find src/clew -type f ! -name '*.pyc') $(SETTINGS) | .venv/with-dist
	@rm -f .venv/from-*
	$(INSTALL) $(LIBRARIES) & $(MAKE) dist && wait $$!
	$(INSTALL) --no-deps --force-reinstall dist/*.whl
	@touch $@

.venv/with-%: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) $(EXTRA)
	@touch $@
