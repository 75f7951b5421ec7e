/* A sheet loses no words to a narrow panel. */
#include "support/trial.h"
#include "view/sheet.h"

TEST(a_heading_and_a_result_that_are_wider_than_the_panel_wrap)
{
    struct canvas panel = canvas_new(24, 8, false);
    struct sheet sheet = sheet_new(&panel);
    struct buffer text = {0};
    int32_t scroll = 0;
    sheet_heading(&sheet, "Bend a mind (the unseen are left out)");
    sheet_pair(&sheet, 2, INK_PLAIN, "tank1 turns", INK_GREEN, "you finish tank3, 5 times in 10");
    sheet_show(&sheet, &panel, &scroll);
    canvas_dump(&panel, &text);
    assert_contains(text.data, "left out)");
    assert_contains(text.data, "  you finish tank3");
    assert_contains(text.data, "times in 10");
    buffer_free(&text);
    canvas_free(&panel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heading_and_a_result_that_are_wider_than_the_panel_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
