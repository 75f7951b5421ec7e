#include "games/space/level/script.h"

#ifndef PONDER_LUA

bool script_expand(struct reader *r)
{
    (void)r;
    return true;
}

#else

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/dice.h"
#include "core/text.h"

enum {
    STEP_LIMIT = 20000000,
    STEPS_PER_CHECK = 10,
    BYTES_PER_CHECK = 256, /* of code, while it is compiled */
    /* One step can compare or copy a long string, which only the clock notices. */
    SECONDS_LIMIT = 2,
    MEGABYTE = 1024 * 1024,
    MEMORY_LIMIT = 32 * MEGABYTE,
    STRING_LIMIT = MEGABYTE,
    ARGUMENTS_LIMIT = MEMORY_LIMIT,    /* so only a string that is repeated can pass it */
    OUTPUT_LIMIT = TEXT_MAP_LIMIT / 2, /* decoding can double it */
};

static const char opening[] = "<?lua", closing[] = "?>", chunk_name[] = "=level";

/* A stretch of the level between two pieces of Lua. */
struct passage {
    const char *text;
    size_t length;
    int32_t line;
};

struct script {
    struct reader *reading;
    LIST(struct passage) passages;
    struct buffer code, output;
    struct dice_run dice;
    size_t memory;
    int32_t steps, compiled; /* the second in bytes of `code` */
    clock_t started;
    double next_look; /* the wall time before which the processor time cannot run out */
    bool late;
};

static int32_t count_lines(const char *from, const char *to)
{
    int32_t count = 0;
    for (; from < to; from++)
        count += *from == '\n';
    return count;
}

static bool may_end_in_comment(const char *from, const char *to)
{
    for (const char *c = to - 1; c > from && *c != '\n'; c--)
        if (c[0] == '-' && c[-1] == '-')
            return true;
    return false;
}

/* This avoids strstr, which under a sanitizer measures the whole text at each call. */
static const char *find_or_end(const char *text, const char *mark)
{
    while (*text && (*text != *mark || strncmp(text, mark, strlen(mark)) != 0))
        text++;
    return text;
}

/* Makes one program of the level, in which a call stands for each passage, and code keeps its
 * line. */
static bool translate(struct script *s)
{
    const struct loading *loading = s->reading->loading;
    int32_t line = 1, code_line = 1;
    buffer_put(&s->code, "local _passage = ...;");
    for (const char *at = loading->text;;) {
        const char *open = find_or_end(at, opening);
        buffer_printf(&s->code, " _passage(%d);", s->passages.count);
        *LIST_PUSH(s->passages) = (struct passage){at, (size_t)(open - at), line};
        if (!*open)
            return true;
        for (line += count_lines(at, open); code_line < line; code_line++)
            buffer_char(&s->code, '\n');
        const char *code = open + strlen(opening), *close = find_or_end(code, closing);
        if (!*close)
            return error_at(s->reading->error, loading->name, line,
                            "this Lua is never closed with ?>");
        buffer_add(&s->code, code, (size_t)(close - code));
        line += count_lines(code, close);
        code_line += count_lines(code, close);
        if (may_end_in_comment(code, close)) {
            buffer_char(&s->code, '\n');
            code_line++;
        }
        at = close + strlen(closing);
    }
}

static struct script *script_of(lua_State *lua)
{
    void *script;
    lua_getallocf(lua, &script);
    return script;
}

/* The line of the level that is running, or 0. */
static int32_t running_line(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; level < 100 && lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && strcmp(frame.source, chunk_name) == 0)
            return frame.currentline;
    return 0;
}

/* The processor's clock is slow to read, so the wall's says when to look at it. */
static bool is_late(struct script *s)
{
    struct timespec wall;
    clock_gettime(CLOCK_MONOTONIC, &wall);
    const double now = (double)wall.tv_sec + (double)wall.tv_nsec / 1e9;
    if (now >= s->next_look) {
        const double left = SECONDS_LIMIT - (double)(clock() - s->started) / CLOCKS_PER_SEC;
        s->next_look = now + left;
        s->late = left <= 0;
    }
    return s->late;
}

/* For a new block, Lua gives the type of what it will hold as `old_size`. */
static void *allocate(void *script, void *block, size_t old_size, size_t size)
{
    struct script *s = script;
    const size_t others = s->memory - (block ? old_size : 0);
    const bool too_large =
        size > MEMORY_LIMIT - others || (!block && old_size == LUA_TSTRING && size > STRING_LIMIT);
    /* Lua answers a refusal by collecting all its garbage and asking again, which one step can do
     * thousands of times. So a refusal looks at the clock, and is final once time has run out. */
    if (too_large)
        is_late(s);
    if (too_large || (s->late && size > 0))
        return NULL;
    void *moved = NULL;
    if (size == 0)
        free(block);
    else if (!(moved = realloc(block, size)))
        return NULL;
    s->memory = others + size;
    return moved;
}

static void count_steps(lua_State *lua, lua_Debug *frame)
{
    (void)frame;
    struct script *s = script_of(lua);
    s->steps += STEPS_PER_CHECK;
    if (s->steps > STEP_LIMIT)
        luaL_error(lua, "the limit is %d million steps", STEP_LIMIT / 1000000);
    if (is_late(s))
        luaL_error(lua, "late");
}

/* Hands the compiler a little code at a time, since a long chain of `or` or `elseif` takes it
 * minutes. */
static const char *feed_compiler(lua_State *lua, void *script, size_t *size)
{
    struct script *s = script;
    if (is_late(s))
        luaL_error(lua, "late");
    const char *piece = s->code.data + s->compiled;
    *size = (size_t)int_min(BYTES_PER_CHECK, s->code.length - s->compiled);
    s->compiled += (int32_t)*size;
    return piece;
}

static int call_capped(lua_State *lua)
{
    size_t total = 0;
    for (int i = lua_gettop(lua); i > 0; i--)
        if (lua_type(lua, i) == LUA_TSTRING &&
            (total += (size_t)lua_rawlen(lua, i)) > ARGUMENTS_LIMIT)
            return luaL_error(lua, "the limit is %d MB of strings in one call",
                              ARGUMENTS_LIMIT / MEGABYTE);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/* For a function that reads through each of any number of strings: the cap on memory does not
 * bound its work, because they can all be the same long string. */
static void cap_arguments(lua_State *lua, const char *library, const char *name)
{
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, call_capped, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/* `stride` is 1 for the level's own text, and 0 for what one line of Lua prints. */
static void emit(lua_State *lua, struct passage passage, int32_t stride)
{
    struct script *s = script_of(lua);
    if (passage.length > (size_t)(OUTPUT_LIMIT - s->output.length))
        luaL_error(lua, "the limit is %d MB of output", OUTPUT_LIMIT / MEGABYTE);
    struct line_origins *origins = &s->reading->origins;
    for (size_t i = 0; i < passage.length; i++) {
        const unsigned char c = (unsigned char)passage.text[i];
        if (s->output.length == 0 || s->output.data[s->output.length - 1] == '\n')
            *LIST_PUSH(origins->lines) = passage.line;
        /* A line belongs to where its last tag opens, since a loop can join two lines in one. */
        if (c == '<')
            origins->lines.items[origins->lines.count - 1] = passage.line;
        passage.line += c == '\n' ? stride : 0;
        buffer_char(&s->output, (char)((c < ' ' && c != '\n' && c != '\t') || c == 127 ? ' ' : c));
    }
}

static int write_passage(lua_State *lua)
{
    const struct script *s = script_of(lua);
    const lua_Integer index = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, index >= 0 && index < s->passages.count, 1, "no such passage");
    emit(lua, s->passages.items[index], 1);
    return 0;
}

static int write_string(lua_State *lua)
{
    struct passage passage = {.line = running_line(lua)};
    passage.text = luaL_checklstring(lua, 1, &passage.length);
    emit(lua, passage, 0);
    return 0;
}

static int give_warning(lua_State *lua)
{
    reader_warn(script_of(lua)->reading, running_line(lua), "%s", luaL_checkstring(lua, 1));
    return 0;
}

/* A fraction is cut off, as in the Lua 5.1 that the levels were written for. */
static int32_t random_bound(lua_State *lua, int argument)
{
    const lua_Number bound = luaL_checknumber(lua, argument);
    luaL_argcheck(lua, bound >= -INT32_MAX && bound <= INT32_MAX, argument, "out of range");
    return (int32_t)bound;
}

static int draw_random(lua_State *lua)
{
    struct dice_run *dice = &script_of(lua)->dice;
    const int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, dice_next(dice, 0, INT32_MAX) / (INT32_MAX + 1.0));
        return 1;
    }
    const int32_t low = count > 1 ? random_bound(lua, 1) : 1;
    const int32_t high = random_bound(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    lua_pushinteger(lua, dice_next(dice, low, high));
    return 1;
}

/* Returns the thread that is to run the level. Unlike a call, a thread keeps its stack after
 * running out of memory, and so can say at which line. */
static int prepare(lua_State *lua)
{
    struct script *s = script_of(lua);
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    lua_pushcfunction(lua, draw_random);
    lua_setfield(lua, -2, "random");
    cap_arguments(lua, LUA_MATHLIBNAME, "max");
    cap_arguments(lua, LUA_MATHLIBNAME, "min");
    cap_arguments(lua, LUA_STRLIBNAME, "char");
    cap_arguments(lua, LUA_STRLIBNAME, "format");
    lua_register(lua, "print", write_string);
    if (luaL_loadbufferx(lua, script_sandbox, strlen(script_sandbox), "=sandbox", "t") != LUA_OK)
        return lua_error(lua);
    lua_pushstring(lua, s->code.data);
    lua_pushcfunction(lua, give_warning);
    lua_call(lua, 2, 0);
    lua_State *thread = lua_newthread(lua);
    if (lua_load(lua, feed_compiler, s, chunk_name, "t") != LUA_OK)
        return lua_error(lua);
    lua_pushcfunction(lua, write_passage);
    lua_xmove(lua, thread, 2);
    lua_sethook(thread, count_steps, LUA_MASKCOUNT, STEPS_PER_CHECK);
    return 1;
}

static bool refuse(const struct script *s, lua_State *lua, int status)
{
    struct error *error = s->reading->error;
    const char *file = s->reading->loading->name;
    int32_t line = running_line(lua);
    if (s->late)
        return error_at(error, file,
                        line ? line : 1 + count_lines(s->code.data, s->code.data + s->compiled),
                        "Lua: the limit is %d s of work", SECONDS_LIMIT);
    if (status == LUA_ERRMEM)
        return error_at(error, file, line, "Lua: the limit is %d MB of memory, and %d MB a string",
                        MEMORY_LIMIT / MEGABYTE, STRING_LIMIT / MEGABYTE);
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "error";
    /* Lua puts "CHUNK:LINE: " first, which for a fault of syntax is all that gives the line. */
    const char *colon = strchr(message, ':');
    char *rest = NULL;
    const long named = colon ? strtol(colon + 1, &rest, 10) : 0;
    if (named > 0 && named < INT32_MAX && strncmp(rest, ": ", 2) == 0) {
        line = line ? line : (int32_t)named;
        message = rest + 2;
    }
    return error_at(error, file, line, "Lua: %.300s", message);
}

static bool run(struct script *s)
{
    s->started = clock();
    lua_State *lua = lua_newstate(allocate, s), *running = lua;
    if (!lua)
        return error_at(s->reading->error, s->reading->loading->name, 0, "Lua: out of memory");
    lua_pushcfunction(lua, prepare);
    int results, status = lua_pcall(lua, 0, 1, 0);
    if (status == LUA_OK) {
        running = lua_tothread(lua, -1);
        status = lua_resume(running, lua, 1, &results);
    }
    const bool ok = status == LUA_OK || refuse(s, running, status);
    lua_close(lua);
    return ok;
}

/* A recording's map is read like a file, so it must be decoded, and known for a level. */
static bool keep_output(struct script *s)
{
    struct loading *loading = s->reading->loading;
    struct buffer decoded = {0}, text = {0};
    const bool ok = text_decode(loading->name, buffer_text(&s->output), (size_t)s->output.length,
                                &decoded, s->reading->error);
    if (!space_recognises(buffer_text(&decoded)))
        buffer_put(&text, "<!-- a level -->");
    buffer_put(&text, buffer_text(&decoded));
    loading->text = arena_text(loading->arena, text.data, (size_t)text.length);
    buffer_free(&decoded);
    buffer_free(&text);
    return ok;
}

bool script_expand(struct reader *r)
{
    if (r->loading->recorded || !strstr(r->loading->text, opening))
        return true;
    struct script s = {.reading = r, .dice = {r->loading->seed, hash_text("lua"), 0}};
    const bool ok = translate(&s) && run(&s) && keep_output(&s);
    free(s.passages.items);
    buffer_free(&s.code);
    buffer_free(&s.output);
    return ok;
}

#endif
