/* Foragers that exploit the elites' flaws, for the tests and for the benchmark of balance. */
#ifndef PONDER_TESTS_SEEK_TRICKS_H
#define PONDER_TESTS_SEEK_TRICKS_H

#include "games/seek/game.h"
#include "support/trial.h"

/* The forager, except that it runs the chart `trick` before each decision. */
#define TRICKSTER                                                                                  \
    "game seek\n"                                                                                  \
    "use forager\n"                                                                                \
    "chart forage\n"                                                                               \
    "  call trick\n"                                                                               \
    "  call wait_for_turn\n"                                                                       \
    "  call choose_prize\n"                                                                        \
    "  call choose_way\n"

static const struct trick {
    const char *elite, *name, *text;
} tricks[] = {
    {"hawk", "freezer",
     TRICKSTER "var again = 0\n"
               "chart trick\n"
               "  ask tick > again and gap(soon, lead + 20) > 60\n"
               "    do move(dx = 0, dy = 0)\n"
               "    set again = tick + 240\n"
               "    stop\n"},
    {"warden", "charger",
     TRICKSTER "var again = 0\n"
               "chart trick\n"
               "  ask tick > again and dash_ready and gap(in_front(90), lead + 18) > 50\n"
               "    ask any(f.kind == \"warden\" and distance(soon, f) > 170 for f in foes)\n"
               "      do dash as startle\n"
               "      set again = tick + 200\n"},
    {"wolf", "hare",
     TRICKSTER "var began = -1000\n"
               "var resume = nowhere\n"
               "chart go_toward(goal)\n"
               "  pick way from ways as straightest\n"
               "    score -distance(along(way, 10), goal)\n"
               "  then\n"
               "    do move(way) as double\n"
               "chart trick\n"
               "  ask tick - began > 240 and turn == nowhere and gap(soon, lead + 25) > 60\n"
               "    set began = tick\n"
               "    set resume = in_front(1000)\n"
               "    call go_toward(in_front(-1000))\n"
               "  ask tick - began == 12\n"
               "    call go_toward(resume)\n"
               "  ask tick - began < 30\n"
               "    stop\n"},
};

/* Lets the options of later trials name these brains. */
static inline void offer_tricks(void)
{
    for (int32_t i = 0; i < COUNT(tricks); i++)
        trial_brain(&seek_game, tricks[i].name, tricks[i].text);
}

#endif
