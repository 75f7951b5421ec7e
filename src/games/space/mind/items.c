/* What outside programs are told besides the fields. */
#include "core/json.h"
#include "games/space/mind/mind.h"

static void write_vector(struct buffer *json, const char *key, struct vec3 v)
{
    json_array(json, key);
    json_number(json, NULL, v.x);
    json_number(json, NULL, v.y);
    json_number(json, NULL, v.z);
    json_end_array(json);
}

/* Nothing is hidden, so every team sees the same. Velocities are in units a tick. */
void space_observe(const struct match *match, int32_t team, struct buffer *json)
{
    (void)team;
    json_array(json, "motions");
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (!ship_flies(match, agent))
            continue;
        json_object(json, NULL);
        json_text(json, "id", setup_name(match->setup, agent));
        write_vector(json, "nose", ship_of(match, agent)->nose);
        write_vector(json, "velocity", ship_of(match, agent)->velocity);
        json_number(json, "fuel", ship_of(match, agent)->fuel);
        json_end_object(json);
    }
    json_end_array(json);
    json_array(json, "shots");
    for (int32_t i = 0; i < ((const struct battle *)match->world)->bullet_count; i++) {
        const struct bullet *bullet = &bullets_of(match)[i];
        json_object(json, NULL);
        json_text(json, "shooter", setup_name(match->setup, bullet->shooter));
        write_vector(json, "at", bullet_at(bullet, match_tick(match)));
        write_vector(json, "velocity", bullet->velocity);
        json_end_object(json);
    }
    json_end_array(json);
    json_array(json, "missiles");
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct missile *missile = &ship_of(match, agent)->missile;
        if (missile->phase != MISSILE_LOCKING && missile->phase != MISSILE_HOMING)
            continue;
        json_object(json, NULL);
        json_text(json, "shooter", setup_name(match->setup, missile->owner));
        json_text(json, "target", setup_name(match->setup, missile->target));
        if (missile->phase == MISSILE_HOMING)
            write_vector(json, "at", missile->at);
        json_end_object(json);
    }
    json_end_array(json);
}
