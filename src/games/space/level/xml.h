/* A reader for the XML dialect of Orxonox levels, which XML libraries refuse: values may be
 * unquoted, names come in any letter case, there are several roots, and Lua may stand anywhere.
 * It knows nothing of what the elements mean. */
#ifndef PONDER_GAMES_SPACE_LEVEL_XML_H
#define PONDER_GAMES_SPACE_LEVEL_XML_H

#include "core/error.h"
#include "core/memory.h"

enum { XML_DEPTH_LIMIT = 64, XML_ATTRIBUTE_LIMIT = 200 };

/* The name of the element that stands for a piece of Lua. Its one attribute is the code. */
#define XML_LUA "?lua"

struct xml_attribute {
    const char *name, *value; /* the value is trimmed */
    int32_t line;
    bool scripted; /* Lua writes some of the value */
};

struct xml_element {
    const char *name;
    int32_t line;
    int32_t block_line; /* where the Lua loop or condition round it opens, or 0 */
    int32_t back;       /* how far before it in the list its parent is */
    int32_t size;       /* it and all that is inside it, which follows it in the list */
    int32_t first_attribute, attribute_count;
};

/* The first element is a nameless root that holds the rest. All zero is empty. */
struct xml {
    LIST(struct xml_element) elements;
    LIST(struct xml_attribute) attributes;
    LIST(int32_t) nameless; /* the line of each tag that was passed over for having no name */
    char *strings;
};

/* For a text that a script wrote: the line of the user's file that each of its lines came from. */
struct line_origins {
    LIST(int32_t) lines;
};

/* `text` comes from text_decode. Call xml_free whether or not it succeeds. */
bool xml_parse(struct xml *xml, const char *file, const char *text,
               const struct line_origins *origins, struct error *error);
void xml_free(struct xml *xml);

/* Names are compared without regard to case. */
bool xml_is(const struct xml_element *element, const char *name);
/* The child after `previous`, or the first if that is NULL. NULL at the end. */
const struct xml_element *xml_next(const struct xml_element *parent,
                                   const struct xml_element *previous);
/* The root is its own. */
const struct xml_element *xml_parent(const struct xml_element *element);
/* These give the first of that name, or NULL. */
const struct xml_element *xml_descendant(const struct xml_element *ancestor, const char *name);
const struct xml_element *xml_child(const struct xml_element *parent, const char *name);
const struct xml_attribute *xml_find(const struct xml *xml, const struct xml_element *element,
                                     const char *name);
/* Whether `part` is in `text`, in any letter case. */
bool xml_mentions(const char *text, const char *part);

#endif
