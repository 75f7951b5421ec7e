/* A node's name keys its dice, its counts and what users ask of it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "brain/check.h"
#include "core/hash.h"

struct word node_name_from(const char *text)
{
    static const struct {
        const char *sign, *word;
    } signs[] = {{"<=", "le"}, {">=", "ge"},  {"==", "is"},   {"!=", "ne"},   {"<", "lt"},
                 {">", "gt"},  {"+", "plus"}, {"-", "minus"}, {"*", "times"}, {"/", "over"}};
    struct line name = line_of("%s", isalpha((uint8_t)*text) ? "" : "at");
    bool gap = name.text[0];
    for (const char *c = text; *c; c++) {
        if (*c > 0 && isalnum(*c)) {
            if (gap && name.text[0])
                line_char(&name, '_');
            line_char(&name, (char)tolower(*c));
            gap = false;
            continue;
        }
        gap |= *c != '\'';
        const bool hyphen = *c == '-' && c > text && isalpha((uint8_t)c[-1]);
        for (int32_t i = 0; !hyphen && i < COUNT(signs); i++)
            if (*c == *signs[i].sign && strncmp(c, signs[i].sign, strlen(signs[i].sign)) == 0) {
                line_add(&name, "_%s", signs[i].word);
                c += strlen(signs[i].sign) - 1;
                break;
            }
    }
    if (strlen(name.text) > NAME_LIMIT || strcmp(name.text, "at") == 0)
        name = line_of("%.26s_%04x", name.text, (unsigned)(hash_text(text) & 0xffff));
    return word_of(name.text);
}

/* Finds how many of one name can lie before each of them on a walk. */
static void count_repeats(struct node *nodes, int32_t count, int32_t first, int32_t *passed)
{
    memset(passed, 0, (size_t)count * sizeof *passed);
    for (int32_t i = first; i < count; i++) {
        const bool namesake = nodes[i].purpose == nodes[first].purpose;
        if (namesake)
            nodes[i].repeat = passed[i];
        for (int32_t way = 0; way < nodes[i].way_count; way++) {
            const int32_t next = nodes[i].ways[way].next;
            if (next != CHART_END)
                passed[next] = int_max(passed[next], passed[i] + namesake);
        }
    }
}

void nodes_number(struct node *nodes, int32_t count, int32_t *edge_count)
{
    int32_t *passed = memory_new((size_t)count, sizeof *passed);
    for (int32_t i = 0; i < count; i++) {
        struct node *node = &nodes[i];
        int32_t namesakes = 0, first = i;
        node->first_edge = *edge_count;
        for (int32_t k = i - 1; k >= 0; k--) {
            if (nodes[k].purpose != node->purpose)
                continue;
            namesakes++;
            first = k;
            if (nodes[k].kind == node->kind && nodes[k].way_count == node->way_count)
                node->first_edge = nodes[k].first_edge;
        }
        if (node->first_edge == *edge_count)
            *edge_count += node->way_count;
        if (namesakes == 1)
            count_repeats(nodes, count, first, passed);
    }
    free(passed);
}
