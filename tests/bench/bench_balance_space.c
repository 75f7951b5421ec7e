/* Win rates of space's brains and elites. Those of its missions are in bench_space.c. */
#include "space/screen_player.h"
#include "support/bench.h"

enum { SEEDS = 100, DUELS = 30 };

/* It fights every elite in the same sound way, but for the one trick that `trick` names. */
static const char duellist[] =
    "game space\n"
    "knob trick = 0\n"
    "let foe = best(-range(f) for f in foes)\n"
    "every 100 ms run main\n"
    "chart main\n"
    "  do target(foe)\n"
    "  ask me.missile_gap <= roll_range and me.can_dodge\n"
    "    do dodge(left)\n"
    "  ask can_launch(foe) and (trick != 3 or foe.jammed and foe.heat > 60)\n"
    "    do launch(foe)\n"
    "  ask range < 800 and me.in_sights and me.heat < 75 and me.reloading <= 0\n"
    "    do fire\n"
    "  ask trick == 1\n"
    "    do pursue(foe, boost if range > 450 else slow if range > 250 else stop)\n"
    "  else ask trick == 2 and range < 750\n"
    "    do pursue(foe, stop)\n"
    "  else ask trick == 4 and foe.stance != wait\n"
    "    do dash(foe - 300 * foe.nose, boost)\n"
    "  else ask trick == 4\n"
    "    do pursue(foe, stop)\n"
    "  else\n"
    "    do pursue(foe, cruise if range > 700 else slow if foe.id == \"vulture\" else stop)\n";

/* The elite is tougher with each seed, since a duel leaves little to luck. */
static int32_t duels_won(const char *elite, int32_t trick)
{
    int32_t wins = 0;
    for (int32_t seed = 1; seed <= DUELS; seed++) {
        struct buffer level = {0};
        buffer_printf(
            &level,
            HERO("pawndesign=ace vital=true") "<Arena radius=3200 />\n"
                                              "<SpaceShip name=%s brain=%s %s team=1 "
                                              "position='%d,0,%d' lookat='0,0,0'>" CONTROLLER(
                                                  "Division", "", "") "</SpaceShip>\n",
            elite, elite, space_champion_ships[TABLE_FIND(space_champion_names, elite)],
            1500 + 17 * seed, 50 * seed - 750);
        const struct line options =
            line_of("lives=1 time_limit=60 enemy_health=%d seat:me=duellist trick=%d",
                    150 + 10 * seed, trick);
        wins +=
            trial_play(&space_game, level.data, options.text, (uint32_t)seed).outcome.winner == 0;
        buffer_free(&level);
    }
    return wins;
}

static double percent_won(const char *map, const char *options, int32_t team)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        wins += trial_play(&space_game, map, options, seed).outcome.winner == team;
    return 100.0 * wins / SEEDS;
}

/* Of the seconds at which a side stands at about 0.7, how many are in matches that it wins. */
static double won_from_seven_tenths(const char *map, const char *options)
{
    int32_t moments = 0, won = 0;
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        struct trial *trial =
            trial_open(&space_game, map, line_of("seed=%d %s", seed, options).text);
        int32_t seen[2] = {0};
        while (!trial->match->head->over) {
            for (int32_t team = 0; team < 2 && match_tick(trial->match) % TICKS_PER_SECOND == 0;
                 team++)
                seen[team] += fix_abs(match_standing(trial->match, team) - FIX(0.7)) < FIX(0.08);
            match_step(trial->match, &(struct tick_input){0});
        }
        moments += seen[0] + seen[1];
        for (int32_t team = 0; team < 2; team++)
            won += match_standing(trial->match, team) == FIX_ONE ? seen[team] : 0;
        trial_close(trial);
    }
    return 100.0 * won / int_max(1, moments);
}

int main(void)
{
    static const struct {
        const char *map, *options;
        int32_t team;
        enum bench_goal goal;
        double target;
    } cases[] = {
        {"mirror", "", 0, AT_LEAST, 35},
        {"mirror", "", 1, AT_LEAST, 35},
        {"mirror", "ally=division enemy=loner", 0, AT_LEAST, 65},
        {"mirror", "ally=loner enemy=division", 1, AT_LEAST, 65},
        {"mirror", "enemy=veteran", 1, AT_LEAST, 90},
        {"mirror", "ally=seer enemy=division", 0, AT_LEAST, 70},
        {"mirror", "ally=division enemy=seer", 1, AT_LEAST, 70},

        {"mirror", "ally=seer enemy=starter", 0, AT_LEAST, 70},
        {"random", "preset=classic lives=3 depth=1", 0, AT_LEAST, 85},
        {"random", "preset=classic depth=12", 0, AT_MOST, 28},
    };
    for (int32_t i = 0; i < COUNT(cases); i++)
        bench_report(
            line_of("space %s, team %d %s", cases[i].map, cases[i].team, cases[i].options).text,
            percent_won(cases[i].map, cases[i].options, cases[i].team), "% won", cases[i].goal,
            cases[i].target);
    bench_report("space mirror, from a standing of 0.7", won_from_seven_tenths("mirror", ""),
                 "% won", AT_LEAST, 60);
    bench_report("space relay, from a standing of 0.7",
                 won_from_seven_tenths("relay", "seat:blue1=pilot"), "% won", NO_TARGET, 0);
    int32_t screen = 0;
    for (int32_t seed = 1; seed <= SEEDS; seed++)
        screen += wins_from_the_screen(seed);
    bench_report("space relay, keys from the panel", 100.0 * screen / SEEDS, "% won", AT_LEAST, 15);
    trial_brain(&space_game, "duellist", duellist);
    /* The later bosses' flaws need cards, and are measured by bench_rooms.c. */
    for (int32_t i = 0; space_game.run.elites[i].name && space_game.run.elites[i].floor <= 1; i++) {
        const char *elite = space_game.run.elites[i].name;
        const double plain = 100.0 * duels_won(elite, 0) / DUELS;
        bench_report(line_of("space %s, fought plainly", elite).text, plain, "% won", NO_TARGET, 0);
        bench_report(line_of("space %s, by its flaw", elite).text,
                     100.0 * duels_won(elite, i + 1) / DUELS, "% won", AT_LEAST, plain + 20);
    }
    return 0;
}
