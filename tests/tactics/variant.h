/* Copies of the tactician with a few lines changed. */
#ifndef PONDER_TESTS_TACTICS_VARIANT_H
#define PONDER_TESTS_TACTICS_VARIANT_H

#include "games/tactics/game.h"
#include "support/trial.h"

struct change {
    const char *from, *to;
};

/* Each change is made where its text first stands. */
static inline void add_variant(const char *name, const struct change *changes)
{
    struct buffer text = {0};
    buffer_put(&text, library_find(&tactics_game, "tactician", NULL)->text);
    for (; changes->from; changes++) {
        struct buffer next = {0};
        const char *old = buffer_text(&text), *at = strstr(old, changes->from);
        require(at);
        buffer_printf(&next, "%.*s%s%s", (int)(at - old), old, changes->to,
                      at + strlen(changes->from));
        buffer_free(&text);
        text = next;
    }
    trial_brain(&tactics_game, name, buffer_text(&text));
    buffer_free(&text);
}

#endif
