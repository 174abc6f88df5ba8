# A front door to CMake. A target's "##" comment is its line in `make help`.
BUILD ?= build
PYTHON ?= python3

# Users' values reach the scripts through the environment, never as part of a shell command.
override P := $(value P)
override IN := $(value IN)
export P IN PYTHON
export GRUNDY_BUILD := $(BUILD)
MAKEOVERRIDES =

.PHONY: all run check lint clean help

all: ## build build/bin/<id> and the files to submit, build/submit/<id>.c
	@test -f "$$GRUNDY_BUILD/CTestTestfile.cmake" || \
	    cmake -S . -B "$$GRUNDY_BUILD" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF >&2
	@MAKEFLAGS=-s cmake --build "$$GRUNDY_BUILD" --parallel 4 >&2

run: all ## run the solutions on their samples; P=<id> picks one, IN=<file> or IN=- feeds it
	@scripts/run.sh

check: all ## run the quick tests; P=<id> picks one problem
	@scripts/check.sh

lint: ## run clang-format, clang-tidy, ruff, mypy and shellcheck
	@scripts/lint.sh

clean: ## delete what the build made
	@if test -f "$$GRUNDY_BUILD/CMakeCache.txt"; then rm -rf "$$GRUNDY_BUILD"; fi

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile
