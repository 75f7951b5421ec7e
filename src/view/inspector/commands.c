/* What is typed after / and :. */
#include <string.h>

#include "core/text.h"
#include "view/match_screen.h"

struct typed {
    struct match_screen *screen;
    struct session *session;
    struct inspector *inspector;
    char *text; /* what follows the command's name */
    int32_t at; /* where in that a query's mistake is */
    struct error error;
};

static bool takes_nothing(struct typed *typed, const char *why)
{
    return !*typed->text || error_set(&typed->error, "%s", why);
}

static bool search(struct typed *typed)
{
    struct inspector *inspector = typed->inspector;
    if (session_stakes(typed->session) == STAKES_SEAT) {
        session_say(typed->session, "You cannot query minds until the match is over.");
        return true;
    }
    struct condition *condition =
        *typed->text
            ? condition_new(typed->session->timeline->match, typed->text, &typed->at, &typed->error)
            : inspector->search;
    if (*typed->text && !condition)
        return false;
    if (condition != inspector->search)
        condition_free(inspector->search);
    inspector->search = condition;
    inspector_leave_trail(inspector);
    inspector_search(inspector);
    return true;
}

static bool go_to(struct typed *typed)
{
    int32_t tick;
    if (!text_to_ticks(typed->text, &tick))
        return error_set(&typed->error, "goto needs a tick, or a time such as 1:30");
    inspector_leave_trail(typed->inspector);
    typed->inspector->foreseeing = false;
    inspector_goto(typed->inspector, tick);
    return true;
}

static bool add_break(struct typed *typed)
{
    if (!session_break(typed->session, typed->text, &typed->at, &typed->error))
        return false;
    session_say(typed->session, "Breakpoint %d is set: p plays up to it, c runs to it.",
                typed->session->breakpoints.all.count);
    return true;
}

static bool clear_breaks(struct typed *typed)
{
    if (!takes_nothing(typed, "clear takes nothing: it removes every breakpoint"))
        return false;
    session_clear_breaks(typed->session);
    session_say(typed->session, "No breakpoints are left.");
    return true;
}

static bool set(struct typed *typed)
{
    struct edit edit;
    char *space = strchr(typed->text, ' ');
    if (space && !strchr(typed->text, '='))
        *space = '=';
    if (!edit_parse(session_setup(typed->session), EDIT_SET, typed->text, &edit, &typed->error))
        return false;
    inspector_edit(typed->inspector, &edit);
    return true;
}

static bool pin(struct typed *typed)
{
    struct edit edit;
    if (!edit_parse_typed(session_setup(typed->session), EDIT_PIN, typed->text, &edit,
                          &typed->error))
        return false;
    if (session_hides(typed->session, edit.force.agent))
        return error_set(&typed->error, "%s", session_hides(typed->session, edit.force.agent));
    if (session_pin(typed->session, edit.force))
        inspector_refresh(typed->inspector);
    return true;
}

static bool take_over(struct typed *typed)
{
    struct edit edit = {.index = typed->inspector->agent};
    if (*typed->text && !edit_parse(session_setup(typed->session), EDIT_SEAT,
                                    line_of("%s person", typed->text).text, &edit, &typed->error))
        return false;
    if (session_take_over(typed->session, edit.index))
        inspector_refresh(typed->inspector);
    return true;
}

static bool release(struct typed *typed)
{
    if (!takes_nothing(typed, "release takes nothing: it hands your seats to the brains"))
        return false;
    if (session_take_over(typed->session, NOBODY))
        inspector_refresh(typed->inspector);
    return true;
}

static bool save(struct typed *typed)
{
    return session_save(typed->session, typed->text, note_of_view(typed->screen, REMARK_PLACE, ""),
                        NULL, &typed->error);
}

/* NAME HORIZON goal|avoid QUERY */
static bool save_puzzle(struct typed *typed)
{
    const char *name = text_next_word(&typed->text), *horizon = text_next_word(&typed->text),
               *kind = text_next_word(&typed->text);
    struct puzzle_terms terms = {
        .at = timeline_tick(typed->session->timeline), .par = 1, .side = BOTH_SIDES};
    if (session_stakes(typed->session) != STAKES_NONE &&
        session_stakes(typed->session) != STAKES_SCORE)
        return error_set(&typed->error, "no puzzle can be made of this match while it is on");
    if (!kind || !text_to_ticks(horizon, &terms.horizon) || terms.horizon == 0 ||
        terms.horizon > PUZZLE_HORIZON_LIMIT ||
        (strcmp(kind, "goal") != 0 && strcmp(kind, "avoid") != 0))
        return error_set(
            &typed->error,
            "expected :puzzle NAME TICKS avoid QUERY, or goal QUERY, with at most %d ticks",
            PUZZLE_HORIZON_LIMIT);
    struct line *query = *kind == 'g' ? &terms.goal : &terms.avoid;
    *query = line_of("%s", text_trim(typed->text));
    struct condition *condition =
        condition_new(typed->session->timeline->match, query->text, &typed->at, &typed->error);
    const bool sound = condition;
    condition_free(condition);
    return sound &&
           session_save(typed->session, name, note_of_view(typed->screen, REMARK_PLACE, ""), &terms,
                        &typed->error);
}

static bool note(struct typed *typed)
{
    if (!*typed->text)
        return error_set(&typed->error, "note needs a text");
    if (!session_add_note(typed->session, note_of_view(typed->screen, REMARK_NOTE, typed->text),
                          &typed->error))
        return false;
    typed->inspector->note = -1;

    return true;
}

static bool why_not(struct typed *typed)
{
    struct inspector *inspector = typed->inspector;
    const char *hidden = session_hides(typed->session, inspector->agent);
    if (hidden || !*typed->text)
        return error_set(&typed->error, "%s",
                         hidden ? hidden : "whynot needs an order: ? lists them");
    if (!whynot_of(typed->session->timeline, inspector->agent, session_viewer(typed->session).agent,
                   typed->text, &inspector->whynot, &typed->error))
        return false;
    inspector->panel = PANEL_WHYNOT;
    inspector->scroll = 0;
    return true;
}

/* Lands on the first decision that the new brain takes otherwise, with both outcomes. */
static bool show_reloaded(struct typed *typed, bool reloaded)
{
    struct inspector *inspector = typed->inspector;
    const struct difference *first = &typed->session->whatif.report.first;
    typed->error.text[strcspn(typed->error.text, "\n")] = '\0';
    if (!reloaded)
        return false;
    inspector_show_hit(inspector, &(struct hit){first->found ? first->tick : 0,
                                                first->found ? first->agent : NOBODY,
                                                first->charts[CHANGED], first->steps[CHANGED], 0});
    inspector->panel = PANEL_WHATIF;
    session_say(typed->session, "%s%.120s",
                first->found ? "Reloaded: the first decision that differs. "
                             : "Reloaded, and no decision differs. ",
                match_brain(typed->session->timeline->match, inspector->agent)->path
                    ? match_brain(typed->session->timeline->match, inspector->agent)->path
                    : "");
    return true;
}

static bool edit(struct typed *typed)
{
    const struct step *step = inspector_step(typed->inspector);
    static const char *const targets[] = {"", "file", "copy", NULL};
    const int32_t target = TABLE_FIND(targets, typed->text);
    if (target < 0)
        return error_set(&typed->error,
                         "edit opens the selected agent's brain, and takes only 'file' or 'copy'");
    return show_reloaded(typed, session_edit_brain(typed->session, typed->inspector->agent,
                                                   step ? step->node->line : 1,
                                                   (enum edit_target)target, &typed->error));
}

static bool reload(struct typed *typed)
{
    const int32_t agent = session_agent_to_reload(typed->session, typed->inspector->agent);
    return takes_nothing(typed, "reload takes nothing: it reads a brain's changed file again") &&
           show_reloaded(typed, session_reload(typed->session, agent, &typed->error));
}

static bool help(struct typed *typed)
{
    typed->screen->help_scroll = TABLE_COUNT(inspector_keys) + TABLE_COUNT(more_inspector_keys) + 2;
    match_screen_push(typed->screen, LAYER_HELP);
    return true;
}

static bool quit(struct typed *typed)
{
    return typed->session->done = true;
}

static const struct {
    const char *name;
    bool (*run)(struct typed *typed);
} commands[] = {
    {"goto", go_to},      {"break", add_break}, {"clear", clear_breaks},
    {"set", set},         {"pin", pin},         {"takeover", take_over},
    {"release", release}, {"save", save},       {"puzzle", save_puzzle},
    {"note", note},       {"whynot", why_not},  {"edit", edit},
    {"reload", reload},   {"help", help},       {"quit", quit},
    {"q", quit},          {NULL, NULL},
};

bool command_run(struct match_screen *screen, char sign)
{
    struct line line = screen->prompt.text;
    struct typed typed = {screen, screen->session, &screen->inspector, line.text, .at = 0};
    bool (*run)(struct typed * typed) = search;
    if (sign == ':') {
        const char *name = text_next_word(&typed.text);
        if (!name)
            return true;
        const int32_t index = TABLE_NEED(commands, name, "command", &typed.error);
        run = index < 0 ? NULL : commands[index].run;
    }
    typed.text = text_trim(typed.text);
    if (run && run(&typed))
        return true;
    /* A long path would push the mistake itself off the screen. */
    const char *text = typed.error.text, *slash = strrchr(text, '/');
    session_say(screen->session, "%.199s",
                *text == '/' && slash < text + strcspn(text, ":") ? slash + 1 : text);
    if (run != search && (run != add_break || session_stakes(screen->session) == STAKES_SEAT))
        return true;
    prompt_point(&screen->prompt, sign, (int32_t)(typed.text - line.text) + typed.at);
    return false;
}
