#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "view/session.h"

enum { MESSAGE_TICKS = 4 * TICKS_PER_SECOND };

void play_resume(struct session *session)
{
    struct timeline *timeline = session->timeline;
    if (session_has_one_life(session))
        timeline_seek(timeline, timeline->end);
    session->paused = false;
    session->message = (struct line){""};
    session->passed_tick = timeline_tick(timeline);
    history_free(&session->inspector.history);
    /* A breakpoint leaves the cursor one tick in the past, where a key would start a branch. */
    if (timeline_tick(timeline) + 1 == timeline->end)
        session_tick(session);
}

static void change_speed(struct session *session, int32_t way)
{
    const fix speed = session->options.speed;
    session->options.speed = fix_clamp(way > 0 ? speed * 2 : speed / 2, FIX_ONE / 16, FIX(128));
}

static void start_turn(struct session *session, int32_t agent)
{
    const struct match *match = session->timeline->match;
    session->turn_left = int_max(1, session->setup->game->turn_ticks(match, int_max(0, agent)));
}

static void queue_orders(struct session *session, const struct controls *controls)
{
    if (timeline_tick(session->timeline) < session->timeline->end ||
        (session->options.replay && session->timeline == session->sides[ORIGINAL]))
        if (!whatif_play_on(session))
            return;
    session->whatif.played |= session->timeline == session->sides[CHANGED];
    /* When the queue is full the newest key replaces the one before it. */
    session->queued = int_min(session->queued + 1, QUEUED_KEYS);
    struct key_orders *queued = &session->queue[session->queued - 1];
    memcpy(queued->orders, controls->orders, sizeof queued->orders);
    queued->count = controls->order_count;
}

static void game_key(struct session *session, int32_t key)
{
    const struct match *match = session->timeline->match;
    struct controls controls = {.match = match,
                                .view = session->view,
                                .holds = session->timeline->match->person,
                                .agent = match_person(match),
                                .stepping = session_is_stepping(session)};
    const bool waiting = timeline_waits(session->timeline, match);
    session->setup->game->key(&controls, key);
    if (controls.message.text[0])
        session_say(session, "%s", controls.message.text);
    session->message_urgent &= !controls.message.text[0];
    session->skipping |= controls.skip;
    if (controls.order_count > 0 && controls.agent != NOBODY)
        queue_orders(session, &controls);
    if (session_is_stepping(session) && (session->queued > 0 || key_is_stop(key)))
        start_turn(session, controls.agent);
    else if (waiting && session->queued > 0)
        session_tick(session);
}

void play_key(struct session *session, int32_t key)
{
    const struct match *match = session->timeline->match;
    const bool over = match->head->over;
    if (key == 'p' || key == PRESS_ESCAPE) {
        inspector_open(session);
    } else if (key == '!' || key == ':' || (over && (key == ',' || key == '<' || key == '/'))) {
        inspector_open(session);
        inspect_key(session, key);
    } else if (key == '+' || key == '-') {
        change_speed(session, key == '+' ? 1 : -1);
    } else if (key == 'z') {
        session->options.step = !session->options.step;
        session->turn_left = 0;
        session_say(session, !session->setup->game->turn_ticks ? "This game always waits for you."
                             : session->options.step
                                 ? "Time now waits for you: act, or press . to wait."
                                 : "Real time again.");
    } else if (over && key == PRESS_ENTER) {
        const bool won = match_outcome(match).winner == 0;
        session->done = session->goes_on =
            won ? session->options.after_win : session->options.after_loss;
    } else if (!over) {
        game_key(session, key);
    }
}

void play_draw_title(const struct session *session, const struct canvas *canvas)
{
    const struct timeline *timeline = session->timeline;
    const struct setup *setup = session->setup;
    const int32_t tick = timeline_tick(timeline), seconds = tick / TICKS_PER_SECOND;
    struct line middle = line_of("%d:%02d", seconds / 60, seconds % 60);
    if (session->paused)
        middle = line_of("PAUSED  tick %d  %s", tick, text_clock(tick).text);
    else if (tick < timeline->end)
        line_add(&middle, "  REPLAY");
    else if (session_is_stepping(session))
        line_add(&middle, "  STEP");
    if (session->options.speed != FIX_ONE && !session->paused)
        line_add(&middle, "  x%s", fix_text_rounded(session->options.speed, 2).text);
    if (session->sides[CHANGED] || timeline->branched_at != NO_BRANCH)
        line_add(&middle, "  %s", timeline->branched_at != NO_BRANCH ? "BRANCH" : "ORIGINAL");

    const struct line right = line_of("  seed %" PRIu32 "  ? help ", setup->seed);
    const int32_t right_x = canvas->width - canvas_width_of(right.text);
    const int32_t room = right_x - canvas_width_of(middle.text) - 2;
    const struct canvas left = canvas_part(canvas, (struct rect){0, 0, room, 1});
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, STYLE_REVERSE, " ");
    const char *title =
        session->options.banner.text[0] ? session->options.banner.text : setup->title;
    const int32_t x = canvas_printf(&left, 1, 0, STYLE_REVERSE, "%s  %s", setup->game->name, title);
    canvas_text(canvas, int_min(x, room) + 2, 0, STYLE_REVERSE | (session->paused ? STYLE_BOLD : 0),
                middle.text);
    canvas_text(canvas, right_x, 0, STYLE_REVERSE, right.text);
}

static void draw_ending(const struct session *session, const struct canvas *canvas)
{
    const struct match *match = session->timeline->match;
    const struct outcome outcome = match_outcome(match);
    const int32_t person = match_person(match);
    const bool won = person != NOBODY && outcome.winner == match_agent(match, person).team;
    const char *next =
        outcome.winner == 0 ? session->options.after_win : session->options.after_loss;
    struct line lines[5] = {line_of("GAME OVER"), line_of("%s", outcome.why), line_of("score")};
    if (won)
        lines[0] = line_of("YOU WIN");
    else if (person == NOBODY && outcome.winner >= 0)
        lines[0] = line_of("GAME OVER: TEAM %d WINS", outcome.winner);
    for (int32_t team = 0; team < outcome.teams; team++)
        if (team == 0 || outcome.score[team] != 0)
            line_add(&lines[2], "%s %d", team > 0 ? " to" : "", outcome.score[team]);
    if (session->best >= 0 && session->timeline == session->sides[ORIGINAL])
        line_add(&lines[2],
                 outcome.score[0] > session->best ? "; a new best (it was %d)" : "; best %d",
                 session->best);
    if (next)
        line_add(&lines[4], "Enter %s   ", next);
    line_add(&lines[4], "! why   p inspect   q quit");

    int32_t width = 0;
    for (int32_t i = 0; i < COUNT(lines); i++)
        width = int_max(width, canvas_width_of(lines[i].text) + 6);
    const struct rect box = {(canvas->width - width) / 2, canvas->height / 2 - 4, width, 7};
    canvas_fill(canvas, box, INK_PLAIN, " ");
    canvas_box(canvas, box, won ? INK_GREEN : INK_YELLOW);
    for (int32_t i = 0; i < COUNT(lines); i++)
        canvas_text(canvas, (canvas->width - canvas_width_of(lines[i].text)) / 2, box.y + 1 + i,
                    i == 0 ? STYLE_BOLD : INK_PLAIN, lines[i].text);
}

static struct line hint_of(const struct session *session)
{
    const struct timeline *timeline = session->timeline;
    const bool person = match_person(timeline->match) != NOBODY;
    if (timeline_tick(timeline) < timeline->end)
        return line_of("Replaying what happened.%s  p pause",
                       person ? " An order now starts a branch." : "");
    if (person && session_is_stepping(session) && timeline->end == 0)
        return line_of("Time waits: each key is one turn, and . lets one pass.  p pause  ? help");
    if (person)
        return line_of("%s  p pause", session->setup->game->hint);
    return line_of("Watching.  p pause and inspect  %s  o overlay  q quit",
                   session_is_stepping(session) ? ". next turn" : "- + speed");
}

void play_draw(struct session *session, const struct canvas *canvas)
{
    const struct canvas body = canvas_part(
        canvas,
        (struct rect){0, 1, canvas->width,
                      canvas->height - (canvas->width >= 120 && canvas->height >= 30 ? 4 : 2)});
    const int32_t age = timeline_tick(session->timeline) - session->message_tick,
                  y = canvas->height - 1;
    play_draw_title(session, canvas);
    picture_draw(session, &body);
    if (session->timeline->match->head->over && !session->looking)
        draw_ending(session, canvas);
    if (session->looking)
        canvas_text(canvas, 1, y, STYLE_BOLD, look_text(session).text);
    else if (session_warning(session).text[0])
        canvas_text(canvas, 1, y, STYLE_BOLD, session_warning(session).text);
    else if (session->message.text[0] && age < MESSAGE_TICKS)
        canvas_text(canvas, 1, y, STYLE_BOLD, session->message.text);
    else if (!session->timeline->match->head->over)
        canvas_text(canvas, 1, y, INK_PLAIN, hint_of(session).text);
}
