/* Ships: as sprites where there are pixels, and else as a letter with a nose and wings. */
#include <string.h>

#include "games/space/draw/draw.h"

enum {
    DRAWN_RADII = 5, /* a small ship is drawn longer than it is, to be seen */
    HEIGHT_MARK = 200,
    FLASH_TICKS = 20,
    HEADINGS = 16,
    CROWD = 10,      /* with more ships than this in view, the picture is thinned out */
    ROOM_LIMIT = 64, /* so many are kept from overlapping */
    TINY = 6,        /* a sprite of fewer pixels cannot be turned freely */
};

/* clang-format off */
/* Digits are the team's hue, small letters the bow's, which armour makes steel, and capitals fire. */
static const struct sprite fighter = {{
    "22         ",
    " 332       ",
    " 23333     ",
    " D234444ee ",
    "  D34555eee",
    " D234444ee ",
    " 23333     ",
    " 332       ",
    "22         "}};
static const struct sprite gunship = {{
    "  2222       ",
    " 233333332   ",
    "D2322222dde  ",
    " 12334444dee ",
    "D2334555444ee",
    " 12334444dee ",
    "D2322222dde  ",
    " 233333332   ",
    "  2222       "}};
static const struct sprite capital = {{
    "   1222221               ",
    " CD23333332221           ",
    "  12222222333322dd       ",
    " 112311311222333ddee     ",
    "CD2333333333333334ddee   ",
    "DE23425524242444444ddeeee",
    "CD2333333333333334ddee   ",
    " 112311311222333ddee     ",
    "  12222222333322dd       ",
    " CD23333332221           ",
    "   1222221               "}};
static const struct sprite freighter = {{
    "   333 333 333   ",
    " 2 322 322 322 d ",
    "D221111111111133e",
    "D234444444444445e",
    "D221111111111133e",
    " 2 322 322 322 d ",
    "   333 333 333   "}};
static const struct sprite station = {{
    "    33333    ",
    "  332 4 233  ",
    " 32   3   23 ",
    " 3    3    3 ",
    "32   444   23",
    "3   45554   3",
    "3433355533343",
    "3   45554   3",
    "32   444   23",
    " 3    3    3 ",
    " 32   3   23 ",
    "  332 4 233  ",
    "    33333    "}};
/* Heading east, and south-east; then the same from far away. */
static const struct sprite darts[] = {
    {{"33  ", " 3ee", "33  "}}, {{"  3 ", " 33 ", "33e ", "   e"}},
    {{"3e"}}, {{"3 ", " e"}},
};
/* clang-format on */

/* Each redrawing of a ship costs the link bytes. So in play only the followed ship and its target
 * move at every tick, and the rest four times a second, or twice in a crowd. */
static struct pose pose_of(const struct frame *frame, int32_t agent)
{
    const struct ship *ship = ship_of(frame->match, agent);
    if (frame->scene->inspecting || agent == frame->focus || agent == frame->target)
        return (struct pose){ship->at, ship->nose};
    return ship->poses[frame->crowded];
}

/* A ship's length as it is drawn, in pixels. */
static fix length_of(const struct frame *frame, int32_t agent)
{
    const fix radius = design_of(frame->match, agent)->radius;
    const fix drawn = fix_mul(frame->shrink, fix_min(DRAWN_RADII * radius, FIX(280)));
    return camera_pixels(frame->camera, fix_max(4 * radius, drawn));
}

static bool is_large(const struct frame *frame, int32_t agent)
{
    return design_of(frame->match, agent)->radius > FIX(70) && length_of(frame, agent) >= FIX(TINY);
}

int32_t space_ship_reach(const struct frame *frame, int32_t agent)
{
    if (frame->pixels || is_large(frame, agent))
        return fix_round(length_of(frame, agent) / 2);
    return 0;
}

static bool in_view(const struct frame *frame, int32_t agent)
{
    const struct rect area = frame->camera->area;
    const int32_t reach = space_ship_reach(frame, agent) + 2;
    const struct cell at = camera_cell(frame->camera, ship_of(frame->match, agent)->at);
    return ship_flies(frame->match, agent) &&
           rect_holds((struct rect){area.x - reach, area.y - reach, area.width + 2 * reach,
                                    area.height + 2 * reach},
                      at.x, at.y);
}

static bool was_hit(const struct frame *frame, const struct ship *ship)
{
    return match_tick(frame->match) - ship->hit_tick < FLASH_TICKS;
}

static const char *name_of(const struct frame *frame, int32_t agent)
{
    return agent == frame->scene->viewer.agent        ? "your ship"
           : design_of(frame->match, agent)->armoured ? "a ship with an armoured bow"
                                                      : "a ship";
}

static struct word letter_of(const struct frame *frame, int32_t agent)
{
    const struct ship *ship = ship_of(frame->match, agent);
    const bool leads = ship->leader == NOBODY || ship->rank == CONTROLLER_SECTION;
    return agent == frame->scene->viewer.agent
               ? word_of("@")
               : (struct word){{team_letter(frame->scene, ship->team, leads)}};
}

static const struct sprite *sprite_of(const struct design *design)
{
    if (design->hull->turret)
        return &station;
    if (design->hull->damage == 0)
        return &freighter;
    return design->radius > FIX(70) ? &capital : design->radius > FIX(40) ? &gunship : &fighter;
}

static angle rounded(angle heading, int32_t ways)
{
    return (angle)angle_sector(heading, ways) * (UINT32_MAX / (uint32_t)ways + 1);
}

static void paint_ship(const struct frame *frame, int32_t agent)
{
    const struct ship *ship = ship_of(frame->match, agent);
    const struct design *design = design_of(frame->match, agent);
    const struct sprite *sprite = sprite_of(design);
    const enum hue hue = ship_hue(frame->scene, agent);
    const angle heading = frame_angle(frame, pose_of(frame, agent).nose);
    const fix length = length_of(frame, agent);
    const bool flash = was_hit(frame, ship);
    struct sprite_place place = {.centre = camera_pixel(frame->camera, frame->places[agent]),
                                 .scale = fix_max(length, FIX(3)) / (fix)strlen(sprite->rows[0]),
                                 .turn = design->hull->turret ? 0 : rounded(heading, HEADINGS),
                                 .hues = {hue,
                                          flash              ? HUE_BALL
                                          : design->armoured ? HUE_CHALK
                                                             : hue,
                                          HUE_FIRE},
                                 .what = name_of(frame, agent),
                                 .agent = agent};
    if (length < FIX(TINY) && !design->hull->turret) {
        const int32_t sector = angle_sector(heading, 8);
        sprite = &darts[sector % 2 + 2 * (length < FIX(3))];
        place.scale = FIX_ONE;
        place.turn = (angle)(sector / 2) * (UINT32_MAX / 4 + 1);
    }
    paint_sprite(&frame->field, sprite, &place);
    /* Its letter, so that colour is not all that tells a friend from a foe. It stands out on its
     * badge without bold, which costs the link 30 bytes each time. */
    if (length >= FIX(3) && (hue != HUE_FRIEND || length >= FIX(TINY)))
        frame_put(frame, camera_cell(frame->camera, frame->places[agent]),
                  style_of_badge(hue, MIDDLE) & ~(frame_ignores(frame, agent) ? STYLE_BOLD : 0U),
                  letter_of(frame, agent).text, place.what, agent);
}

/* A large ship in glyphs: an oval along its heading. */
static void write_hull(const struct frame *frame, int32_t agent, uint32_t style)
{
    const struct design *design = design_of(frame->match, agent);
    const struct cell at = camera_cell(frame->camera, frame->places[agent]);
    const struct vec2 way =
        vec2_polar(rounded(frame_angle(frame, pose_of(frame, agent).nose), HEADINGS), FIX_ONE);
    const int32_t reach = space_ship_reach(frame, agent);
    const struct rect box = rect_overlap(
        (struct rect){at.x - reach, at.y - reach / 2, 2 * reach + 1, reach / 2 * 2 + 1},
        frame->camera->area);
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const fix along = way.x * (x - at.x) + way.y * 2 * (y - at.y);
            const fix aside = way.x * 2 * (y - at.y) - way.y * (x - at.x);
            const bool bow = design->armoured && along > fix_of(reach) / 2;
            if (vec2_length((struct vec2){along, design->hull->turret ? aside : aside * 7 / 4}) <=
                fix_of(reach) + FIX_ONE / 4)
                frame_put_beside(
                    frame, (struct cell){x, y}, bow ? style_of_hue(HUE_CHALK, BRIGHT) : style,
                    bow || design->hull->damage > 0 ? "#" : "=", name_of(frame, agent), agent);
        }
}

/* What goes round a ship's letter: its hull, its nose and, where there is room, its wings. */
static void write_trim(const struct frame *frame, int32_t agent, struct cell at)
{
    static const char *const slopes[] = {"-", "\\", "|", "/"};
    const struct ship *ship = ship_of(frame->match, agent);
    const struct design *design = design_of(frame->match, agent);
    const uint32_t style = style_of_hue(ship_hue(frame->scene, agent), BRIGHT) | STYLE_BOLD;
    const char *sides = design->hull->sides, *what = name_of(frame, agent);
    const angle heading = frame_angle(frame, pose_of(frame, agent).nose);
    const int32_t sector = angle_sector(heading, COMPASS_POINTS);
    const int32_t half = sides || agent == frame->target ? 2 : 1;
    const struct cell step = compass_step(sector);
    if (design->hull->speed > 0)
        frame_put_beside(frame, (struct cell){at.x + step.x * (step.y ? 1 : half), at.y + step.y},
                         design->armoured ? style_of_hue(HUE_CHALK, BRIGHT) | STYLE_BOLD : style,
                         camera_arrow(&frame->field, heading), what, agent);
    if (is_large(frame, agent)) {
        write_hull(frame, agent, style_of_hue(ship_hue(frame->scene, agent), MIDDLE));
        return;
    }
    for (int32_t i = 0; sides && agent != frame->target && i < 2; i++)
        frame_put_beside(frame, (struct cell){at.x + 2 * i - 1, at.y}, style,
                         (const char[]){sides[i], '\0'}, what, agent);
    for (int32_t turn = 3;
         length_of(frame, agent) >= FIX(5) && design->hull->speed > 0 && turn <= 5; turn += 2) {
        const struct cell wing = compass_step((sector + turn) % COMPASS_POINTS);
        frame_put_beside(frame, (struct cell){at.x + wing.x, at.y + wing.y}, style,
                         slopes[(sector + turn) % COUNT(slopes)], what, agent);
    }
    const fix height =
        ship->at.y - (frame->focus != NOBODY ? ship_of(frame->match, frame->focus)->at.y : 0);
    if (frame->camera->plane == PLANE_XZ && fix_abs(height) > FIX(HEIGHT_MARK) &&
        !frame_ignores(frame, agent))
        frame_put_beside(frame, (struct cell){at.x + (step.x > 0 ? -half : half), at.y}, style,
                         height > 0 ? "'" : ",", height > 0 ? "a ship above" : "a ship below", -1);
}

/* Writes a ship's letter, beside any that is there already. Returns the cell that it took. */
static struct cell write_letter(const struct frame *frame, int32_t agent)
{
    const struct ship *ship = ship_of(frame->match, agent);
    const struct cell wanted = camera_cell(frame->camera, frame->places[agent]);
    const struct cell at =
        camera_shows(frame->camera, wanted)
            ? canvas_free_place(&frame->field, (struct rect){wanted.x, wanted.y, 1, 1})
            : wanted;
    const bool own = agent == frame->scene->viewer.agent;
    const enum hue hue = ship_hue(frame->scene, agent);
    const bool solid = frame->field.painted != was_hit(frame, ship);
    frame_put(
        frame, at,
        (solid ? style_of_badge(hue, MIDDLE) : style_of_hue(hue, BRIGHT) | STYLE_BOLD) |
            (agent == frame->focus && !own && !frame->scene->inspecting ? STYLE_UNDERLINE : 0),
        letter_of(frame, agent).text, name_of(frame, agent), agent);
    return at;
}

static void draw_wake(const struct frame *frame, int32_t agent)
{
    const struct ship *ship = ship_of(frame->match, agent);
    const enum hue hue = ship_hue(frame->scene, agent);
    const bool broad = frame->pixels && length_of(frame, agent) >= FIX(TINY);
    for (int32_t i = broad ? WAKE_POINTS - 1 : WAKE_POINTS - 2; i >= 0; i--) {
        const struct vec3 from = ship->wake[i],
                          to = i > 0 ? ship->wake[i - 1] : frame->places[agent];
        const bool flame = ship->boosting && i < 2;
        if (broad)
            paint_line(&frame->field, camera_pixel(frame->camera, from),
                       camera_pixel(frame->camera, to),
                       tint_of(flame   ? shade(HUE_WARNING, DIM - i)
                               : i < 3 ? shade(hue, DARKEST)
                                       : shade(HUE_NIGHT, WAKE_POINTS + 2 - i),
                               99));
        else
            camera_mark(frame->camera, &frame->field, (struct mark){MARK_LINE, from, to},
                        flame ? style_of_hue(HUE_WARNING, BRIGHT)
                              : style_of_hue(hue, i < 2 ? DIM : DARK),
                        canvas_either(&frame->field, ".", "·"));
    }
}

/* Ships pass through one another, but their pictures make room: each is pushed clear of those
 * before it in the list, and of the large ones. */
static void make_room(struct frame *frame, int32_t nth)
{
    const int32_t agent = frame->agents[nth];
    struct vec3 *at = &frame->places[agent];
    for (int32_t round = 0; round < 3; round++)
        for (int32_t i = 0; i < int_min(frame->count, ROOM_LIMIT); i++) {
            const int32_t other = frame->agents[i];
            if (i >= nth && !is_large(frame, other))
                continue;
            const fix room =
                fix_mul(fix_max(length_of(frame, agent) + length_of(frame, other), FIX(7)) / 2,
                        frame->camera->scale.x);
            /* A ship that moves at every tick must not drag the others along. */
            const bool live = (other == frame->focus || other == frame->target) &&
                              agent != frame->target && !frame->scene->inspecting;
            const struct vec3 centre =
                live ? ship_of(frame->match, other)->poses[0].at : frame->places[other];
            const struct vec3 gap = {at->x - centre.x, 0, at->z - centre.z};
            const struct vec3 away = gap.x | gap.z ? gap : (struct vec3){0, 0, FIX_ONE};
            if (fix_abs(gap.x) < room && fix_abs(gap.z) < room && vec3_length(gap) < room)
                *at = vec3_add(centre, vec3_resize(away, fix_min(room, FIX(30000))));
        }
}

void space_place_ships(struct frame *frame)
{
    const int32_t first[] = {frame->focus, frame->target};
    frame->count = 0;
    for (int32_t i = 0; i < COUNT(first); i++)
        if (first[i] != NOBODY && in_view(frame, first[i]))
            frame->agents[frame->count++] = (int16_t)first[i];
    for (int32_t agent = 0; agent < frame->match->agent_count; agent++)
        if (agent != frame->focus && agent != frame->target && in_view(frame, agent))
            frame->agents[frame->count++] = (int16_t)agent;
    frame->crowded = frame->count > CROWD && !frame->scene->inspecting;
    for (int32_t agent = 0; agent < frame->match->agent_count; agent++)
        frame->places[agent] = pose_of(frame, agent).at;
    for (int32_t i = 1;
         frame->pixels && frame->camera->plane == PLANE_XZ && i < int_min(frame->count, ROOM_LIMIT);
         i++)
        if (!is_large(frame, frame->agents[i]))
            make_room(frame, i);
}

void space_draw_ships(const struct frame *frame)
{
    const int16_t *agents = frame->agents;
    struct cell cells[SHIP_LIMIT];
    const int32_t count = frame->count;
    for (int32_t i = 0; frame->field.painted && i < count; i++)
        if (!frame_ignores(frame, agents[i]))
            draw_wake(frame, agents[i]);
    if (frame->pixels) {
        /* Small ships pass over large ones. */
        for (int32_t large = 1; large >= 0; large--)
            for (int32_t i = count - 1; i >= 0; i--)
                if (is_large(frame, agents[i]) == large)
                    paint_ship(frame, agents[i]);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        cells[i] = write_letter(frame, agents[i]);
    for (int32_t large = 0; large <= 1; large++)
        for (int32_t i = 0; i < count; i++)
            if (is_large(frame, agents[i]) == large)
                write_trim(frame, agents[i], cells[i]);
}
