PYTHON ?= python3
BIN := .venv/bin
ENGINE := $(wildcard puzzlebook/_engine/*.py puzzlebook/_links/engine/*.py puzzlebook/_kinds/*/engine/*.py)

.PHONY: book studio test lint lint-web bench clean

book: .venv/installed
	$(BIN)/puzzlebook build book.yaml

studio: .venv/installed
	$(BIN)/puzzlebook studio book.yaml

test: .venv/extra-test
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: .venv/extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web:
	npm ci --no-audit --no-fund
	npm run lint

bench: .venv/installed
	$(BIN)/python -m benchmarks.generation speed

clean:
	rm -rf .venv build *.egg-info
	find puzzlebook -name '*.so' -delete

$(BIN)/python:
	$(PYTHON) -m venv .venv

# A stale extension would hide an edited source, so any change to the engine compiles it again.
.venv/installed: pyproject.toml setup.py $(ENGINE) | $(BIN)/python
	find puzzlebook -name '*.so' -delete
	@echo "Installing puzzlebook and compiling its engine."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q puzzlebook
	@touch $@

# Asking pip for `.[extra]` would compile the engine a second time.
.venv/extra-%: pyproject.toml | .venv/installed
	$(BIN)/python -c 'import tomllib; project = tomllib.load(open("$<", "rb"))["project"]; \
		print(*project["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --requirement $@.txt
	@touch $@
