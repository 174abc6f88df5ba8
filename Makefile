# A front door to CMake. A target's "##" comment is its line in `make help`.
BUILD ?= build
PYTHON ?= python3
PREFIX ?= /usr/local

# Users' values reach the scripts through the environment, never as part of a shell command.
# Some shells leave the ~ in NAME=~/path alone.
at_home = $(if $(filter ~/%,$(firstword $1)),$(patsubst ~/%,$(HOME)/%,$1),$1)
override P := $(call at_home,$(value P))
override IN := $(call at_home,$(value IN))
override SRC := $(call at_home,$(value SRC))
override PREFIX := $(call at_home,$(value PREFIX))
export P IN SRC SEED STRICT PREFIX DESTDIR PYTHON
export GRUNDY_BUILD := $(BUILD)
MAKEOVERRIDES =
harness = PYTHONPATH=scripts "$$PYTHON" -m harness

.PHONY: all run check check-tools check-slow judge verify prove portability bench short pages lint install package clean help

all: ## build the programs in build/bin, and their tuned bundles in build/submit
	@scripts/make/build.sh

run: all ## run the solutions on their samples; P=<id> picks one, IN=<file> or IN=- feeds it
	@scripts/make/run.sh

check: all ## test the collection; P=<id> picks one problem
	@scripts/make/check.sh collection

check-tools: all ## run the quick tests of grundy, the bundler, the judge and the pages
	@scripts/make/check.sh tools

check-slow: all ## run the slow tests of the build, the judge and the package
	@scripts/make/check.sh slow

judge: all ## judge your own solution: P=<id or folder of tests> SRC=<file or folder>, and SEED=<n> if you like
	@test -n "$$P" -a -n "$$SRC" || { echo "usage: make judge P=<id or folder of tests> SRC=<file>" >&2; exit 2; }
	@"$$PYTHON" scripts/judge.py --seed "$${SEED:-1}" -- "$$P" "$$SRC"

verify: all ## compare the solutions with independent answers; takes P=<id> and SEED=<n>
	@$(harness).verify --seed "$${SEED:-1}" $${P:+"$$P"}

prove: all ## check the formal proof of hdu4387, and the solution against it; needs Coq
	@scripts/make/prove.sh

portability: all ## try the files to submit on many compilers; STRICT=1 makes a missing one fail
	@scripts/make/portability.sh

bench: all ## time the solutions and grundy against baselines; takes P=<id>
	@$(harness).bench $${P:+"$$P"}

short: ## refresh each problems/<id>/submit.c from its solution.c
	@scripts/make/short.sh

pages: all ## refresh the command output and the pictures in the pages
	@$(harness).pages --refresh

lint: ## run clang-format, clang-tidy, ruff, mypy and shellcheck
	@scripts/make/lint.sh

install: all ## install under PREFIX=<folder>; takes DESTDIR
	@cmake --install "$$GRUNDY_BUILD" --prefix "$$PREFIX" >/dev/null
	@echo "Installed under $$DESTDIR$$PREFIX"

package: all ## make a .tar.gz in build/ that runs wherever it is unpacked
	@MAKEFLAGS=-s cmake --build "$$GRUNDY_BUILD" --target archive

clean: ## delete what the build made
	@if test -f "$$GRUNDY_BUILD/CMakeCache.txt"; then rm -rf "$$GRUNDY_BUILD"; fi

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile
