/* Tank's table, with its verbs, events and maps. */
#include "games/tank/draw/draw.h"
#include "games/tank/mind/mind.h"
#include "games/tank/rules/rules.h"
#include "games/tank/tank.h"

static const char *const origin_names[] = {"above", "right", "below", "left", "bomb", NULL};
static const char *const things[] = {"hq", "pickup", NULL};
static const char *const thing_names[] = {"the headquarters", "the pick-up", NULL};
static const char *const overlays[] = {"line of fire", "route", "timers", NULL};

/* clang-format off */
#define WORD(name, words) {name, AS_WORD(words), 0, 0}
#define WHOLE(name) {name, AS_WHOLE(""), 0, 0}
/* clang-format on */

static const struct verb verbs[] = {
    [V_DRIVE] =
        {"drive",
         HOLD_TRACKS,
         false,
         {WORD("way", tank_way_names)},
         .help = "drives that way until told otherwise, slipping into a gap that it just misses"},
    [V_FACE] = {"face",
                HOLD_TRACKS,
                false,
                {WORD("way", tank_way_names)},
                .help = "stops, facing that way"},
    [V_STOP] = {"stop",
                HOLD_TRACKS,
                false,
                {{0}},
                .help = "stops on the nearest cell; on ice it slides first"},
    [V_TURN] = {"turn",
                0,
                false,
                {WORD("way", tank_turn_names), WORD("when", tank_moment_names)},
                .help = "drives that way, with no help at corners"},
    [V_FIRE] = {"fire",
                0,
                false,
                {{0}},
                "fires as it faces or, if its next order is face, that way",
                .attacks = true},
    [V_BLINK] = {"blink",
                 0,
                 false,
                 {{0}},
                 .help = "raises an enemy's shield, as it fires or under ward_ms"},
    [V_CHASE] = {"chase",
                 HOLD_QUARRY,
                 true,
                 {{0}},
                 .help = "tells the others its quarry, and moves nothing"},
    {0},
};

static const struct event_type events[] = {
    [E_SPAWNED] = {"spawned", EVENT_QUIET, 0, {WORD("hull", tank_hull_names)}},
    [E_FIRED] = {"fired", EVENT_QUIET, 0, {WORD("way", tank_way_names)}},
    [E_TURNED] = {"turned", EVENT_QUIET, 0, {WORD("way", tank_way_names)}},
    [E_BLINKED] = {"blinked", EVENT_QUIET, 0, {{0}}},
    [E_DEFLECTED] = {"deflected", EVENT_QUIET, 0, {{0}}},
    [E_CANCELLED] = {"cancelled", EVENT_QUIET, 0, {{0}}},
    [E_HIT] = {"hit", EVENT_TOLD, 0, {WHOLE("hp")}},
    [E_DESTROYED] = {"destroyed",
                     EVENT_MAJOR,
                     'x',
                     {WORD("hull", tank_hull_names), WORD("from", origin_names), WHOLE("points"),
                      WHOLE("left")}},
    [E_WALL_HIT] = {"wall_hit", EVENT_TOLD, 0, {{0}}},
    [E_HQ_HIT] = {"hq_hit", EVENT_MAJOR, '!', {WHOLE("hp")}},
    [E_HQ_FELL] = {"hq_fell", EVENT_MAJOR, '!', {WHOLE("hp")}},
    [E_DROPPED] = {"dropped", EVENT_TOLD, 0, {WORD("pickup", tank_gift_names)}},
    [E_COLLECTED] = {"collected", EVENT_TOLD, 0, {WORD("pickup", tank_gift_names), WHOLE("stars")}},
    [E_ALARM] = {"alarm", EVENT_MAJOR, 'a', {WHOLE("shutter_ms")}},
    [E_REPAIRED] = {"repaired", EVENT_TOLD, 0, {{0}}},
    {0},
};

static const struct map_info maps[] = {
    {"stage1", "Outskirts: brick blocks and wide streets", true},
    {"stage2", "Orchard: trees hide what drives under them", true},
    {"stage3", "Two Bridges: shells cross the river, tanks do not", true},
    {"stage4", "Foundry: steel lanes that no shell opens", true},
    {"stage5", "Rink: ice, where stopping takes room", true},
    {"stage6", "Old Town: dig your own streets", true},
    {"stage7", "Locks: canals, and long shots over them", true},
    {"stage8", "Switchback: one winding road, and short cuts", true},
    {"stage9", "Thicket: a fight in the dark", true},
    {"stage10", "Crossfire: open ground and scattered pillars", true},
    {"stage11", "Glacier: ice, meltwater and armour", true},
    {"stage12", "Citadel: everything they have left", true},
    {0},
};

static int32_t frost_left(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    return tank_is_frozen(battle, agent) ? battle->frozen_until - match_tick(match) : 0;
}

static const struct body_wait waits[] = {
    {"reload", "until it may fire again", tank_reload_left},
    {"thaw", "until the freeze ends", frost_left},
    {0},
};

/* The rules know nothing of minds, so their size is set here. */
static bool load(struct loading *loading, struct error *error)
{
    loading->mind_size = sizeof(struct tank_mind);
    return tank_load(loading, error);
}

const struct game tank_game = {
    .name = "tank",
    .summary = "defend your headquarters in a maze of brick and steel",
    .goal = "You are the tank marked @. Destroy every enemy that comes in at the top, and let no "
            "shell reach the headquarters, HQ, at the bottom. Shells break "
            "bricks. Shoot a tank marked $ for a pick-up.",
    .hint = "arrows drive  Space fire  . stop",
    .uneven_sides = true,
    .hosting = "partner=yes",
    .corrections = tank_corrections,
    .ai_revision = 1,
    .knobs = tank_knobs,
    .presets =
        {
            [PRESET_EASY] =
                {"stage1",
                 "ally=defender enemy=classic shoot_retry_ms=600 blink_ms=1000 "
                 "shell_speed=11 at_once=3 lives=5 hq_hp=3 own_goal=no shutter_ms=15000 "
                 "alarm_ms=15000 alarm_repair=yes",
                 NULL},
            [PRESET_NORMAL] = {"stage1",
                               "ally=defender enemy=classic shoot_retry_ms=300 blink_ms=1000 "
                               "clever_shot_ms=3000 dumb_shot_ms=2500 own_goal=no shutter_ms=10000 "
                               "alarm_ms=10000 alarm_repair=yes",
                               NULL},
            [PRESET_HARD] = {"stage1",
                             "ally=defender enemy=hunter hunter_delay_ms=1500 hunter_wary=no "
                             "shoot_retry_ms=150 blink_ms=1000 "
                             "clever_shot_ms=3000 dumb_shot_ms=2500",
                             NULL},
            [PRESET_CLASSIC] = {"stage1", "ally=defender alarm_ms=0",
                                "enemy=classic level=1 mixed_hulls=no"},
        },
    .maps = maps,
    .verbs = verbs,
    .things = things,
    .events = events,
    .agent_fields = tank_agent_fields,
    .world_fields = tank_world_fields,
    .lessons = tank_lessons,
    .rules =
        {
            .recognises = tank_recognises,
            .generate = tank_generate,
            .load = load,
            .new_scratch = tank_new_scratch,
            .start = tank_start,
            .tick = tank_tick,
            .agent = tank_agent,
            .next_alive = tank_next_alive,
            .outcome = tank_outcome,
            .hash = tank_hash,
            .standing = tank_standing,
            .harm = tank_harm,
            .foresight = 3 * TICKS_PER_SECOND,
            .work_speed = 4,
            .knows = tank_is_known,
            .forget_hidden = tank_forget_hidden,
            .carry = tank_carry,
        },
    .mind =
        {
            .vocabulary = &tank_vocabulary,
            .waits = waits,
            .items = tank_items,
            .repeat_signals = tank_repeat_signals,
        },
    .drawing =
        {
            .keys = tank_keys,
            .overlays = overlays,
            .thing_names = thing_names,
            .key = tank_key,
            .draw = tank_draw,
            .status = tank_status,
            .detail = tank_detail,
            .tell = tank_tell,
            .pace = tank_pace,
            .turn_ticks = tank_turn_ticks,
        },
    .run =
        {
            .settings = "short_stage=yes ally=steady time_limit=90 crossfire=yes hunter_wary=no",
            .player = "defender",
            .relics = tank_relics,
            .elites = tank_elites,
        },
};
