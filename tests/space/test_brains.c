/* The shipped brains that are not the published AI, and what any brain may ask for. */
#include "games/space/mind/mind.h"
#include "space/scenes.h"

TEST(the_starter_wins_a_fight_from_either_side)
{
    static const char level[] = LEADER("a", 0, "0,0,0", "") LEADER("b", 1, "3000,0,900", "");
    assert_int_equal(trial_play(&space_game, level, "ally=starter close=0", 1).outcome.winner, 0);
    assert_int_equal(trial_play(&space_game, level, "enemy=starter close=0", 1).outcome.winner, 1);
}

TEST(the_raider_hits_runs_and_comes_back)
{
    struct trial *trial =
        scene(LEADER("raider", 0, "0,0,0", "") HULK("prey", "1200,0,0"), "ally=raider");
    for (int32_t pass = 0; pass < 3; pass++) {
        trial_until_event(trial, "hit", "prey", 900);
        for (int32_t i = 0; i < 600 && !trial_step(trial, "raider", "turn_back"); i++)
            trial_run(trial, 1);
        assert_non_null(trial_step(trial, "raider", "turn_back"));
        assert_true(units_between(ship(trial, "raider")->at, ship(trial, "prey")->at) > 500);
    }
    trial_close(trial);
}

TEST(a_sides_brain_leaves_its_freighters_to_the_level)
{
    struct trial *trial = scene("convoy", "ally=starter");
    assert_string_equal(match_brain(trial->match, trial_agent(trial, "blue2"))->name, "starter");
    assert_string_equal(match_brain(trial->match, trial_agent(trial, "convoy"))->name, "map");
    trial_run(trial, 60);
    assert_string_equal(stance(trial, "convoy"), "fly");
    trial_close(trial);
}

TEST(one_ship_can_be_drafted_by_its_own_brain)
{
    struct trial *trial = scene("patrol", "seat:pirate1=division");
    assert_int_equal(ship(trial, "pirate1")->rank, CONTROLLER_DIVISION);
    assert_int_equal(ship(trial, "pirate2")->rank, CONTROLLER_PATROL);
    trial_close(trial);
}

TEST(the_shortlist_is_the_brains_to_choose)
{
    for (int32_t most = 1; most <= 3; most++) {
        struct trial *trial = scene(LEADER("lead", 0, "0,0,0", FIGHTALL) HULK("a", "900,0,0")
                                        HULK("b", "0,0,800") HULK("c", "0,700,0"),
                                    line_of("shortlist=%d", most).text);
        trial_run(trial, SLOT_TICKS + 1);
        assert_int_equal(trial_step(trial, "lead", "best")->candidates.count, most);
        trial_close(trial);
    }
}

/* A call whose arguments are the least or the most that each may be. */
static struct line extreme_call(const struct signature *signature, bool most)
{
    struct line call = line_of("%s", signature->name);
    const int32_t count = signature_arity(signature);
    for (int32_t i = 0; i < count; i++) {
        const struct form *form = &signature->takes[i].form;
        const bool high = most != (i % 2 == 1);
        line_add(&call, "%s%s%s", i > 0 ? ", " : "(",
                 form->kind == VALUE_AGENT ? "other"
                 : form->kind == VALUE_PLACE
                     ? (high ? "place(1e9, 1e9, 1e9)" : "place(-1e9, -1e9, -1e9)")
                 : form->kind == VALUE_WORD ? form->words[high ? TABLE_COUNT(form->words) - 1 : 0]
                 : form->kind == VALUE_CANDIDATE ? form->unit
                 : high                          ? "infinity"
                                                 : "-infinity",
                 i + 1 == count ? ")" : "");
    }
    return call;
}

/* Lines that put a call where the candidate that it takes, if any, has a value. */
static void write_use(struct buffer *text, const struct signature *signature, const char *start,
                      bool most)
{
    const struct form *form = &signature->takes[0].form;
    if (form->kind == VALUE_CANDIDATE)
        buffer_printf(text, "  pick %s from %s\n    score random()\n  then\n", form->unit,
                      strcmp(form->unit, BERTH) == 0 ? "berths(infinity)" : "actionpoints");
    else
        buffer_put(text, "  roll 0.3\n");
    buffer_printf(text, "    %s %s%s\n", start, extreme_call(signature, most).text,
                  *start == 'p' ? "\n    then\n      do nothing" : "");
}

/* Under the sanitizers, this is what shows that no argument can overflow. */
TEST(every_word_takes_any_argument_and_the_match_goes_on)
{
    struct buffer text = {0};
    buffer_put(&text, "game space\nvar other = me\nevery 20 ticks run main\nchart main\n"
                      "  roll 0.1\n    set other = best(random() for ship in foes)\n"
                      "  roll 0.1\n    set other = named_ship\n");
    for (int32_t most = 0; most <= 1; most++) {
        for (const struct sense *sense = space_senses; sense->is.name; sense++)
            write_use(&text, &sense->is, "let value =", most);
        for (const struct source *source = space_sources; source->is.name; source++)
            write_use(&text, &source->is, "pick each from", most);
        for (const struct action *action = space_actions; action->is.name; action++)
            write_use(&text, &action->is, "do", most);
    }
    trial_brain(&space_game, "reckless", text.data);
    for (const struct map_info *map = space_game.maps; map->campaign; map++) {
        const struct result result =
            trial_play(&space_game, map->name, "ally=reckless time_limit=60", 1);
        assert_true(result.outcome.over);
    }
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starter_wins_a_fight_from_either_side),
        cmocka_unit_test(the_raider_hits_runs_and_comes_back),
        cmocka_unit_test(a_sides_brain_leaves_its_freighters_to_the_level),
        cmocka_unit_test(one_ship_can_be_drafted_by_its_own_brain),
        cmocka_unit_test(the_shortlist_is_the_brains_to_choose),
        cmocka_unit_test(every_word_takes_any_argument_and_the_match_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
