/* What the keys and the parts of the picture share. */
#ifndef PONDER_GAMES_SPACE_DRAW_DRAW_H
#define PONDER_GAMES_SPACE_DRAW_DRAW_H

#include "games/space/rules/rules.h"
#include "view/effects.h"
#include "view/keys.h"

enum { ZOOM_NEAREST = -3, ZOOM_FARTHEST = 12, PANEL_WIDTH = 20 };

struct space_view {
    int32_t zoom;    /* steps out from the usual scale */
    bool fit;        /* show every ship, even though there is one to follow */
    bool side;       /* look along z, not down y */
    int32_t watched; /* when nobody plays: the ship to follow, plus 1 */
};

/* One frame of the battle. A crowd drawn in full is hard to read, and costs more bytes than a slow
 * link has, so it is thinned out to what matters to the ship that the screen is about. */
struct frame {
    const struct scene *scene;
    const struct match *match;
    const struct camera *camera;
    struct canvas field;
    int32_t focus, target; /* flying, or NOBODY */
    fix shrink;            /* of ships, so that closing in on a crowd makes room between them */
    bool crowded;
    bool pixels; /* ships are sprites, and not letters */
    /* The ships in view, those that matter most first, and where each is drawn. */
    int32_t count;
    int16_t agents[SHIP_LIMIT];
    struct vec3 places[SHIP_LIMIT]; /* by agent */
};

enum space_overlay {
    OVERLAY_COMMAND,
    OVERLAY_SLOTS,
    OVERLAY_TARGETS,
    OVERLAY_ROUTE,
    OVERLAY_THREATS
};

/* The viewer's team is drawn as team 0 is for a watcher. */
static inline int32_t team_shown(const struct scene *scene, int32_t team)
{
    const int32_t own = int_max(0, scene->viewer.team);
    return team == own ? 0 : team == 0 ? own : team;
}

static inline enum hue team_hue(const struct scene *scene, int32_t team)
{
    static const enum hue others[] = {HUE_FOE, HUE_RIVAL, HUE_NEUTRAL, HUE_BALL};
    const int32_t shown = team_shown(scene, team);
    return shown == 0       ? HUE_FRIEND
           : shown == ROGUE ? HUE_RIVAL
                            : others[(shown - 1) % COUNT(others)];
}

static inline enum hue ship_hue(const struct scene *scene, int32_t agent)
{
    return agent == scene->viewer.agent ? HUE_YOU
                                        : team_hue(scene, ship_of(scene->match, agent)->team);
}

/* A capital is for a ship that leads or flies alone. */
static inline char team_letter(const struct scene *scene, int32_t team, bool capital)
{
    return (capital ? "ROXYZKMNHBDEFGPQS" : "roxyzkmnhbdefgpqs")[team_shown(scene, team) + 1];
}

static inline void frame_put(const struct frame *frame, struct cell cell, uint32_t style,
                             const char *glyph, const char *what, int32_t agent)
{
    canvas_thing(&frame->field, cell.x, cell.y, style, glyph, what, agent);
}

/* Draws as frame_put does, unless a ship is in that cell. */
static inline void frame_put_beside(const struct frame *frame, struct cell cell, uint32_t style,
                                    const char *glyph, const char *what, int32_t agent)
{
    const struct tile *tile = canvas_at(&frame->field, cell.x, cell.y);
    if (tile && tile->agent < 0)
        frame_put(frame, cell, style, glyph, what, agent);
}

static inline angle frame_angle(const struct frame *frame, struct vec3 way)
{
    return vec2_angle(camera_flatten(frame->camera, way));
}

static inline bool frame_ignores(const struct frame *frame, int32_t agent)
{
    return frame->crowded && agent != frame->focus && agent != frame->target;
}

/* keys.c */
extern const struct key_help space_keys[];
bool space_key(struct controls *controls, int32_t key);

/* framing.c. `focus` is the ship that the screen is about, or NOBODY. Returns the frame's `shrink`.
 */
fix space_aim_camera(const struct scene *scene, struct rect area, int32_t focus);

/* ground.c: stars, rocks and the edge. */
void space_draw_ground(const struct frame *frame);

/* agents.c */
void space_place_ships(struct frame *frame);
void space_draw_ships(const struct frame *frame);
/* How many columns a ship reaches from its middle. */
int32_t space_ship_reach(const struct frame *frame, int32_t agent);

/* gunfire.c: bullets, missiles, hits and wrecks, once the ships are drawn. */
void space_draw_gunfire(const struct frame *frame);

/* messages.c */
/* A ship's stance, or why it has none. */
const char *space_doing(const struct match *match, int32_t agent);
struct line space_status(const struct match *match, int32_t agent);
void space_detail(const struct match *match, int32_t agent, struct buffer *text);
struct line space_tell(const struct match *match, const struct event *event, struct viewer viewer);

/* overlays.c */
extern const char *const space_overlays[];
void space_draw_overlay(const struct scene *scene);

/* panel.c */
void space_draw_panel(const struct scene *scene, const struct canvas *panel, int32_t focus);

/* draw.c */
void space_draw(const struct scene *scene);

#endif
