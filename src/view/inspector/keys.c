#include "view/inspector/panels.h"
#include "view/match_screen.h"
#include "view/search_view.h"

enum { PAGE_ROWS = 12, WHEEL_ROWS = 3 };

static void next_panel(struct inspector *inspector, int32_t way)
{
    const int32_t count = PANEL_WHATIF + (inspector->session->sides[CHANGED] != NULL);
    inspector->panel = inspector->panel == PANEL_REVIEW
                           ? PANEL_DECISION
                           : (enum panel)(((int32_t)inspector->panel + way + count) % count);
    inspector->scroll = 0;
    if (inspector->panel == PANEL_WHATIF)
        session_compare(inspector->session);
}

static void up_or_down(struct inspector *inspector, int32_t way)
{
    if (inspector->panel == PANEL_KNOBS) {
        for (inspector->knob = int_max(0, inspector->knob + way);
             !inspector_knob(inspector, inspector->knob).knob;)
            inspector->knob--;
        inspector->scroll = 0;
    } else if (inspector->panel == PANEL_HISTORY) {
        inspector_next_decision(inspector, way);
    } else if (inspector->panel <= PANEL_CHART && inspector->step >= 0) {
        inspector_next_step(inspector, way);
    } else {
        inspector->scroll += way;
    }
}

static void turn_page(struct inspector *inspector, int32_t way)
{
    if (inspector->panel == PANEL_KNOBS)
        up_or_down(inspector, way * PAGE_ROWS);
    else
        inspector->scroll += way * PAGE_ROWS;
}

static void move_to(struct inspector *inspector, int32_t tick)
{
    inspector->foreseeing = false;
    inspector_goto(inspector, tick);
}

static void move_a_tick(struct inspector *inspector, int32_t way)
{
    move_to(inspector, timeline_tick(inspector->session->timeline) + way);
}

static void move_a_second(struct inspector *inspector, int32_t way)
{
    const int32_t tick = timeline_tick(inspector->session->timeline),
                  first = session_first_tick(inspector->session);
    move_to(inspector, int_max(tick > first ? first : -1, tick + way * TICKS_PER_SECOND));
}

static void move_to_an_end(struct inspector *inspector, int32_t way)
{
    const struct session *session = inspector->session;
    const bool bounded =
        session->options.puzzle || (session->options.remote && !session_on_branch(session));
    move_to(inspector, way < 0   ? session_first_tick(session)
                       : bounded ? session_horizon(session)
                                 : session->timeline->end);
}

static void fold(struct inspector *inspector)
{
    inspector->unfolded = inspector->panel != PANEL_CHART || !inspector->unfolded;
    inspector->panel = PANEL_CHART;
}

static void count(struct inspector *inspector)
{
    const struct whereabouts place = inspector_whereabouts(inspector);
    inspector->counting = inspector->panel != PANEL_CHART || !inspector->counting;
    inspector->unfolded = false;
    inspector_go_back_to(inspector,
                         (struct whereabouts){place.tick, place.agent, place.step, PANEL_CHART});
    if (inspector->counting)
        session_say(inspector->session,
                    "How often its team took each way, in the whole match so far.");
}

static void open_prompt(struct match_screen *screen, char sign, const char *text)
{
    prompt_open(&screen->prompt, sign, text);
    match_screen_push(screen, LAYER_PROMPT);
}

static void enter(struct match_screen *screen)
{
    struct inspector *inspector = &screen->inspector;
    const struct knob_row row = inspector_knob(inspector, inspector->knob);
    if (screen->attempt.solved)
        screen->session->done = screen->goes_on = true;
    else if (inspector->panel == PANEL_KNOBS && row.knob)
        open_prompt(screen, ':', line_of("set %s=", row.name.text).text);
    else if (inspector->panel == PANEL_REVIEW)
        inspector_try_better(inspector);
    else if (inspector->panel <= PANEL_CHART && inspector->step >= 0 &&
             inspector_step(inspector)->holding > 0)
        inspector_choose_future(inspector);
    else if (inspector->panel <= PANEL_CHART && inspector->step >= 0 &&
             inspector_step(inspector)->search.notes.count > 0) {
        inspector->panel = PANEL_SEARCH;
        inspector->search_at = 1;
    } else
        inspector_follow(inspector);
}

static void open_search(struct match_screen *screen)
{
    const struct setup *setup = session_setup(screen->session);
    open_prompt(screen, '/', "");
    session_say(screen->session, "Find what? For instance: agent=%s and order=%s",
                setup_name(setup, screen->inspector.agent), setup->game->verbs[0].name);
}

static void open_command(struct match_screen *screen)
{
    open_prompt(screen, ':', "");
    session_say(screen->session,
                "goto  whynot  break  set  edit  note  save  takeover; help has them all");
}

static void hide_note(struct inspector *inspector)
{
    if (inspector->note < 0)
        session_say(inspector->session, "p goes back to the match.");
    inspector->note = -1;
}

/* For the zoom. */
static void tell_game(struct match_screen *screen, int32_t key)
{
    struct controls controls = {.match = screen->session->timeline->match,
                                .view = screen->picture.view,
                                .agent = NOBODY,
                                .clicked = NOBODY,
                                .inspecting = true};
    session_setup(screen->session)->game->drawing.key(&controls, key);
    session_say(screen->session, "%s", controls.message.text);
}

static void use_mouse(struct match_screen *screen, struct press press)
{
    struct inspector *inspector = &screen->inspector;
    const struct tile tile = match_screen_probe(screen, press.at);
    const struct cell cell = {press.at.x - screen->picture.origin.x,
                              press.at.y - screen->picture.origin.y};
    const bool on_field = camera_shows(&screen->picture.camera, cell) &&
                          !(inspector->panel == PANEL_CHART && inspector->unfolded);
    const int32_t way = press.key == PRESS_WHEEL_DOWN ? 1 : -1;
    if (tile.what == tag_time) {
        move_to(inspector, press.key == PRESS_CLICK
                               ? inspect_tick_at(screen, press.at.x)
                               : timeline_tick(screen->session->timeline) + way);
    } else if (press.key != PRESS_CLICK) {
        if (on_field)
            tell_game(screen, press.key);
        else
            inspector->scroll += way * WHEEL_ROWS;
    } else if (tile.what == tag_step || tile.what == tag_knob) {
        *(tile.what == tag_step ? &inspector->step : &inspector->knob) = tile.agent;
        inspector->scroll = 0;
    } else if (tile.what == tag_entry) {
        const struct history_entry entry =
            inspector->history.entries.items[inspector->entries - 1 - tile.agent];
        inspector_leave_trail(inspector);
        inspector_show_hit(inspector,
                           &(struct hit){entry.tick, inspector->agent, entry.chart, -1, 0});
    } else if (on_field) {
        const int32_t agent = tile.agent >= 0
                                  ? tile.agent
                                  : picture_agent_near(&screen->picture, screen->session, cell);
        inspector->agent = agent >= 0 ? agent : inspector->agent;
        inspector_refresh(inspector);
    }
}

static const struct {
    int32_t forward, backward;
    void (*move)(struct inspector *inspector, int32_t way);
} pairs[] = {
    {'.', ',', move_a_tick},
    {PRESS_RIGHT, PRESS_LEFT, move_a_tick},
    {'l', 'h', move_a_tick},
    {'>', '<', move_a_second},
    {PRESS_END, PRESS_HOME, move_to_an_end},
    {'G', 'g', move_to_an_end},
    {'n', 'N', inspector_next_decision},
    {PRESS_DOWN, PRESS_UP, up_or_down},
    {'j', 'k', up_or_down},
    {PRESS_PAGE_DOWN, PRESS_PAGE_UP, turn_page},
    {PRESS_TAB, PRESS_BACK_TAB, inspector_next_agent},
    {'c', 'C', inspector_next_break},
    {'m', 'M', inspector_next_match},
    {'e', 'E', inspector_next_event},
    {'v', 'V', next_panel},
    {'+', '-', inspector_nudge_knob},
};

/* Each has one of its two functions. */
static const struct {
    int32_t key;
    void (*act)(struct inspector *inspector);
    void (*act_on_screen)(struct match_screen *screen);
} singles[] = {
    {'!', inspector_find_cause, NULL},
    {'w', inspector_cross, NULL},
    {PRESS_BACKSPACE, inspector_retrace, NULL},
    {'f', inspector_force, NULL},
    {'i', inspector_pin, NULL},
    {'u', inspector_undo, NULL},
    {'r', inspector_review, NULL},
    {'b', inspector_flip, NULL},
    {'d', inspector_find_difference, NULL},
    {'z', fold, NULL},
    {'%', count, NULL},
    {PRESS_ESCAPE, hide_note, NULL},
    {'p', NULL, match_screen_play},
    {'/', NULL, open_search},
    {':', NULL, open_command},
    {PRESS_ENTER, NULL, enter},
};

static bool table_key(struct match_screen *screen, int32_t key)
{
    for (int32_t i = 0; i < COUNT(pairs); i++)
        if (key == pairs[i].forward || key == pairs[i].backward) {
            pairs[i].move(&screen->inspector, key == pairs[i].forward ? 1 : -1);
            return true;
        }
    for (int32_t i = 0; i < COUNT(singles); i++) {
        if (key != singles[i].key)
            continue;
        if (singles[i].act)
            singles[i].act(&screen->inspector);
        else
            singles[i].act_on_screen(screen);
        return true;
    }
    return false;
}

/* False, and the search is put away, if the key does not move through it. */
static bool search_key(struct inspector *inspector, int32_t key)
{
    static const int32_t moves[][3] = {
        {'.', ',', 1},  {PRESS_RIGHT, PRESS_LEFT, 1},     {'l', 'h', 1},
        {'>', '<', 20}, {PRESS_END, PRESS_HOME, 1 << 24}, {'G', 'g', 1 << 24}};
    for (int32_t i = 0; i < COUNT(moves); i++)
        if (key == moves[i][0] || key == moves[i][1]) {
            const int32_t wanted =
                int_max(1, inspector->search_at + (key == moves[i][0] ? 1 : -1) * moves[i][2]);
            inspector->search_at = int_max(
                1, search_moment_of(&inspector->log, inspector_step(inspector), wanted).expanded);
            return true;
        }
    inspector->panel = PANEL_DECISION;
    if (key == PRESS_ENTER && inspector_step(inspector)->origin.agent != NOBODY)
        inspector_follow(inspector);
    return key == PRESS_ENTER || key == PRESS_BACKSPACE;
}

bool inspect_key(struct match_screen *screen, struct press press)
{
    const int32_t key = press.key;
    screen->session->notice = (struct notice){0};
    if (screen->inspector.panel == PANEL_SEARCH && search_key(&screen->inspector, key))
        return true;
    if (screen->inspector.panel == PANEL_WHYNOT)
        screen->inspector.panel = PANEL_DECISION;
    if (key == PRESS_CLICK || key == PRESS_WHEEL_UP || key == PRESS_WHEEL_DOWN)
        use_mouse(screen, press);
    else if (key == ' ' || key == 't' || key == 'T')
        note_show_next(screen, key == 'T' ? -1 : 1);
    else if (key == '[' || key == ']')
        tell_game(screen, key);
    else if (key == 'H' && screen->session->options.puzzle)
        puzzle_play_hint(screen);
    else
        return table_key(screen, key);
    return true;
}
