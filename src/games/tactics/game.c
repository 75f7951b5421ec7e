#include "core/json.h"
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
    [V_AIM] = {"aim", .has_target = true, .help = "aims at an opponent, and fires a moment later"},
    [V_DROP_AIM] = {"drop_aim", .help = "gives up a shot that has not been fired"},
    [V_STOP] = {"stop", .help = "ends its walk in this cell"},
    [V_WAIT] = {"wait", .help = "pays `wait_cost` to let `wait_time` pass"},
    [V_LEAVE] = {"leave", .help = "ends its go, and any walk, so that the next unit may act"},
    [V_END_PHASE] = {"end_phase", .help = "leaves for all of a person's or a program's units"},
    [V_SMOKE] = {"smoke", .args = CELL_ARGUMENTS, .help = "a scout throws smoke on that cell"},
    [V_GRENADE] = {"grenade", .args = CELL_ARGUMENTS, .help = "a trooper throws a grenade there"},
    [V_SNIPE] = {"snipe", .has_target = true, .help = "a sniper begins an aimed shot"},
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

static const struct vocabulary vocabulary = {
    .senses = tactics_senses,
    .actions = tactics_actions,
    .sources = tactics_sources,
    .signals = signals,
    .kinds = tactics_classes,
    .locate = tactics_locate,
    .extent = FIX(2 * MAP_LIMIT),
};

static int32_t look_wait(const struct match *match, int32_t agent)
{
    const int32_t now = match_tick(match);
    return tactics_watching(match, agent) ? tactics_next_look(match, agent, now) - now : 0;
}

static int32_t turn_wait(const struct match *match, int32_t agent)
{
    const bool next = agent == tactics_first_in_queue(match) && tactics_at_work(match) == NOBODY;
    return next ? int_max(0, battle_of(match)->queue_tick - match_tick(match)) : 0;
}

static int32_t fire_wait(const struct match *match, int32_t agent)
{
    const struct aim *aim = &unit_of(match, agent)->aim;
    return aim->target == NOBODY ? 0 : int_max(0, aim->fire_tick - match_tick(match));
}

static const struct body_wait waits[] = {
    {"look", "until it next looks for someone moving", look_wait},
    {"turn", "until it becomes active", turn_wait},
    {"fire", "until its shot", fire_wait},
    {0},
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

static const struct lesson lessons[] = {
    {"A scout crosses a watched lane",
     "lane",
     PRESET_CLASSIC,
     3,
     NULL,
     "chart=passive and order=aim",
     {"It is the allies' phase, and yet an enemy is about to fire. Every waiting unit thinks once "
      "in its own period, 2 to 2.5 seconds, and has one possible target: the active unit.",
      "It fires only if that unit is moving, in clear view and nearer than 10 cells. Press Up to "
      "go back through the tests: the map shows the range, then the line of sight.",
      "Press Tab to visit the other enemies. Each says why it holds fire: for s1 a wall is in the "
      "way, and for n3 the scout is too far.",
      "A watcher looks only once a period, so a short dash can slip between two looks; this one "
      "did not. Tab back to t2, and press f on 'in range?' to spare the scout the shot."}},
    {"The nearest target, not the weakest",
     "mirror",
     PRESET_CLASSIC,
     2,
     "last_handover=no",
     "agent=ally3 and chart=active and order=aim and tick>8500",
     {"The active unit thinks once a period too, and goes down a short list: am I dead, can I walk "
      "on, have I fired? When it cannot or need not walk, it takes its one shot.",
      "It shoots the nearest opponent in range and in view. One hit would finish enemy2, which is "
      "t2 on the map, but enemy4 (s4) is nearer. Wounds and cover count for nothing.",
      "Press f and choose enemy2 to make it shoot that one, and compare. The tactician brain makes "
      "that choice by itself, and then steps back into cover."}},
    {0},
};

FIELD_READER(read_hp, fix_of(unit_of(match, agent)->hp))
FIELD_READER(read_energy, unit_of(match, agent)->energy)
FIELD_READER(read_moving, fix_flag(tactics_moving(match, agent)))
FIELD_READER(read_period, fix_of(unit_of(match, agent)->period_ms))
FIELD_READER(read_x, fix_of(unit_of(match, agent)->at.x))
FIELD_READER(read_y, fix_of(unit_of(match, agent)->at.y))
FIELD_READER(read_queued, fix_flag(unit_of(match, agent)->queued))
FIELD_READER(read_shot_taken, fix_flag(unit_of(match, agent)->fired))
FIELD_READER(read_next_look, fix_of(look_wait(match, agent)))
FIELD_READER(read_recharge, fix_of(tactics_recharge(match, agent)))
FIELD_READER(read_marking,
             fix_of(has_live(match, agent, SNIPE) ? unit_of(match, agent)->gear.target : NOBODY))
FIELD_READER(read_aiming, fix_of(unit_of(match, agent)->aim.target))

static fix read_trigger(const struct match *match, int32_t agent)
{
    const struct aim *aim = &unit_of(match, agent)->aim;
    return fix_flag(aim->target != NOBODY && match_tick(match) > aim->fire_tick &&
                    match_tick(match) <= aim->release_tick);
}

static const struct field agent_fields[] = {
    {"x", read_x, AS_WHOLE(""), "its column, from 0 at the left", NULL},
    {"y", read_y, AS_WHOLE(""), "its row, from 0 at the top", NULL},
    {"hp", read_hp, AS_WHOLE(""), "its hit points", NULL},
    {"energy", read_energy, AS_NUMBER(""), "what it has left to walk with", NULL},
    {"moving", read_moving, AS_FLAG, "it is active and draws intercepting fire", NULL},
    {"period_ms", read_period, AS_WHOLE("ms"), "the time between its looks", NULL},
    {"aiming", read_aiming, AS_AGENT, "whom it is aiming at", NULL},
    {"trigger", read_trigger, AS_FLAG, "it is holding the trigger", NULL},
    {"queued", read_queued, AS_FLAG, "it may still act in this phase", NULL},
    {"shot_taken", read_shot_taken, AS_FLAG, "it has had this turn's shot", NULL},
    {"next_look", read_next_look, AS_WHOLE("ticks"), "until it looks; 0 if it keeps no watch",
     NULL},
    {"ability_in", read_recharge, AS_WHOLE("turns"), "until it has its ability again", NULL},
    {"marking", read_marking, AS_AGENT, "whom its aimed shot waits for", NULL},
    {0},
};

FIELD_READER(read_turn, fix_of(battle_of(match)->turn))
FIELD_READER(read_phase, fix_of(battle_of(match)->phase))
FIELD_READER(read_active, fix_of(battle_of(match)->active))

static const struct field world_fields[] = {
    {"turn", read_turn, AS_WHOLE(""), "from 1", NULL},
    {"phase", read_phase, AS_WHOLE(""), "the team whose units act now", NULL},
    {"active", read_active, AS_AGENT, "the one unit that is acting", NULL},
    {0},
};

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct recruit *recruit = &battlefield_of(match)->recruits[agent];
    const struct unit *unit = unit_of(match, agent);
    return (struct agent_info){tactics_classes[recruit->class], recruit->team, unit->hp > 0,
                               cell_centre(unit->at)};
}

static int32_t awaits(const struct match *match)
{
    return tactics_awaited(match) != NOBODY && !tactics_anyone_aiming(match)
               ? battle_of(match)->phase
               : NO_TEAM;
}

static bool has_fog(const struct match *match)
{
    return match->knobs[K_FOG];
}

/* The fallen lie where all can see them. */
static bool knows(const struct match *match, int32_t team, int32_t agent)
{
    return unit_of(match, agent)->hp == 0 || (tactics_known(match, team) & unit_bit(agent));
}

static void list_gear(const struct match *match, enum ability ability, struct buffer *json)
{
    json_array(json, ability == SMOKE ? "smoke" : "grenades");
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (!has_live(match, agent, ability))
            continue;
        json_object(json, NULL);
        json_whole(json, "x", unit_of(match, agent)->gear.at.x);
        json_whole(json, "y", unit_of(match, agent)->gear.at.y);
        json_whole(json, "team", team_of(match, agent));
        json_end_object(json);
    }
    json_end_array(json);
}

static void observe(const struct match *match, int32_t team, struct buffer *json)
{
    (void)team;
    list_gear(match, SMOKE, json);
    list_gear(match, GRENADE, json);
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
    .mind.waits = waits,
    .agent_fields = agent_fields,
    .world_fields = world_fields,
    .mind.vocabulary = &vocabulary,
    .rules.recognises = movingai_recognises,
    .rules.generate = tactics_generate,
    .rules.load = tactics_load,
    .rules.new_scratch = tactics_new_scratch,
    .rules.start = tactics_start,
    .mind.repeat_signals = tactics_repeat_signals,
    .rules.tick = tactics_tick,
    .rules.agent = describe,
    .rules.outcome = tactics_outcome,
    .rules.hash = tactics_hash,
    .rules.awaits = awaits,
    .rules.pass = "end_phase",
    .rules.has_fog = has_fog,
    .rules.knows = knows,
    .observe = observe,
    .drawing.view_size = sizeof(struct choice),
    .drawing.keys = tactics_keys,
    .drawing.overlays = overlays,
    .drawing.key = tactics_key,
    .drawing.draw = tactics_draw,
    .drawing.status = tactics_status,
    .drawing.detail = tactics_detail,
    .drawing.tell = tactics_tell,
    .drawing.pace = tactics_pace,
    .run.settings = "turn_limit=20",
    .run.relics = tactics_relics,
    .run.elites = tactics_elites,
    .lessons = lessons,
};
