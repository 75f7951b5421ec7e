/* Matches played by person.brain, whose orders are held to a person's limits. It runs from the top
 * of the source tree. */
#ifndef PONDER_TESTS_COURT_PERSON_H
#define PONDER_TESTS_COURT_PERSON_H

#include "core/text.h"
#include "games/court/rules/state.h"
#include "store/run.h"
#include "support/skill.h"

/* Every key that a blind loop may press; the diagonals are left out. */
#define BLIND_KEYS "c fvewasd."

struct record_of_play {
    int32_t wins, margin; /* both summed */
};

static inline struct record_of_play person_plays(const char *map, const char *options,
                                                 uint32_t seeds)
{
    struct buffer text = {0};
    struct error error;
    if (!text_read_file("tests/court/person.brain", 1 << 20, &text, &error))
        test_fail("%s", error.text);
    trial_brain(&court_game, "person", buffer_text(&text));
    buffer_free(&text);
    /* The late orders stand for all of his reaction time. */
    const struct line all = line_of("seat:blue1=person ally_reaction=0 %s", options);
    struct record_of_play record = {0};
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        const struct outcome outcome = skill_play_limited(&court_game, map, all.text, seed).outcome;
        record.wins += outcome.winner == 0;
        record.margin += outcome.score[0] - outcome.score[1];
    }
    return record;
}

/* Gauntlet matches from depth 2 to 12, played by pro under the same limits. `relic` may be NULL.
 * `foe` is an elite's index, or their count for an ordinary crew. */
static inline int32_t gauntlet_wins(const struct relic *relic, int32_t foe, uint32_t seeds)
{
    struct game_relic held = {&court_game, relic};
    const struct elite *elite = &court_game.run.elites[foe];
    const struct way_on way = {.game = &court_game, .elite = elite->name ? elite : NULL};
    struct run run = {.relics = {.items = &held, .count = relic != NULL}};
    struct error error;
    int32_t wins = 0;
    for (run.seed = 1; run.seed <= seeds; run.seed++) {
        run.depth = 2 + (int32_t)run.seed % (RUN_DEPTHS - 1);
        struct setup *setup = run_setup(&run, &way, &error);
        if (!setup)
            test_fail("%s", error.text);
        wins += skill_play_setup(setup).outcome.winner == 0;
        setup_free(setup);
    }
    return wins;
}

/* In percent, of so many matches against each elite and against ordinary crews. */
static inline double gauntlet_share(const struct relic *relic, uint32_t seeds)
{
    const int32_t foes = TABLE_COUNT(court_game.run.elites) + 1;
    int32_t wins = 0;
    for (int32_t foe = 0; foe < foes; foe++)
        wins += gauntlet_wins(relic, foe, seeds);
    return 100.0 * wins / foes / seeds;
}

#endif
