#include "view/session.h"

enum { PAGE_ROWS = 12 };

static void next_panel(struct session *session, int32_t way)
{
    const int32_t count = PANEL_WHATIF + (session->sides[CHANGED] != NULL);
    session->inspector.panel =
        (enum panel)(((int32_t)session->inspector.panel + way + count) % count);
    session->inspector.scroll = 0;
    if (session->inspector.panel == PANEL_WHATIF)
        whatif_compare(session);
}

static void up_or_down(struct session *session, int32_t way)
{
    struct inspector *inspector = &session->inspector;
    if (inspector->panel == PANEL_KNOBS) {
        inspector->knob = int_clamp(inspector->knob + way, 0, session->setup->knob_count - 1);
        inspector->scroll = 0;
    } else if (inspector->panel == PANEL_HISTORY) {
        inspector_next_decision(session, way);
    } else if (inspector->panel <= PANEL_CHART && inspector->step >= 0) {
        inspector_next_step(session, way);
    } else {
        inspector->scroll += way;
    }
}

static void turn_page(struct session *session, int32_t way)
{
    if (session->inspector.panel == PANEL_KNOBS)
        up_or_down(session, way * PAGE_ROWS);
    else
        session->inspector.scroll += way * PAGE_ROWS;
}

static void move_a_tick(struct session *session, int32_t way)
{
    inspector_goto(session, timeline_tick(session->timeline) + way);
}

static void move_a_second(struct session *session, int32_t way)
{
    const int32_t tick = timeline_tick(session->timeline);
    inspector_goto(session, int_max(tick > 0 ? 0 : -1, tick + way * TICKS_PER_SECOND));
}

static void move_to_an_end(struct session *session, int32_t way)
{
    inspector_goto(session, way > 0 ? session->timeline->end : 0);
}

static void enter(struct session *session)
{
    const struct knob *knob = &session->setup->game->knobs[session->inspector.knob];
    if (session->inspector.panel == PANEL_KNOBS)
        prompt_open(&session->prompt, ':', line_of("set %s=", knob->name).text);
    else
        inspector_follow(session);
}

static void open_search(struct session *session)
{
    prompt_open(&session->prompt, '/', "");
    session_say(session, "Find what? For instance: agent=%s and order=%s",
                setup_name(session->setup, session->inspector.agent),
                session->setup->game->verbs[0].name);
}

static void open_command(struct session *session)
{
    prompt_open(&session->prompt, ':', "");
    session_say(session,
                "goto TICK  break QUERY  clear  set KNOB=VALUE  takeover  release  save NAME");
}

static const struct {
    int32_t forward, backward;
    void (*move)(struct session *session, int32_t way);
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
    {'+', '-', whatif_nudge_knob},
};

static const struct {
    int32_t key;
    void (*act)(struct session *session);
} singles[] = {
    {'p', play_resume}, {'!', inspector_find_cause},   {'f', whatif_force}, {'b', whatif_flip},
    {'/', open_search}, {'d', whatif_find_difference}, {':', open_command}, {PRESS_ENTER, enter},
};

void inspect_key(struct session *session, int32_t key)
{
    session->message = (struct line){""};
    for (int32_t i = 0; i < COUNT(pairs); i++)
        if (key == pairs[i].forward || key == pairs[i].backward)
            pairs[i].move(session, key == pairs[i].forward ? 1 : -1);
    for (int32_t i = 0; i < COUNT(singles); i++)
        if (key == singles[i].key)
            singles[i].act(session);
}
