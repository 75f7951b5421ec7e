/* Each shipped brain, at a moment that is typical of it, gives the reason that a person would. */
#include "cli/games.h"
#include "match/library.h"
#include "query/reason.h"
#include "support/trial.h"

/* Those that never choose, `idle` and `still`, have none. */
static const char *const headlines[][3] = {
    {"tank", "ambusher", "fight in the open: no trees in reach? yes"},
    {"tank", "classic", "turn the next sideways: stuck? yes"},
    {"tank", "clever", "on a lucky roll (shoot anyway? 60%)"},
    {"tank", "dumb", "turn down: stuck? yes"},
    {"tank", "defender", "go for tank1: what matters most? tank1"},
    {"tank", "hunter", "lie in wait, as it chose"},
    {"tank", "lancer", "ride to my mark: gun ready? no"},
    {"tank", "sapper", "lose my nerve: near the headquarters? yes"},
    {"tank", "stalker", "follow the trail: do I hear tracks? yes"},
    {"tank", "starter", "drive at it: what to go for? player"},
    {"tank", "steady", "what matters most?"},
    {"tank", "warlord", "what shall they attack? hq 10 beats player 0"},
    {"court", "anvil", "for the hoop: have the ball? yes"},
    {"court", "basic", "for the ball: have the ball? no"},
    {"court", "brawler", "for blue1: foe nearer than ball? yes"},
    {"court", "greyhound", "out of breath? yes"},
    {"court", "king", "for blue1: an opponent has it? yes"},
    {"court", "mason", "for blue1: an opponent has it? yes"},
    {"court", "pro", "shoot, drive or pass? shot"},
    {"court", "rainmaker", "for blue1: an opponent has it? yes"},
    {"court", "starter", "for the ball: have the ball? no"},
    {"court", "steal", "for blue1: an opponent has it? yes"},
    {"court", "zone", "for the hoop: have the ball? yes"},
    {"tactics", "classic", "no clear view: clear view of it? no"},
    {"tactics", "dandy", "where to shoot from? 14,6"},
    {"tactics", "headhunter", "where to shoot from? 14,8"},
    {"tactics", "marksman", "where to shoot from? 16,6"},
    {"tactics", "marshal", "where to shoot from? 14,6"},
    {"tactics", "squad", "where to shoot it from?"},
    {"tactics", "starter", "where to stand? 14,6"},
    {"tactics", "tactician", "no clear view: clear view of it? no"},
    {"space", "division", "keep place by red1: has a leader? yes"},
    {"space", "dreadnought", "pursue blue1: whom can the bridge see? blue1"},
    {"space", "lancer", "pursue blue1: can it lock on? no"},
    {"space", "loner", "slowly: very near the target? yes"},
    {"space", "longbow", "an enemy too near for comfort? yes"},
    {"space", "map", "has waypoints? yes"},
    {"space", "pilot", "set course for it: off course? yes"},
    {"space", "raider", "pursue blue2: whom to dive on? blue2"},
    {"space", "redline", "pursue blue1: whom to fight? blue1"},
    {"space", "starter", "fire at blue1: in the sights? yes"},
    {"space", "veteran", "still a long way off? yes"},
    {"space", "vulture", "pursue blue1: who is the weakest? blue1"},
    {"seek", "chase", "mainly to avoid, force 1.2: rock in the way? yes"},
    {"seek", "evade", "mainly to contain, force 1.2: fence in the way? yes"},
    {"seek", "flee", "mainly to contain, force 1.2: fence in the way? yes"},
    {"seek", "flock", "mainly to contain, force 1.2: fence in the way? yes"},
    {"seek", "wander", "mainly to contain, force 1.2: fence in the way? yes"},
    {"seek", "forager", "which way is best?"},
    {"seek", "hawk", "mainly to pursue, force 1.2: prey in sight? yes"},
    {"seek", "pursue", "mainly to avoid, force 1.2: rock in the way? yes"},
    {"seek", "queue", "who is just before me?"},
    {"seek", "runner", "which way is safest?"},
    {"seek", "seek", "turn left by 0.05: too sharp a turn for a tick? yes"},
    {"seek", "starter", "am I the target? no"},
    {"seek", "warden", "within reach? yes"},
    {"seek", "wolf", "am I the nearest wolf? yes"},
};

static bool is_given(const struct game *game, const struct brain *brain, const char *headline)
{
    const char *side = brain->sides & SIDE_ENEMY ? "enemy" : "ally";
    struct trial *trial = trial_open(game, game == games[4] ? "survival" : NULL,
                                     line_of("%s=%s", side, brain->name).text);
    struct decision_log log = {.finds_influence = true};
    struct habits habits = {0};
    bool given = false;
    while (!given && match_tick(trial->match) < 4000 && !trial->match->head->over) {
        match_step(trial->match, &(struct tick_input){.log = &log});
        for (const struct decision *decision = log.decisions.items;
             decision < log.decisions.items + log.decisions.count; decision++)
            given |=
                decision->chart->brain == brain &&
                strstr(reason_of(trial->setup, &log, decision, habits_note(&habits, &log, decision))
                           .text.text,
                       headline);
    }
    habits_free(&habits);
    decision_log_free(&log);
    trial_close(trial);
    return given;
}

TEST(every_shipped_brain_gives_its_expected_reason)
{
    int32_t wrong = 0;
    for (int32_t g = 0; games[g]; g++)
        for (const struct brain *const *brain = library_shipped(games[g]); *brain; brain++) {
            bool right =
                strcmp((*brain)->name, "idle") == 0 || strcmp((*brain)->name, "still") == 0;
            for (int32_t i = 0; i < COUNT(headlines); i++)
                right |= strcmp(headlines[i][0], games[g]->name) == 0 &&
                         strcmp(headlines[i][1], (*brain)->name) == 0 &&
                         is_given(games[g], *brain, headlines[i][2]);
            if (!right)
                print_error("%s's %s does not\n", games[g]->name, (*brain)->name);
            wrong += !right;
        }
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_brain_gives_its_expected_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
