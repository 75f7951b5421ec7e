/* What the keys and the drawing share. */
#ifndef PONDER_GAMES_SPACE_DRAW_H
#define PONDER_GAMES_SPACE_DRAW_H

#include "games/space/state.h"
#include "view/keys.h"
#include "view/scene.h"

enum { ZOOM_NEAREST = -3, ZOOM_FARTHEST = 12 };

struct space_view {
    int32_t zoom;    /* steps out from the usual scale */
    bool fit;        /* show every ship, even though there is one to follow */
    bool side;       /* look along z, not down y */
    int32_t watched; /* when nobody plays: the ship to follow, plus 1 */
};

enum space_overlay {
    OVERLAY_COMMAND,
    OVERLAY_SLOTS,
    OVERLAY_TARGETS,
    OVERLAY_ROUTE,
    OVERLAY_THREATS
};

extern const struct key_help space_keys[];
extern const char *const space_overlays[];

bool space_key(struct controls *controls, int32_t key);
void space_draw(const struct scene *scene);
void space_draw_overlay(const struct scene *scene);
/* `focus` is the ship that the screen is about, or NOBODY. */
void space_aim_camera(const struct scene *scene, struct rect area, int32_t focus);
void space_draw_panel(const struct scene *scene, const struct canvas *panel, int32_t focus);

uint32_t space_team_ink(int32_t team);
/* A team's letter: a capital for a ship that leads or flies alone. */
char space_team_letter(int32_t team, bool capital);

#endif
