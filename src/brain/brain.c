#include "brain/brain.h"

#include <stdlib.h>
#include <string.h>

const char *const node_kind_names[] = {"ask", "roll",  "bag",      "pick",
                                       "do",  "state", "sequence", NULL};

void brain_free(struct brain *brain)
{
    if (!brain)
        return;
    free(brain->knobs.items);
    free(brain->variables.items);
    free(brain->team_variables.items);
    free(brain->timers.items);
    free(brain->texts.items);
    free(brain->machines.items);
    arena_free(&brain->arena);
    free(brain);
}

bool brain_has_marker(const struct brain *brain, const char *marker)
{
    return brain->marker && strcmp(brain->marker, marker) == 0;
}

const char *brain_text_of(const struct brain *brain, fix value)
{
    for (int32_t i = 0; i < brain->texts.count; i++)
        if (value_of_text(brain->texts.items[i]) == value)
            return brain->texts.items[i];
    return NULL;
}

struct line chart_title(const struct chart *chart)
{
    return chart->variant ? line_of("%s (%s)", chart->name, chart->variant)
                          : line_of("%s", chart->name);
}

bool node_is_repeat(const struct chart *chart, const struct node *node)
{
    for (const struct node *earlier = chart->nodes; earlier < node; earlier++)
        if (earlier->first_edge == node->first_edge)
            return true;
    return false;
}
