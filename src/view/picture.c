#include "view/picture.h"

#include <stdlib.h>

#include "query/explain.h"
#include "view/paint.h"
#include "view/scene.h"
#include "view/search_view.h"

struct picture picture_new(const struct game *game)
{
    return (struct picture){.view = memory_new(1, game->drawing.view_size), .overlay = -1};
}

void picture_free(struct picture *picture)
{
    free(picture->view);
    free(picture->intents.intents.all.items);
}

/* On a painted field what the inspector adds has a ground of its own, so that it reads anywhere. */
static uint32_t marking(enum hue hue, int32_t level)
{
    return style_of_hue(hue, level) | PAINT_PAPER(shade(hue, DARKEST));
}

/* A mind may look at what the fog hides from its reader. */
static bool is_hidden_place(const struct session *session, struct vec3 at)
{
    const struct match *match = session->timeline->match;
    for (int32_t agent = 0; match_has_fog(match) && agent < match->agent_count; agent++)
        if (vec3_distance(match_agent(match, agent).at, at) < FIX_ONE / 2 &&
            session_hides(session, agent))
            return true;
    return false;
}

/* A pick's candidates as digits, 9 for the best scores and 0 for the worst. */
static void draw_candidates(const struct camera *camera, const struct canvas *field,
                            const struct session *session, const struct study *study)
{
    const struct candidate *all = &study->log->candidates.items[study->step->candidates.first];
    const struct candidate *end = all + study->step->candidates.count;
    fix low = INT64_MAX, high = INT64_MIN;
    for (const struct candidate *each = all; each < end; each++) {
        low = each->failed < 0 ? fix_min(low, each->score) : low;
        high = each->failed < 0 ? fix_max(high, each->score) : high;
    }
    for (const struct candidate *each = all; each < end; each++) {
        const bool out = each->failed >= 0;
        const fix rank = out ? 0 : high == low ? 9 : (each->score - low) * 9 / (high - low);
        for (int32_t i = 1; i < each->path.count; i++)
            camera_mark(camera, field,
                        (struct mark){MARK_LINE, study->log->paths.items[each->path.first + i - 1],
                                      study->log->paths.items[each->path.first + i]},
                        style_of_hue(each == study->winner ? HUE_GOOD : HUE_SHIELD,
                                     each == study->winner ? BRIGHTEST : DIM),
                        canvas_either(field, ".", "·"));
        const char glyph[] = {(char)(out ? '-' : '0' + rank), '\0'};
        if (each->placed && !is_hidden_place(session, each->at))
            canvas_tint(field, camera_cell(camera, each->at).x, camera_cell(camera, each->at).y,
                        out ? INK_FAINT : marking(rank >= 6 ? HUE_GOOD : HUE_WARNING, BRIGHTEST),
                        glyph);
    }
    if (study->winner && study->winner->placed && !is_hidden_place(session, study->winner->at)) {
        const struct cell cell = camera_cell(camera, study->winner->at);
        canvas_tint(field, cell.x, cell.y, style_of_hue(HUE_GOOD, BRIGHT) | STYLE_BOLD, "*");
        canvas_stress(field, (struct rect){cell.x, cell.y, 1, 1}, STYLE_REVERSE);
    }
}

static void draw_step(const struct camera *camera, const struct canvas *field,
                      const struct session *session, const struct study *study)
{
    for (int32_t i = 0; i < study->step->marks.count; i++) {
        const struct mark mark = study->log->marks.items[study->step->marks.first + i];
        if (!is_hidden_place(session, mark.from) && !is_hidden_place(session, mark.to))
            camera_mark(camera, field, mark, style_of_hue(HUE_MIND, BRIGHTEST) | STYLE_BOLD, NULL);
    }
    if (study->step->candidates.count > 0)
        draw_candidates(camera, field, session, study);
}

static void draw_ghosts(const struct camera *camera, const struct canvas *field,
                        const struct session *session, const struct study *study)
{
    const struct match *match = session->timeline->match;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct agent_info there = match_agent(study->ghost, agent),
                                here = match_agent(match, agent);
        const struct cell cell = camera_cell(camera, there.at);
        const struct tile *tile = there.alive ? canvas_at(field, cell.x, cell.y) : NULL;
        if (!tile || tile->agent >= 0 || session_hides(session, agent))
            continue;
        if (here.alive && agent == study->agent)
            camera_mark(camera, field, (struct mark){MARK_LINE, here.at, there.at}, INK_CYAN, ".");
        canvas_thing(field, cell.x, cell.y, style_of_badge(HUE_SHIELD, BRIGHT), "?",
                     "a ghost: where an agent is in the other timeline", -1);
    }
}

/* The cells that an agent is drawn in, round where it is. 0 wide if there are none. */
static struct rect extent_of(const struct camera *camera, const struct canvas *field,
                             const struct match *match, int32_t agent)
{
    enum { REACH = 12 };
    const struct cell middle = camera_cell(camera, match_agent(match, agent).at);
    const struct rect near =
        rect_overlap(field->clip, (struct rect){middle.x - REACH, middle.y - REACH, 2 * REACH + 1,
                                                2 * REACH + 1});
    struct cell low = {INT32_MAX, INT32_MAX}, high = {-1, -1};
    for (int32_t y = near.y; y < near.y + near.height; y++)
        for (int32_t x = near.x; x < near.x + near.width; x++)
            if (canvas_at(field, x, y)->agent == agent) {
                low = (struct cell){int_min(low.x, x), int_min(low.y, y)};
                high = (struct cell){int_max(high.x, x), y};
            }
    return high.x < 0 ? (struct rect){0}
                      : (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* One row of a bracket. In paint, the rows of a tall one join up and hide little of the field. */
static void draw_bracket(const struct canvas *field, struct cell at, struct rect extent,
                         const char *what)
{
    static const char *const parts[][3] = {{"┏", "┃", "┗"}, {"┓", "┃", "┛"}};
    const bool right = at.x > extent.x;
    const int32_t part = at.y == extent.y ? 0 : at.y < extent.y + extent.height - 1 ? 1 : 2;
    const char *whole = right ? "]" : "[";
    if (field->painted && field->unicode && extent.height > 1)
        canvas_thing(field, at.x, at.y, marking(HUE_SHIELD, BRIGHTEST) | STYLE_BOLD | STYLE_LABEL,
                     canvas_either(field, whole, parts[right][part]), what, -1);
    else
        canvas_thing(field, at.x, at.y, style_of_badge(HUE_SHIELD, BRIGHT) | STYLE_LABEL, whole,
                     what, -1);
}

/* Brackets an agent, whatever its shape. In a crowd there may be no room for one. */
static void draw_selection(const struct canvas *field, struct rect extent)
{
    for (int32_t y = extent.y; y < extent.y + extent.height; y++)
        for (int32_t side = 0; side < 2; side++) {
            const int32_t x = side ? extent.x + extent.width : extent.x - 1;
            const struct tile *tile = canvas_at(field, x, y);
            if (tile && tile->agent < 0)
                draw_bracket(field, (struct cell){x, y}, extent, tile->what);
            else if (tile && !field->painted)
                canvas_stress(field, (struct rect){extent.x, y, extent.width, 1}, STYLE_REVERSE);
        }
}

static void draw_pins(const struct camera *camera, const struct canvas *field,
                      const struct match *match)
{
    for (const struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++) {
        if (pin->until <= match_tick(match) || pin != match_pin_on(match, pin->force.agent))
            continue;
        const struct rect extent = extent_of(camera, field, match, pin->force.agent);
        struct line text = line_of("%s", pin->force.bend ? pin->force.node.text + 1 : "pin");
        if (pin->force.ticks != PIN_PHASE)
            line_add(&text, " %ds", seconds_from_ticks(pin->until - match_tick(match)));
        const int32_t width = text_width(text.text);
        const struct cell place = canvas_free_place(
            field, (struct rect){extent.x + (extent.width - width) / 2, extent.y - 1, width, 1});
        if (extent.width > 0)
            canvas_thing(field, place.x, place.y, style_of_badge(HUE_MIND, BRIGHT) | STYLE_LABEL,
                         text.text, "a pin, and the seconds for which it still holds", -1);
    }
}

static void draw_look(struct picture *picture, const struct canvas *canvas)
{
    struct camera *camera = &picture->camera;
    const struct rect area = camera->area;
    const struct cell cell = camera_flat_cell(camera, camera->pin);
    picture->look = (struct cell){int_clamp(cell.x, area.x, area.x + area.width - 1),
                                  int_clamp(cell.y, area.y, area.y + area.height - 1)};
    camera->pin = camera_point(camera, picture->look);
    struct tile *tile = canvas_at(canvas, picture->look.x, picture->look.y);
    picture->looked = tile ? *tile : (struct tile){.agent = -1};
    if (!tile)
        return;
    tile->code = tile->code == ' ' ? '+' : tile->code;
    tile->ink = NO_COLOUR;
    tile->style =
        (uint8_t)(STYLE_BOLD | STYLE_UNDERLINE | STYLE_CURSOR | (~tile->style & STYLE_REVERSE));
}

static struct scene scene_of(struct picture *picture, const struct timeline *timeline,
                             const struct canvas *canvas)
{
    return (struct scene){.canvas = canvas,
                          .camera = &picture->camera,
                          .match = timeline->match,
                          .view = picture->view,
                          .viewer = match_viewer(timeline->match, NOBODY),
                          .selected = NOBODY,
                          .overlay = picture->overlay,
                          .events = timeline->events.items,
                          .event_count = timeline_events_so_far(timeline)};
}

void picture_draw_bare(struct picture *picture, const struct timeline *timeline,
                       const struct canvas *canvas)
{
    struct scene scene = scene_of(picture, timeline, canvas);
    scene.inspecting = true;
    timeline->setup->game->drawing.draw(&scene);
}

void picture_draw(struct picture *picture, const struct session *session,
                  const struct canvas *canvas, struct rect panel, const struct study *study)
{
    const struct match *match = session->timeline->match;
    const struct camera *camera = &picture->camera;
    struct scene scene = scene_of(picture, session->timeline, canvas);
    const bool readable = study && !session_hides(session, study->agent);
    scene.panel = panel;
    scene.inspecting = study;
    scene.viewer = session_viewer(session);
    scene.fogged = session_is_fogged(session);
    scene.selected = readable ? study->agent : scene.viewer.agent;
    scene.mind = scene.selected == NOBODY ? NULL : match_mind(match, scene.selected);
    scene.log = study ? study->log : NULL;
    /* An overlay may show every mind. */
    scene.overlay = session_stakes(session) == STAKES_SEAT ? -1 : scene.overlay;
    match->setup->game->drawing.draw(&scene);

    const struct canvas field = canvas_clipped(canvas, camera->area);
    const struct rect own = scene.selected == NOBODY
                                ? (struct rect){0}
                                : extent_of(camera, &field, match, scene.selected);
    if (readable)
        draw_selection(&field, own);
    if (!picture->shows_future && !(study && study->search_at > 0))
        intent_marks_draw(&picture->intents, session, camera, &field,
                          study ? study->agent : NOBODY);
    if (readable && study->step && study->search_at > 0)
        search_draw(camera, &field, study->log, study->step, study->search_at);
    else if (readable && study->step)
        draw_step(camera, &field, session, study);
    if (study && study->ghost)
        draw_ghosts(camera, &field, session, study);

    draw_pins(camera, &field, match);
    if (camera->pinned)
        draw_look(picture, canvas);
    else if (!study && own.width > 0)
        canvas_stress(&field, (struct rect){own.x + own.width / 2, own.y + own.height / 2, 1, 1},
                      STYLE_CURSOR);
}

void picture_next_overlay(struct picture *picture, struct session *session)
{
    const char *const *overlays = session_setup(session)->game->drawing.overlays;
    if (session_stakes(session) == STAKES_SEAT) {
        session_say(session, "Overlays show minds, so there are none until the match is over.");
        return;
    }
    picture->overlay = picture->overlay + 1 < TABLE_COUNT(overlays) ? picture->overlay + 1 : -1;
    session_say(session, "Overlay: %s", picture->overlay < 0 ? "none" : overlays[picture->overlay]);
}

int32_t picture_agent_near(const struct picture *picture, const struct session *session,
                           struct cell cell)
{
    const struct match *match = session->timeline->match;
    int32_t best = NOBODY, least = INT32_MAX;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct agent_info info = match_agent(match, agent);
        const struct cell at = camera_cell(&picture->camera, info.at);
        const int32_t distance = int_abs(at.x - cell.x) + 2 * int_abs(at.y - cell.y);
        if (info.alive && distance < least && !session_hides(session, agent)) {
            best = agent;
            least = distance;
        }
    }
    return best;
}

struct line picture_look_text(const struct picture *picture, const struct session *session,
                              const struct study *study)
{
    const struct match *match = session->timeline->match;
    const int32_t agent = picture->looked.agent;
    if (agent >= 0)
        return line_of("%s (%s), %s.  Enter inspects", setup_title(match->setup, agent),
                       match_kind_name(match, agent),
                       match->setup->game->drawing.status(match, agent).text);
    const struct step *step = study ? study->step : NULL;
    for (int32_t i = 0; step && i < step->candidates.count; i++) {
        const struct candidate *candidate =
            &study->log->candidates.items[step->candidates.first + i];
        if (candidate->placed &&
            cell_equal(camera_cell(&picture->camera, candidate->at), picture->look))
            return line_of(
                "%s %s %s", candidate->name.text,
                candidate->failed < 0
                    ? line_of("scored %s:", fix_text_rounded(candidate->score, 2).text).text
                    : "is out,",
                explain_candidate(match->setup, study->log, step, candidate).text);
    }
    return line_of("Look: %s.  Arrows move, Esc ends",
                   picture->looked.what ? picture->looked.what : "nothing");
}
