# A thin front over the CMake presets.

RELEASE := build/release
CTEST := ctest --output-on-failure --no-tests=error -j $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all run test lint sanitize bench evidence showcase soak format clean

all:
	@scripts/install-packages build
	@cmake --preset release -DHOLLOW_TESTS=$(if $(wildcard $(RELEASE)/tests),ON,OFF) >/dev/null
	@cmake --build $(RELEASE) --target hollow_cli

run: all
	@$(RELEASE)/hollow run

define build_with_tests
	@cmake --preset $(1) -DHOLLOW_TESTS=ON >/dev/null
	@cmake --build build/$(1) --target $(2)
endef

test:
	@scripts/install-packages build test
	$(call build_with_tests,release,all)
	$(CTEST) --test-dir $(RELEASE)

# Tests with Long in their names would take too long under the sanitizers.
sanitize:
	@scripts/install-packages build test clang
	$(call build_with_tests,sanitize,all)
	$(CTEST) --test-dir build/sanitize --exclude-regex Long

SOURCES = $(shell find src cli tests bench -name '*.cpp' -o -name '*.hpp')

lint:
	@scripts/install-packages build test clang
	@cmake --preset sanitize -DHOLLOW_TESTS=ON >/dev/null
	@clang-format-19 --dry-run --Werror $(SOURCES)
	shellcheck .ci/run scripts/*
	run-clang-tidy-19 -quiet -p build/sanitize

format:
	@scripts/install-packages clang
	@clang-format-19 -i $(SOURCES)

bench:
	@scripts/install-packages build test
	$(call build_with_tests,release,hollow_bench)
	@$(RELEASE)/bench/hollow_bench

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
	rm -rf build
