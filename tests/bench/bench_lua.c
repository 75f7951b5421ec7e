/* The brain language beside Lua 5.4, running the same logic on the same senses. */
#include "cli/games.h"
#include "match/spelling.h"
#include "support/bench.h"

#ifdef PONDER_LUA
#include <lauxlib.h>
#include <lualib.h>

enum { MOMENTS = 600, REPEATS = 1000 };

struct contest {
    const char *name;
    int32_t game;
    const char *map, *options;
    const char *brain; /* NULL for the one that the options name */
    const char *lua;   /* gives the function that decides. Numbers are fixed point, as they come */
};

static const struct contest contests[] = {
    {"a decision of brawler", 1, "duel", "ally=brawler enemy=brawler", NULL,
     "local owner, is_foe, nearest_foe = _G['ball.owner'], is_foe, nearest_foe\n"
     "local gap, go, punch, shoot = distance, go, punch, shoot\n"
     "local BALL, range = -2 * 65536, punch_range\n"

     "return function(me)\n"
     "  local holder = owner()\n"
     "  if holder == me then return shoot() end\n"
     "  if holder >= 0 and is_foe(holder) ~= 0 then\n"
     "    if gap(me, holder) < range then return punch(holder) end\n"
     "    return go(holder)\n"
     "  end\n"
     "  local foe = nearest_foe()\n"
     "  local near = foe >= 0 and gap(me, foe) or math.maxinteger\n"
     "  if near >= gap(me, BALL) then return go(BALL) end\n"
     "  if near < range then return punch(foe) end\n"
     "  return go(foe)\n"
     "end"},
    {"a pick of eight", 4, "survival", "ally=picker",
     "game seek\nside ally\nevery tick run main\nchart main\n"
     "  pick way from ways\n"
     "    score room: min(clearance(along(way, 12)), 20)\n"
     "    score straight: 4 * straightness(way)\n"
     "  then\n"
     "    do move(way)\n",
     "local along, clearance, straightness, move = along, clearance, straightness, move\n"
     "local ways, min = {ways()}, math.min\n"
     "return function()\n"
     "  local best, most = nil, math.mininteger\n"
     "  for i = 1, #ways do\n"
     "    local way = ways[i]\n"
     "    local score = min(clearance(along(way, 12 * 65536)), 20 * 65536)\n"
     "                  + 4 * straightness(way)\n"
     "    if score > most then best, most = way, score end\n"
     "  end\n"
     "  move(best)\n"
     "end"},
};

static struct walk *walk;

static const void *bound(lua_State *lua)
{
    return lua_touserdata(lua, lua_upvalueindex(1));
}

/* A place is two numbers. */
static void take_arguments(lua_State *lua, const struct signature *signature, union value *args)
{
    for (int32_t i = 0, at = 1; i < PARAMETER_LIMIT && signature->takes[i].name; i++) {
        args[i].place = (struct vec3){lua_tointeger(lua, at++), 0, 0};
        if (signature->takes[i].form.kind == VALUE_PLACE)
            args[i].place.y = lua_tointeger(lua, at++);
    }
}

static int give_place(lua_State *lua, struct vec3 place)
{
    lua_pushinteger(lua, place.x);
    lua_pushinteger(lua, place.y);
    return 2;
}

static int call_sense_from_lua(lua_State *lua)
{
    const struct sense *sense = bound(lua);
    union value args[PARAMETER_LIMIT];
    take_arguments(lua, &sense->is, args);
    if (sense->locate)
        return give_place(lua, sense->locate(&walk->think, args));
    lua_pushinteger(lua, sense->measure(&walk->think, args));
    return 1;
}

static int call_action(lua_State *lua)
{
    const struct action *action = bound(lua);
    union value args[PARAMETER_LIMIT];
    take_arguments(lua, &action->is, args);
    action->perform(&walk->think, args);
    return 0;
}

static int call_source_from_lua(lua_State *lua)
{
    const struct source *source = bound(lua);
    source->list(&walk->think, NULL);
    const int32_t count = walk->offered.count;
    for (int32_t i = 0; i < count; i++)
        lua_pushinteger(lua, walk->offered.items[i].number);
    walk->offered.count = 0;
    return count;
}

static int give_order(lua_State *lua)
{
    const struct verb *verb = bound(lua);
    think_order(&walk->think, (struct order){.verb = (int16_t)(verb - walk->brain->language->verbs),
                                             .args = {fix_int(lua_tointeger(lua, 1))}});
    return 0;
}

static int read_field(lua_State *lua)
{
    const struct field *field = bound(lua);
    const int32_t agent = fix_int(lua_tointeger(lua, 1));
    lua_pushinteger(lua, field->perceive
                             ? field->perceive(walk->think.match, walk->think.agent, agent)
                             : field->read(walk->think.match, agent));
    return 1;
}

/* Of several with one name, the first stays. */
static void bind(lua_State *lua, const char *name, const void *row, lua_CFunction function)
{
    if (lua_getglobal(lua, name) == LUA_TNIL) {
        lua_pushlightuserdata(lua, (void *)row);
        lua_pushcclosure(lua, function, 1);
        lua_setglobal(lua, name);
    }
    lua_pop(lua, 1);
}

static lua_State *open_lua(const char *script)
{
    const struct language *language = walk->brain->language;
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);

    for (int32_t i = 0; i < VOCABULARY_COUNT; i++) {
        const struct vocabulary *words = language->vocabularies[i];
        for (const struct sense *sense = words->senses; sense->is.name; sense++)
            bind(lua, sense->is.name, sense, call_sense_from_lua);
        for (const struct action *action = words->actions; action->is.name; action++)
            bind(lua, action->is.name, action, call_action);
        for (const struct source *source = words->sources; source->is.name; source++)
            bind(lua, source->is.name, source, call_source_from_lua);
    }
    for (const struct verb *verb = language->verbs; verb->name; verb++)
        bind(lua, verb->name, verb, give_order);
    for (const struct field *field = language->world_fields; field->name; field++)
        bind(lua, field->name, field, read_field);
    for (const struct field *field = language->agent_fields; field->name; field++)
        bind(lua, field->name, field, read_field);
    for (const struct knob *knob = language->knobs; knob->name; knob++) {
        lua_pushinteger(lua, walk->think.knobs[knob - language->knobs]);
        lua_setglobal(lua, knob->name);
    }
    for (int32_t i = 0; i < walk->brain->knobs.count; i++) {
        lua_pushinteger(lua, walk->own_knobs[i]);
        lua_setglobal(lua, walk->brain->knobs.items[i].name);
    }
    if (luaL_dostring(lua, script))
        test_fail("%s", lua_tostring(lua, -1));
    return lua;
}

/* The seconds of so many decisions, by Lua if there is one. Each sees a new moment, so that no
 * sense answers from its cache. `*order` is the last that was given. */
static double decide(struct match *match, const struct chart *chart, lua_State *lua,
                     struct order *order)
{
    const double start = bench_seconds();
    for (int32_t i = 0; i < REPEATS; i++) {
        walk->think.moment++;
        match->orders.count = 0;
        if (!lua) {
            walker_run(chart, walk);
            continue;
        }
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, fix_of(walk->think.agent));
        lua_call(lua, 1, 0);
    }
    *order = match->orders.count > 0 ? match->orders.items[0] : (struct order){0};
    return bench_seconds() - start;
}

static void hold(const struct contest *contest)
{
    const struct game *game = games[contest->game];
    if (contest->brain)
        trial_offer(trial_brain(game, "picker", contest->brain));
    struct trial *trial = trial_open(game, contest->map, contest->options);
    struct match *match = trial->match;
    const struct brain *brain = match_brain(match, 0);
    const struct chart *chart = brain->timers.items[brain->timers.count - 1].chart;
    double seconds[2] = {0};
    walk = schedule_walk_of(match, 0);
    lua_State *lua = open_lua(contest->lua);
    for (int32_t moment = 0; moment < MOMENTS && !match->head->over; moment++) {
        struct order orders[2];
        schedule_walk_of(match, 0);
        seconds[0] += decide(match, chart, NULL, &orders[0]);
        seconds[1] += decide(match, chart, lua, &orders[1]);
        if (!order_equal(&orders[0], &orders[1]))
            test_fail("%s: in tick %d, %s and %s", contest->name, match_tick(match),
                      order_text(match->setup, &orders[0]).text,
                      order_text(match->setup, &orders[1]).text);
        match_step(match, NULL);
    }
    bench_report(line_of("%s, against Lua", contest->name).text, seconds[1] / seconds[0], "times",
                 AT_LEAST, 2.5);
    lua_close(lua);
    trial_close(trial);
}

int main(void)
{
    for (int32_t i = 0; i < COUNT(contests); i++)
        hold(&contests[i]);
    return 0;
}
#else
int main(void)
{
    puts("This build has no Lua to compare with.");
    return 0;
}
#endif
