/* Tank's win rates: brain against brain, the slope of a run, and the flaw of each elite. */
#include "games/tank/rules/state.h"
#include "games/tank/tank.h"
#include "match/library.h"
#include "support/bench.h"
#include "support/skill.h"

enum { SEEDS = 150 };

/* The percentage of matches that a team wins. */
static double rate(const char *map, const char *options, int32_t team)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        wins += trial_play(&tank_game, map, options, seed).outcome.winner == team;
    return 100.0 * wins / SEEDS;
}

/* The percentage that the defenders win when they are held to a person's limits. */
static double limited_rate(const char *map, const char *options)
{
    return 100.0 * skill_limited_wins(&tank_game, map, options, SEEDS) / SEEDS;
}

static double run_rate(int32_t depth, const char *settings)
{
    return limited_rate("random",
                        line_of("%s depth=%d %s", tank_game.run.settings, depth, settings).text);
}

static void report_brains(void)
{
    double hunter = 0, classic = 0;
    for (const struct map_info *map = tank_game.maps; map->name; map++) {
        hunter += rate(map->name, "enemy=hunter", ATTACKERS) / TABLE_COUNT(tank_game.maps);
        classic += rate(map->name, "enemy=classic", ATTACKERS) / TABLE_COUNT(tank_game.maps);
    }
    bench_report("tank campaign, classic wins", classic, "%", NO_TARGET, 0);
    bench_report("tank campaign, hunter wins", hunter, "%", AT_LEAST, 2 * classic);
    bench_report("tank stage1, defender wins", rate("stage1", "", DEFENDERS), "%", AT_LEAST, 80);
    bench_report("tank depth 1, defender wins", rate("random", "depth=1", DEFENDERS), "%", AT_LEAST,
                 85);
    bench_report("tank depth 12, defender wins", rate("random", "depth=12", DEFENDERS), "%",
                 AT_MOST, 30);
    bench_report("tank stage9, seer wins against hunters",
                 rate("stage9", "ally=seer enemy=hunter", DEFENDERS), "%", AT_LEAST, 90);
    const double alone = rate("stage12", "enemy=hunter", DEFENDERS);
    bench_report("tank stage12, wins added by a partner",
                 rate("stage12", "enemy=hunter partner=yes", DEFENDERS) - alone, "points", AT_LEAST,
                 20);
}

static void report_slopes(void)
{
    const double middle = limited_rate("stage7", "ally=steady");
    bench_report("tank stage7, limited, normal", middle, "%", NO_TARGET, 0);
    bench_report("tank stage7, limited, easy", limited_rate("stage7", "ally=steady preset=easy"),
                 "%", AT_LEAST, middle);
    bench_report("tank stage7, limited, hard", limited_rate("stage7", "ally=steady preset=hard"),
                 "%", AT_MOST, middle);
    bench_report("tank stage1, limited, normal", limited_rate("stage1", "ally=steady"), "%",
                 AT_LEAST, middle);
    bench_report("tank stage12, limited, normal", limited_rate("stage12", "ally=steady"), "%",
                 AT_MOST, middle);
    bench_report("tank gauntlet depth 1, limited", run_rate(1, ""), "%", AT_LEAST, 95);
    bench_report("tank gauntlet depth 10, defender wins",
                 rate("random", line_of("%s depth=10 ally=defender", tank_game.run.settings).text,
                      DEFENDERS),
                 "%", AT_MOST, 60);
}

/* What someone who has read an elite's chart would add to `steady`, and before which text. */
static const struct {
    const char *elite;
    struct {
        const char *before, *added;
    } edits[3];
} counters[] = {
    {"sapper",
     {{"    need reached: cost", "    need quarry != pickup\n"},
      {"      need safe: not risks_hq(post", "      need range(post, hq) <= 11\n"},
      {"quarry) \"heads straight", "beside(hq, up, 4) if yes else "}}},
    {"stalker",
     {{"  call follow_the_route",
       "  ask any(range(f, here) < 12 for f in targets) and intruder == nobody\n"
       "    ask not any(range(f, hq) < 9 and range(f, here) > 4 for f in targets)\n"
       "      call halt(watch)\n"}}},
    {"lancer",
     {{"      need safe: not risks_hq(post", "      need post.y == spot(there).y\n"},
      {"(foe.ahead_by(place) > 0",
       "(abs(foe.x - place.x) < 2 and cover(foe, place) == 0) if yes else "}}},
    {"warlord", {{"    score habit:", "    score leader: 100 * (quarry.kind == \"Warlord\")\n"}}},
};

static void teach_steady(int32_t counter)
{
    const char *rest = library_find(&tank_game, "steady", NULL)->text;
    struct buffer text = {0};
    for (; *rest; buffer_char(&text, *rest++))
        for (int32_t i = 0; i < 3 && counters[counter].edits[i].before; i++) {
            const char *before = counters[counter].edits[i].before;
            if (strncmp(rest, before, strlen(before)) == 0)
                buffer_put(&text, counters[counter].edits[i].added);
        }
    trial_brain(&tank_game, line_of("foil%d", counter).text, buffer_text(&text));
    buffer_free(&text);
}

static void report_flaws(void)
{
    for (int32_t i = 0; i < COUNT(counters); i++) {
        const struct elite *elite =
            &tank_game.run.elites[TABLE_FIND(tank_game.run.elites, counters[i].elite)];
        /* Slow hands need spare lives and slow guns to use a flaw. A boss's takes cards too. */
        const struct line settings = line_of(
            "enemy=%s lives=3 enemies=20 at_once=4 hunter_delay_ms=700 crossfire=no time_limit=300",
            counters[i].elite);
        teach_steady(i);
        const double ignoring = run_rate(7, settings.text);
        const double using = run_rate(7, line_of("%s ally=foil%d", settings.text, i).text);
        bench_report(line_of("tank %s, wins added by using its flaw", counters[i].elite).text,
                     using - ignoring, "points", elite->boss ? NO_TARGET : AT_LEAST, 10);
    }
}

int main(void)
{
    report_brains();
    report_slopes();
    report_flaws();
    return 0;
}
