#include "games/space/draw/draw.h"
#include "games/space/mind/mind.h"
#include "games/space/tables.h"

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
                                             .words_for = space_words_for,
                                             .extent = FIX(SPACE_EDGE)};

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

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    return (struct agent_info){space_controller_names[design_of(match, agent)->controller],
                               ship->team, ship->life == LIFE_FLYING, ship->at};
}

static const char *kind_name(const char *kind)
{
    static const char *const names[] = {"leader",  "section leader", "wingman",
                                        "courier", "patrol",         "rover"};
    const int32_t controller = TABLE_FIND(space_controller_names, kind);
    return controller >= 0 && controller < COUNT(names) ? names[controller] : "no pilot";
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
    .agent_fields = space_agent_fields,
    .world_fields = space_world_fields,
    .lessons = space_lessons,
    .rules = {.recognises = space_recognises,
              .generate = space_generate,
              .load = space_load,
              .new_scratch = space_new_scratch,
              .start = space_start,
              .tick = space_tick,
              .agent = describe,
              .outcome = space_outcome,
              .hash = space_hash,
              .standing = space_standing,
              .harm = space_harm,
              .foresight = 4 * TICKS_PER_SECOND},
    .mind = {.vocabulary = &vocabulary, .waits = space_waits, .items = space_items},
    .drawing = {.view_size = sizeof(struct space_view),
                .keys = space_keys,
                .overlays = space_overlays,
                .kind_name = kind_name,
                .key = space_key,
                .draw = space_draw,
                .status = space_status,
                .detail = space_detail,
                .tell = space_tell,
                .turn_ticks = turn_ticks},
    .run = {.settings = "lives=1 skirmish=yes friendly_fire=yes",
            .relics = space_relics,
            .elites = space_elites,
            .player = "pilot"},
};
