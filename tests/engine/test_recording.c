/* Recordings as they age, break and come from strangers. */
#include <glob.h>
#include <unistd.h>

#include "cli/games.h"
#include "core/text.h"
#include "replay/playback.h"
#include "run/run_file.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/store.h"
#include "support/trial.h"

static void make_original(void)
{
    assert_int_equal(
        test_shell(
            "[ -f good ] || ponder trace tank --seed 7 --ticks 600 --record good >/dev/null"),
        0);
}

/* Checks a copy that `sed` has changed. */
static int check_changed(const char *script)
{
    make_original();
    return test_shell("sed -e '%s' good >changed; ponder check changed", script);
}

TEST(every_released_recording_still_plays_exactly)
{
    glob_t files;
    require(glob("tests/recordings/*/*.ponder", 0, NULL, &files) == 0);
    assert_true(files.gl_pathc >= 6);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct recording recording;
        struct error error;
        struct timeline *timeline = NULL;
        if (!recording_read(&recording, games, files.gl_pathv[i], &error) ||
            !(timeline = playback_run(&recording, FROM_BRAINS, TICK_LIMIT, &error)))
            test_fail("%s", error.text);
        assert_true(timeline->end >= 600);
        timeline_free(timeline);
        recording_free(&recording);
    }
    globfree(&files);
}

TEST(the_first_releases_scores_and_gauntlet_still_open_whole)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    assert_int_equal(
        test_shell("cp -R '%s/tests/recordings/1.0.0/state' . && chmod -R u+w state", top), 0);
    struct scores scores = scores_read();
    assert_int_equal(scores_best(&scores, "tank", "stage1", "normal").points, 4200);
    assert_int_equal(scores_best(&scores, "gauntlet", "all", NULL).won, 3);
    free(scores.all.items);

    struct run run = {.games = games};
    struct error error;
    require(run_load_latest(&run, true, false) && run.daily && run.bonuses.count == 2);
    assert_int_equal(run.seed, 20261225);
    assert_int_equal(run.depth, 3);
    struct setup *setup =
        run_setup(&run, &(struct way_on){.game = run.bonuses.items[1].game}, &error);
    require(setup);
    assert_string_equal(setup->game->name, "tactics");
    assert_int_equal(setup->settings.knobs[TABLE_FIND(setup->game->knobs, "ally_health")], FIX(2));
    setup_free(setup);
    run_free(&run);
}

TEST(the_brains_and_the_run_of_1_2_0_still_open)
{
    char *top = realpath("tests/recordings/1.2.0", NULL);
    struct run run = {.games = games};
    assert_int_equal(
        test_shell(
            "r='%s'; ponder check \"$r\"/*.brain \"$r\"/*.puzzle \"$r\"/state/ponder/matches/* &&"
            "rm -rf state && cp -R \"$r/state\" . && chmod -R u+w state",
            top),
        0);
    require(run_load_latest(&run, true, false));
    require(run.coins == 30 && run.hearts == 5 && run.cards[CARD_TURNCOAT] == 1 &&
            run.recording.text[0]);
    run_free(&run);
    free(top);
    test_shell("rm -r state/ponder/matches");
}

TEST(released_brains_puzzles_and_runs_still_open)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    assert_int_equal(
        test_shell("r='%s/tests/recordings/1.1.0'; ponder check \"$r\"/*.brain \"$r\"/*.puzzle &&"
                   "ponder puzzle \"$r\"/*.puzzle --solve && rm -r state && cp -R \"$r/state\" . "
                   "&& chmod -R u+w state",
                   top),
        0);
    assert_contains(test_output(), "solved by");
    struct run run = {.games = games};
    struct buffer progress = progress_read();
    require(run_load_latest(&run, true, false) &&
            progress_has(&progress, FEAT_SOLVED, "hard-rock"));
    require(run.depth == 3 && run.relics.count == 2 && run.points == 300);
    buffer_free(&progress);
    run_free(&run);
}

TEST(one_cut_off_anywhere_opens_up_to_its_last_whole_line)
{
    make_original();
    struct buffer bytes = {0};
    struct error error;
    require(
        text_read_bytes(line_of("%s/good", test_folder()).text, TEXT_MAP_LIMIT, &bytes, &error));
    const int32_t start = (int32_t)(strstr(bytes.data, "\nstart\n") - bytes.data) + 7;
    for (int32_t length = 0, reached = 0; length <= bytes.length;
         length += length < start - 20 ? 13 : 1) {
        struct recording recording;
        const bool read =
            recording_parse(&recording, games, "cut", bytes.data, (size_t)length, &error);
        assert_int_equal(read, length >= start - 1);
        struct timeline *timeline =
            read ? playback_run(&recording, FROM_BRAINS, TICK_LIMIT, &error) : NULL;
        require(!read || (timeline && timeline->end >= reached));
        reached = timeline ? timeline->end : 0;
        require(length < bytes.length - 1 || (reached == 600 && recording.finished));
        timeline_free(timeline);
        recording_free(&recording);
    }
    buffer_free(&bytes);
}

TEST(one_saved_by_an_editor_is_the_same)
{
    assert_int_equal(check_changed("s/$/  \r/; 1s/^/\xef\xbb\xbf# mine\\\n\\\n/; s/^seed/SEED/"),
                     0);
    assert_contains(test_output(), "600 ticks, 11 hashes agree, finished");
    assert_int_equal(test_shell("iconv -f UTF-8 -t UTF-16 good >wide; ponder check wide"), 0);
    assert_contains(test_output(), "600 ticks, 11 hashes agree, finished");
}

TEST(a_changed_one_names_its_last_good_tick)
{
    assert_int_equal(check_changed("s/^300 :hash .*/300 :hash 0123456789abcdef/"), 1);
    assert_contains(test_output(), "the hash at tick 300 differs; the last good tick is 240");
    assert_int_equal(check_changed("/ player fire/d"), 1);
    assert_contains(test_output(), "last good tick");
    assert_int_equal(test_shell("ponder trace changed"), 1);
}

TEST(a_newer_one_says_so)
{
    assert_int_equal(check_changed("1s/[0-9]*$/99/"), 1);
    assert_contains(test_output(), "ponder: changed:1: a newer ponder made this");
    assert_int_equal(check_changed("s/^rules .*/rules 99/"), 1);
    assert_contains(test_output(), "changed:4: a newer ponder made this");
}

TEST(a_strangers_knobs_ids_and_orders_are_all_checked)
{
    static const char *const cases[][2] = {
        {"s/^knob lives=.*/knob lives=-5/", "lives must be from"},
        {"s/^knob lives=/knob livez=/", "did you mean 'lives'"},
        {"s/^enemy .*/enemy idle/", "ally side only"},
        {"s/^game .*/game tonk/", "did you mean 'tank'"},
        {"/^seed /d", "'seed' is missing"},
        {"s/^60 :hash.*/60 tank999 fire/", "unknown agent 'tank999'"},
        {"s/^60 :hash.*/60 player drive sideways/", "unknown value 'sideways'"},
        {"s/^60 :hash.*/60 player fire twice/", "one word too many"},
        {"s/^60 :hash.*/60 :set enemies=3/", "fixed once a match has started"},
        {"s/^60 :hash.*/60 :force tank1.fire=no/", "cannot be forced"},
        {"s/^120 :hash.*/3 player fire/", "comes after"},
        {"s/^120 :hash/5000000 :hash/", "lines are missing"},
        {"s/^60 :hash.*/60 \033[2J fire/", "unknown agent '?[2J'"},
        {"s/^|title/|titel/", "in the map: "},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        if (check_changed(cases[i][0]) != 1)
            test_fail("%s is not refused", cases[i][0]);
        assert_contains(test_output(), cases[i][1]);
        assert_contains(test_output(), "ponder: changed:");
    }
}

TEST(an_older_ai_plays_from_its_orders_and_goes_on_with_fresh_minds)
{
    assert_int_equal(check_changed("s/^ai .*/ai 0/; /^ticks /d; s/ :end / :hash /"), 0);
    assert_contains(test_output(), "an older AI gave the orders before tick 600");
    test_shell("for f in good changed; do ponder trace $f --json 2>/dev/null | tail -1; done | "
               "uniq | wc -l");
    assert_int_equal(strtol(test_output(), NULL, 10), 1);
    assert_int_equal(
        test_shell("ponder fork changed --at 500 --ticks 1200 --record later >/dev/null 2>&1 && "
                   "ponder check later &&"
                   "grep :minds later && ponder trace later --json | grep -m1 '\"decision\"'"),
        0);
    assert_contains(test_output(), "500 :minds ");
    assert_contains(test_output(), "\"decision\",\"tick\":5");
}

TEST(a_knob_added_later_takes_the_value_that_older_files_imply)
{
    /* The same game, after `lives` has been added with another default. */
    struct game later = *games[0];
    struct knob knobs[KNOB_LIMIT + 1];
    memcpy(knobs, later.knobs, (size_t)(TABLE_COUNT(later.knobs) + 1) * sizeof *knobs);
    knobs[TABLE_FIND(knobs, "lives")].initial = FIX(9);

    later.knobs = knobs;
    check_changed("/^knob lives=3$/d");
    struct recording recording;
    struct error error;
    const struct line path = line_of("%s/changed", test_folder());
    require(
        recording_read(&recording, (const struct game *const[]){&later, NULL}, path.text, &error));
    struct timeline *timeline = playback_run(&recording, FROM_BRAINS, TICK_LIMIT, &error);
    require(timeline && timeline->match->knobs[TABLE_FIND(knobs, "lives")] == FIX(3));
    timeline_free(timeline);
    recording_free(&recording);
}

TEST(record_replaces_nothing_but_a_recording)
{
    test_file("essay", "three years of work\n");
    assert_int_equal(test_shell("ponder trace seek --record essay"), 1);
    assert_contains(test_output(), "essay: this is not a recording");
    assert_int_equal(test_shell("grep -q years essay && for i in 1 2; do ponder trace seek "
                                "--record again || exit; done"),
                     0);
}

TEST(only_the_oldest_finished_and_unnamed_ones_are_removed)
{
    make_original();
    test_shell("mkdir -p state/ponder/matches state/ponder/saved; cd state/ponder\n"
               "for i in $(seq 10 64); do cp ../../good matches/$i.ponder; touch -t 20200101$((i / "
               "10 + 10))0$((i %% 10)) matches/$i.ponder; done\n"
               "sed '$d' ../../good >matches/open.ponder; cp ../../good saved/mine.ponder; echo "
               "note >matches/other.ponder\n"
               "touch -t 201901010000 matches/o* saved/*");
    store_prune();
    test_shell("cd state/ponder; ls matches | sed -n '1p;50,$p'; ls saved");
    assert_string_equal(test_output(),
                        "15.ponder\n64.ponder\nopen.ponder\nother.ponder\nmine.ponder\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_recording_still_plays_exactly),
        cmocka_unit_test(the_first_releases_scores_and_gauntlet_still_open_whole),
        cmocka_unit_test(released_brains_puzzles_and_runs_still_open),
        cmocka_unit_test(the_brains_and_the_run_of_1_2_0_still_open),
        cmocka_unit_test(one_cut_off_anywhere_opens_up_to_its_last_whole_line),
        cmocka_unit_test(one_saved_by_an_editor_is_the_same),
        cmocka_unit_test(a_changed_one_names_its_last_good_tick),
        cmocka_unit_test(a_newer_one_says_so),
        cmocka_unit_test(a_strangers_knobs_ids_and_orders_are_all_checked),
        cmocka_unit_test(an_older_ai_plays_from_its_orders_and_goes_on_with_fresh_minds),
        cmocka_unit_test(a_knob_added_later_takes_the_value_that_older_files_imply),
        cmocka_unit_test(record_replaces_nothing_but_a_recording),
        cmocka_unit_test(only_the_oldest_finished_and_unnamed_ones_are_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
