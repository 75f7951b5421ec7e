/* The court for people: its picture, its words and its keys. */
#ifndef PONDER_GAMES_COURT_DRAW_H
#define PONDER_GAMES_COURT_DRAW_H

#include "games/court/rules/belief.h"
#include "view/effects.h"
#include "view/keys.h"

enum court_overlay { OVERLAY_RANGE, OVERLAY_DISTANCES, OVERLAY_BELIEF, OVERLAY_ODDS };

/* Paint is dear to send, so what need not be exact changes only this often. */
enum { BEAT_TICKS = 8 };

/* The last direction key, so that two pressed together can make a diagonal. */
struct court_view {
    struct cell way;
    int32_t tick;
};

static inline enum hue court_hue(int32_t team)
{
    return team == 0 ? HUE_FRIEND : team == 1 ? HUE_FOE : team == 2 ? HUE_NEUTRAL : HUE_RIVAL;
}

static inline uint32_t court_ink(int32_t team)
{
    return style_of_hue(court_hue(team), BRIGHT);
}

static inline enum hue court_shirt(const struct scene *scene, int32_t agent)
{
    return agent == scene->viewer.agent && scene->canvas->painted
               ? HUE_YOU
               : court_hue(court_team(scene->match, agent));
}

static inline bool court_has_pixels(const struct canvas *canvas)
{
    return canvas->painted && canvas->unicode;
}

static inline const char *court_ball_glyph(const struct canvas *canvas)
{
    return canvas_either(canvas, "o", "●");
}

/* The cells inside the fence, of which some may be out of view. */
static inline struct rect court_floor_cells(const struct scene *scene)
{
    const struct court *court = scene->match->data;
    const struct cell low = camera_flat_cell(scene->camera, (struct vec2){0, 0});
    const struct cell high =
        camera_flat_cell(scene->camera, (struct vec2){court->size.x - 1, court->size.y - 1});
    return (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static inline char court_letter(int32_t team)
{
    return (char)(court_team_names[team][0] - 'a' + 'A');
}

/* Each of these files calls only those above it. */

/* advice.c */
/* Whom a person's punch is for: the ball's owner if he is close, else the nearest opponent. */
int32_t court_punch_target(const struct match *match, int32_t agent);
/* The standing team-mate with the best shot, or NOBODY. */
int32_t court_pass_target(const struct match *match, int32_t agent);
/* Whether a sidestep by a puncher's victim is both allowed and worth the breath. */
bool court_should_dodge(const struct match *match, int32_t puncher);
/* Whether a shot let go now would be perfect. */
bool court_is_at_peak(const struct match *match, int32_t agent);

/* messages.c */
struct line court_status(const struct match *match, int32_t agent);
void court_detail(const struct match *match, int32_t agent, struct buffer *text);
struct line court_tell(const struct match *match, const struct event *event, struct viewer viewer);

/* meters.c */
enum { SHOT_METER_WIDTH = 21 };
void court_draw_shot_meter(const struct scene *scene, struct cell at, int32_t agent);
void court_draw_stamina(const struct scene *scene, struct cell at, int32_t width, int32_t agent);

/* stands.c: a crowd and a large scoreboard, in as much of the area as they need. */
void court_draw_stands(const struct scene *scene, struct rect area, bool above);

/* agents.c */
enum figure_size { FIGURE_ROW, FIGURE_STICK, FIGURE_SPRITE };

/* How the players are drawn in this frame. */
struct figures {
    enum figure_size size;
    int32_t half_width, half_height; /* in cells, beside and above the letter */
    struct cell cells[PLAYER_LIMIT]; /* of the letters */
    bool slim[PLAYER_LIMIT];         /* one column wide, to fit into a crowd */
};

enum figure_size court_figure_size(const struct scene *scene);
void court_place_figures(const struct scene *scene, struct figures *figures);
void court_draw_bodies(const struct scene *scene, const struct figures *figures);
/* The letters are drawn after the ball, which must not hide them. */
void court_draw_letters(const struct scene *scene, const struct figures *figures);
/* The way that a player faces: -1 for left, or 1. */
int32_t court_facing(const struct match *match, int32_t agent);
/* What is out of view is shown at the edge, with an arrow. False if it is in view. */
bool court_draw_if_away(const struct scene *scene, struct cell at, uint32_t style,
                        const char *glyph, const char *what, int32_t agent);

/* ground.c, overlays.c */
void court_draw_floor(const struct scene *scene);
void court_draw_overlay(const struct scene *scene);

/* ball.c */
void court_draw_shadows(const struct scene *scene);
void court_draw_ball(const struct scene *scene, const struct figures *figures);

/* signs.c: warnings, meters and captions on the court. */
void court_draw_signs(const struct scene *scene, const struct figures *figures);

/* panel.c. A line is the area's first row. */
void court_draw_scoreboard(const struct scene *scene, struct rect line);
/* The whole length of the court, for a view that shows only part of it. */
void court_draw_overview(const struct scene *scene, struct rect line);
/* Everyone's breath, on a small screen. */
void court_draw_breath(const struct scene *scene, struct rect line);
void court_draw_side_panel(const struct scene *scene);

/* prompt.c: what the viewer can do now, or who has the ball. */
void court_draw_prompt(const struct scene *scene, struct rect line);

/* keys.c */
extern const struct key_help court_keys[];
bool court_key(struct controls *controls, int32_t key);
int32_t court_turn_ticks(const struct match *match, int32_t agent);

/* draw.c, which aims the camera and then calls the rest. */
void court_draw(const struct scene *scene);

#endif
