#include "replay/door.h"

#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "match/catalog.h"
#include "match/corrections.h"

#define FIRST_BRAINS "1.0.0/"

enum { OLD_TAB_WIDTH = 8 };

const char door_roster_of_format_2[] =
    " afterglow anvil atlas blast boomerang breath contagion coolant crossfire dandy decoy "
    "downtown dreadnought encore goggles hawk headhunter hourglass jar king lancer longbow "
    "marksman marshal mason mirror oath pickpocket plough powder rainmaker ram redline "
    "ricochet sabot salvage sapper skin stalker thread tripwire tunnel vent vulture warden "
    "warlord wolf zone ";

static const char *frozen_text(const struct game *game, const char *name)
{
    for (const struct shipped_file *file = shipped_released; file->game; file++)
        if (strcmp(file->game, game->name) == 0 && strcmp(file->name, name) == 0)
            return (const char *)file->text;
    return "";
}

/* A recording of format 1 carries no brains. */
static void put_first_brains(struct door *door)
{
    for (const struct shipped_file *file = shipped_released; file->game; file++) {
        if (strcmp(file->game, door->game->name) != 0 ||
            strncmp(file->name, FIRST_BRAINS, strlen(FIRST_BRAINS)) != 0)
            continue;
        buffer_printf(&door->lines, "brain %s\n", file->name + strlen(FIRST_BRAINS));
        for (const char *line = (const char *)file->text; *line; line += strcspn(line, "\n") + 1)
            buffer_printf(&door->lines, "|%.*s\n", (int)strcspn(line, "\n"), line);
    }
}

/* Up to format 2 a tab reached the next multiple of 8 columns, even among spaces. */
static void put_brain_line(struct door *door, const char *line)
{
    buffer_char(&door->lines, *line++);
    for (int32_t column = 0; *line == ' ' || *line == '\t'; line++)
        do
            buffer_char(&door->lines, ' ');
        while (++column % OLD_TAB_WIDTH != 0 && *line == '\t');
    buffer_printf(&door->lines, "%s\n", line);
}

/* Up to format 2 each correction of the rules was a knob. False if "NAME=VALUE" is not one. */
static bool take_correction(struct door *door, char *setting)
{
    struct error ignored; /* the reader will refuse the line */
    char *sign = strchr(setting, '=');
    if (!sign || !door->game || door->rules_revision == 0)
        return false;
    *sign = '\0';
    const int32_t index = TABLE_FIND(door->game->corrections, text_trim(setting));
    return index >= 0 &&
           revision_set(&door->rules_revision, door->game, index, text_trim(sign + 1), &ignored);
}

/* False if the line stays as it is. */
static bool rewrite(struct door *door, const char *line)
{
    struct line copy = line_of("%.190s", line);
    char *rest = copy.text;
    const char *first = text_next_word(&rest);
    struct error ignored; /* likewise */
    door->in_brain = strcasecmp(first, "brain") == 0;
    if (strcasecmp(first, "game") == 0 && !door->game &&
        (door->game = catalog_find(door->games, text_trim(rest), &ignored))) {
        buffer_printf(&door->lines, "%s\n%s%s", line, door->format < 3 ? "engine 1\n" : "",
                      frozen_text(door->game, "knobs"));
        if (door->format < 2)
            put_first_brains(door);
        return true;
    }
    if (door->format >= 3)
        return false;
    if (strcasecmp(first, "rules") == 0 && door->rules_revision == 0 &&
        strcmp(text_trim(rest), "1") == 0)
        return (door->rules_revision = 1);
    if (strcasecmp(first, "knob") == 0)
        return take_correction(door, rest);
    const char *second = text_next_word(&rest);
    if (strcasecmp(first, "start") == 0 && door->rules_revision > 0)
        buffer_printf(&door->lines, "rules %d\n%s\n", door->rules_revision, line);
    else if (second && strcasecmp(second, ":set") == 0 && take_correction(door, rest))
        buffer_printf(&door->lines, "%s :rules %d\n", first, door->rules_revision);
    return door->lines.length > 0;
}

char *door_pass_recording(struct door *door, char *line)
{
    const bool is_tick = *line >= '0' && *line <= '9';
    if ((*line == '|' && !(door->in_brain && door->format < 3)) ||
        (is_tick && (door->format >= 3 || !strstr(line, ":set"))))
        return line;
    buffer_clear(&door->lines);
    if (*line == '|')
        put_brain_line(door, line);
    else if (!rewrite(door, line))
        return line;
    buffer_char(&door->lines, '\n');
    return door->lines.data;
}

struct line door_upgrade(const struct game *game, const char *name, uint32_t draw)
{
    struct line found = {""};
    uint32_t seen = 0;
    for (const char *at = frozen_text(game, "upgrades"); *at; at += strcspn(at, "\n") + 1) {
        const struct line line = line_of("%.*s", (int)strcspn(at, "\n"), at);
        if (*at != '#' &&
            (name ? strcasecmp(strchr(line.text, ' ') + 1, name) == 0 : draw % ++seen == 0))
            found = line;
    }
    return found;
}
