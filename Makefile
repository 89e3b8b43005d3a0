# A thin front over the CMake presets.

RELEASE := build/release
CTEST := ctest --output-on-failure --no-tests=error -j $(shell getconf _NPROCESSORS_ONLN)
VENV := $(CURDIR)/build/venv/bin
PYTHON := python$(file <.python-version)
WEB_TOOLS := web/node_modules/.package-lock.json
PYTHON_TOOLS := build/venv/installed

.PHONY: all run wheel deb test test-core test-web test-python test-packages lint sanitize format \
        bench evidence showcase soak clean

all:
	@scripts/install-packages build
	@cmake --preset release -DHOLLOW_TESTS=$(if $(wildcard $(RELEASE)/tests),ON,OFF) >/dev/null
	@cmake --build $(RELEASE) --target hollow_cli

run: all
	@$(RELEASE)/hollow run
	@echo "The program is $(RELEASE)/hollow. To watch a valley live: $(RELEASE)/hollow view"

$(WEB_TOOLS): web/package-lock.json
	@scripts/install-packages build fronts
	@scripts/check-tools node
	cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

$(PYTHON_TOOLS): tests/python/requirements.txt .python-version
	@scripts/install-packages build fronts
	@scripts/check-tools $(PYTHON)
	$(PYTHON) -m venv --clear build/venv
	$(VENV)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

# A wheel in dist/ that carries its libraries, which also goes into build/venv.
wheel: $(PYTHON_TOOLS)
	@rm -rf dist build/unrepaired
	$(VENV)/pip wheel --quiet --disable-pip-version-check --no-deps --no-build-isolation \
	  --config-settings build-dir=build/wheel --wheel-dir build/unrepaired .
	PATH="$(VENV):$$PATH" auditwheel repair --wheel-dir dist build/unrepaired/*.whl 2>build/auditwheel.log \
	  || { cat build/auditwheel.log; false; }
	$(VENV)/pip install --quiet --disable-pip-version-check --no-deps --force-reinstall dist/*.whl

deb: all
	@scripts/install-packages fronts
	cpack --config $(RELEASE)/CPackConfig.cmake -B build/deb

define build_with_tests
	@cmake --preset $(1) -DHOLLOW_TESTS=ON >/dev/null
	@cmake --build build/$(1) --target $(2)
endef

test: test-core test-web test-python test-packages

test-core:
	@scripts/install-packages build test fronts
	$(call build_with_tests,release,all)
	$(CTEST) --test-dir $(RELEASE)

test-web: all $(WEB_TOOLS)
	cd web && npx biome ci . && npx tsc && npx playwright test

test-python: wheel
	$(VENV)/ruff format --check .
	$(VENV)/ruff check .
	$(VENV)/mypy --package hollow
	cmake --build build/wheel --target core_with_examples
	$(VENV)/pytest -q

test-packages: all wheel
	@scripts/install-packages fronts
	scripts/check-packages

# Tests with Long in their names would take too long under the sanitizers.
sanitize:
	@scripts/install-packages build test fronts clang
	$(call build_with_tests,sanitize,all)
	$(CTEST) --test-dir build/sanitize --exclude-regex Long

SOURCES = $(shell find src cli viewer python tests bench examples -name '*.cpp' -o -name '*.hpp')

lint: $(PYTHON_TOOLS)
	@scripts/install-packages build test clang
	@cmake --preset sanitize -DHOLLOW_TESTS=ON -DHOLLOW_PYTHON=ON -DPython_EXECUTABLE=$(VENV)/python >/dev/null
	@cmake --build build/sanitize --target hollow_pages
	@clang-format-22 --dry-run --Werror $(SOURCES)
	shellcheck .ci/run scripts/*
	run-clang-tidy-22 -quiet -p build/sanitize

format: $(WEB_TOOLS) $(PYTHON_TOOLS)
	@scripts/install-packages clang
	@clang-format-22 -i $(SOURCES)
	@cd web && npx biome check --write .
	@$(VENV)/ruff format --quiet .

# PEER and PEER_STEPS are described in docs/performance.md.
export PEER
bench: all wheel $(WEB_TOOLS)
	@scripts/install-packages test
	$(call build_with_tests,release,hollow_bench)
	@$(VENV)/python bench/product --peer "$$PEER" --peer-steps $(or $(PEER_STEPS),0) $(ONLY)

evidence:
	@scripts/install-packages build test
	$(call build_with_tests,release,hollow_evidence)
	@$(RELEASE)/bench/hollow_evidence $(ONLY)

showcase: all
	scripts/breed-showcase

soak:
	@scripts/install-packages build test clang soak
	scripts/soak $(ONLY)

clean:
	rm -rf build dist web/node_modules
