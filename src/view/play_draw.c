/* The picture of a match in play, with the rows above and below it. */
#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "view/keymap.h"
#include "view/layout.h"
#include "view/match_screen.h"

enum { MESSAGE_TICKS = 4 * TICKS_PER_SECOND };

static struct line state_of(const struct match_screen *screen)
{
    const struct session *session = screen->session;
    const struct timeline *timeline = session->timeline;
    const struct remote *remote = session_on_branch(session) ? NULL : session->options.remote;
    const int32_t tick = timeline_tick(timeline), seconds = tick / TICKS_PER_SECOND;
    struct line line = line_of("%d:%02d", seconds / 60, seconds % 60);
    if (session->paused)
        line = line_of("PAUSED  tick %d  %s", tick, text_clock(tick).text);
    else if (tick < timeline->end && !session->options.puzzle && !screen->captions.as_played)
        line_add(&line, "  REPLAY");
    else if (session_is_stepping(session) || remote)
        line_add(&line, "  %s",
                 !remote          ? "STEP"
                 : remote->lost   ? "CUT OFF"
                 : remote->silent ? "NO ANSWER"
                 : remote->halted ? "ALL PAUSED"
                                  : "LIVE");
    if (screen->captions.is_a_walk && !session->paused)
        return (struct line){""};
    if (session->options.speed != FIX_ONE && !session->paused && !session_is_live(session))
        line_add(&line, "  x%s", fix_text_rounded(session->options.speed, 2).text);
    if (timeline->match->head->is_imagined)
        line_add(&line, "  IMAGINED");
    else if (session->options.replay && !session_on_branch(session) &&
             tick > session->saving.opened_at && !session->options.puzzle)
        line_add(&line, "  NOT RECORDED");
    else if (!session->options.puzzle &&
             (session->sides[CHANGED] || timeline->branched_at != NO_BRANCH))
        line_add(&line, "  %s",
                 session->sides[CHANGED] && !session_on_branch(session) ? "ORIGINAL" : "BRANCH");
    return line;
}

static uint32_t title_style(const struct canvas *canvas)
{
    return canvas->painted ? PAINT_PAPER(shade(HUE_NIGHT, BRIGHTEST)) : STYLE_REVERSE;
}

/* Leaves out whole parts from the end, or else whole words, since a cut number is a wrong one. */
static struct line shortened(const char *text, int32_t width)
{
    struct line line = line_of("%s", text);
    for (char *cut; text_width(line.text) > width && (cut = strrchr(line.text, ' '));) {
        for (char *gap = line.text; (gap = strstr(gap, "  ")); gap++)
            cut = gap;
        while (cut > line.text && cut[-1] == ' ')
            cut--;
        *cut = '\0';
    }
    return line;
}

void title_draw(const struct match_screen *screen, const struct canvas *canvas)
{
    const struct session *session = screen->session;
    const struct setup *setup = session_setup(session);
    const struct remote *remote = session->options.remote;
    const struct line state = state_of(screen);
    const int32_t focus = session_focus(session);
    const uint32_t style = title_style(canvas);
    /* The seed would let anyone watch the start of a match under fog. */
    struct line right = session_is_sealed(session) ? line_of("  fog")
                        : focus < 0                ? line_of("  seed %" PRIu32, setup->seed)
                                                   : line_of("  %s %d",
                                              session->options.puzzle                 ? "pins"
                                                             : session->options.focus.card_count > 0 ? "charges"
                                                                                                     : "focus",
                                                             focus);
    if (focus >= 0 && session_stakes(session) == STAKES_SCORE &&
        (!session->paused || canvas->width > SCREEN_WIDTH))
        line_add(&right, "  seed %" PRIu32, setup->seed);
    if (screen->captions.is_a_walk && !session->paused)
        right = line_of("%s", focus > 0 ? "  i bends the keeper" : "");
    line_add(&right, "  ? help ");
    const int32_t right_x = canvas->width - text_width(right.text);
    const int32_t room = right_x - text_width(state.text) - 2;
    const struct canvas left = canvas_part(canvas, (struct rect){0, 0, room, 1});
    const char *title = remote                            ? remote->people.text
                        : screen->captions.banner.text[0] ? screen->captions.banner.text
                                                          : setup->title;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, style, " ");
    const int32_t name_end = canvas_text(&left, 1, 0, style | STYLE_BOLD, setup->game->name);
    const int32_t x = canvas_printf(&left, name_end, 0, style, "  %s",
                                    shortened(title, room - name_end - 2).text);
    canvas_text(canvas, int_min(x, room) + 2, 0,
                style | (session->paused ? STYLE_BOLD | PAINT_INK(shade(HUE_YOU, MIDDLE)) : 0),
                state.text);
    canvas_text(canvas, right_x, 0, style, right.text);
}

static struct line score_of(const struct session *session, const struct outcome *outcome)
{
    /* A run pays its own points, and such a game's two scores count different things. */
    if (session_has_cards(session) && session_setup(session)->game->uneven_sides)
        return (struct line){""};
    struct line line = line_of("score");
    for (int32_t team = 0; team < outcome->teams; team++)
        if (team == 0 || outcome->score[team] != 0)
            line_add(&line, "%s %d", team > 0 ? " to" : "", outcome->score[team]);
    if (session->saving.best >= 0 && !session_on_branch(session))
        line_add(&line,
                 outcome->score[0] > session->saving.best ? "; a new best (it was %d)"
                                                          : "; best %d",
                 session->saving.best);
    return line;
}

static struct line keys_at_end(const struct match_screen *screen, bool won)
{
    const struct session *session = screen->session;
    const struct remote *remote = session_on_branch(session) ? NULL : session->options.remote;
    const char *next = remote ? (remote->has_played && !remote->lost ? "rematch" : NULL)
                       : won  ? screen->captions.after_win
                              : screen->captions.after_loss;
    struct line line = {""};
    if (!won && session_may_undo(session))
        line_add(&line, "u undo it   ");
    if (!won && session_viewer(session).agent != NOBODY &&
        (session_stakes(session) != STAKES_LIFE || session_may_undo(session)))
        line_add(&line, "i prevent it   ");
    if (next)
        line_add(&line, "Enter %s   ", next);
    line_add(&line, "! why   r review   q quit");
    return keymap_spell(line.text);
}

/* In the rows above and below the field, which stays in view. */
static void draw_ending(const struct match_screen *screen, const struct canvas *canvas,
                        int32_t foot)
{
    const struct session *session = screen->session;
    const struct outcome outcome = match_outcome(session->timeline->match);
    const struct viewer viewer = session_viewer(session);
    const bool won = viewer.agent != NOBODY && outcome.winner == viewer.team;
    const uint32_t style = style_of_badge(won                      ? HUE_GOOD
                                          : viewer.agent == NOBODY ? HUE_WARNING
                                                                   : HUE_DANGER,
                                          won ? MIDDLE : DIM);
    struct line verdict = line_of("%s", won                              ? "YOU WIN"
                                        : screen->captions.is_survivable ? "YOU LOSE"
                                                                         : "GAME OVER");
    if (viewer.agent == NOBODY && outcome.winner >= 0)
        line_add(&verdict, ": TEAM %d WINS", outcome.winner);
    line_add(&verdict, "   %s", outcome.why);
    const struct line score = score_of(session, &outcome),
                      keys = keys_at_end(screen, outcome.winner == 0);
    const bool roomy = foot < canvas->height - 1;
    const bool fits = text_width(verdict.text) + text_width(score.text) + 4 < canvas->width;
    if (fits)
        line_add(&verdict, "   %s", score.text);
    const int32_t y = roomy ? foot : 0;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, 1}, style, " ");
    canvas_text(canvas, int_max(0, (canvas->width - text_width(verdict.text)) / 2), y, style,
                verdict.text);
    const struct line last =
        line_of("%s%s%s", keys.text, fits ? "" : "   ", fits ? "" : score.text);
    const bool news = session->options.remote && session->options.remote->notice.text[0];
    if (roomy && news)
        canvas_text(canvas, 1, foot + 1, STYLE_BOLD, session->notice.text.text);
    const char *text = news && !roomy ? session->notice.text.text : last.text;
    canvas_text(canvas, int_max(0, (canvas->width - text_width(text)) / 2), canvas->height - 1,
                STYLE_BOLD, text);
}

static struct line hint_of(const struct match_screen *screen)
{
    const struct session *session = screen->session;
    const struct timeline *timeline = session->timeline;
    const bool person = session_viewer(session).agent != NOBODY, shared = session->options.remote;
    if (session->options.puzzle)
        return line_of("Playing it out.  p pause  - + speed");
    if (timeline_tick(timeline) < timeline->end && !screen->captions.as_played)
        return line_of("Replaying what happened.%s  p pause", shared ? "  L live"
                                                              : person
                                                                  ? " An order now starts a branch."
                                                                  : "");
    if (session->options.replay && !session_on_branch(session) &&
        timeline->end > session->saving.opened_at)
        return line_of("Past the end of the recording: this never happened.  p pause");
    if (person && session_is_stepping(session) && timeline->end == 0)
        return line_of("Time waits.  %.100s", keymap_spell(timeline->setup->game->hint).text);
    if (person)
        return keymap_spell(line_of("%s  %s", timeline->setup->game->hint,
                                    shared                       ? "Ctrl-P pause all"
                                    : session_focus(session) > 0 ? "i bend  p pause"
                                                                 : "p pause")
                                .text);
    return keymap_spell(line_of("Watching.  p pause and inspect  %s  o overlay  q quit",
                                shared                         ? "L live"
                                : session_is_stepping(session) ? ". next turn"
                                                               : "- + speed")
                            .text);
}

struct line message_of(const struct match_screen *screen)
{
    const struct session *session = screen->session;
    const struct chooser *results = &screen->inspector.results;
    const struct error *warning = &session->saving.warning;
    const char *cause = strrchr(warning->text, ':');
    const struct study study =
        session->paused ? inspector_study(&screen->inspector) : (struct study){0};
    if (match_screen_layer(screen) == LAYER_LOOK)
        return picture_look_text(&screen->picture, session, session->paused ? &study : NULL);
    if (results->choices.count > 0)
        return results->choices.items[results->at].note;
    if (session->saving.warning_ticks > 0)
        return line_of("Warning: cannot save (%.60s). The game goes on.",
                       cause ? cause + 2 : warning->text);
    const int32_t age = timeline_tick(session->timeline) - session->notice.tick;
    return session->paused || age < MESSAGE_TICKS ? session->notice.text : (struct line){""};
}

void play_draw(struct match_screen *screen, const struct canvas *canvas)
{
    const struct session *session = screen->session;
    const struct layout layout = layout_of(canvas, false);
    const struct canvas body = canvas_part(canvas, layout.body);
    const struct rect panel = {layout.side.x, 0, layout.large ? layout.side.width : 0,
                               layout.side.height};
    title_draw(screen, canvas);
    screen->picture.origin = (struct cell){layout.body.x, layout.body.y};
    picture_draw(&screen->picture, session, &body, panel, NULL);
    const struct line warning = intent_warning(&screen->picture.intents, session);
    const bool is_news =
        session->notice.text.text[0] &&
        timeline_tick(session->timeline) - session->notice.tick < TICKS_PER_SECOND / 4;
    const bool teaches = screen->captions.lesson && !session_has_pinned(session) &&
                         match_screen_layer(screen) == LAYER_PLAY;
    const struct line message =
        teaches ? line_of("%s", screen->captions.lesson)
        : warning.text[0] && !is_news && match_screen_layer(screen) == LAYER_PLAY
            ? warning
            : message_of(screen);
    if (session->timeline->match->head->over && match_screen_layer(screen) != LAYER_LOOK) {
        draw_ending(screen, canvas, layout.foot);
        return;
    }
    if (layout.large && message.text[0])
        canvas_text(canvas, 1, layout.foot, INK_FAINT, session->notice.before.text);
    canvas_text(canvas, 1, canvas->height - 1 - layout.large, STYLE_BOLD, message.text);
    if (layout.large || !message.text[0])
        canvas_text(canvas, 1, canvas->height - 1, INK_PLAIN, hint_of(screen).text);
}
