/* Intents, offers, reviews and imagined futures: what they claim is so, and they know no secrets.
 */
#include "brain/evaluate.h"
#include "cli/games.h"
#include "future/intents.h"
#include "future/review.h"
#include "match/spelling.h"
#include "support/desk.h"

/* The first moment, of those a second apart, at which something is offered. */
static struct offers *play_until_offers(struct trial *trial, const struct offer **best,
                                        int32_t *count)
{
    while (!trial->match->head->over) {
        trial_run(trial, TICKS_PER_SECOND);
        struct offer_terms terms = offer_terms_of(trial->match, 0, false);
        terms.work /= 8;
        struct offers *offers = offers_new(trial->match, &terms);
        if ((*count = offers_finish(offers, best)) > 0)
            return offers;
        offers_free(offers);
    }
    test_fail("nothing is ever offered in %s", trial->setup->game->name);
}

TEST(every_offer_changes_the_future_that_it_shows_and_the_best_is_first)
{
    for (int32_t g = 0; games[g]; g++) {
        struct trial *trial = trial_open(games[g], NULL, "seed=3");
        const struct offer *best;
        int32_t count;
        struct offers *offers = play_until_offers(trial, &best, &count);
        for (const struct offer *offer = best; offer < best + count; offer++) {
            struct glimpse *shown = offers_show(offers, offer);
            while (glimpse_step(shown, NULL))
                continue;
            require(glimpse_was_bent(shown) && offer->gain > 0);
            require(offer == best || offer->gain <= offer[-1].gain);
        }
        offers_free(offers);
        trial_close(trial);
    }
}

static uint64_t hash_of_intents(const struct match *match)
{
    const struct outlook outlook = {0, true, true, outlook_usual_span(match), NULL};
    struct intents intents = intents_of(match, outlook, INTENT_FUTURES);
    struct hash hash = {0};
    for (const struct intent *each = intents.all.items;
         each < intents.all.items + intents.all.count; each++) {
        hash_add(&hash, each->agent);
        hash_add(&hash, each->attack.verb ? each->tenths * TICK_LIMIT + each->ticks : 0);
        for (int32_t i = 0; i < each->path_count; i++)
            hash_add(&hash, each->path[i].x + 7 * each->path[i].y);
    }
    free(intents.all.items);
    return hash.state;
}

TEST(intents_do_not_know_the_real_dice)
{
    for (int32_t g = 0; games[g]; g++) {
        struct trial *trial = trial_open(games[g], NULL, "seed=3");
        for (int32_t second = 0; second < 8; second++) {
            trial_run(trial, TICKS_PER_SECOND);
            struct match *other = play_on_copy(trial->match);
            other->head->seed += 1;
            assert_int_equal(hash_of_intents(other), hash_of_intents(trial->match));
            match_free(other);
        }
        trial_close(trial);
    }
}

TEST(intents_do_not_know_what_the_fog_hides)
{
    static const char *const rows[] = {"#...#.t...#", "#...#....n#"};
    uint64_t hashes[2];
    for (int32_t i = 0; i < 2; i++) {
        const struct line map = line_of(
            "game = tactics\n\n###########\n#T.s#.....#\n%s\n#.........#\n###########\n", rows[i]);
        struct trial *trial = trial_open(games[2], map.text, "person fog=yes");
        trial_run(trial, 1);
        hashes[i] = hash_of_intents(trial->match);
        trial_close(trial);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

/* Whether the real match, left alone, has that agent make that attack by then. */
static bool comes_true(const struct match *match, const struct intent *intent)
{
    struct match *real = play_on_copy(match);
    bool happens = false;
    while (!real->head->over && match_tick(real) <= match_tick(match) + intent->ticks + 1) {
        play_on_step(real, NULL);
        for (int32_t i = 0; i < real->events.count; i++) {
            const struct event *event = &real->events.items[i];
            const struct harm harm = event->type == EVENT_REFUSED
                                         ? (struct harm){0}
                                         : real->setup->game->rules.harm(real, event);
            happens |=
                harm.verb && harm.by == intent->agent && harm.victim == intent->attack.victim;
        }
    }
    match_free(real);
    return happens;
}

TEST(what_is_shown_as_certain_happens)
{
    int32_t certain = 0;
    for (int32_t g = 0; games[g]; g++) {
        struct trial *trial = trial_open(games[g], NULL, "seed=3 person");
        for (int32_t look = 0; look < 120 && !trial->match->head->over; look++) {
            struct intents intents = intents_of(trial->match, (struct outlook){0}, 2);
            for (int32_t i = 0; i < intents.all.count; i++)
                if (intents.all.items[i].attack.verb && intents.all.items[i].tenths == 10) {
                    require(comes_true(trial->match, &intents.all.items[i]));
                    certain++;
                }
            free(intents.all.items);
            for (int32_t i = 0; i < 10 && !trial->match->head->over; i++)
                play_on_step(trial->match, NULL);
        }
        trial_close(trial);
    }
    require(certain > 0);
}

TEST(going_into_an_imagined_future_shows_the_match_that_was_scored)
{
    trial_offer(trial_brain(games[4], "dreamer",
                            "game seek\nside ally\nevery tick run main\nchart main\n"
                            "  pick way from ways\n"
                            "    imagine 90 ticks holding 20 ticks\n"
                            "    score own: after(me.x + 1000 * me.y)\n"
                            "    score theirs: after(sum(foe.x + foe.y for foe in foes))\n"
                            "  then\n    do move(way)\n"));
    desk_open(games[4], "survival", "seed=3 ally=dreamer enemy=wolf");
    desk_type(":goto 40\r");
    desk.inspector->agent = 0;
    inspector_refresh(desk.inspector);
    desk.inspector->step =
        (int32_t)(decision_step(&desk.inspector->log, inspector_decision(desk.inspector), 0) -
                  desk.inspector->log.steps.items);
    const struct decision_log *log = &desk.inspector->log;
    const struct step *step = inspector_step(desk.inspector);
    require(step->candidates.count >= 8);
    for (int32_t i = 0; i < 8; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        imagined_enter(desk.screen, candidate->name.text);
        struct timeline *future = desk.screen->imagined->session->timeline;
        timeline_seek(future, 40 + 90);
        struct walk *walk = schedule_walk_of(future->match, 0);
        for (int32_t k = 0; k < 2; k++)
            assert_int_equal(evaluate_number(step->node->imagining->afters[k], walk),
                             log->numbers.items[candidate->first_after + k]);
        desk_press(PRESS_BACKSPACE);
        assert_null(desk.screen->imagined);
    }
}

TEST(candidates_that_imagine_without_end_share_the_work)
{
    test_file("endless.brain", "game seek\nside ally\nevery tick run main\nchart main\n"
                               "  pick way from ways\n"
                               "    imagine 1000 s times 200\n"
                               "    score outlook: after(standing)\n"
                               "  then\n    do move(way)\n");
    assert_int_equal(
        test_shell("ponder trace seek --ally endless.brain --seed 1 --ticks 1 --json | "
                   "grep -o '\"imagined\":' | grep -c ."),
        0);
    assert_string_equal(test_output(), "8\n");
}

TEST(a_match_with_a_seer_rewinds_to_what_a_straight_run_gives)
{
    for (int32_t g = 0; games[g]; g++) {
        desk_open(games[g], NULL, "seed=3 ally=seer");
        struct timeline *timeline = desk.session->timeline;
        desk_type(":goto 600\r:goto 310\r");
        trial_run(desk.trial, 310);
        assert_int_equal(match_hash(timeline->match), match_hash(desk.trial->match));
    }
}

TEST(a_review_says_what_the_stand_in_would_have_done)
{
    desk_open(games[4], "survival", "person seed=3 ally=forager");
    timeline_seek(desk.session->timeline, TICK_LIMIT);
    struct review *review = review_new(desk.session->timeline, 0, 0);
    const struct turning_point *points;
    while (review_work(review))
        continue;
    require(review_turning_points(review, &points) > 0);
    assert_contains(points->text.text, "A bad choice. Better: you ");
    assert_true(review_value_at(review, points->tick) == points->chance);
    review_free(review);
}

TEST(a_review_finds_the_choice_that_would_still_have_saved_a_match)
{
    assert_int_equal(
        test_shell("ponder trace tank --map stage2 --preset hard --ally defender --seed 26 "
                   "--record lost.ponder >/dev/null && ponder review lost.ponder --json | "
                   "sed -n 's/.*turning_point\",\"tick\":\\([0-9]*\\).*\"pin\":\"\\(.*\\)\"}/"
                   "--at \\1 --pin \\2/p' | xargs -L 1 ponder fork lost.ponder --futures 20"),
        0);
    assert_contains(test_output(), "The change helps team 0.");
}

TEST(fork_says_when_a_pin_never_took_hold)
{
    assert_int_equal(
        test_shell("ponder trace tank --map stage2 --preset hard --ally defender "
                   "--seed 26 --record m.ponder >/dev/null && "
                   "ponder fork m.ponder --at 2245 --pin player.plan.quarry=tnak15 2>&1"),
        0);
    assert_contains(test_output(), "did not reach quarry with 'tnak15' to choose");
    assert_int_equal(
        test_shell("ponder fork m.ponder --at 2245 --pin player.plan.quarry=tank15 2>&1"), 0);
    assert_null(strstr(test_output(), "never took hold"));
}

TEST(the_commands_print_offers_that_fork_takes_and_a_review)
{
    assert_int_equal(test_shell("ponder trace tactics --seed 3 --record m.ponder >/dev/null; "
                                "ponder review m.ponder --json"),
                     0);
    assert_contains(test_output(), "{\"type\":\"chance\",\"tick\":0,\"value\":");
    assert_int_equal(
        test_shell(
            "ponder trace seek --seed 3 --ticks 900 --record s.ponder >/dev/null; "
            "for at in 120 240 360 480 600; do "
            "ponder fork s.ponder --at $at --offers --json | "
            "sed -n \"s/.*\\\"pin\\\":\\\"\\([^\\\"]*\\)\\\",\\\"for\\\":\\([0-9]*\\).*/--at $at "
            "--pin \\1 --for \\2/p\"; "
            "done | head -1 | xargs ponder fork s.ponder --json"),
        0);
    assert_contains(test_output(), "\"first_difference\":{");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            every_offer_changes_the_future_that_it_shows_and_the_best_is_first, desk_close),
        cmocka_unit_test_teardown(intents_do_not_know_the_real_dice, desk_close),
        cmocka_unit_test_teardown(intents_do_not_know_what_the_fog_hides, desk_close),
        cmocka_unit_test_teardown(what_is_shown_as_certain_happens, desk_close),
        cmocka_unit_test_teardown(going_into_an_imagined_future_shows_the_match_that_was_scored,
                                  desk_close),
        cmocka_unit_test_teardown(a_match_with_a_seer_rewinds_to_what_a_straight_run_gives,
                                  desk_close),
        cmocka_unit_test_teardown(the_commands_print_offers_that_fork_takes_and_a_review,
                                  desk_close),
        cmocka_unit_test(candidates_that_imagine_without_end_share_the_work),
        cmocka_unit_test_teardown(a_review_says_what_the_stand_in_would_have_done, desk_close),
        cmocka_unit_test(a_review_finds_the_choice_that_would_still_have_saved_a_match),
        cmocka_unit_test(fork_says_when_a_pin_never_took_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
