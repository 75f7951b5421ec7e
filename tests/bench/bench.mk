# The path benchmark runs beside libtcod where that is installed. Nothing else links it.
#   make bench T=path MAP=den520d.map SCEN=den520d.map.scen
export MAP SCEN

TCOD_LIBS = $(shell pkg-config --libs libtcod 2>/dev/null)
TCOD_FLAGS = $(if $(TCOD_LIBS),-DHAVE_LIBTCOD $(shell pkg-config --cflags libtcod))

$(BUILD)/tests/bench/bench_path.o: MORE_FLAGS = -Itests $(TCOD_FLAGS)
$(BUILD)/tests/bench/bench_path: MORE_LIBS = $(TCOD_LIBS)

# bench_release runs beside a build of version 1.1.0, from the history if there is one.
RELEASE_COMMIT := e465630
export RELEASED := $(abspath $(BUILD)/last-release/build/ponder)

$(BUILD)/tests/bench/bench_release: | $(BUILD)/last-release
$(BUILD)/last-release:
	@mkdir -p $@
	@if git cat-file -e $(RELEASE_COMMIT) 2>/dev/null; then \
	    git archive $(RELEASE_COMMIT) | tar -x -C $@ && $(MAKE) -s -C $@ BUILD=build >/dev/null; fi
