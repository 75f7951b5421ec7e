#include "core/json.h"
#include "games/space/draw/draw.h"
#include "games/space/mind/mind.h"

static const struct map_info maps[] = {
    {"patrol", "lead a division against a pirate patrol", true},
    {"relay", "destroy a guarded relay station", true},
    {"siege", "hold a base against three waves", true},
    {"hunt", "stop two freighters before they get away", true},
    {"convoy", "see a freighter through an ambush", true},
    {"flagship", "break the enemy's line and sink its flagship", true},
    {"bait", "a pair against one gunship", false},
    {"mirror", "8 against 8, the same on both sides", false},
    {"fleet", "16 against 16", false},
    {0},
};

static const struct signal signals[] = {
    [S_REGROUPED] = {"regrouped", "its place in a division has changed"},
    {0},
};

static const char *const bodies[] = {
    [BODY_DRAFTED] = "drafted", [BODY_LONER] = "loner", [BODY_LEVEL] = "level", NULL};

static struct vec3 locate(const struct think *t, int32_t target)
{
    return ship_flies(t->match, target) ? ship_of(t->match, target)->at : NOWHERE;
}

static const struct vocabulary vocabulary = {.senses = space_senses,
                                             .actions = space_actions,
                                             .sources = space_sources,
                                             .signals = signals,
                                             .bodies = bodies,
                                             .kinds = space_controller_names,
                                             .locate = locate,
                                             .extent = FIX(SPACE_EDGE)};

static int32_t reload_left(const struct match *match, int32_t agent)
{
    return int_max(0, ship_of(match, agent)->loaded_tick - match_tick(match));
}

static const struct body_wait waits[] = {
    {"reload", "until it may fire again", reload_left},
    {"thrusters", "until it may dodge again", space_dodge_wait},
    {"launcher", "until it may lock on again", space_launcher_wait},
    {0},
};

/* clang-format off */
#define POINT_ARGUMENTS {{"action", AS_WORD(space_task_names), 0, 0}, {"index", AS_WHOLE(""), 0, 0}}
/* clang-format on */

static const struct event_type events[] = {
    [E_DESTROYED] = {"destroyed", EVENT_MAJOR, 'x', {{0}}},
    [E_PROMOTED] = {"promoted", EVENT_MAJOR, '^', {{0}}},
    [E_ACTIONPOINT] = {"actionpoint", EVENT_TOLD, 0, POINT_ARGUMENTS},
    [E_FINISHED] = {"finished", EVENT_QUIET, 0, POINT_ARGUMENTS},
    [E_SKIPPED] = {"skipped", EVENT_QUIET, 0, POINT_ARGUMENTS},
    [E_JOINED] = {"joined", EVENT_QUIET, 0, {{"role", AS_WORD(space_role_names), 0, 0}}},
    [E_ARRIVED] = {"appeared", EVENT_TOLD, 0, {{0}}},
    [E_HIT] = {"hit",
               EVENT_QUIET,
               0,
               {{"damage", AS_NUMBER(""), 0, 0}, {"face", AS_WORD(space_face_names), 0, 0}}},
    [E_SHIELD_DOWN] = {"shield_down", EVENT_TOLD, 0, {{0}}},
    [E_COMMANDED] = {"commanded", EVENT_TOLD, 0, {{"command", AS_WORD(space_command_names), 0, 0}}},
    [E_BRIEFING] = {"briefing", EVENT_TOLD, 0, {{0}}},
    [E_WOKE] = {"woke", EVENT_TOLD, 0, {{0}}},
    [E_STAGE] = {"stage", EVENT_MAJOR, '>', {{"trigger", AS_WHOLE(""), 0, 0}}},
    [E_OVERHEATED] = {"overheated", EVENT_TOLD, 0, {{0}}},
    [E_LOCKED] = {"locked", EVENT_TOLD, 0, {{0}}},
    [E_LAUNCHED] = {"launched", EVENT_QUIET, 0, {{0}}},
    [E_SHAKEN] = {"shaken", EVENT_TOLD, 0, {{0}}},
    [E_STRUCK] = {"struck", EVENT_TOLD, 0, {{0}}},
    [E_SLEPT] = {"slept", EVENT_TOLD, 0, {{0}}},
    {0},
};

FIELD_READER(read_z, ship_of(match, agent)->at.z)
FIELD_READER(read_hp, ship_of(match, agent)->hp)
FIELD_READER(read_shield, ship_of(match, agent)->shield)
FIELD_READER(read_speed, (TICKS_PER_SECOND * ship_of(match, agent)->speed))
FIELD_READER(read_heat, ship_of(match, agent)->heat)
FIELD_READER(read_missiles, fix_of(ship_of(match, agent)->missiles))
FIELD_READER(read_role, fix_of(space_role_of(match, agent)))
FIELD_READER(read_leader, fix_of(ship_of(match, agent)->leader))
FIELD_READER(read_target, fix_of(ship_of(match, agent)->target))
FIELD_READER(read_action, fix_of(ship_of(match, space_head_of(match, agent))->progress.task))

static fix read_stance(const struct match *match, int32_t agent)
{
    const struct order *helm = match_held(match, agent, HOLD_HELM);
    return fix_of(helm ? helm->verb : -1);
}

static const struct field agent_fields[] = {
    {"z", read_z, AS_NUMBER(""), "its third coordinate; y is its height", NULL},
    {"hp", read_hp, AS_NUMBER(""), "its health", NULL},
    {"shield", read_shield, AS_NUMBER(""), "which is hit first, and recovers", NULL},
    {"speed", read_speed, AS_NUMBER("a second"), "along its nose", NULL},
    {"role", read_role, AS_WORD(space_role_names), "what it is in its division", NULL},
    {"leader", read_leader, AS_AGENT, "the ship that it follows", NULL},
    {"target", read_target, AS_AGENT, "what its gun follows", NULL},
    {"action", read_action, AS_WORD(space_task_names), "its division's actionpoint", NULL},
    {"stance", read_stance, AS_WORD(space_stance_names), "what its helm is doing", NULL},
    {"heat", read_heat, AS_NUMBER("%"), "of its gun, which fails at 100", NULL},
    {"missiles", read_missiles, AS_WHOLE(""), "how many it has left", NULL},
    {0},
};

FIELD_READER(read_bullets, fix_of(((const struct battle *)match->world)->bullet_count))

static const struct field world_fields[] = {
    {"bullets", read_bullets, AS_WHOLE(""), "how many are in flight", NULL}, {0}};

static const struct lesson lessons[] = {
    {.title = "A division loses its leader",
     .map = "relay",
     .preset = PRESET_CLASSIC,
     .seed = 1,
     .query = "agent=red3 and chart=action and role=division",
     .pages =
         {"A division is four ships: a leader, a section leader, and a wingman for each. Only the "
          "leader reads the actionpoints, its list of tasks, once a second.",
          "The leader, red1, has just been shot down: that is the explosion at the top. Its "
          "section leader, red3, has inherited the list, and is reading it for the first time.",
          "Under its name, PROTECT 1/2 says where it is in the list: just where red1 left off. "
          "PgDn leads down to the whole list, and to the division's four places.",
          "Press >, and look at the places again. In its own slot of the 2 s cycle, red1's wingman "
          "red2 has looked for a free place, and taken the section leader's."}},
    {.title = "A defender draws the enemy on",
     .map = "bait",
     .preset = PRESET_CLASSIC,
     .seed = 1,
     .query = "agent=blue1 and both=no and tick>260",
     .pages = {"A division fights in pairs. Here blue1 and its wingman blue2 have met a gunship. A "
               "wingman never chooses a target: it copies its leader's.",
               "blue1 is being shot at and blue2 is not, so blue1 becomes the defender. It boosts "
               "away and pulls the gunship across its partner's gun.",
               "Press > three times. The gunship has turned on blue2, and the roles have swapped: "
               "blue1 attacks, and Tab shows blue2 defending.",
               "To see a pair with no defender, go back with <, select 'being shot at?' with Up, "
               "and force it with f."}},
    {0},
};

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    return (struct agent_info){space_controller_names[design_of(match, agent)->controller],
                               ship->team, ship->life == LIFE_FLYING, ship->at};
}

static void write_vector(struct buffer *json, const char *key, struct vec3 v)
{
    json_array(json, key);
    json_number(json, NULL, v.x);
    json_number(json, NULL, v.y);
    json_number(json, NULL, v.z);
    json_end_array(json);
}

/* Nothing is hidden, so every team sees the same. Velocities are in units a tick. */
static void observe(const struct match *match, int32_t team, struct buffer *json)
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

static int32_t turn_ticks(const struct match *match, int32_t agent)
{
    (void)match, (void)agent;
    return 2 * SLOT_TICKS;
}

const struct game space_game = {
    .name = "space",
    .summary = "lead a division of fighters through a space battle",
    .goal =
        "You fly the yellow ship, @, and lead the blue O ships against the red X. Turn to the + by "
        "your [target], and fire in bursts when it is IN SIGHTS. A white bow is armoured: get "
        "behind it. When a missile ! comes, wait for the word, and then roll.",
    .hint = "arrows steer  Space fire  c aim  r roll  m missile  b boost",
    .corrections = space_corrections,
    .ai_revision = 1,
    .knobs = space_knobs,
    .presets =
        {
            [PRESET_EASY] = {"patrol",
                             "ally=map enemy=map lives=5 enemy_damage=60 enemy_scatter=200", NULL},
            [PRESET_NORMAL] = {"patrol", "ally=map enemy=map lives=3", NULL},
            [PRESET_HARD] = {"patrol",
                             "ally=map enemy=map lives=2 enemy_damage=125 enemy_health=125", NULL},
            [PRESET_CLASSIC] = {"patrol",
                                "ally=map enemy=map ace_damage=100 gun_heat=0 front_damage=100 "
                                "tail_damage=100 missiles=no stages=no refits=no rocks=no edge=no",
                                NULL},
        },
    .maps = maps,
    .verbs = space_verbs,
    .events = events,
    .mind.waits = waits,
    .agent_fields = agent_fields,
    .world_fields = world_fields,
    .mind.vocabulary = &vocabulary,
    .rules.recognises = space_recognises,
    .rules.generate = space_generate,
    .rules.load = space_load,
    .rules.new_scratch = space_new_scratch,
    .rules.start = space_start,
    .rules.tick = space_tick,
    .rules.agent = describe,
    .rules.outcome = space_outcome,
    .rules.hash = space_hash,
    .observe = observe,
    .drawing.view_size = sizeof(struct space_view),
    .drawing.keys = space_keys,
    .drawing.overlays = space_overlays,
    .drawing.key = space_key,
    .drawing.draw = space_draw,
    .drawing.status = space_status,
    .drawing.detail = space_detail,
    .drawing.tell = space_tell,
    .drawing.turn_ticks = turn_ticks,
    .run.settings = "lives=1",
    .run.relics = space_relics,
    .run.elites = space_elites,
    .lessons = lessons,
};
