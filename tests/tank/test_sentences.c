/* What the tanks say of themselves, the searches that they show, and how a battle stands. */
#include "support/sentences.h"
#include "tank/scenes.h"

TEST(every_brain_speaks_plainly)
{
    static const struct typical_sentence typical[] = {
        {"classic", "to get moving again: it is stuck"},
        {"clever", "the dice said shoot (60% chance when no foe is ahead)"},
        {"dumb", "the dice said wait (90% chance when no foe is ahead)"},
        {"hunter", "fewer tanks are after the player than"},
        {"defender", "is nearer the headquarters than"},
        {"seer", "it tried each move in its head, and this one ended best"},
        {"steady", "an enemy that is about to fire is aiming across its path"},
        {"ambusher", "to lay an ambush"},
        {"starter", "is its nearest target"},
        {"sapper", "Makes for the headquarters, through any bricks"},
        {"stalker", "it hears the player moving"},
        {"lancer", "to line up with"},
        {"warlord", "it has the warlord's order to attack"},
        {"paladin", "the player is near enough to be a threat"},
        {"augur", "it imagined a shot, and saw no gain in it"},
        {0},
    };
    sentences_check(&tank_game, (const char *[]){"stage2", "stage3", "stage9", NULL}, typical);
}

TEST(a_route_is_followed_for_the_reason_that_its_quarry_was_chosen)
{
    assert_string_equal(
        sentence_at(&tank_game, "stage3", "seed=7 preset=hard", 1125, "player").text,
        "Drives down to get a shot at tank6: tank6 is nearer the headquarters than tank8.");
}

TEST(a_hunter_says_why_it_waits)
{
    assert_string_equal(
        sentence_at(&tank_game, "stage3", "seed=7 preset=hard", 1239, "tank6").text,
        "Waits: a shell is about to hit it, and a shell would hit it if it drove on.");
}

/* The headquarters is fortified, so no post is open and the route is empty. */
TEST(a_hunter_with_no_post_does_not_claim_to_be_in_position)
{
    assert_string_equal(
        sentence_at(&tank_game, "stage3", "seed=2 enemy=hunter", 2303, "tank13").text,
        "Waits, with no line of fire to the headquarters: it is at the end of its route.");
}

TEST(a_step_that_finds_a_route_shows_its_search)
{
    struct trial *trial = open_field(1, "enemy=hunter");
    place(trial, 1, 15, 0, DOWN);
    trial->log.opens = true;
    think(trial, 1, "plan");
    const struct span notes = step_of(trial, "tank1", "to_post")->search.notes;
    const struct search_note *note = &trial->log.searches.notes.items[notes.first];
    require(notes.count > 20);
    assert_true(cell_equal(note->cell, (struct cell){15, 0}));
    for (fix last = 0; note < &trial->log.searches.notes.items[notes.first + notes.count]; note++)
        if (note->closes) {
            assert_true(note->cost >= last);
            last = note->cost;
        }
    trial_close(trial);
}

TEST(the_standing_falls_as_an_enemy_nears_and_with_each_life)
{
    struct trial *trial = open_field(1, "");
    park(trial, 1, 0, 0, DOWN);
    const fix far = tank_game.rules.standing(trial->match, DEFENDERS);
    park(trial, 1, 9, 8, DOWN);
    const fix near = tank_game.rules.standing(trial->match, DEFENDERS);
    assert_true(near < far);
    assert_int_equal(tank_game.rules.standing(trial->match, ATTACKERS), FIX_ONE - near);
    battle_of(trial)->lives--;
    assert_true(tank_game.rules.standing(trial->match, DEFENDERS) < near);
    battle_of(trial)->hq_hp = 0;
    assert_int_equal(tank_game.rules.standing(trial->match, DEFENDERS), 0);
    trial_close(trial);
}

TEST(a_lost_tank_is_harm_to_its_own_side)
{
    struct trial *trial = open_field(1, "");
    park(trial, 1, 0, 3, DOWN);
    trial_order(trial, "player", "fire");
    const struct harm harm =
        tank_game.rules.harm(trial->match, trial_until_event(trial, "destroyed", "tank1", 90));
    assert_int_equal(harm.by, PLAYER);
    assert_int_equal(harm.victim, 1);
    assert_int_equal(harm.team, ATTACKERS);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_brain_speaks_plainly),
        cmocka_unit_test(a_route_is_followed_for_the_reason_that_its_quarry_was_chosen),
        cmocka_unit_test(a_hunter_says_why_it_waits),
        cmocka_unit_test(a_hunter_with_no_post_does_not_claim_to_be_in_position),
        cmocka_unit_test(a_step_that_finds_a_route_shows_its_search),
        cmocka_unit_test(the_standing_falls_as_an_enemy_nears_and_with_each_life),
        cmocka_unit_test(a_lost_tank_is_harm_to_its_own_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
