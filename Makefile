# make deps run     build and play          make lint     format, static checks, layering
# make deps test    run the tests           make bench    the figures of ponder-performance(7)
# make install      PREFIX, DESTDIR         make fuzz     libFuzzer on every reader
# make uninstall    the same                make dist     a tarball, in build/
# make pictures     the README's, in man/
#
# CC, CFLAGS and LDFLAGS are honoured. T=WORD narrows test, bench, lint and fuzz to what holds WORD.

VERSION := $(shell sed -n 's/.*PONDER_VERSION "\(.*\)"/\1/p' src/core/base.h)
BUILD ?= build
prefix ?= /usr/local
PREFIX ?= $(prefix)
FUZZ_SECONDS ?= 600
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow
# Not _XOPEN_SOURCE, which hides SIGWINCH and flock on the BSDs.
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -Isrc

# Asked only when used, which is after `deps` has installed it.
PKG_CONFIG := sh tests/deps.sh pkg-config
CURSES_FLAGS = $(eval CURSES_FLAGS := $(shell $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null))$(CURSES_FLAGS)
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncursesw)
# Lua is optional: it runs the scripts in space's levels. LUA=no builds without it.
LUA ?= $(eval LUA := $(shell sh tests/deps.sh lua))$(LUA)
LUA_PACKAGE = $(filter-out no,$(LUA))
LUA_FLAGS = $(if $(LUA_PACKAGE),-DPONDER_LUA $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LUA))))
LUA_LIBS = $(if $(LUA_PACKAGE),$(shell $(PKG_CONFIG) --libs $(LUA)))
LIBS = $(LUA_LIBS) -lm
CMOCKA_FLAGS = $(shell $(PKG_CONFIG) --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $(shell $(PKG_CONFIG) --libs cmocka 2>/dev/null || echo -lcmocka)

narrow = $(foreach path,$(1),$(if $(findstring $(T),$(path))$(if $(T),,all),$(path)))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/games/*/*/*.c))
# All that needs no terminal, and so builds without ncurses.
HEADLESS := $(filter-out src/term/% src/cli/%,$(SOURCES)) src/cli/games.c
MAPS := $(sort $(wildcard maps/*/*.*))
BRAINS := $(sort $(wildcard src/games/*/brains/*.brain src/games/*/brains/*/*.brain))
PUZZLES := $(sort $(wildcard maps/puzzles/*/*.puzzle))
RELEASED := $(sort $(wildcard src/replay/released/*/*.txt src/replay/released/*/*/*.brain))
EMBEDDED = $(BUILD)/maps.o $(BUILD)/brains.o $(BUILD)/puzzles.o $(BUILD)/released.o
PAGES := $(sort $(wildcard man/*.[1-9]))
SUPPORT := $(wildcard tests/support/*.c)
TESTS := $(sort $(wildcard tests/*/test_*.c))
BENCHES := $(sort $(wildcard tests/bench/bench_*.c))
READERS := map stage movingai level recording query brain puzzle socket
C_FILES := $(sort $(wildcard src/*/*.[ch] src/*/*/*.[ch] src/games/*/*/*.[ch] tests/*/*.[ch]))
LIBRARY := $(BUILD)/libponder.a
TEST_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(call narrow,$(TESTS)))
BENCH_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(call narrow,$(BENCHES)))
FIRST := $(filter deps,$(MAKECMDGOALS))

.PHONY: all deps run test bench fuzz lint format pictures install uninstall dist clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/ponder

# What is needed depends on the other goals.
deps:
	@CC="$(CC)" sh tests/deps.sh $(if $(filter lint bench fuzz,$(MAKECMDGOALS)),all,$(if \
	    $(filter test,$(MAKECMDGOALS)),,$(if $(filter-out deps,$(MAKECMDGOALS)),run)))

run: $(BUILD)/ponder
	$(BUILD)/ponder

$(BUILD)/ponder: $(BUILD)/src/cli/main.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(LIBS)

$(LIBRARY): $(call objects,$(filter-out src/cli/main.c,$(SOURCES))) $(EMBEDDED)
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT))
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

# It changes when the compiler or its flags do, and then everything is built again.
$(BUILD)/flags: FORCE | $(FIRST)
	@mkdir -p $(@D)
	@echo '$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LUA)' | cmp -s - $@ || \
	    echo '$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LUA)' >$@
.PHONY: FORCE

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(CC) $(BASE_FLAGS) $(MORE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/src/term/%.o: MORE_FLAGS = $(CURSES_FLAGS)
$(BUILD)/src/games/space/%.o: MORE_FLAGS = $(LUA_FLAGS)
$(BUILD)/tests/%.o: MORE_FLAGS = -Itests $(LUA_FLAGS) $(CMOCKA_FLAGS)

# The folders are here so that a file's removal is noticed.
$(BUILD)/maps.c: $(MAPS) $(sort $(dir $(MAPS)))
$(BUILD)/brains.c: $(BRAINS) $(sort $(dir $(BRAINS)))
$(BUILD)/puzzles.c: $(PUZZLES) $(sort $(dir $(PUZZLES)))
$(BUILD)/released.c: $(RELEASED)
$(EMBEDDED:.o=.c): $(BUILD)/%.c: maps/embed.sh
	@mkdir -p $(@D)
	@sh maps/embed.sh shipped_$* $(filter-out %/ maps/embed.sh,$^) >$@

$(EMBEDDED): %.o: %.c src/match/library.h $(BUILD)/flags
	@$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(MORE_LIBS) $(CMOCKA_LIBS) $(CURSES_LIBS) $(LIBS)

test: $(BUILD)/ponder $(TEST_PROGRAMS)
	@PONDER=$(abspath $(BUILD)/ponder) sh tests/run.sh $(TEST_PROGRAMS)

$(BUILD)/hashes: $(call objects,tests/portable/hashes.c $(HEADLESS)) $(EMBEDDED)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

bench: $(BUILD)/ponder $(BENCH_PROGRAMS)
	@for bench in $(BENCH_PROGRAMS); do PONDER=$(abspath $(BUILD)/ponder) $$bench || exit; done

-include tests/bench/bench.mk

$(BUILD)/fuzzer: $(call objects,tests/fuzz/fuzz.c tests/support/readers.c $(HEADLESS)) $(EMBEDDED)
	$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

# A finding is left in build/fuzz; once it is mended, it belongs in tests/fuzz/seeds/READER.
fuzz: $(addprefix fuzz-,$(call narrow,$(READERS)))
fuzz-%: fuzz-corpus
	READER=$* $(BUILD)/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=16384 -timeout=25 \
	    -verbosity=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/fuzz/$*- $(BUILD)/fuzz/corpus/$*
fuzz-corpus: $(BUILD)/ponder
	@$(MAKE) -s BUILD=$(BUILD)/fuzz CC=clang $(BUILD)/fuzz/fuzzer \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	@sh tests/fuzz/corpus.sh $(BUILD)/ponder $(BUILD)/fuzz/corpus
.PHONY: fuzz-corpus

pictures: $(BUILD)/ponder
	@sh man/pictures/draw.sh $(abspath $<)

format:
	clang-format -i $(call narrow,$(C_FILES))

lint: | $(FIRST)
	@sh tests/lint.sh "$(BASE_FLAGS) -Itests $(CURSES_FLAGS) $(LUA_FLAGS) $(WARNINGS)" $(call narrow,$(C_FILES))

TOP = $(DESTDIR)$(PREFIX)
page_place = share/man/man$(subst .,,$(suffix $(1)))/$(notdir $(1))
COMPLETIONS := bash:share/bash-completion/completions/ponder \
    zsh:share/zsh/site-functions/_ponder fish:share/fish/vendor_completions.d/ponder.fish
# SOURCE:PLACE
FILES = $(foreach page,$(PAGES),$(page):$(call page_place,$(page))) \
    $(foreach map,$(MAPS),$(map):share/ponder/$(map)) \
    $(foreach example,$(wildcard man/examples/*.*),$(example):$(example:man/%=share/ponder/%))

# It builds only if there is no program yet, so that `sudo make install` writes nothing here, whatever
# flags the build had.
install: $(if $(wildcard $(BUILD)/ponder),,$(BUILD)/ponder) | $(filter all run,$(MAKECMDGOALS))
	install -d "$(TOP)/bin"
	install -m 755 $(BUILD)/ponder "$(TOP)/bin/ponder"
	@for file in $(FILES); do \
	    place="$(TOP)/$${file#*:}"; \
	    install -d "$${place%/*}" && install -m 644 "$${file%%:*}" "$$place" || exit; \
	done
	@for shell in $(COMPLETIONS); do \
	    place="$(TOP)/$${shell#*:}"; \
	    install -d "$${place%/*}" && $(BUILD)/ponder completions $${shell%%:*} >"$$place" && \
	    chmod 644 "$$place" || exit; \
	done

uninstall:
	rm -f "$(TOP)/bin/ponder"
	@for file in $(FILES) $(COMPLETIONS); do rm -f "$(TOP)/$${file#*:}"; done
	@rmdir "$(TOP)"/share/ponder/maps/* "$(TOP)"/share/ponder/* "$(TOP)/share/ponder" 2>/dev/null || :

dist:
	@rm -rf $(BUILD)/ponder-$(VERSION) && mkdir -p $(BUILD)/ponder-$(VERSION)
	cp -R Makefile README.md LICENSE .ci .clang-format .clang-tidy src maps man tests $(BUILD)/ponder-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/ponder-$(VERSION).tar.gz ponder-$(VERSION)
	@rm -rf $(BUILD)/ponder-$(VERSION)

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/src/*/*/*/*.d  $(BUILD)/tests/*/*.d)
