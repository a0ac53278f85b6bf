PYTHON ?= python3
BIN := .venv/bin
# The variables also reach the environment in which pip builds. From pip 26.2 that takes the second one.
PIP := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt $(BIN)/python -m pip --quiet --disable-pip-version-check
BUILD_INPUTS := $(wildcard companion/words/locale/*.po tools/sounds/*.py companion/voice/effects.py companion/voice/sound.py)
QUICK_TESTS := tests/game tests/flows tests/words tests/screens/test_gallery.py tests/test_docs.py tests/test_released.py

# Without bytecode, each of the many processes that the tests start would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play lint quick test piper bench gallery scenes messages print transcript constraints

play: .venv/installed
	$(BIN)/stubborn-donkey table $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

quick: lint
	$(BIN)/pytest -n auto $(QUICK_TESTS) $(ARGS)

test: lint
	$(BIN)/pytest -n auto $(ARGS)

# For the tests that render with the real English voice.
piper: .venv/installed-dev
	$(PIP) install --editable '.[voice]'
	$(BIN)/python -m tools.fetch_voice

bench: .venv/installed-dev
	$(BIN)/python -m tools.bench $(ARGS)

gallery: .venv/installed-dev
	$(BIN)/python -m tools.gallery
	$(BIN)/python -m tools.guide_pictures

scenes: .venv/installed-dev
	$(BIN)/python -m tools.gallery $(or $(ARGS),$(error Name the scenes: make scenes ARGS="turn-load"))

messages: .venv/installed-dev
	$(BIN)/python -m tools.messages

transcript: .venv/installed-dev
	$(BIN)/python -m tools.transcript $(ARGS)

print: .venv/installed-dev
	$(BIN)/python -m tools.kit

constraints: | $(BIN)/python
	$(BIN)/python -m tools.constraints

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Installing compiles the translations and makes the sound effects.
.venv/installed: pyproject.toml constraints.txt $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) install --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) install --editable '.[dev]'
	$(PIP) install --no-deps mfrc522==0.0.7
	@touch .venv/installed $@
