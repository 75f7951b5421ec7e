#include "games/space/level/xml.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

struct reader {
    struct xml *xml;
    const char *file, *at;
    const struct line_origins *origins;
    int32_t row, line; /* in the text from 0, and in the user's file */
    char *spare;       /* the unused end of xml->strings */
    int32_t open[XML_DEPTH_LIMIT + 1], depth;
    int32_t blocks, block_line; /* Lua blocks that are open, and where the outermost began */
    int32_t unpaired_line;      /* of the last nameless tag that does not end in />, or 0 */
    struct error *error;
};

/* False for most pairs of texts that differ, and far quicker than the library's comparisons. */
static inline bool may_match(const char *a, const char *b)
{
    return (*a | 0x20) == (*b | 0x20);
}

static inline bool starts(const char *text, const char *with)
{
    return may_match(text, with) && strncasecmp(text, with, strlen(with)) == 0;
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline size_t word_length(const char *text, const char *also)
{
    const char *end = text;
    while (is_letter(*end) || (*end >= '0' && *end <= '9') || (*end && strchr(also, *end)))
        end++;
    return (size_t)(end - text);
}

static void enter_row(struct reader *r, int32_t row)
{
    r->row = row;
    r->line = row < r->origins->lines.count ? r->origins->lines.items[row] : r->line + 1;
}

static void advance(struct reader *r, size_t count)
{
    for (; count > 0; count--)
        if (*r->at++ == '\n')
            enter_row(r, r->row + 1);
}

static void skip_space(struct reader *r)
{
    while (is_space(*r->at))
        advance(r, 1);
}

/* Moves past `mark`. `what` names the thing that it closes. */
static bool skip_past(struct reader *r, const char *mark, const char *what)
{
    const size_t length = strlen(mark);
    const char *end = r->at;
    while (*end && (*end != *mark || strncmp(end, mark, length) != 0))
        end++;
    if (!*end)
        return error_at(r->error, r->file, r->line, "this %s is never closed with %s", what, mark);
    advance(r, (size_t)(end - r->at) + length);
    return true;
}

static char *keep(struct reader *r, const char *text, size_t length)
{
    char *copy = memcpy(r->spare, text, length);
    r->spare += length + 1;
    return copy;
}

static const char *read_name(struct reader *r)
{
    const size_t length = word_length(r->at, "-:.");
    r->at += length;
    return keep(r, r->at - length, length);
}

static struct xml_element *add_element(struct reader *r, const char *name, int32_t line)
{
    const int32_t back = r->xml->elements.count - r->open[r->depth];
    struct xml_element *element = LIST_PUSH(r->xml->elements);
    *element = (struct xml_element){
        name, line, r->blocks > 0 ? r->block_line : 0, back, 1, r->xml->attributes.count, 0};
    return element;
}

/* The end of the Lua string or comment at `code`, or `code` if there is none. */
static const char *past_lua_text(const char *code)
{
    const bool comment = starts(code, "--");
    if (starts(code + 2 * comment, "[[")) {
        while (*code && !starts(code, "]]"))
            code++;
    } else if (comment) {
        code += strcspn(code, "\n");
    } else if (*code == '"' || *code == '\'') {
        const char quote = *code++;
        while (*code && *code != quote)
            code += code[0] == '\\' && code[1] ? 2 : 1;
        code += *code != '\0';
    }
    return code;
}

/* Follows the blocks that a piece of Lua opens and closes, without running it. */
static void count_blocks(struct reader *r, const char *code, int32_t line)
{
    static const char *const words[] = {"end", "until", "do", "if", "function", "repeat"};
    while (*code) {
        const size_t length = word_length(code, "");
        for (int32_t i = 0; i < COUNT(words); i++)
            if (length == strlen(words[i]) && strncmp(code, words[i], length) == 0) {
                r->block_line = r->blocks == 0 ? line : r->block_line;
                r->blocks = int_max(0, r->blocks + (i < 2 ? -1 : 1));
            }
        const char *next = length > 0 ? code + length : past_lua_text(code);
        for (next += next == code; code < next; code++)
            line += *code == '\n';
    }
}

static bool read_lua(struct reader *r)
{
    const char *start = r->at + strlen("<?lua");
    const int32_t line = r->line;
    if (!skip_past(r, "?>", "Lua"))
        return false;
    const char *code = keep(r, start, (size_t)(r->at - 2 - start));
    add_element(r, XML_LUA, line)->attribute_count = 1;
    *LIST_PUSH(r->xml->attributes) = (struct xml_attribute){"code", code, line, true};
    count_blocks(r, code, line);
    return true;
}

static void decode_entities(char *text)
{
    static const char *const names[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (const char *from = text; (*text = *from); text++) {
        size_t length = 1;
        for (int32_t i = 0; *from == '&' && length == 1 && i < COUNT(names); i++)
            if (starts(from, names[i])) {
                length = strlen(names[i]);
                *text = "&<>\"'"[i];
            }
        from += length;
    }
}

static bool ends_value(const char *at, char quote)
{
    return quote ? *at == quote : !*at || is_space(*at) || *at == '>' || starts(at, "/>");
}

static bool read_value(struct reader *r, struct xml_attribute *attribute)
{
    char quote = '\0';
    if (*r->at == '"' || *r->at == '\'')
        quote = *r->at++;
    const char *start = r->at;
    const int32_t row = r->row;
    while (!ends_value(r->at, quote)) {
        if (starts(r->at, "<?lua")) {
            attribute->scripted = true;
            if (!skip_past(r, "?>", "Lua"))
                return false;
        } else if (!*r->at || (*r->at == '<' && r->row > row)) {
            return error_at(r->error, r->file, attribute->line,
                            "the value of %.40s has no closing quote", attribute->name);
        } else {
            advance(r, 1);
        }
    }
    char *value = keep(r, start, (size_t)(r->at - start));
    r->at += quote != '\0';
    for (char *c = value; (c = strchr(c, '\n'));)
        *c = ' ';
    decode_entities(value);
    attribute->value = text_trim(value);
    return true;
}

static bool read_attribute(struct reader *r, struct xml_element *element)
{
    struct xml_attribute attribute = {.line = r->line};
    if (++element->attribute_count > XML_ATTRIBUTE_LIMIT)
        return error_at(r->error, r->file, r->line, "<%.40s> has more than %d attributes",
                        element->name, XML_ATTRIBUTE_LIMIT);
    if (starts(r->at, "<?lua")) {
        *LIST_PUSH(r->xml->attributes) = (struct xml_attribute){"lua", "", r->line, true};
        return skip_past(r, "?>", "Lua");
    }
    if (!*r->at || *r->at == '<')
        return error_at(r->error, r->file, element->line, "the tag <%.40s is never closed with >",
                        element->name);
    if (!is_letter(*r->at))
        return error_at(r->error, r->file, r->line,
                        "expected NAME=VALUE in <%.40s>; a value with spaces needs quotes",
                        element->name);
    attribute.name = read_name(r);
    skip_space(r);
    if (*r->at != '=')
        return error_at(r->error, r->file, attribute.line,
                        "%.40s in <%.40s> has no value; a value with spaces needs quotes",
                        attribute.name, element->name);
    r->at++;
    skip_space(r);
    if (!read_value(r, &attribute))
        return false;
    *LIST_PUSH(r->xml->attributes) = attribute;
    return true;
}

/* Orxonox's parser, TinyXML, passes over a < that no name follows, up to the next >. */
static bool skip_nameless(struct reader *r)
{
    const int32_t line = r->line;
    *LIST_PUSH(r->xml->nameless) = line;
    if (!skip_past(r, ">", "tag"))
        return false;
    if (r->at[-2] != '/')
        r->unpaired_line = line;
    return true;
}

/* The end of a message about tags that do not pair up: the likely cause, if there is one. */
static struct line pairing_hint(const struct reader *r)
{
    if (r->unpaired_line == 0)
        return (struct line){0};
    return line_of("; the tag on line %d has no name right after its <", r->unpaired_line);
}

static bool read_opening(struct reader *r)
{
    if (!is_letter(r->at[1]))
        return skip_nameless(r);
    r->at++;
    if (r->depth == XML_DEPTH_LIMIT)
        return error_at(r->error, r->file, r->line, "elements are nested more than %d deep",
                        XML_DEPTH_LIMIT);
    const char *name = read_name(r);
    struct xml_element *element = add_element(r, name, r->line);
    for (skip_space(r); *r->at != '>' && !starts(r->at, "/>"); skip_space(r))
        if (!read_attribute(r, element))
            return false;
    if (*r->at == '>')
        r->open[++r->depth] = r->xml->elements.count - 1;
    r->at += *r->at == '>' ? 1 : 2;
    return true;
}

static bool read_closing(struct reader *r)
{
    r->at += 2;
    const int32_t line = r->line;
    const char *name = read_name(r);
    if (!*name)
        return error_at(r->error, r->file, line, "expected an element's name right after </");
    skip_space(r);
    if (*r->at != '>')
        return error_at(r->error, r->file, line, "the tag </%.40s is never closed with >", name);
    r->at++;
    struct xml_element *elements = r->xml->elements.items, *inner = &elements[r->open[r->depth]];
    int32_t depth = r->depth;
    while (depth > 0 && !xml_is(&elements[r->open[depth]], name))
        depth--;
    if (depth == 0)
        return error_at(r->error, r->file, line, "</%.40s> closes nothing that is open%s", name,
                        pairing_hint(r).text);
    if (depth < r->depth)
        return error_at(r->error, r->file, inner->line,
                        "<%.40s> is not closed before </%.40s> on line %d%s", inner->name, name,
                        line, pairing_hint(r).text);
    inner->size = r->xml->elements.count - r->open[r->depth--];
    return true;
}

static bool read_markup(struct reader *r)
{
    if (starts(r->at, "<!--"))
        return skip_past(r, "-->", "comment");
    if (starts(r->at, "<![CDATA["))
        return skip_past(r, "]]>", "section");
    if (starts(r->at, "<?lua"))
        return read_lua(r);
    if (r->at[1] == '?' || r->at[1] == '!')
        return skip_past(r, ">", "declaration");
    return r->at[1] == '/' ? read_closing(r) : read_opening(r);
}

bool xml_parse(struct xml *xml, const char *file, const char *text,
               const struct line_origins *origins, struct error *error)
{
    /* Every string kept is followed in the text by a character that is not, but for the last. */
    xml->strings = memory_new(strlen(text) + 2, 1);
    struct reader r = {.xml = xml,
                       .file = file,
                       .at = text,
                       .origins = origins,
                       .spare = xml->strings,
                       .error = error};
    enter_row(&r, 0);
    add_element(&r, "", 0);
    for (advance(&r, strcspn(r.at, "<")); *r.at; advance(&r, strcspn(r.at, "<")))
        if (!read_markup(&r))
            return false;
    const struct xml_element *inner = &xml->elements.items[r.open[r.depth]];
    if (r.depth > 0)
        return error_at(error, file, inner->line, "<%.40s> is never closed%s", inner->name,
                        pairing_hint(&r).text);
    if (r.blocks > 0)
        return error_at(error, file, r.block_line, "this Lua block has no end");
    xml->elements.items[0].size = xml->elements.count;
    return true;
}

void xml_free(struct xml *xml)
{
    free(xml->elements.items);
    free(xml->attributes.items);
    free(xml->nameless.items);
    free(xml->strings);
    *xml = (struct xml){0};
}

bool xml_is(const struct xml_element *element, const char *name)
{
    return may_match(element->name, name) && strcasecmp(element->name, name) == 0;
}

const struct xml_element *xml_next(const struct xml_element *parent,
                                   const struct xml_element *previous)
{
    const struct xml_element *next = previous ? previous + previous->size : parent + 1;
    return next < parent + parent->size ? next : NULL;
}

const struct xml_element *xml_parent(const struct xml_element *element)
{
    return element - element->back;
}

const struct xml_element *xml_descendant(const struct xml_element *ancestor, const char *name)
{
    for (const struct xml_element *e = ancestor + 1; e < ancestor + ancestor->size; e++)
        if (xml_is(e, name))
            return e;
    return NULL;
}

const struct xml_element *xml_child(const struct xml_element *parent, const char *name)
{
    const struct xml_element *child = xml_next(parent, NULL);
    while (child && !xml_is(child, name))
        child = xml_next(parent, child);
    return child;
}

const struct xml_attribute *xml_find(const struct xml *xml, const struct xml_element *element,
                                     const char *name)
{
    for (int32_t i = 0; i < element->attribute_count; i++) {
        const struct xml_attribute *attribute =
            &xml->attributes.items[element->first_attribute + i];
        if (may_match(attribute->name, name) && strcasecmp(attribute->name, name) == 0)
            return attribute;
    }
    return NULL;
}

bool xml_mentions(const char *text, const char *part)
{
    while (*text && !starts(text, part))
        text++;
    return *text != '\0';
}
