#include "support/bench.h"
#include "support/skill.h"
#include "tactics/variant.h"

enum { SEEDS = 200, MECHANIC_SEEDS = 600, LOOP_SEEDS = 40, SAMPLED_LOOPS = 60 };

static void report_wins(const char *what, const char *map, const char *options)
{
    bench_report(line_of("tactics: %s", what).text,
                 100.0 * skill_limited_wins(&tactics_game, map, options, SEEDS) / SEEDS, "% won",
                 NO_TARGET, 0);
}

static void report_blind(const char *map, const char *options)
{
    const struct key_loop loop =
        skill_best_loop(&tactics_game, map, options, " \tefgl", SAMPLED_LOOPS, LOOP_SEEDS);
    bench_report(line_of("tactics: best blind loop on %s %s", map, options).text,
                 100.0 * loop.wins / loop.seeds, "% won", AT_MOST, 20);
}

static double late_wins(const char *ally)
{
    static const char *const maps[] = {"trenches", "keep", "citadel"};
    int32_t wins = 0;
    for (int32_t map = 0; map < COUNT(maps); map++)
        wins += skill_limited_wins(&tactics_game, maps[map], line_of("ally=%s", ally).text,
                                   MECHANIC_SEEDS);
    return 100.0 * wins / (COUNT(maps) * MECHANIC_SEEDS);
}

/* A unit of that class plays as if its ability were never ready. */
#define DISARMED(class)                                                                            \
    {"ask me.ability_ready", "ask me.kind != " class " and me.ability_ready"},                     \
    {                                                                                              \
        "(cell) = me.ability_ready", "(cell) = me.kind != " class " and me.ability_ready"          \
    }

/* Each row takes one thing from the tactician on team 0 alone. */
static void report_mechanics(void)
{
    static const struct {
        const char *name;
        struct change changes[4];
    } lacks[] = {
        {"waits", {{"tactician_patience = 6", "tactician_patience = 0"}}},
        {"look_times",
         {{"tactician_patience = 6", "tactician_patience = 0"},
          {"least_fire(cell, tactician_patience)", "harm_on_way(cell)"},
          {"least_fire(cell, tactician_patience)", "harm_on_way(cell)"}}},
        {"smoke", {DISARMED("scout")}},
        {"grenades", {DISARMED("trooper")}},
        {"aimed_shots", {DISARMED("sniper")}},
    };
    const double whole = late_wins("tactician");
    bench_report("tactics: missions 5-7, with everything", whole, "% won", NO_TARGET, 0);
    for (int32_t i = 0; i < COUNT(lacks); i++) {
        const struct line brain = line_of("no_%s", lacks[i].name);
        add_variant(brain.text, lacks[i].changes);
        bench_report(line_of("tactics: missions 5-7, lost by %s", brain.text).text,
                     whole - late_wins(brain.text), "points", AT_LEAST, 10);
    }
}

int main(void)
{
    bench_report("tactics, default match", bench_ticks_per_second(&tactics_game, NULL, ""),
                 "ticks/s", NO_TARGET, 0);
    bench_report("tactics: classic on mirror",
                 bench_ticks_per_second(&tactics_game, "mirror", "preset=classic"), "ticks/s",
                 NO_TARGET, 0);
    bench_report("tactics: tacticians on mirror",
                 bench_ticks_per_second(&tactics_game, "mirror", "ally=tactician enemy=tactician"),
                 "ticks/s", NO_TARGET, 0);
    for (int32_t preset = PRESET_EASY; preset <= PRESET_HARD; preset++)
        for (const struct map_info *map = tactics_game.maps; map->campaign; map++)
            report_wins(line_of("%s on %s", map->name, preset_names[preset]).text, map->name,
                        line_of("preset=%s", preset_names[preset]).text);
    static const int32_t depths[] = {1, 2, 6, 12};
    for (int32_t i = 0; i < COUNT(depths); i++)
        report_wins(line_of("depth %d", depths[i]).text, "random",
                    line_of("depth=%d", depths[i]).text);
    report_mechanics();
    report_blind("bridge", "");
    report_blind("mill", "");
    report_blind("random", "depth=2");
    return 0;
}
