#include "run/cards.h"

/* clang-format off */
#define BEND(bend, reach, percent) {OFFER_BEND, bend, reach, percent, 0}
/* clang-format on */

const struct card cards[] = {
    [CARD_BLIND] = {"blind", "Blind", "a mind goes on as if your side were not there",
                    BEND(BEND_BLIND, 1, 100), 1, 30},
    [CARD_TURNCOAT] = {"turncoat", "Turncoat", "a mind takes its own side for you",
                       BEND(BEND_TURNCOAT, 1, 130), 1, 40},
    [CARD_UNDO] = {"undo", "Undo", "u goes three seconds back, even from a death", {0}, 1, 40},
    [CARD_HESITATE] = {"hesitate", "Hesitate", "a mind stops thinking, and keeps doing what it did",
                       BEND(BEND_HESITANT, 1, 100), 1, 35},
    [CARD_SECOND_THOUGHTS] = {"second_thoughts", "Second thoughts",
                              "whenever a mind picks, it takes the worst", BEND(BEND_WORST, 1, 160),
                              2, 25},
    [CARD_LOADED_DICE] = {"loaded_dice", "Loaded dice", "whatever two minds leave to chance fails",
                          BEND(BEND_UNLUCKY, 2, 200), 2, 25},
    [CARD_DOUBT] = {"doubt",
                    "Doubt",
                    "a mind gets one fact wrong, such as seeing you",
                    {OFFER_TEST, BEND_NONE, 1, 100, 0},
                    1,
                    40},
    [CARD_WHIM] = {"whim",
                   "Whim",
                   "you choose a mind's next target, or its spot",
                   {OFFER_CHOICE, BEND_NONE, 1, 130, 0},
                   2,
                   30},
    [CARD_CONTRARY] = {"contrary", "Contrary", "a mind gets every fact wrong",
                       BEND(BEND_CONTRARY, 1, 100), 1, 30},
    [CARD_MERCY] = {"mercy", "Mercy", "two minds will not shoot or strike anyone",
                    BEND(BEND_GENTLE, 2, 130), 1, 30},
    [CARD_RUMOUR] = {"rumour",
                     "Rumour",
                     "three like minds get the same fact wrong",
                     {OFFER_TEST, BEND_NONE, 3, 100, 0},
                     1,
                     45},
    [CARD_SMOKE] = {"smoke", "Smoke", "three minds lose sight of your side, for a moment",
                    BEND(BEND_BLIND, 3, 70), 1, 35},
    [CARD_COUNT] = {0},
};

struct held_card card_at_level(enum card_name card, int32_t level)
{
    struct held_card held = {
        cards[card].name,  cards[card].title,
        cards[card].help,  cards[card].kind,
        card == CARD_UNDO, cards[card].charges + (card == CARD_UNDO ? level - 1 : level > 1)};
    held.kind.reach += level == CARD_LEVEL_LIMIT;
    return held;
}

const char *card_improvement(enum card_name card, int32_t level)
{
    return level + 1 < CARD_LEVEL_LIMIT || card == CARD_UNDO ? "one more charge"
                                                             : "it takes one more mind";
}
