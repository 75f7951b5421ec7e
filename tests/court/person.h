/* Matches played by person.brain, whose orders are held to a person's limits. It runs from the top
 * of the source tree. */
#ifndef PONDER_TESTS_COURT_PERSON_H
#define PONDER_TESTS_COURT_PERSON_H

#include "core/text.h"
#include "games/court/game.h"
#include "support/skill.h"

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

#endif
