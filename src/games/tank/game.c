#include "games/tank/mind/mind.h"

static const char *const origin_names[] = {"above", "right", "below", "left", "bomb", NULL};
static const char *const things[] = {"hq", "pickup", NULL};
static const char *const overlays[] = {"line of fire", "route", "timers", NULL};

/* clang-format off */
#define WORD(name, words) {name, AS_WORD(words), 0, 0}
#define WHOLE(name) {name, AS_WHOLE(""), 0, 0}
/* clang-format on */

static const struct verb verbs[] = {
    [V_DRIVE] = {"drive",
                 HOLD_TRACKS,
                 false,
                 {WORD("way", tank_way_names)},
                 "drives that way until told otherwise, slipping into a gap that it just misses"},
    [V_FACE] =
        {"face", HOLD_TRACKS, false, {WORD("way", tank_way_names)}, "stops, facing that way"},
    [V_STOP] =
        {"stop", HOLD_TRACKS, false, {{0}}, "stops on the nearest cell; on ice it slides first"},
    [V_TURN] = {"turn",
                0,
                false,
                {WORD("way", tank_turn_names), WORD("when", tank_moment_names)},
                "drives that way, with no help at corners"},
    [V_FIRE] =
        {"fire", 0, false, {{0}}, "fires as it faces or, if its next order is face, that way"},
    [V_BLINK] =
        {"blink", 0, false, {{0}}, "raises an enemy's shield, in the tick in which it fires"},
    [V_CHASE] =
        {"chase", HOLD_QUARRY, true, {{0}}, "tells the others its quarry, and moves nothing"},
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

static const struct battle *battle_of(const struct match *match)
{
    return match->world;
}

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

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct tank *tank = &battle_of(match)->tanks[agent];
    return (struct agent_info){NULL, tank->team, tank->alive, tank_middle(tank)};
}

/* The headquarters matters most: losing it with the last enemy is still a loss. */
static void judge(const struct match *match, struct outcome *outcome)
{
    const struct battle *battle = match->world;
    const struct maze *maze = match->data;
    outcome->score[DEFENDERS] = battle->score;
    outcome->score[ATTACKERS] = battle->deaths;
    if (battle->hq_hp == 0 || battle->lives == 0) {
        outcome->winner = ATTACKERS;
        outcome->why = battle->hq_hp == 0 ? "the headquarters fell" : "the last life was lost";
    } else if (battle->beaten == maze->enemies) {
        outcome->winner = DEFENDERS;
        outcome->why = "every enemy was destroyed";
    } else if (match_tick(match) >= knob_second_ticks(match->knobs[K_TIME_LIMIT])) {
        outcome->timed_out = true;
        outcome->why = "time ran out";
    }
    outcome->over = outcome->timed_out || outcome->winner != NO_TEAM;
}

/* What each later rule keeps, while its knob is on. */
static void hash_later_rules(const struct match *match, struct hash *hash)
{
    const struct battle *b = match->world;
    if (match->knobs[K_ALARM_MS])
        HASH_ADD_ALL(hash, b->alarm.until, b->alarm.intruder, b->alarm.shut_until,
                     b->alarm.armed_at);
    for (int32_t i = 0; i < b->shell_count; i++)
        if (b->shells[i].returning)
            hash_add(hash, i);
    if (match->knobs[K_PARTNER])
        hash_add(hash, b->tanks[match->agent_count - 1].return_at);
    for (int32_t i = 0; match_corrects(match, CORRECTED_STRICT_RELOAD) && i < b->living_count; i++)
        if (match_body(match, b->living[i]) != BODY_STANDARD)
            hash_add(hash, b->tanks[b->living[i]].cooled_at);
}

static void hash_world(const struct match *match, struct hash *hash)
{
    const struct battle *b = match->world;
    const struct maze *maze = match->data;
    HASH_ADD_ALL(hash, b->entered, b->beaten, b->entry_at, b->gate, b->lives, b->deaths,
                 b->tanks[PLAYER].return_at, b->stars, b->score, b->hq_hp, b->frozen_until,
                 b->fortified_until, b->pickup.at.x, b->pickup.at.y, b->pickup.until,
                 b->pickup.gift, b->sideways_right, b->upright_up);
    for (int32_t i = 0; i < b->living_count; i++) {
        const struct tank *t = &b->tanks[b->living[i]];
        HASH_ADD_ALL(hash, b->living[i], t->x, t->y, t->shield_until, t->loaded_at, t->queued_at,
                     t->facing, t->travel, t->queued, t->slide, t->hull, t->hp, t->shells, t->still,
                     t->driving, t->carrier);
    }
    for (const struct shell *s = b->shells; s < b->shells + b->shell_count; s++)
        HASH_ADD_ALL(hash, s->at.x, s->at.y, s->progress, s->speed, s->fired_at, s->owner, s->way,
                     s->piercing);
    const uint8_t *terrain = tank_terrain(match);
    for (int32_t i = 0; i < maze->terrain.width * maze->terrain.height; i++)
        if (terrain[i] != maze->terrain.cells[i])
            hash_add(hash, i * 256 + terrain[i]);
    hash_later_rules(match, hash);
}

/* A stage holds until the first key, so that there is time to read the screen. */
static enum pace pace(const struct match *match)
{
    return match_tick(match) == 0 && match_person(match) != NOBODY ? PACE_PERSON : PACE_REAL;
}

/* The time that it takes to drive one cell. */
static int32_t turn_ticks(const struct match *match, int32_t agent)
{
    const struct tank *tank = &battle_of(match)->tanks[int_max(agent, PLAYER)];
    const int32_t speed = tank_speed(match->knobs, tank);
    return (CELL + speed / 2) / speed;
}

static struct line carry(const struct match *match)
{
    const int32_t lives = battle_of(match)->lives - fix_int(match->knobs[K_PARTNER]);
    return line_of("lives=%d stars=%d", int_max(1, lives), battle_of(match)->stars);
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
                             "shoot_retry_ms=150 "
                             "blink_ms=1000 "
                             "clever_shot_ms=3000 dumb_shot_ms=2500",
                             NULL},
            [PRESET_CLASSIC] = {"stage1", "ally=defender alarm_ms=0",
                                "enemy=classic level=1 mixed_hulls=no"},
        },
    .maps = maps,
    .verbs = verbs,
    .things = things,
    .events = events,
    .mind.waits = waits,
    .agent_fields = tank_agent_fields,
    .world_fields = tank_world_fields,
    .mind.vocabulary = &tank_vocabulary,
    .rules.recognises = tank_recognises,
    .rules.generate = tank_generate,
    .rules.load = tank_load,
    .rules.new_scratch = tank_new_scratch,
    .rules.start = tank_start,
    .mind.repeat_signals = tank_repeat_signals,
    .rules.tick = tank_tick,
    .rules.agent = describe,
    .rules.outcome = judge,
    .rules.hash = hash_world,
    .rules.knows = tank_is_known,
    .observe = tank_observe,
    .drawing.keys = tank_keys,
    .drawing.overlays = overlays,
    .drawing.key = tank_key,
    .drawing.draw = tank_draw,
    .drawing.status = tank_status,
    .drawing.detail = tank_detail,
    .drawing.tell = tank_tell,
    .drawing.pace = pace,
    .drawing.turn_ticks = turn_ticks,
    .rules.carry = carry,
    .run.settings = "short_stage=yes ally=steady time_limit=300",
    .run.relics = tank_relics,
    .run.elites = tank_elites,
    .lessons = tank_lessons,
};
