PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
KERNELS := $(shell cat compiled.txt)
BUILT := .venv/built
EXTRA = $$($(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"])')

.PHONY: demo test test-interpreted dist test-wheel lint reference bench table pictures lock clean
.SECONDARY:

demo: $(BUILT)
	@$(BIN)/clew demo

test: $(BUILT) .venv/with-test
	$(BIN)/python -m pytest -n auto

test-interpreted: $(BUILT) .venv/with-test
	rm -rf build/interpreted && mkdir -p build && cp -R src build/interpreted
	find build/interpreted -name '*.so' -delete
	PYTHONPATH=$(CURDIR)/build/interpreted $(BIN)/python -m pytest -n auto -m both_modes --interpreted

# The wheel is built from the source archive, so that both are known to be whole.
dist: .venv/with-dist
	rm -rf dist
	$(BIN)/pyproject-build --quiet

test-wheel: dist
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; \
	$(BIN)/python -m venv "$$away"; cd "$$away"; unset PYTHONPATH; \
	bin/pip install --quiet --disable-pip-version-check -c "$(CURDIR)/requirements.lock" "$(CURDIR)"/dist/*.whl; \
	bin/clew --version | grep '(compiled)'; \
	bin/clew demo; \
	bin/clew maze run --size 10 --seed 1 --picture replay.html; \
	bin/clew maze export package package --tests 5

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
	$(BIN)/clew elevator solve tests/data/typed/elevator_real.txt --part 2 --picture docs/pictures/chart.svg
	$(BIN)/clew longest docs/pictures/bridges.edges --trail --picture docs/pictures/graph.svg

lock:
	uv pip compile --quiet --universal --all-extras --no-header --no-annotate \
		--python-version 3.11 pyproject.toml -o requirements.lock

clean:
	rm -rf .venv build dist src/*.egg-info
	find src -name '*.so' -delete

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# A stale library would shadow the source, so all are removed first.
$(BUILT): $(KERNELS) compiled.txt pyproject.toml setup.py requirements.lock | $(BIN)/pip
	@echo "Installing clew and compiling its kernels; this takes a minute or two."
	@find src -name '*.so' -delete && rm -f $@
	$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/with-%: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) $(EXTRA)
	@touch $@
