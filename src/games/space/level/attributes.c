/* Reads the attributes of a level's elements, and gathers warnings. */
#include "games/space/level/reader.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

/* The reader keeps more warnings than a setup does, so that the setup can say that there are more.
 */
enum { COMPLAINT_LIMIT = 256 };

static const char three_numbers[] = "three numbers, as in \"0, 250, -400\"";

void reader_warn(struct reader *r, int32_t line, const char *format, ...)
{
    struct complaint complaint = {.line = line, .count = 1};
    va_list args;
    va_start(args, format);
    vsnprintf(complaint.what.text, sizeof complaint.what.text, format, args);
    va_end(args);
    for (int32_t i = 0; i < r->complaints.count; i++)
        if (strcasecmp(r->complaints.items[i].what.text, complaint.what.text) == 0) {
            r->complaints.items[i].count++;
            return;
        }
    if (r->complaints.count == COMPLAINT_LIMIT)
        return;
    struct complaint *place = LIST_PUSH(r->complaints);
    for (; place > r->complaints.items && place[-1].line > line; place--)
        *place = place[-1];
    *place = complaint;
}

void reader_finish(struct reader *r)
{
    for (int32_t i = 0; i < r->complaints.count; i++) {
        const struct complaint *complaint = &r->complaints.items[i];
        loading_warn(r->loading, complaint->line, "%s%s", complaint->what.text,
                     complaint->count > 1 ? line_of(" (%d times)", complaint->count).text : "");
    }
    xml_free(&r->xml);
    free(r->origins.lines.items);
    free(r->complaints.items);
    free(r->entries.items);
    free(r->sources.items);
    free(r->targets.items);
    free(r->templates.items);
}

void reader_warn_unknown(struct reader *r, const struct xml_element *element,
                         const char *const *known)
{
    for (int32_t i = 0; i < element->attribute_count; i++) {
        const struct xml_attribute *attribute =
            &r->xml.attributes.items[element->first_attribute + i];
        if (TABLE_FIND(known, attribute->name) < 0)
            reader_warn(r, attribute->line, "%.40s of <%.40s> is not honoured", attribute->name,
                        element->name);
        else if (xml_find(&r->xml, element, attribute->name) != attribute)
            reader_warn(r, attribute->line, "%.40s is given twice; the first counts",
                        attribute->name);
    }
}

const struct xml_attribute *reader_find(struct reader *r, const struct xml_element *element,
                                        const char *name)
{
    const struct xml_attribute *attribute = xml_find(&r->xml, element, name);
    if (!attribute || !attribute->scripted)
        return attribute;
    reader_warn(r, attribute->line, "Lua is not run, so this %s is left out", name);
    return NULL;
}

static bool refuse(struct reader *r, const struct xml_attribute *attribute, const char *wanted)
{
    return error_at(r->error, r->loading->name, attribute->line, "%.40s must be %s, not '%.60s'",
                    attribute->name, wanted, attribute->value);
}

bool reader_number(struct reader *r, const struct xml_element *element, const char *name,
                   int32_t low, int32_t high, fix *value)
{
    const struct xml_attribute *attribute = reader_find(r, element, name);
    return !attribute ||
           (fix_parse(attribute->value, value) && *value >= fix_of(low) &&
            *value <= fix_of(high)) ||
           refuse(r, attribute, line_of("a number from %d to %d", low, high).text);
}

bool reader_whole(struct reader *r, const struct xml_element *element, const char *name,
                  int32_t low, int32_t high, int32_t *value)
{
    fix number = fix_of(*value);
    if (!reader_number(r, element, name, low, high, &number))
        return false;
    *value = fix_int(number);
    return number % FIX_ONE == 0 || refuse(r, xml_find(&r->xml, element, name), "a whole number");
}

bool reader_flag(struct reader *r, const struct xml_element *element, const char *name, bool *value)
{
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on", NULL};
    const struct xml_attribute *attribute = reader_find(r, element, name);
    if (!attribute)
        return true;
    const int32_t word = TABLE_FIND(words, attribute->value);
    *value = word % 2 == 1;
    return word >= 0 || refuse(r, attribute, "true or false");
}

bool reader_word(struct reader *r, const struct xml_element *element, const char *name,
                 const char *const *words, int32_t *value)
{
    const struct xml_attribute *attribute = reader_find(r, element, name);
    if (attribute)
        *value = TABLE_NEED(words, attribute->value, name, r->error);
    return !attribute || *value >= 0 || error_place(r->error, r->loading->name, attribute->line);
}

enum { NUMBERS_LIMIT = 4 };

/* Exactly `count` words, split by commas or else by spaces, perhaps in brackets. They are cut
 * from `copy`. */
static bool split_numbers(const char *text, struct line *copy, const char **words, int32_t count)
{
    *copy = line_of("%s", text + strspn(text, "({"));
    const size_t length = strcspn(copy->text, ")}");
    if (strlen(text) >= sizeof copy->text || (copy->text[length] && copy->text[length + 1]))
        return false;
    copy->text[length] = '\0';
    const char *splits = strchr(copy->text, ',') ? "," : " \t";
    char *rest = copy->text;
    for (int32_t i = 0; i < count; i++) {
        char *number = rest + strspn(rest, " \t");
        rest = number + strcspn(number, splits);
        if (*rest)
            *rest++ = '\0';
        words[i] = text_trim(number);
    }
    return !*text_trim(rest);
}

static bool parse_numbers(const char *text, fix *numbers, int32_t count)
{
    struct line copy;
    const char *words[NUMBERS_LIMIT];
    bool ok = split_numbers(text, &copy, words, count);
    for (int32_t i = 0; ok && i < count; i++)
        ok = fix_parse(words[i], &numbers[i]);
    return ok;
}

/* Numbers that only give a direction, less `origin`. If one is above `most`, all are scaled down
 * together, in floating point, since they may be too large for any other type. */
static bool parse_direction(const char *text, const fix *origin, fix most, fix *numbers,
                            int32_t count)
{
    bool fits = parse_numbers(text, numbers, count);
    for (int32_t i = 0; fits && i < count; i++) {
        fits = fix_abs(numbers[i]) <= most;
        numbers[i] -= origin[i];
    }
    struct line copy;
    const char *words[NUMBERS_LIMIT];
    if (fits || !split_numbers(text, &copy, words, count))
        return fits;
    double sizes[NUMBERS_LIMIT], largest = 1;
    for (int32_t i = 0; i < count; i++) {
        char *end;
        sizes[i] = strtod(words[i], &end) - (double)origin[i] / FIX_ONE;
        if (*end || end == words[i] || !isfinite(sizes[i]))
            return false;
        largest = fmax(largest, fabs(sizes[i]));
    }
    for (int32_t i = 0; i < count; i++)
        numbers[i] = (fix)(sizes[i] / largest * FIX(100));
    return true;
}

bool reader_vector(struct reader *r, const struct xml_element *element, const char *name,
                   struct vec3 *value)
{
    const struct xml_attribute *attribute = reader_find(r, element, name);
    fix n[3];
    if (!attribute)
        return true;
    if (!parse_numbers(attribute->value, n, COUNT(n)))
        return refuse(r, attribute, three_numbers);
    if (fix_max(fix_abs(n[0]), fix_max(fix_abs(n[1]), fix_abs(n[2]))) > fix_of(COORDINATE_LIMIT))
        return refuse(r, attribute, "within the limit of 1,000,000 either way");
    *value = (struct vec3){n[0], n[1], n[2]};
    return true;
}

/* The way from `from` to the point that an attribute gives. */
static bool read_way(struct reader *r, const struct xml_element *element, const char *name,
                     struct vec3 from, struct vec3 *way)
{
    const struct xml_attribute *attribute = reader_find(r, element, name);
    const fix origin[] = {from.x, from.y, from.z};
    fix n[3];
    if (!attribute)
        return true;
    if (!parse_direction(attribute->value, origin, fix_of(COORDINATE_LIMIT), n, COUNT(n)))
        return refuse(r, attribute, three_numbers);
    *way = (struct vec3){n[0], n[1], n[2]};
    return true;
}

/* Reads a quaternion, written as w, x, y, z. */
static bool read_quaternion(struct reader *r, const struct xml_element *element, fix q[4])
{
    const struct xml_attribute *attribute = reader_find(r, element, "orientation");
    const fix origin[4] = {0};
    return !attribute || parse_direction(attribute->value, origin, FIX(1024) - 1, q, 4) ||
           refuse(r, attribute, "a quaternion, as in \"1, 0, 0, 0\"");
}

/* Finds where an orientation turns the -z axis, which is a ship's front. */
static bool read_orientation(struct reader *r, const struct xml_element *element, struct vec3 *nose)
{
    fix q[4] = {0};
    if (!read_quaternion(r, element, q))
        return false;
    *nose = (struct vec3){-2 * (q[1] * q[3] + q[0] * q[2]) / FIX_ONE,
                          -2 * (q[2] * q[3] - q[0] * q[1]) / FIX_ONE,
                          (q[1] * q[1] + q[2] * q[2] - q[0] * q[0] - q[3] * q[3]) / FIX_ONE};
    return true;
}

bool reader_nose(struct reader *r, const struct xml_element *element, struct vec3 at,
                 struct vec3 *nose)
{
    struct vec3 way = {0}, look = {0};
    fix yaw = 0, pitch = 0;
    if (!read_orientation(r, element, &way) || !read_way(r, element, "lookat", at, &look))
        return false;
    if (vec3_length(look) > 0)
        way = look;
    if (!read_way(r, element, "direction", (struct vec3){0}, &way) ||
        !reader_number(r, element, "yaw", -3600, 3600, &yaw) ||
        !reader_number(r, element, "pitch", -3600, 3600, &pitch))
        return false;
    *nose = vec3_length(way) > 0 ? vec3_resize(way, FIX_ONE) : *nose;
    if (yaw == 0 && pitch == 0)
        return true;
    const struct vec2 flat = {nose->x, nose->z};
    const angle climb = angle_of(vec2_length(flat), nose->y) + angle_from_degrees(pitch);
    const struct vec2 turned =
        vec2_polar(vec2_angle(flat) - angle_from_degrees(yaw), angle_cos(climb));
    *nose = (struct vec3){turned.x, angle_sin(climb), turned.y};
    return true;
}

/* Turns a vector about an axis of any length. A zero axis leaves it as it is. */
static struct vec3 rotated(struct vec3 v, struct vec3 axis, angle turn)
{
    if (turn == 0 || (axis.x | axis.y | axis.z) == 0)
        return v;
    axis = vec3_resize(axis, FIX_ONE);
    const struct vec3 along = vec3_scale(axis, vec3_dot(axis, v));
    return vec3_add(along, vec3_add(vec3_scale(vec3_sub(v, along), angle_cos(turn)),
                                    vec3_scale(vec3_cross(axis, v), angle_sin(turn))));
}

bool reader_turn(struct reader *r, const struct xml_element *element, struct vec3 *offset)
{
    static const struct {
        const char *name;
        struct vec3 axis;
    } turns[] = {{"roll", {0, 0, FIX_ONE}}, {"pitch", {FIX_ONE, 0, 0}}, {"yaw", {0, FIX_ONE, 0}}};
    struct vec3 at = {0}, way = {0};
    fix q[4] = {0};
    for (int32_t i = 0; i < COUNT(turns); i++) {
        fix degrees = 0;
        if (!reader_number(r, element, turns[i].name, -3600, 3600, &degrees))
            return false;
        *offset = rotated(*offset, turns[i].axis, angle_from_degrees(degrees));
    }
    if (!reader_vector(r, element, "position", &at) || !read_quaternion(r, element, q) ||
        !read_way(r, element, "lookat", at, &way) ||
        !read_way(r, element, "direction", (struct vec3){0}, &way))
        return false;
    /* The front takes the shortest way to a direction, and a level one to face straight back. */
    const struct vec3 pivot = {way.y, way.x | way.y ? -way.x : FIX_ONE, 0};
    const struct vec3 axis = {q[1], q[2], q[3]};
    if (way.x | way.y | way.z)
        *offset = rotated(*offset, pivot, angle_of(-way.z, vec2_length(vec2_of(way))));
    else
        *offset = rotated(*offset, axis, 2 * angle_of(q[0], vec3_length(axis)));
    return true;
}

const char *reader_text(struct reader *r, const struct xml_element *element, const char *name)
{
    const struct xml_attribute *attribute = reader_find(r, element, name);
    if (!attribute || !*attribute->value)
        return NULL;
    char *text = arena_text(r->loading->arena, attribute->value, strnlen(attribute->value, 190));
    text_make_safe(text);
    return text;
}
