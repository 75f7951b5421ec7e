/* The table through which the engine knows the game, and the small tables in it. */
#include "core/json.h"
#include "games/seek/draw/draw.h"
#include "view/keys.h"

/* The engine checks each argument against its bounds, whoever gave the order. */
static const struct verb verbs[] = {
    [V_MOVE] = {"move", HOLD_MOTION,
                .args = {{"dx", AS_WHOLE(""), -1, 1}, {"dy", AS_WHOLE(""), -1, 1}},
                .help = "goes at top speed in one of eight directions, or with 0 0 stands"},
    [V_DRIVE] = {"drive", HOLD_MOTION, .args = {{"speed", AS_NUMBER("a tick"), 0, SPEED_LIMIT}},
                 .help = "goes along the heading"},
    [V_TURN] = {"turn", HOLD_TURN, .args = {{"radians", AS_NUMBER(""), FIX(-4), FIX(4)}},
                .help = "while it drives, turns by this after each move"},
    [V_STEER] = {"steer", HOLD_MOTION,
                 .args = {{"fx", AS_NUMBER(""), FIX(-20), FIX(20)},
                          {"fy", AS_NUMBER(""), FIX(-20), FIX(20)}},
                 .help = "applies a force, which is cut to max_force"},
    [V_DASH] = {"dash", .help = "triples a hunted target's speed for dash_ms"},
    {0},
};

static const struct event_type events[] = {
    [E_ARRIVED] = {"arrived", EVENT_MAJOR, .mark = '*'},
    [E_ENTERED] = {"entered", .weight = EVENT_TOLD},
    [E_DESTROYED] = {"destroyed", EVENT_MAJOR, .mark = 'x'},
    [E_COLLECTED] = {"collected", .weight = EVENT_TOLD},
    [E_OPENED] = {"opened", EVENT_MAJOR, .mark = '>'},
    [E_ESCAPED] = {"escaped", EVENT_MAJOR, .mark = '*'},
    [E_SHIELDED] = {"shielded", EVENT_MAJOR, .mark = '!', .args = {{"left", AS_WHOLE(""), 0, 0}}},
    {0},
};

static const char *const bodies[] = {
    [BODY_VEHICLE] = "vehicle", [BODY_TANK] = "tank", [BODY_RACER] = "racer", NULL};

static const struct vocabulary vocabulary = {
    .senses = seek_senses,
    .actions = seek_actions,
    .sources = seek_sources,
    .bodies = bodies,
    .locate = seek_locate,
    .extent = PLANE_EXTENT,
    .gathering = seek_force_names,
    .gathered_by = "steer",
};

static const char *const things[] = {"rock", NULL};

static const char *const overlays[] = {
    [O_RINGS] = "rings", [O_BEARING] = "bearing", [O_TRAIL] = "trail", [O_FORCES] = "forces", NULL};

static const struct map_info maps[] = {
    {"survival", "the game: gather gems among the hunters, and get out", false},
    {"classic", "the published scene: one tank drives up to you", false},
    {"pursue", "one heads for where you are, one for where you will be", false},
    {"flee", "they run from where you are", false},
    {"evade", "they run from where you will be", false},
    {"wander", "aimless, and yet smooth", false},
    {"avoid", "wanderers thread a field of rocks", false},
    {"queue", "each follows the one before it, and the first follows you", false},
    {"flock", "separation, alignment and cohesion", false},
    {0},
};

static const struct key_help keys[] = {
    {"arrows wasd hjkl", "move, and keep moving until the next key"},
    {"yubn", "move diagonally"},
    {".", "stop"},
    {"Space", "dash, when you are hunted"},
    {"Tab", "have the panel describe another agent"},
    {0},
};

static const struct lesson lessons[] = {
    {
        .title = "A tank that drives the wrong way",
        .map = "classic",
        .preset = PRESET_CLASSIC,
        .seed = 10,
        .query = "agent=seeker and sharp=yes and speed>1",
        .pages = {"The tank wants to reach @, and yet it is speeding away. Read its decision: the "
                  "target is far, so it speeds up. That test never asks which way it is facing.",
                  "The turn comes second, and is cut to 0.05 radians a tick. At full speed that "
                  "makes a circle 80 units wide. Press > and watch it swing round.",
                  "Each n goes to its next change of mind. Within 100 units it eases off along an "
                  "S-shaped curve, and within 40 it stops dead. Press o to see the rings.",
                  "Type :goto 0, move to \"too sharp a turn\" with Up and Down, and press f, then "
                  "the full stop. Free of its limit, the tank spins on the spot: that limit is "
                  "what makes it look heavy."},
    },
    {0},
};

FIELD_READER(read_heading, angle_radians(seek_body(match, agent)->heading))
FIELD_READER(read_speed, seek_body(match, agent)->speed)
FIELD_READER(read_wrecks, fix_of(((const struct yard *)match->world)->wrecks))
FIELD_READER(read_collected, fix_of(((const struct yard *)match->world)->collected))
FIELD_READER(read_shields, fix_of(seek_shields_left(match)))

static fix perceive_speed(const struct match *match, int32_t observer, int32_t agent)
{
    return seek_is_fooled(match, observer, agent) ? 0 : read_speed(match, agent);
}

static const struct field agent_fields[] = {
    {"heading", read_heading, AS_NUMBER("radians"), .help = "from east, clockwise on the screen"},
    {"speed", read_speed, AS_NUMBER("units a tick"), "along its heading", perceive_speed},
    {0},
};

static const struct field world_fields[] = {
    {"wrecks", read_wrecks, AS_WHOLE(""), .help = "how many hunters have crashed"},
    {"collected", read_collected, AS_WHOLE("gems"), .help = "how many gems the target has taken"},
    {"shields_left", read_shields, AS_WHOLE(""),
     .help = "the touches that the target can still survive"},
    {0},
};

static int32_t ticks_to_dash(const struct match *match, int32_t agent)
{
    const struct yard *yard = match->world;
    return agent == TARGET ? int_max(0, yard->dash_ready_tick - match_tick(match)) : 0;
}

static int32_t ticks_to_enter(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    return agent == TARGET || body->present ? 0 : int_max(0, body->entry_tick - match_tick(match));
}

static const struct body_wait waits[] = {
    {"breath", "until it may dash again", ticks_to_dash},
    {"entry", "until it may enter the yard", ticks_to_enter},
    {0},
};

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    const char *kind = agent == TARGET ? "target" : NULL;
    return (struct agent_info){kind, agent != TARGET, body->present, vec3_of(body->at)};
}

static void put_place(struct buffer *json, const char *key, struct vec2 at)
{
    json_object(json, key);
    json_number(json, "x", at.x);
    json_number(json, "y", at.y);
    json_end_object(json);
}

/* For an outside program: the gems, the exit once it is open, and the gates that show a warning. */
static void observe(const struct match *match, int32_t team, struct buffer *json)
{
    const struct layout *layout = match->data;
    const struct yard *yard = match->world;
    (void)team;
    json_array(json, "gems");
    for (int32_t i = 0; i < GEM_LIMIT; i++)
        if (yard->gems[i].present)
            put_place(json, NULL, yard->gems[i].at);
    json_end_array(json);
    json_array(json, "warnings");
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++)
        if (seek_is_announced(match, agent))
            put_place(json, NULL, layout->starts[yard->bodies[agent].gate]);
    json_end_array(json);
    if (seek_exit_is_open(match))
        put_place(json, "exit", layout->starts[TARGET]);
}

static enum pace pace(const struct match *match)
{
    return match->knobs[K_DEADLY] ? match_opening_pace(match) : PACE_REAL;
}

/* About one row of the screen, at the speed of the survival map. */
static int32_t turn_ticks(const struct match *match, int32_t agent)
{
    (void)match, (void)agent;
    return 10;
}

const struct game seek_game = {
    .name = "seek",
    .summary = "a steering yard: seek, pursue, flock, and survive",
    .goal = "You are the target, @. Move, and see how the others steer toward you or away. In "
            "survival one touch ends the match: gather the gems, lure the hunters into rocks, and "
            "reach the exit.",
    .hint = "arrows move  yubn diagonals  . stop",
    .ai_revision = 1,

    .uneven_sides = true,
    .knobs = seek_knobs,
    .presets =
        {
            [PRESET_EASY] = {"classic", "ally=still enemy=seek entry_ms=12000 haste=0.05", NULL},
            [PRESET_NORMAL] = {"classic", "ally=still enemy=seek", NULL},
            [PRESET_HARD] = {"classic", "ally=still enemy=seek entry_ms=4000 haste=0.35", NULL},
            [PRESET_CLASSIC] = {"classic", "ally=still enemy=seek",
                                "top_speed=2 acceleration=0.1 turn_rate=0.05 slow_radius=100 "
                                "stop_radius=40 ease_radius=30 each_axis=yes"},
        },
    .maps = maps,
    .verbs = verbs,
    .things = things,
    .events = events,
    .mind.waits = waits,
    .agent_fields = agent_fields,
    .world_fields = world_fields,
    .mind.vocabulary = &vocabulary,

    .rules.generate = seek_generate,
    .rules.load = seek_load,
    .rules.start = seek_start,
    .rules.tick = seek_tick,
    .rules.agent = describe,
    .rules.outcome = seek_outcome,
    .rules.hash = seek_hash,
    .observe = observe,

    .drawing.view_size = sizeof(struct view),
    .drawing.keys = keys,
    .drawing.overlays = overlays,
    .drawing.key = seek_key,
    .drawing.draw = seek_draw,
    .drawing.status = seek_status,
    .drawing.tell = seek_tell,
    .drawing.pace = pace,
    .drawing.turn_ticks = turn_ticks,
    .run.settings = "haste=0.08 time_limit=300",
    .run.relics = seek_relics,
    .run.elites = seek_elites,
    .lessons = lessons,
};
