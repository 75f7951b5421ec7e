#include "query/explain.h"
#include "view/scene.h"
#include "view/session.h"

/* A pick's candidates as digits, 9 for the best scores and 0 for the worst. */
static void draw_candidates(const struct session *session, const struct canvas *canvas,
                            const struct step *step)
{
    const struct decision_log *log = &session->inspector.log;
    fix low = INT64_MAX, high = INT64_MIN;
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        low = candidate->failed < 0 ? fix_min(low, candidate->score) : low;
        high = candidate->failed < 0 ? fix_max(high, candidate->score) : high;
    }
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        const struct cell cell = camera_cell(&session->camera, candidate->at);
        if (!candidate->placed || !camera_shows(&session->camera, cell))
            continue;
        const bool out = candidate->failed >= 0;
        const fix rank = out ? 0 : high == low ? 9 : (candidate->score - low) * 9 / (high - low);
        const char glyph[] = {(char)(out ? '-' : '0' + rank), '\0'};
        canvas_tint(canvas, cell.x, cell.y,
                    out         ? INK_FAINT
                    : rank >= 6 ? INK_GREEN
                                : INK_YELLOW,
                    glyph);
    }
    /* While a force is being chosen, the choice stands in for the winner. */
    const struct chooser *results = &session->inspector.results;
    const struct candidate *winner =
        results->choices.count > 0 && step->candidates.count > 0
            ? &log->candidates
                   .items[step->candidates.first + results->choices.items[results->at].id]
            : step_winner(log, step);
    if (winner && winner->placed) {
        const struct cell cell = camera_cell(&session->camera, winner->at);
        canvas_tint(canvas, cell.x, cell.y, INK_GREEN | STYLE_BOLD, "*");
        canvas_stress(canvas, (struct rect){cell.x, cell.y, 1, 1}, STYLE_REVERSE);
    }
}

static void draw_step(const struct session *session, const struct canvas *canvas)
{
    const struct step *step = inspector_step(&session->inspector);
    if (!step)
        return;
    for (int32_t i = 0; i < step->marks.count; i++)
        camera_mark(&session->camera, canvas,
                    session->inspector.log.marks.items[step->marks.first + i],
                    INK_MAGENTA | STYLE_BOLD, NULL);
    draw_candidates(session, canvas, step);
}

static void draw_ghosts(const struct session *session, const struct canvas *canvas)
{
    const struct match *ghost = session->inspector.ghost, *match = session->timeline->match;
    if (!session->sides[CHANGED] || !ghost || match_tick(ghost) != match_tick(match))
        return;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct agent_info there = match_agent(ghost, agent), here = match_agent(match, agent);
        const struct cell cell = camera_cell(&session->camera, there.at);
        const struct tile *tile = canvas_at(canvas, cell.x, cell.y);
        if (!there.alive || !tile || tile->agent >= 0 || !camera_shows(&session->camera, cell))
            continue;
        if (here.alive && agent == session->inspector.agent)
            camera_mark(&session->camera, canvas, (struct mark){MARK_LINE, here.at, there.at},
                        INK_CYAN, ".");
        canvas_thing(canvas, cell.x, cell.y, INK_CYAN | STYLE_BOLD | STYLE_REVERSE, "?",
                     "a ghost: where an agent is in the other timeline", -1);
    }
}

/* Brackets the selected agent, whatever its shape. */
static void draw_selection(const struct session *session, const struct canvas *canvas)
{
    const int32_t agent = session->inspector.agent;
    const struct cell middle =
        camera_cell(&session->camera, match_agent(session->timeline->match, agent).at);
    for (int32_t y = middle.y - 1; y <= middle.y + 1; y++) {
        int32_t left = INT32_MAX, right = INT32_MIN;
        for (int32_t x = middle.x - 4; x <= middle.x + 4; x++)
            if (canvas_at(canvas, x, y) && canvas_at(canvas, x, y)->agent == agent) {
                left = int_min(left, x);
                right = x;
            }
        for (int32_t side = 0; side < 2 && left <= right; side++) {
            struct tile *tile = canvas_at(canvas, side ? right + 1 : left - 1, y);
            if (tile && tile->agent < 0)
                *tile = (struct tile){
                    side ? ']' : '[', INK_CYAN | STYLE_BOLD | STYLE_REVERSE, 0, 0, 0, -1,
                    tile->what};
            else if (tile) /* in a crowd there is no room for a bracket */
                canvas_stress(canvas, (struct rect){left, y, right - left + 1, 1}, STYLE_REVERSE);
        }
    }
}

void picture_draw(struct session *session, const struct canvas *canvas)
{
    const struct timeline *timeline = session->timeline;
    const int32_t person = match_person(timeline->match);
    const int32_t selected =
        session->paused || person == NOBODY ? session->inspector.agent : person;
    const struct scene scene = {
        .canvas = canvas,
        .panel =
            session->paused || session->size.x < 120 || session->size.y < 30
                ? (struct rect){0}
                : (struct rect){canvas->width - int_clamp(canvas->width * 3 / 10, 40, 62) + 1, 0,
                                int_clamp(canvas->width * 3 / 10, 40, 62) - 1, canvas->height},
        .camera = &session->camera,
        .match = timeline->match,
        .view = session->view,
        .inspecting = session->paused,
        .viewer = match_viewer(timeline->match, person),
        .fogged = person != NOBODY && !session->paused,
        .selected = selected,
        .overlay = session->overlay,
        .mind = selected == NOBODY ? NULL : match_mind(timeline->match, selected),
        .log = session->paused ? &session->inspector.log : NULL,
        .events = timeline->events.items,
        .event_count = timeline_events_so_far(timeline),
    };
    session->setup->game->draw(&scene);
    if (session->paused) {
        draw_step(session, canvas);
        draw_ghosts(session, canvas);
        draw_selection(session, canvas);
    }
    if (!session->looking)
        return;
    const struct rect area = session->camera.area;
    const struct vec2 pin = session->camera.pin;
    const struct cell cell = camera_flat_cell(&session->camera, pin);
    session->look.x = int_clamp(cell.x, area.x, area.x + area.width - 1);
    session->look.y = int_clamp(cell.y, area.y, area.y + area.height - 1);
    session->camera.pin = camera_point(&session->camera, session->look);
    struct tile *tile = canvas_at(canvas, session->look.x, session->look.y);
    session->looked = tile ? *tile : (struct tile){.agent = -1};
    if (tile) {
        tile->code = tile->code == ' ' ? '+' : tile->code;
        tile->style = (uint8_t)(STYLE_BOLD | STYLE_UNDERLINE | (~tile->style & STYLE_REVERSE));
    }
}

void picture_next_overlay(struct session *session)
{
    const char *const *overlays = session->setup->game->overlays;
    session->overlay = session->overlay + 1 < TABLE_COUNT(overlays) ? session->overlay + 1 : -1;
    session_say(session, "Overlay: %s", session->overlay < 0 ? "none" : overlays[session->overlay]);
}

/* The cursor names what is drawn, and keys may come faster than frames: draw one unseen. */
static void glance(struct session *session)
{
    struct canvas canvas = canvas_new(int_max(session->size.x, SCREEN_WIDTH),
                                      session->size.y > 0 ? session->size.y : SCREEN_HEIGHT, false);
    session_draw(session, &canvas);
    canvas_free(&canvas);
}

void look_start(struct session *session)
{
    const struct match *match = session->timeline->match;
    const int32_t agent =
        session->paused ? session->inspector.agent : int_max(0, match_person(match));
    if (session->inspector.panel == PANEL_CHART)
        session->inspector.panel = PANEL_DECISION;
    glance(session);
    session->looking = session->camera.pinned = true;
    session->camera.pin = camera_flatten(&session->camera, match_agent(match, agent).at);
    glance(session);
}

/* The agent under the cursor or, when `near`, the closest to it. */
static int32_t agent_at_cursor(const struct session *session, bool near)
{
    const struct match *match = session->timeline->match;
    int32_t best = session->looked.agent, least = best >= 0 ? 0 : INT32_MAX;
    for (int32_t agent = 0; near && agent < match->agent_count; agent++) {
        const struct agent_info info = match_agent(match, agent);
        const struct cell cell = camera_cell(&session->camera, info.at);
        const int32_t distance =
            int_abs(cell.x - session->look.x) + 2 * int_abs(cell.y - session->look.y);
        if (info.alive && distance < least) {
            best = agent;
            least = distance;
        }
    }
    return best;
}

void look_key(struct session *session, int32_t key)
{
    const bool far = key >= 'A' && key <= 'Z';
    struct cell way;
    if (key_direction(far ? key - 'A' + 'a' : key, true, &way)) {
        session->camera.pin.x += way.x * (far ? 8 : 1) * session->camera.scale.x;
        session->camera.pin.y += way.y * (far ? 4 : 1) * session->camera.scale.y;
        glance(session);
        return;
    }
    session->looking = session->camera.pinned = false;
    /* Under fog of war only the inspector may find what is not drawn. */
    const int32_t agent = agent_at_cursor(session, session->paused);
    if ((key == PRESS_ENTER || key == ' ' || key == 'p') && agent != NOBODY) {
        inspector_open(session);
        session->inspector.agent = agent;
        inspector_refresh(session);
    }
}

struct line look_text(const struct session *session)
{
    const struct match *match = session->timeline->match;
    const int32_t agent = agent_at_cursor(session, false);
    if (agent != NOBODY)
        return line_of("%s (%s), %s.  Enter inspects", setup_name(session->setup, agent),
                       match_agent(match, agent).kind,
                       session->setup->game->status(match, agent).text);
    const struct step *step = session->paused ? inspector_step(&session->inspector) : NULL;
    for (int32_t i = 0; step && i < step->candidates.count; i++) {
        const struct candidate *candidate =
            &session->inspector.log.candidates.items[step->candidates.first + i];
        if (candidate->placed &&
            cell_equal(camera_cell(&session->camera, candidate->at), session->look))
            return line_of(
                "%s %s %s", candidate->name.text,
                candidate->failed < 0
                    ? line_of("scored %s:", fix_text_rounded(candidate->score, 2).text).text
                    : "is out,",
                explain_candidate(session->setup, &session->inspector.log, step, candidate).text);
    }
    return line_of("Look: %s.  Arrows move, Esc ends",
                   session->looked.what ? session->looked.what : "nothing");
}
