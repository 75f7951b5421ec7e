/* The door: what an older release stored is turned into today's lines here, as it is read, from the
 * frozen data in released/. Nothing behind it knows of older formats. */
#ifndef PONDER_REPLAY_DOOR_H
#define PONDER_REPLAY_DOOR_H

#include "match/library.h"

/* Built from the files under src/replay/released/GAME/. It ends with a NULL game. */
extern const struct shipped_file shipped_released[];

/* One recording on its way in. Give it its format and the games, and free `lines` afterwards. */
struct door {
    int32_t format;
    const struct game *const *games;
    const struct game *game;
    int32_t rules_revision; /* 0 until the recording has said */
    bool in_brain;
    struct buffer lines;
};

/* Today's lines for one trimmed line of a recording, good until the next call. It may be `line`. */
char *door_pass_recording(struct door *door, char *line);

/* The setting, "KNOB+=CHANGE", behind an upgrade in a run of format 1, and then a space and its
 * name. With no name, it is the upgrade that `draw` falls on. "" if there is none. */
struct line door_upgrade(const struct game *game, const char *name, uint32_t draw);
/* The relics and elites among which a run of format 2 drew its ways, each between spaces. */
extern const char door_roster_of_format_2[];

#endif
