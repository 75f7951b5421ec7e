#include "games/space/level/script.h"

#ifndef PONDER_LUA

bool script_expand(struct reader *r, int32_t milliseconds)
{
    (void)r;
    (void)milliseconds;
    return true;
}

#else

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdlib.h>
#include <string.h>

#include "core/dice.h"
#include "core/text.h"
#include "games/space/level/child.h"

enum {
    STEP_LIMIT = 20000000,
    MEGABYTE = 1024 * 1024,
    MEMORY_LIMIT = 32 * MEGABYTE,
    STRING_LIMIT = MEGABYTE,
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
};

/* What the child process sends first. Its complaints, its origins and its output follow. */
struct report {
    bool ok;
    struct error error;
    int32_t complaints, origins;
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

/* For a new block, Lua gives the type of what it will hold as `old_size`. */
static void *allocate(void *script, void *block, size_t old_size, size_t size)
{
    struct script *s = script;
    const size_t others = s->memory - (block ? old_size : 0);
    if (size > MEMORY_LIMIT - others || (!block && old_size == LUA_TSTRING && size > STRING_LIMIT))
        return NULL;
    void *moved = NULL;
    if (size == 0)
        free(block);
    else if (!(moved = realloc(block, size)))
        return NULL;
    s->memory = others + size;
    return moved;
}

static void run_out_of_steps(lua_State *lua, lua_Debug *frame)
{
    (void)frame;
    luaL_error(lua, "the limit is %d million steps", STEP_LIMIT / 1000000);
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
    lua_register(lua, "print", write_string);
    if (luaL_loadbufferx(lua, script_sandbox, strlen(script_sandbox), "=sandbox", "t") != LUA_OK)
        return lua_error(lua);
    lua_pushstring(lua, s->code.data);
    lua_pushcfunction(lua, give_warning);
    lua_call(lua, 2, 0);
    lua_State *thread = lua_newthread(lua);
    if (luaL_loadbufferx(lua, s->code.data, (size_t)s->code.length, chunk_name, "t") != LUA_OK)
        return lua_error(lua);
    lua_pushcfunction(lua, write_passage);
    lua_xmove(lua, thread, 2);
    lua_sethook(thread, run_out_of_steps, LUA_MASKCOUNT, STEP_LIMIT);
    return 1;
}

static bool refuse(const struct script *s, lua_State *lua, int status)
{
    struct error *error = s->reading->error;
    const char *file = s->reading->loading->name;
    int32_t line = running_line(lua);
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
    lua_State *lua = lua_newstate(allocate, s), *running = lua;
    if (!lua)
        return error_at(s->reading->error, s->reading->loading->name, 0, "Lua: out of memory");
    lua_pushcfunction(lua, prepare);
    int results, status = lua_pcall(lua, 0, 1, 0);
    if (status == LUA_OK) {
        running = lua_tothread(lua, -1);
        status = lua_resume(running, lua, 1, &results);
    }
    return status == LUA_OK || refuse(s, running, status);
}

static void run_and_report(void *script, struct buffer *reply)
{
    struct script *s = script;
    const struct reader *r = s->reading;
    struct error error = {0};
    s->reading->error = &error;
    const bool ok = run(s);
    const struct report report = {ok, error, r->complaints.count, r->origins.lines.count};
    buffer_add(reply, (const char *)&report, sizeof report);
    for (int32_t i = 0; i < report.complaints; i++)
        buffer_add(reply, (const char *)&r->complaints.items[i], sizeof(struct complaint));
    for (int32_t i = 0; i < report.origins; i++)
        buffer_add(reply, (const char *)&r->origins.lines.items[i], sizeof(int32_t));
    buffer_put(reply, buffer_text(&s->output));
}

/* One step of Lua can take minutes, as when it enlarges a table whose keys collide, and no hook
 * interrupts a step. So the Lua runs in a child, whose end also frees its state. */
static bool run_in_child(struct script *s, int32_t milliseconds)
{
    struct reader *r = s->reading;
    struct buffer reply = {0};
    struct report report = {0};
    if (child_run(run_and_report, s, milliseconds, &reply, &report.error)) {
        memcpy(&report, reply.data, sizeof report);
        const char *at = reply.data + sizeof report;
        for (int32_t i = 0; i < report.complaints; i++, at += sizeof(struct complaint))
            memcpy(LIST_PUSH(r->complaints), at, sizeof(struct complaint));
        for (int32_t i = 0; i < report.origins; i++, at += sizeof(int32_t))
            memcpy(LIST_PUSH(r->origins.lines), at, sizeof(int32_t));
        buffer_put(&s->output, at);
        if (!report.ok)
            *r->error = report.error;
    } else {
        error_at(r->error, r->loading->name, 0, "Lua: %s", report.error.text);
    }
    buffer_free(&reply);
    return report.ok;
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

bool script_expand(struct reader *r, int32_t milliseconds)
{
    if (r->loading->recorded || !strstr(r->loading->text, opening))
        return true;
    struct script s = {.reading = r, .dice = {r->loading->seed, hash_text("lua"), 0}};
    const bool ok = translate(&s) && run_in_child(&s, milliseconds) && keep_output(&s);
    free(s.passages.items);
    buffer_free(&s.code);
    buffer_free(&s.output);
    return ok;
}

#endif
