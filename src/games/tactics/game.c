#include "games/tactics/game.h"

#include "core/movingai.h"
#include "games/tactics/draw/draw.h"
#include "games/tactics/mind/mind.h"

static const char *const fire_modes[] = {"passive",  "active", "sniped", "blast",
                                         "ricochet", "flash",  NULL};
static const char *const map_keys[] = {"goal", "guard", NULL};
static const char *const overlays[] = {"view", "threat", "reach", "route", "scores", NULL};

/* clang-format off */
#define CELL_ARGUMENTS {{"x", AS_WHOLE(""), 0, MAP_LIMIT - 1}, {"y", AS_WHOLE(""), 0, MAP_LIMIT - 1}}
/* clang-format on */

static const struct verb verbs[] = {
    [V_MOVE] = {"move", .args = CELL_ARGUMENTS,
                .help = "walks toward that cell, as far as its energy lasts"},
    [V_AIM] = {"aim", .has_target = true, .help = "aims at an opponent, and fires a moment later",
               .attacks = true},
    [V_DROP_AIM] = {"drop_aim", .help = "gives up a shot that has not been fired"},
    [V_STOP] = {"stop", .help = "ends its walk in this cell"},
    [V_WAIT] = {"wait", .help = "pays `wait_cost` to let `wait_time` pass"},
    [V_LEAVE] = {"leave", .help = "ends its go, and any walk, so that the next unit may act"},
    [V_END_PHASE] = {"end_phase", .help = "leaves for all of a person's or a program's units"},
    [V_SMOKE] = {"smoke", .args = CELL_ARGUMENTS, .help = "a scout throws smoke on that cell"},
    [V_GRENADE] = {"grenade", .args = CELL_ARGUMENTS, .help = "a trooper throws a grenade there",
                   .attacks = true},
    [V_SNIPE] = {"snipe", .has_target = true, .help = "a sniper begins an aimed shot",
                 .attacks = true},
    {0},
};

static const struct event_type events[] = {
    [E_PHASE] = {"phase",
                 EVENT_TOLD,
                 0,
                 {{"turn", AS_WHOLE(""), 0, 0}, {"phase", AS_WHOLE(""), 0, 0}}},
    [E_ACTIVATED] = {"activated", EVENT_QUIET, 0, {{0}}},
    [E_FIRED] = {"fired",
                 EVENT_TOLD,
                 0,
                 {[FIRED_MODE] = {"mode", AS_WORD(fire_modes), 0, 0},
                  [FIRED_ODDS] = {"odds", AS_NUMBER(""), 0, 0},
                  [FIRED_DAMAGE] = {"damage", AS_WHOLE("hp"), 0, 0}}},
    [E_DESTROYED] = {"destroyed", EVENT_MAJOR, 'x', {{0}}},
    [E_SPOTTED] = {"spotted", EVENT_TOLD, 0, {{0}}},
    [E_FLAG] = {"on_flag", EVENT_TOLD, 0, {{0}}},
    [E_CAPTURED] = {"captured", EVENT_MAJOR, 'F', {{0}}},
    [E_THROWN] = {"thrown", EVENT_TOLD, 0, CELL_ARGUMENTS},
    [E_EXPLODED] = {"exploded", EVENT_TOLD, 0, CELL_ARGUMENTS},
    [E_MARKED] = {"marked", EVENT_TOLD, 0, {{0}}},
    [E_SPOILED] = {"spoiled", EVENT_TOLD, 0, {{0}}},
    {0},
};

static const struct signal signals[] = {
    [S_TURN] = {"turn", "it has become the active unit"},
    [S_READY] = {"ready", "it is still active, and its walk, shot, wait or throw is over"},
    [S_LOOK] = {"look", "once a period in the other side's phase: it may fire at someone moving"},
    {0},
};

static const char *const things[] = {[THING_FLAG] = "flag", [THING_GOAL] = "goal", NULL};

static const char *const thing_names[] = {
    [THING_FLAG] = "the flag", [THING_GOAL] = "its goal", NULL};

static const struct vocabulary vocabulary = {
    .senses = tactics_senses,
    .actions = tactics_actions,
    .sources = tactics_sources,
    .signals = signals,
    .kinds = tactics_classes,
    .locate = tactics_locate,
    .words_for = tactics_words_for,
    .extent = FIX(2 * MAP_LIMIT),
};

static const struct map_info maps[] = {
    {"patrol", "wipe out a patrol in a farmyard", true},
    {"bridge", "capture the flag across a river", true},
    {"mill", "hold the flag for six turns", true},
    {"streets", "wipe out a squad, house by house", true},
    {"trenches", "capture the flag behind a sniper's field", true},
    {"keep", "hold the flag against tacticians", true},
    {"citadel", "capture the flag from tacticians", true},
    {"lane", "a scout must cross a watched lane", false},
    {"mirror", "the same for both sides, to compare brains", false},
    {0},
};

static struct agent_info describe(const struct match *match, int32_t agent)
{

    const struct unit *unit = unit_of(match, agent);
    return (struct agent_info){class_name_of(match, agent), team_of(match, agent), unit->hp > 0,
                               cell_centre(unit->at)};
}

static bool is_all_brains(const struct match *match, int32_t team)
{
    for (EACH_UNIT(agent, squad_of(match, team)))
        if (match_is_steered(match, agent))
            return false;
    return true;
}

/* A side of brains is awaited all through its phase, since pins and futures count phases by this.
 */
static int32_t awaits(const struct match *match)
{
    const struct battle *battle = battle_of(match);
    if (is_all_brains(match, battle->phase))
        return match_tick(match) >= battle->queue_tick && tactics_first_in_queue(match) != NOBODY
                   ? battle->phase
                   : NO_TEAM;
    return tactics_awaited(match) != NOBODY && !tactics_anyone_aiming(match) ? battle->phase
                                                                             : NO_TEAM;
}

static bool has_fog(const struct match *match)
{
    return match->knobs[K_FOG];
}

const struct game tactics_game = {
    .name = "tactics",
    .summary = "squad turns, under fire from whoever sees you move",
    .goal = "You lead a squad: scout S, trooper T and sniper N; @ is the unit you have chosen. In "
            "your phase each may walk as far as its energy lasts, take one shot, and use its "
            "ability (g). An enemy fires at you on the cells marked !, but only when it looks: "
            "the seconds are over its head, and * shows where on your route. Low cover halves "
            "the odds against you. Wipe them out, or take or hold the flag.",
    .hint = "arrows point  Space walk or shoot  Tab unit  e end phase",
    .corrections = tactics_corrections,
    .ai_revision = 1,
    .knobs = tactics_knobs,
    .presets =
        {
            [PRESET_EASY] = {"patrol", "ally=tactician enemy=classic ally_health=3",
                             "enemy_accuracy=-0.2"},
            [PRESET_NORMAL] = {"patrol", "ally=tactician enemy=classic", NULL},
            [PRESET_HARD] = {"patrol", "ally=tactician", "enemy=tactician enemy_accuracy=0.2"},
            [PRESET_CLASSIC] = {"patrol", "",
                                "ally=classic enemy=classic classes=no last_handover=yes "
                                "abilities=no wait_time=1000 wait_cost=0 wait_still=no "
                                "intercept_damage=0.6 friendly_fire=no"},
        },
    .maps = maps,
    .map_keys = map_keys,
    .verbs = verbs,
    .events = events,
    .things = things,
    .agent_fields = tactics_agent_fields,
    .world_fields = tactics_world_fields,
    .lessons = tactics_lessons,
    .rules =
        {
            .recognises = movingai_recognises,
            .generate = tactics_generate,
            .load = tactics_load,
            .new_scratch = tactics_new_scratch,
            .start = tactics_start,
            .tick = tactics_tick,
            .agent = describe,
            .outcome = tactics_outcome,
            .hash = tactics_hash,
            .standing = tactics_standing,
            .harm = tactics_harm,
            .foresight = 60 * TICKS_PER_SECOND,
            .work_speed = 3,
            .awaits = awaits,
            .pass = "end_phase",
            .has_fog = has_fog,
            .knows = tactics_knows,
            .forget_hidden = tactics_forget_hidden,
        },
    .mind =
        {
            .waits = tactics_waits,
            .items = tactics_items,
            .vocabulary = &vocabulary,
            .repeat_signals = tactics_repeat_signals,
        },
    .drawing =
        {
            .view_size = sizeof(struct choice),
            .keys = tactics_keys,
            .overlays = overlays,
            .thing_names = thing_names,
            .key = tactics_key,
            .draw = tactics_draw,
            .status = tactics_status,
            .detail = tactics_detail,
            .tell = tactics_tell,
            .pace = tactics_pace,
        },
    .run =
        {
            /* A bent unit that gives no order loses its go after one period. */
            .settings = "turn_limit=20 friendly_fire=yes idle_periods=1",
            .player = "tactician",
            .first_room = tactics_first_room,
            .relics = tactics_relics,
            .elites = tactics_elites,
        },
};
