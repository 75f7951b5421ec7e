#include "replay/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

const char *const edit_names[] = {"set", "force", "seat", "dice", NULL};

static const char *const sitters[] = {"brain", "person", NULL};

struct script script_copy(const struct script *script)
{
    struct script copy = {.brains_from = script->brains_from, .older_ai = script->older_ai};
    for (int32_t i = 0; i < script->cues.count; i++)
        *LIST_PUSH(copy.cues) = script->cues.items[i];
    for (int32_t i = 0; i < script->edits.count; i++)
        *LIST_PUSH(copy.edits) = script->edits.items[i];
    return copy;
}

void script_free(struct script *script)
{
    free(script->cues.items);
    free(script->edits.items);
    *script = (struct script){0};
}

struct span script_cues_at(const struct script *script, int32_t tick)
{
    return SPAN_AT_TICK(script->cues, tick);
}

struct span script_edits_at(const struct script *script, int32_t tick)
{
    return SPAN_AT_TICK(script->edits, tick);
}

static bool same_force(const struct edit *a, const struct edit *b)
{
    return a->kind == EDIT_FORCE && b->kind == EDIT_FORCE && a->force.agent == b->force.agent &&
           strcmp(a->force.node.text, b->force.node.text) == 0;
}

void script_add_edit(struct script *script, const struct edit *edit)
{
    const struct span span = script_edits_at(script, edit->tick);
    for (int32_t i = span.first; i < span.first + span.count; i++)
        if (same_force(&script->edits.items[i], edit)) {
            script->edits.items[i] = *edit;
            return;
        }
    struct edit *place = LIST_PUSH(script->edits);
    for (; place > script->edits.items + span.first + span.count; place--)
        place[0] = place[-1];
    *place = *edit;
}

void script_cut(struct script *script, int32_t tick)
{
    script->cues.count = script_cues_at(script, tick).first;
    script->edits.count = script_edits_at(script, tick + 1).first;
}

void script_start_brains(struct script *script, int32_t tick)
{
    script->brains_from = int_min(script->brains_from, tick);
    int32_t kept = 0;
    for (int32_t i = 0; i < script->cues.count; i++)
        if (script->cues.items[i].by_person || script->cues.items[i].tick < script->brains_from)
            script->cues.items[kept++] = script->cues.items[i];
    script->cues.count = kept;
}

static bool parse_result(const struct node *node, const char *text, struct word *result,
                         struct error *error)
{
    fix flag;
    int64_t index = TABLE_FIND(node->exits, text);
    switch (node->kind) {
    case NODE_ASK:
    case NODE_ROLL:
        if (!value_parse(&(struct form)AS_FLAG, text, &flag, error))
            return false;
        *result = word_of(flag ? "yes" : "no");
        return true;
    case NODE_BAG:
        if (!text_to_int(text, 0, TABLE_COUNT(node->exits) - 1, &index) && index < 0)
            return error_set(error, "%s is a bag: give an index from 0 to %d", node->name,
                             TABLE_COUNT(node->exits) - 1);
        *result = fix_text(fix_of(index));
        return true;
    case NODE_PICK:
        *result = word_of(text);
        return (*text && !strchr(text, ' ')) ||
               error_set(error, "%s is a pick: give a candidate's name", node->name);
    default:
        return error_set(error, "%s is a do, which cannot be forced", node->name);
    }
}

static int32_t parse_agent(const struct setup *setup, const char *id, struct error *error)
{
    const int32_t agent = setup_find(setup, id, error);
    if (agent < NOBODY)
        error_set(error, "'%s' is no agent", id);
    return agent;
}

static bool parse_force(const struct setup *setup, char *text, struct force *force,
                        struct error *error)
{
    char *dot = strchr(text, '.'), *sign = dot ? strchr(dot, '=') : NULL;
    if (!sign)
        return error_set(error, "expected AGENT.NODE=RESULT, not '%.60s'", text);
    *dot = *sign = '\0';
    if ((force->agent = parse_agent(setup, text_trim(text), error)) < 0)
        return false;
    /* Charts may share a node's name; any of them that can take the result will do. */
    struct guess guess = {.typed = text_trim(dot + 1)};
    bool named = false;
    for (const struct chart *chart = setup->game->ai.charts; chart->name; chart++)
        for (const struct node *node = chart->nodes; node->name; node++) {
            if (strcmp(node->name, guess.typed) != 0)
                continue;
            named = true;
            force->node = word_of(node->name);
            if (parse_result(node, text_trim(sign + 1), &force->result, error))
                return true;
        }
    for (const struct chart *chart = setup->game->ai.charts; !named && chart->name; chart++)
        for (const struct node *node = chart->nodes; node->name; node++)
            guess_offer(&guess, node->name);
    return !named && error_unknown(error, "node", &guess);
}

static bool parse_seat(const struct setup *setup, char *text, struct edit *edit,
                       struct error *error)
{
    const char *id = text_next_word(&text);
    if ((edit->index = parse_agent(setup, id ? id : "", error)) < 0)
        return false;
    edit->value = TABLE_NEED(sitters, text_trim(text), "kind of player", error);
    return edit->value >= 0;
}

bool edit_parse(const struct setup *setup, enum edit_kind kind, const char *text, struct edit *edit,
                struct error *error)
{
    struct line copy = line_of("%s", text);
    *edit = (struct edit){.kind = kind};
    switch (kind) {
    case EDIT_SET:
        edit->index = knob_parse_setting(setup->game->knobs, text, &edit->value, error);
        return edit->index >= 0 && (setup->game->knobs[edit->index].use == KNOB_LIVE ||
                                    error_set(error, "%s is fixed once a match has started",
                                              setup->game->knobs[edit->index].name));
    case EDIT_FORCE:
        return parse_force(setup, copy.text, &edit->force, error);
    case EDIT_SEAT:
        return parse_seat(setup, copy.text, edit, error);
    default:
        return text_to_int(text_trim(copy.text), 0, UINT32_MAX, &edit->value) ||
               error_set(error, "expected a seed, not '%.40s'", text);
    }
}

struct line edit_text(const struct setup *setup, const struct edit *edit)
{
    const struct knob *knobs = setup->game->knobs;
    switch (edit->kind) {
    case EDIT_SET:
        return line_of("set %s=%s", knobs[edit->index].name,
                       value_text(&knobs[edit->index].form, edit->value).text);
    case EDIT_FORCE:
        return line_of("force %s.%s=%s", setup_name(setup, edit->force.agent),
                       edit->force.node.text, edit->force.result.text);
    case EDIT_SEAT:
        return line_of("seat %s %s", setup_name(setup, edit->index), sitters[edit->value != 0]);
    default:
        return line_of("dice %s", fix_text(fix_of(edit->value)).text);
    }
}

void edit_apply(struct match *match, const struct edit *edit)
{
    if (edit->kind == EDIT_SET)
        match->knobs[edit->index] = edit->value;
    if (edit->kind == EDIT_DICE)
        match->head->seed = (uint32_t)edit->value;
    if (edit->kind == EDIT_SEAT && match->person[edit->index] != (edit->value != 0)) {
        match->person[edit->index] = edit->value != 0;
        if (!edit->value && match_agent(match, edit->index).alive)
            match_wake(match, edit->index);
    }
}
