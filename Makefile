# `make help` lists the targets. PREFIX, DESTDIR, CXX and the usual flags are yours to set.

PREFIX     ?= /usr/local
BINDIR     ?= $(PREFIX)/bin
MANDIR     ?= $(PREFIX)/share/man
BUILD      ?= build
CXXFLAGS   ?= -O2
PKG_CONFIG ?= pkg-config
UNITY      ?= 1

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast \
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
QUIET    := $(if $(VERBOSE),,@)
say       = $(if $(VERBOSE),,@echo '  $(1)')

# Homebrew keeps its ncurses off the default search path.
ifneq ($(shell command -v brew),)
  PKG_CONFIG := PKG_CONFIG_PATH="$(shell brew --prefix)/opt/ncurses/lib/pkgconfig:$$PKG_CONFIG_PATH" $(PKG_CONFIG)
endif

# Expanded inside recipes, never while this file is read: `deps` may install the packages in between.
package_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
package_libs   = $(shell $(PKG_CONFIG) --libs $(1))
LIBRARIES     := ncursesw portaudio-2.0
# Catch2 v3 is a library; v2 is a header.
CATCH_LIBS     = $(call package_libs,catch2)

PROJECT_FLAGS = -std=c++23 -pthread -Iinclude $(WARNINGS) $(PACKAGE_FLAGS)
objects       = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(call units,$(1)))
sources_in    = $(sort $(shell find $(1) -name '*.cpp'))

# A folder is compiled as one file, in a third of the time; with UNITY= each file is compiled alone.
# These always stay apart: they have a main(), ncurses's macros, or flags of their own.
APART    := $(if $(UNITY),%/main.cpp src/platform/terminal/% tests/bench/floor.cpp \
              tests/bot/% tests/fuzz/% tests/support/%,%)
units     = $(filter $(APART),$(1)) $(addsuffix unity.cpp,$(sort $(dir $(filter-out $(APART),$(1)))))

SOURCES  := $(call sources_in,src)
# The tests link all but main(); the fuzzers, the folders with no terminal, device, file or clock.
LIBRARY  := $(filter-out %/main.cpp,$(SOURCES))
PURE     := $(filter-out src/platform/% src/app/%,$(SOURCES))
UNIT     := $(call sources_in,$(wildcard $(patsubst src/%,tests/%,$(filter-out %.md,$(wildcard src/*)))))
MODELS   := $(filter-out %_test.cpp,$(wildcard tests/bot/*.cpp))
RIG      := $(wildcard tests/rig/*.cpp)
E2E      := $(wildcard tests/e2e/*.cpp)
BENCH    := $(wildcard tests/bench/*.cpp)
CATCH    := tests/support/catch_main.cpp

# The README's commands use every core. Other goals may time things or delete files, so they do not.
ifeq ($(MAKELEVEL)$(filter-out all deps run test install,$(MAKECMDGOALS)),0)
  MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

.DELETE_ON_ERROR:
.PHONY: all run test deps install uninstall dist deb picture objects cross terminals e2e bench lint format fuzz clean help \
        need-game need-test need-rig

all: $(BUILD)/invaders ## build build/invaders

run: $(BUILD)/invaders | $(filter test,$(MAKECMDGOALS)) ## build and play; ARGS are passed on
	@$(BUILD)/invaders $(ARGS)

test: $(BUILD)/unit-tests ## run the unit tests: no terminal or sound card needed
	$(QUIET)$(BUILD)/unit-tests $(ARGS)

deps: ## install what the game and `make test` need, if it is missing
	@$(DEPS) install game test

VERSION  = $(shell sed -n 's/.* version = "\(.*\)";/\1/p' include/invaders/options/options.hpp)
PAGES   := $(wildcard man/*.[56])
# man/invaders.6 goes to man6/invaders.6.
installed = '$(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $(1)))/$(notdir $(1))'

install: $(BUILD)/invaders ## install the game and its manual under PREFIX
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(MANDIR)/man5' '$(DESTDIR)$(MANDIR)/man6'
	install -m 755 $< '$(DESTDIR)$(BINDIR)/invaders'
	$(foreach page,$(PAGES),install -m 644 $(page) $(call installed,$(page)) &&) true

uninstall: ## remove them again
	rm -f '$(DESTDIR)$(BINDIR)/invaders' $(foreach page,$(PAGES),$(call installed,$(page)))

dist: ## make a source tarball in build/
	rm -rf $(BUILD)/invaders-$(VERSION)
	mkdir -p $(BUILD)/invaders-$(VERSION)
	cp -R Makefile README.md CHANGELOG.md include src tests man .ci .clang-format .clang-tidy .gitignore $(BUILD)/invaders-$(VERSION)
	cd $(BUILD) && tar -czf invaders-$(VERSION).tar.gz invaders-$(VERSION) && rm -r invaders-$(VERSION)

deb: $(BUILD)/invaders $(BUILD)/invaders-portable ## make a Debian package in build/
	@$(DEPS) check deb
	+$(QUIET)MAKE='$(MAKE)' sh .ci/deb.sh $(BUILD) $(VERSION)

picture: $(BUILD)/invaders ## film the README's picture again, in a real terminal
	@$(DEPS) check picture terminals
	$(QUIET)sh .ci/picture.sh $(BUILD)/invaders man/invaders.gif

objects: $(call objects,$(SOURCES))

cross: $(BUILD)/invaders ## compile for macOS, FreeBSD and ARMv6, and play on ARM under qemu
	@$(DEPS) check cross
	+$(QUIET)MAKE='$(MAKE)' sh .ci/cross.sh $(BUILD) $(ARGS)

terminals: $(BUILD)/invaders ## play in real terminals under Xvfb; ARGS name some of them
	@$(DEPS) check $(if $(ARGS),picture,terminals picture)
	$(QUIET)sh tests/terminals/run.sh $(BUILD)/invaders $(BUILD)/terminals $(ARGS)

e2e: $(BUILD)/e2e-tests $(BUILD)/invaders ## play the real binary on a pty and over ssh
	$(QUIET)INVADERS=$(abspath $(BUILD)/invaders) $(BUILD)/e2e-tests $(ARGS)

bench: $(BUILD)/bench $(BUILD)/invaders ## measure speed, bytes and lag; ARGS name the parts
	$(QUIET)INVADERS=$(abspath $(BUILD)/invaders) $(BUILD)/bench $(ARGS)

# unit_files FILE...: what the compiler is given for them.
unit_files = $(patsubst %/unity.cpp,$(BUILD)/obj/%/unity.cpp,$(call units,$(1)))

lint: $(call unit_files,$(call sources_in,src tests)) ## check format, layering, the manual, warnings and clang-tidy
	+$(QUIET)MAKE='$(MAKE)' BUILD='$(BUILD)' FILES='$^' sh tests/lint/run.sh \
	  $(PROJECT_FLAGS) -Itests $(call package_cflags,$(LIBRARIES) catch2 vterm)

FUZZ_SECONDS ?= 600
# 0 is a new one each time.
FUZZ_SEED    ?= 0
FUZZERS      := $(patsubst tests/fuzz/%.cpp,fuzz-%,$(wildcard tests/fuzz/*.cpp))
FUZZ_FLAGS   := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

fuzz: ## fuzz each parser for FUZZ_SECONDS; needs Clang 22
	$(QUIET)$(MAKE) -s BUILD=$(BUILD)/fuzz CXX=.ci/clang++ CXXFLAGS='$(FUZZ_FLAGS)' LDFLAGS=-fsanitize=fuzzer $(FUZZERS)

$(FUZZERS): fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(call objects,$(PURE))
	$(QUIET)$(CXX) $(CXXFLAGS) $(LDFLAGS) -o $(BUILD)/$* $^
	@mkdir -p $(BUILD)/$*-corpus
	$(QUIET)$(BUILD)/$* -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=1024 -rss_limit_mb=1024 \
	  -artifact_prefix=$(BUILD)/ $(BUILD)/$*-corpus tests/store/samples tests/fuzz/seeds 2>$(BUILD)/$*.log || { tail -n 50 $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*.log)"

format: ## rewrite the code with clang-format
	$(QUIET)find include src tests -name '*.[ch]pp' -exec clang-format-22 -i {} +

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## list the targets
	@sed -n 's/^\([a-z0-9]*\):.*## \(.*\)/\1	\2/p' Makefile

DEPS = CXX='$(CXX)' PKG_CONFIG='$(PKG_CONFIG)' sh .ci/deps.sh

need-game need-test need-rig: need-%: $(filter deps,$(MAKECMDGOALS))
	@$(DEPS) check $*
need-test need-rig: need-game

$(BUILD)/invaders $(BUILD)/invaders-portable: $(call objects,$(SOURCES))
# For the package: a system's own C++ library may be older than the compiler's.
$(BUILD)/invaders-portable: PACKAGE_LIBS = -static-libstdc++ -static-libgcc
$(BUILD)/unit-tests: $(call objects,$(CATCH) $(UNIT) $(LIBRARY))
$(BUILD)/unit-tests: PACKAGE_LIBS = $(CATCH_LIBS)
$(BUILD)/e2e-tests: $(call objects,$(CATCH) $(E2E) $(RIG) $(LIBRARY))
$(BUILD)/e2e-tests: PACKAGE_LIBS = $(CATCH_LIBS) $(call package_libs,vterm)
$(BUILD)/bench: $(call objects,$(BENCH) $(RIG) $(MODELS) $(LIBRARY))
$(BUILD)/bench: PACKAGE_LIBS = $(call package_libs,vterm)

$(addprefix $(BUILD)/,invaders invaders-portable unit-tests e2e-tests bench):
	$(call say,link $@)
	$(QUIET)$(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $^ $(PACKAGE_LIBS) $(call package_libs,$(LIBRARIES)) $(LDLIBS)

$(call objects,$(filter src/platform/%,$(SOURCES))): PACKAGE_FLAGS = $(call package_cflags,$(LIBRARIES))
# Clang 22 takes Catch2's __COUNTER__ for an extension.
$(call objects,$(CATCH) $(UNIT) $(E2E)): PACKAGE_FLAGS = -Itests -Wno-c2y-extensions $(call package_cflags,catch2)
$(call objects,$(CATCH) $(UNIT) $(E2E)): | need-test
# Catch2's macros take three times as long to compile with optimisation, and gain nothing.
$(call objects,$(CATCH) $(UNIT) $(E2E)): LAST_FLAGS = -O0
$(call objects,$(MODELS)): LAST_FLAGS =
$(call objects,$(RIG) $(BENCH)): PACKAGE_FLAGS = -Itests $(call package_cflags,vterm ncursesw)
$(call objects,$(RIG) $(BENCH)): | need-rig
$(call objects,$(wildcard tests/fuzz/*.cpp)): PACKAGE_FLAGS = -Itests

define compile
	$(call say,compile $<)
	@mkdir -p $(@D)
	$(QUIET)$(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<
endef

# A file, so that `sudo make install` need not name the compiler again.
$(BUILD)/compiler-checked: | need-game
	@sh .ci/compiler.sh $(CXX)
	@mkdir -p $(@D) && touch $@

$(BUILD)/obj/%.o: %.cpp | $(BUILD)/compiler-checked
	$(compile)

$(BUILD)/obj/%/unity.o: $(BUILD)/obj/%/unity.cpp | $(BUILD)/compiler-checked
	$(compile)

# Joined, not included, because some warnings are given only for the main file. A macro between the
# files tells clang-tidy that their #includes may repeat. The folder changes when a file is removed.
.PRECIOUS: $(BUILD)/obj/%/unity.cpp
.SECONDEXPANSION:
$(BUILD)/obj/%/unity.cpp: $$(filter-out $$(APART),$$(sort $$(wildcard $$*/*.cpp))) %/.
	@mkdir -p $(@D)
	@awk 'FNR == 1 { print "#undef NEXT_FILE\n#line 1 \"" FILENAME "\"" } 1' $(filter %.cpp,$^) >$@

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
