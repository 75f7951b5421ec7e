#include "games/space/rules/state.h"
#include "support/bench.h"
#include "support/skill.h"

enum { WINDOW_TICKS = 30 * TICKS_PER_SECOND, FLEET_DIVISIONS = 4, SEEDS = 200, LOOP_SEEDS = 40 };

/* Two facing lines of divisions. More divisions make the lines longer, and no denser. */
static void write_lines(struct buffer *text, int32_t divisions)
{
    static const char *const ranks[] = {"Division", "Wingman", "Section", "Wingman"};
    for (int32_t i = 0; i < 2 * 4 * divisions; i++) {
        const int32_t team = i % 2, place = i / 2 % 4, division = i / 8, facing = 1 - 2 * team;
        buffer_printf(text,
                      "<SpaceShip team=%d position=\"%d,%d,%d\" direction=\"%d,0,0\"><controller>"
                      "<%sController><actionpoints><Actionpoint action=FIGHTALL /></actionpoints>"
                      "</%sController></controller></SpaceShip>\n",
                      team, -facing * (1500 + 100 * place), division % 3 * 150 - 150,
                      900 * division + 120 * place, facing, ranks[place], ranks[place]);
    }
}

static double microseconds_a_tick(int32_t divisions)
{
    struct buffer text = {0};
    write_lines(&text, divisions);
    double seconds = 0, ticks = 0;
    for (int32_t seed = 1; seconds < 1; seed++) {
        struct trial *trial = trial_open(&space_game, text.data, line_of("seed=%d", seed).text);
        const double start = bench_seconds();
        while (!trial->match->head->over && match_tick(trial->match) < WINDOW_TICKS)
            match_step(trial->match, NULL);
        seconds += bench_seconds() - start;
        ticks += match_tick(trial->match);
        trial_close(trial);
    }
    buffer_free(&text);
    return 1e6 * seconds / ticks;
}

/* Over the opening of a battle, while most ships still fly. */
static double orders_a_minute(void)
{
    struct trial *trial = trial_open(&space_game, "fleet", "");
    double orders = 0;
    while (!trial->match->head->over && match_tick(trial->match) < WINDOW_TICKS) {
        match_step(trial->match, NULL);
        orders += trial->match->orders.count;
    }
    const double minutes = match_tick(trial->match) / (60.0 * TICKS_PER_SECOND);
    trial_close(trial);
    return orders / minutes;
}

static double pilot_percent(const char *map, const char *options)
{
    const struct line all = line_of("seat:blue1=pilot %s", options);
    return 100.0 * skill_limited_wins(&space_game, map, all.text, SEEDS) / SEEDS;
}

/* Over the missions after the first. */
static double campaign_percent(const char *options)
{
    double sum = 0, count = 0;
    for (const struct map_info *map = space_game.maps + 1; map->campaign; map++, count++)
        sum += pilot_percent(map->name, options);
    return sum / count;
}

static void report_skill(void)
{
    static const char *const skills[] = {"rolls", "minds_heat", "minds_armour", "launches"};
    const struct key_loop first =
        skill_best_loop(&space_game, "patrol", "", " cmrbadws.tAFP", 80, LOOP_SEEDS);
    bench_report(line_of("space patrol, blind '%s'", first.keys).text,
                 100.0 * first.wins / first.seeds, "% won", AT_MOST, 5);
    bench_report("space patrol, limited pilot", pilot_percent("patrol", ""), "% won", AT_LEAST, 80);
    for (const struct map_info *map = space_game.maps + 1; map->campaign; map++) {
        const struct key_loop loop =
            skill_best_loop(&space_game, map->name, "", " cmrbadws.tAFP", 80, LOOP_SEEDS);
        bench_report(line_of("space %s, blind '%s'", map->name, loop.keys).text,
                     100.0 * loop.wins / loop.seeds, "% won", AT_MOST, 20);
        const double won = pilot_percent(map->name, "");
        bench_report(line_of("space %s, limited pilot", map->name).text, won, "% won",
                     won < 75 ? AT_LEAST : AT_MOST, won < 75 ? 60 : 90);
    }
    const double usual = campaign_percent("");
    bench_report("space missions, limited pilot", usual, "% won", AT_MOST, 90);
    bench_report("space missions, easy", campaign_percent("preset=easy"), "% won", AT_LEAST, usual);
    bench_report("space missions, hard", campaign_percent("preset=hard"), "% won", AT_MOST, usual);
    for (int32_t i = 0; i < COUNT(skills); i++)
        bench_report(line_of("space missions, %s=no", skills[i]).text,
                     campaign_percent(line_of("%s=no", skills[i]).text), "% won", AT_MOST,
                     usual - 5);
    bench_report("space hunt, commands=no", pilot_percent("hunt", "commands=no"), "% won", AT_MOST,
                 pilot_percent("hunt", "") - 5);
}

int main(void)
{
    bench_report("space, default match", bench_ticks_per_second(&space_game, NULL, ""), "ticks/s",
                 NO_TARGET, 0);
    bench_report("space fleet", bench_ticks_per_second(&space_game, "fleet", ""), "ticks/s",
                 AT_LEAST, 250000);
    const double few = microseconds_a_tick(FLEET_DIVISIONS);
    const double many = microseconds_a_tick(10 * FLEET_DIVISIONS);
    bench_report("space, 32 ships, first 30 s", few, "us/tick", NO_TARGET, 0);
    bench_report("space, 320 ships, first 30 s", many, "us/tick", NO_TARGET, 0);
    bench_report("space, 320 ships against 32", many / few, "times", AT_MOST, 15);
    bench_report("space, 1,024 ships against 256",
                 microseconds_a_tick(32 * FLEET_DIVISIONS) /
                     microseconds_a_tick(8 * FLEET_DIVISIONS),
                 "times", AT_MOST, 4.5);
    bench_report("space fleet, first 30 s", orders_a_minute(), "orders/min", NO_TARGET, 0);
    report_skill();
    return 0;
}
