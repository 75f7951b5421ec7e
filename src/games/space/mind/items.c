/* What outside programs are told besides the fields. Nothing is hidden, so every team sees the
 * same. Velocities are in units a tick. */
#include "games/space/mind/mind.h"

/* A reader's `agent` is the item's index. */
#define SHIP ship_of(match, agent)
#define BULLET (&bullets_of(match)[agent])

/* clang-format off */
#define VECTOR_READERS(read, vector) \
    FIELD_READER(read##_x, (vector).x) FIELD_READER(read##_y, (vector).y) FIELD_READER(read##_z, (vector).z)
#define VECTOR_FIELDS(name, read, help) \
    {name ".0", read##_x, AS_NUMBER(""), help, NULL}, \
    {name ".1", read##_y, AS_NUMBER(""), help, NULL}, \
    {name ".2", read##_z, AS_NUMBER(""), help, NULL}
/* clang-format on */

static int32_t count_ships(const struct match *match)
{
    return match->agent_count;
}

static int32_t count_bullets(const struct match *match)
{
    return ((const struct battle *)match->world)->bullet_count;
}

static bool has_missile_out(const struct match *match, int32_t agent)
{
    return SHIP->missile.phase == MISSILE_LOCKING || SHIP->missile.phase == MISSILE_HOMING;
}

static struct vec3 missile_place(const struct missile *missile)
{
    return missile->phase == MISSILE_HOMING ? missile->at
                                            : (struct vec3){ITEM_LACKS, ITEM_LACKS, ITEM_LACKS};
}

FIELD_READER(read_id, ((void)match, fix_of(agent)))
VECTOR_READERS(read_nose, SHIP->nose)
VECTOR_READERS(read_velocity, SHIP->velocity)
FIELD_READER(read_fuel, SHIP->fuel)
FIELD_READER(read_shooter, fix_of(BULLET->shooter))
VECTOR_READERS(read_bullet_at, bullet_at(BULLET, match_tick(match)))
VECTOR_READERS(read_bullet_velocity, BULLET->velocity)
FIELD_READER(read_missile_owner, fix_of(SHIP->missile.owner))
FIELD_READER(read_missile_target, fix_of(SHIP->missile.target))
VECTOR_READERS(read_missile_at, missile_place(&SHIP->missile))

static const struct field motion_fields[] = {
    {"id", read_id, AS_AGENT, "the ship", NULL},
    VECTOR_FIELDS("nose", read_nose, "the way it faces"),
    VECTOR_FIELDS("velocity", read_velocity, "how it moves"),
    {"fuel", read_fuel, AS_NUMBER(""), "in its tank, from 0 to 1", NULL},
    {0},
};

static const struct field shot_fields[] = {
    {"shooter", read_shooter, AS_AGENT, "who fired it", NULL},
    VECTOR_FIELDS("at", read_bullet_at, "where it is"),
    VECTOR_FIELDS("velocity", read_bullet_velocity, "how it moves"),
    {0},
};

static const struct field missile_fields[] = {
    {"shooter", read_missile_owner, AS_AGENT, "who launches it", NULL},
    {"target", read_missile_target, AS_AGENT, "whom it is after", NULL},
    VECTOR_FIELDS("at", read_missile_at, "where it is, once launched"),
    {0},
};

const struct item_list space_items[] = {
    {"motions", false, count_ships, ship_flies, motion_fields},
    {"shots", false, count_bullets, NULL, shot_fields},
    {"missiles", false, count_ships, has_missile_out, missile_fields},
    {0},
};
