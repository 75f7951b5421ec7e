/* Win rates: what each elite's flaw and the relics are worth, how depth tells, and the tactician
 * against the published AI. The tactician ignores a flaw; a copy with a few lines changed uses it.
 */
#include "support/bench.h"
#include "tactics/variant.h"

enum { SEEDS = 200 };

static int32_t wins_of(int32_t team, const char *map, const char *options)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        wins += trial_play(&tactics_game, map, options, seed).outcome.winner == team;
    return wins;
}

static void report_wins(const char *what, int32_t wins, enum bench_goal goal, double target)
{
    bench_report(line_of("tactics: %s", what).text, 100.0 * wins / SEEDS, "% won", goal, target);
}

/* Three of each elite, made tough enough that there are both wins and losses to count. */
static int32_t wins_against(const struct elite *elite, const char *ally)
{
    return wins_of(
        ALLY, "random",
        line_of("depth=4 %s enemy_health=5 enemy_damage=1 ally=%s", elite->settings, ally).text);
}

static void report_gain(const char *what, int32_t before, int32_t after)
{
    bench_report(line_of("tactics: gained by %s", what).text, 100.0 * (after - before) / SEEDS,
                 "points", AT_LEAST, 8);
}

static void report_flaw(const char *name, const struct change *changes)
{
    const struct elite *elite = &tactics_elites[TABLE_FIND(tactics_elites, name)];
    const struct line variant = line_of("foil_%s", name);
    add_variant(variant.text, changes);
    const int32_t ignoring = wins_against(elite, "tactician"),
                  using = wins_against(elite, variant.text);
    report_gain(line_of("using the %s's flaw", name).text, ignoring, using);
}

static void against_headhunters_the_weakest_hides_and_the_rest_stand_in_the_open(void)
{
    report_flaw(
        "headhunter",
        (const struct change[]){{"let at_risk(cell) = sum(",
                                 "let hunted = all(f.hp > me.hp or (f.hp == me.hp and f.number > "
                                 "me.number) for f in friends)\n"
                                 "let at_risk(cell) = 5 * hunted * sum("},
                                {"let saved(cell) = cover *", "let saved(cell) = hunted * cover *"},
                                {"let fire = ", "let fire = hunted * "},
                                {0}});
}

static void marksmen_are_rushed(void)
{
    report_flaw("marksman", (const struct change[]){
                                {"let menace(cell, foe) = ",
                                 "let menace(cell, foe) = -3 if distance(cell, foe) < 3 else "},
                                {0}});
}

static void dandies_are_frightened_with_grenades_and_then_pressed(void)
{
    report_flaw(
        "dandy",
        (const struct change[]){
            {"let menace(cell, foe) = ",
             "let scared(foe) = any(doom(c) > 0 for c in around(foe, 6))\n"
             "let nearest_scared = scared(best(-distance(me, f) for f in foes))\n"
             "let menace(cell, foe) = 0 if scared(foe) else "},
            {"tactician_ability = 1.5", "tactician_ability = 5"},
            {"foe.full_energy else 0.1", "0 else 0"},
            {"  ask me.shot_taken",
             "  ask me.kind == trooper and me.ability_ready and nearest_foe < 13"
             " and not nearest_scared\n"
             "    pick cell from around(me, 7)\n"
             "      need can_throw(me, cell) and distance(me, cell) > 3\n"
             "      need any(distance(cell, f) < 6 for f in foes)\n"
             "      need not any(touches(cell, f) for f in friends)\n"
             "      score sum(min(0, 6 - distance(cell, f)) + touches(cell, f) for f in foes)\n"
             "    then\n"
             "      do grenade(cell)\n"
             "      stop\n"
             "  ask me.shot_taken"},
            {0}});
}

static void the_marshal_is_killed_first(void)
{
    report_flaw("marshal",
                (const struct change[]){{"let likely_damage(cell, foe) = ",
                                         "let led = any(foe.id == \"enemy1\" for foe in foes)\n"
                                         "let likely_damage(cell, foe) = (3 if foe.id == "
                                         "\"enemy1\" else 0.2 if led else 1) * "},
                                        {0}});
}

static void report_relics(void)
{
    static const char *const names[] = {"encore", "goggles"};
    const struct elite *boss = &tactics_elites[TABLE_FIND(tactics_elites, "marshal")];
    const int32_t bare = wins_against(boss, "tactician");
    for (int32_t i = 0; i < COUNT(names); i++) {
        const struct relic *relic = &tactics_relics[TABLE_FIND(tactics_relics, names[i])];
        const int32_t wins = wins_against(boss, line_of("tactician %s", relic->settings).text);
        report_gain(line_of("%s against the boss", names[i]).text, bare, wins);
    }
}

/* The seer was tuned on seeds below these. */
static void report_seer(int32_t team)
{
    enum { FIRST_SEED = 1001, SEER_SEEDS = 40 };
    const char *options = team == ALLY ? "ally=seer enemy=tactician" : "ally=tactician enemy=seer";
    int32_t wins = 0;
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + SEER_SEEDS; seed++)
        wins += trial_play(&tactics_game, "mirror", options, seed).outcome.winner == team;
    bench_report(line_of("tactics: seer against tactician, as team %d", team).text,
                 100.0 * wins / SEER_SEEDS, "% won", AT_LEAST, 65);
}

/* Of the moments at which a side stands at 0.6 to 0.8, the share that it goes on to win. */
static void report_standing(const char *map)
{
    int32_t moments = 0, won = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct trial *trial = trial_open(
            &tactics_game, map, line_of("seed=%u ally=tactician enemy=tactician", seed).text);
        int32_t ahead[2] = {0};
        while (!trial->match->head->over) {
            for (int32_t team = 0; team < 2 && match_tick(trial->match) % 600 == 0; team++)
                ahead[team] +=
                    fix_abs(tactics_game.rules.standing(trial->match, team) - FIX(0.7)) < FIX(0.1);
            match_step(trial->match, &(struct tick_input){0});
        }
        const int32_t winner = match_outcome(trial->match).winner;
        moments += ahead[ALLY] + ahead[ENEMY];
        won += winner == NO_TEAM ? 0 : ahead[winner];
        trial_close(trial);
    }
    bench_report(line_of("tactics: a standing near 0.7 on %s", map).text,
                 100.0 * won / int_max(1, moments), "% won", AT_LEAST, 60);
}

int main(void)
{
    report_standing("mirror");
    report_standing("trenches");
    report_standing("keep");
    report_seer(ALLY);
    report_seer(ENEMY);
    against_headhunters_the_weakest_hides_and_the_rest_stand_in_the_open();
    marksmen_are_rushed();
    dandies_are_frightened_with_grenades_and_then_pressed();
    the_marshal_is_killed_first();
    report_relics();
    report_wins("depth 1", wins_of(ALLY, "random", "depth=1"), AT_LEAST, 85);
    report_wins("depth 23", wins_of(ALLY, "random", "depth=23"), AT_MOST, 30);
    report_wins("tactician against classic, as team 0",
                wins_of(ALLY, "mirror", "ally=tactician enemy=classic"), AT_LEAST, 75);
    report_wins("tactician against classic, as team 1",
                wins_of(ENEMY, "mirror", "ally=classic enemy=tactician"), AT_LEAST, 75);
    return 0;
}
