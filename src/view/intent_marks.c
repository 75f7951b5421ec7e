#include "view/intent_marks.h"

#include <stdlib.h>

enum { GLANCE_EVERY = 12, GLANCE_TICKS = 48, GLANCE_FUTURES = 2, LABEL_LIMIT = 4, FEW = 10 };

static void renew(struct intent_cache *cache, const struct session *session, bool is_full)
{
    const struct timeline *timeline = session->timeline;
    const int32_t age = timeline_tick(timeline) - cache->tick;
    const bool fogged = session_is_fogged(session);
    if (cache->timeline == timeline && cache->generation == session->generation &&
        cache->is_full == is_full && cache->fogged == fogged && age >= 0 &&
        age < (is_full ? 1 : GLANCE_EVERY))
        return;
    const struct outlook outlook = {int_max(0, session_viewer(session).team), fogged,
                                    .span = is_full ? 0 : GLANCE_TICKS};
    free(cache->intents.all.items);
    *cache = (struct intent_cache){
        intents_of(timeline->match, outlook, is_full ? INTENT_FUTURES : GLANCE_FUTURES),
        timeline,
        session->generation,
        timeline_tick(timeline),
        is_full,
        fogged};
}

/* Beside an agent, on the first cell that neither it nor a label takes. */
static struct cell beside(const struct canvas *field, struct cell from, struct cell way,
                          int32_t agent)
{
    const struct tile *tile;
    do
        from = (struct cell){from.x + way.x, from.y + way.y};
    while ((tile = canvas_at(field, from.x, from.y)) &&
           (tile->agent == agent || tile->style & STYLE_LABEL));
    return from;
}

static void put_label(const struct camera *camera, const struct canvas *field,
                      const struct match *match, int32_t agent, uint32_t style, const char *text)
{
    const struct cell at = camera_cell(camera, match_agent(match, agent).at);
    const struct rect area = field->clip;
    const int32_t width = text_width(text);
    struct cell place = beside(field, at, (struct cell){0, -1}, agent);
    if (place.y < area.y)
        place = beside(field, at, (struct cell){0, 1}, agent);
    place = canvas_free_place(field,
                              (struct rect){int_clamp(at.x - width / 2, area.x,
                                                      int_max(area.x, area.x + area.width - width)),
                                            place.y, width, 1});
    canvas_thing(field, place.x, place.y, style | STYLE_LABEL, text, "what an agent is about to do",
                 -1);
}

/* The first point of its path that is in another cell, or 0 if it goes nowhere. */
static int32_t first_move(const struct camera *camera, const struct intent *intent)
{
    for (int32_t next = 1; next < intent->path_count; next++)
        if (!cell_equal(camera_cell(camera, intent->path[next]),
                        camera_cell(camera, intent->path[0])))
            return next;
    return 0;
}

static void draw_way(const struct camera *camera, const struct canvas *field,
                     const struct intent *intent, bool whole)
{
    const uint32_t style = style_of_hue(HUE_MIND, BRIGHT);
    const int32_t next = first_move(camera, intent);
    if (next == 0)
        return;
    for (int32_t i = 1; whole && i < intent->path_count; i++)
        camera_mark(camera, field,
                    (struct mark){i + 1 < intent->path_count ? MARK_LINE : MARK_ARROW,
                                  intent->path[i - 1], intent->path[i]},
                    style, canvas_either(field, ".", "·"));
    const struct vec2 way = camera_flatten(camera, vec3_sub(intent->path[next], intent->path[0]));
    const struct cell step = {2 * fix_abs(way.x) > fix_abs(way.y) ? int_sign(way.x) : 0,
                              2 * fix_abs(way.y) > fix_abs(way.x) ? int_sign(way.y) : 0};
    const struct cell at =
        step.x || step.y ? beside(field, camera_cell(camera, intent->path[0]), step, intent->agent)
                         : (struct cell){-1, -1};
    const struct tile *tile = canvas_at(field, at.x, at.y);
    if (tile && tile->agent < 0)
        canvas_thing(field, at.x, at.y, style | STYLE_BOLD | STYLE_LABEL,
                     camera_arrow(field, vec2_angle(way)), "the way that an agent is about to go",
                     -1);
}

static bool is_shown(const struct session *session, const struct camera *camera,
                     const struct intent *intent)
{
    const struct match *match = session->timeline->match;
    return match_agent(match, intent->agent).alive && !session_hides(session, intent->agent) &&
           (!camera ||
            camera_shows(camera, camera_cell(camera, match_agent(match, intent->agent).at))) &&
           (session->paused ||
            match_agent(match, intent->agent).team != session_viewer(session).team);
}

static bool attacks(const struct intent *intent)
{
    return intent->attack.verb && intent->tenths >= 2;
}

/* What is meant for the viewer comes first, and then what comes soonest. */
static int32_t urgency_of(const struct intent *intent, struct viewer viewer, int32_t selected)
{
    return (viewer_holds(viewer, intent->attack.victim) || intent->agent == selected ? TICK_LIMIT
                                                                                     : 0) +
           20 * intent->tenths - intent->ticks;
}

static void draw_attacks(const struct intents *intents, const struct session *session,
                         const struct camera *camera, const struct canvas *field, int32_t selected)
{
    const struct match *match = session->timeline->match;
    const struct viewer viewer = session_viewer(session);
    if (intents->all.count == 0)
        return;
    const struct intent *end = intents->all.items + intents->all.count;
    for (const struct intent *intent = intents->all.items; intent < end; intent++) {
        if (!attacks(intent) || !is_shown(session, camera, intent))
            continue;
        int32_t before = 0, alike = 0;
        for (const struct intent *other = intents->all.items; other < end; other++) {
            const bool is_before = attacks(other) && is_shown(session, camera, other) &&
                                   urgency_of(other, viewer, selected) + (other < intent) >
                                       urgency_of(intent, viewer, selected);
            before += is_before;
            alike += is_before && other->attack.victim == intent->attack.victim;
        }
        /* A third label about one victim would only hide the fight. */
        const bool is_echo = alike >= 2;
        const int32_t victim = intent->attack.victim;
        const enum hue hue =
            viewer.team == NO_TEAM || intent->attack.team == viewer.team ? HUE_DANGER : HUE_GOOD;
        const bool has_room = before < int_min(LABEL_LIMIT, field->clip.width / 18) && !is_echo;
        if (has_room && victim >= 0 && match_agent(match, victim).alive &&
            !session_hides(session, victim))
            camera_mark(camera, field,
                        (struct mark){MARK_LINE, match_agent(match, intent->agent).at,
                                      match_agent(match, victim).at},
                        style_of_hue(hue, BRIGHT), canvas_either(field, ".", "·"));
        put_label(camera, field, match, intent->agent, style_of_badge(hue, MIDDLE),
                  has_room
                      ? intent_words((struct audience){match->setup, session_you(session), NULL},
                                     intent, true)
                            .text
                      : "!");
    }
}

void intent_marks_draw(struct intent_cache *cache, const struct session *session,
                       const struct camera *camera, const struct canvas *field, int32_t selected)
{
    const struct timeline *timeline = session->timeline;
    const struct match *match = timeline->match;
    const struct viewer viewer = session_viewer(session);
    const bool is_live = viewer.agent != NOBODY && timeline_tick(timeline) == timeline->end;
    const bool waits = session->paused || (is_live && session_rate(session) == 0);
    if (match->head->over || session_stakes(session) == STAKES_SEAT ||
        match_tick(match) < timeline->script.brains_from ||
        (!waits &&
         (!is_live || session_is_stepping(session) || match->setup->game->rules.awaits))) {
        cache->timeline = NULL;
        return;
    }
    renew(cache, session, waits);
    const struct intents *intents = &cache->intents;
    const struct intent *all = intents->all.items;
    for (int32_t i = 0; waits && i < intents->all.count; i++)
        if (is_shown(session, camera, &all[i]))
            draw_way(camera, field, &all[i], all[i].agent == selected || !session->paused);
    if (waits)
        draw_attacks(intents, session, camera, field, selected);
    for (int32_t i = 0; i < intents->all.count; i++) {
        if (!is_shown(session, camera, &all[i]))
            continue;
        if (!waits && all[i].tenths > 5 && viewer_holds(viewer, all[i].attack.victim))
            put_label(camera, field, match, all[i].agent, style_of_badge(HUE_DANGER, MIDDLE), "!");
        if (session->paused && !first_move(camera, &all[i]) && !attacks(&all[i]))
            put_label(camera, field, match, all[i].agent, style_of_hue(HUE_MIND, BRIGHT),
                      intents->all.count <= FEW ? "stays" : "=");
    }
}

struct line intent_warning(const struct intent_cache *cache, const struct session *session)
{
    const struct viewer viewer = session_viewer(session);
    const struct audience audience = {session_setup(session), session_you(session), NULL};
    const struct intent *first = NULL;
    for (int32_t i = 0;
         cache->timeline == session->timeline && cache->is_full && i < cache->intents.all.count;
         i++) {
        const struct intent *intent = &cache->intents.all.items[i];
        if (attacks(intent) && is_shown(session, NULL, intent) &&
            intent->attack.team == viewer.team && intent->attack.victim != NOBODY &&
            (!first || urgency_of(intent, viewer, NOBODY) > urgency_of(first, viewer, NOBODY)))
            first = intent;
    }
    return first ? line_of("If you do nothing, %.40s %.120s.",
                           setup_title(audience.setup, first->agent),
                           intent_words(audience, first, false).text)
                 : (struct line){""};
}
