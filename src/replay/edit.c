#include "replay/edit.h"

#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "match/play_on.h"
#include "match/schedule.h"

const char *const edit_names[] = {"set",   "force", "seat",    "dice", "pin",
                                  "brain", "rules", "imagine", NULL};

static const char *const sitters[] = {"brain", "person", "program", NULL};

static bool parse_way(const struct node *node, const char *text, struct word *result,
                      struct error *error)
{
    struct guess guess = {.typed = text};
    for (int32_t way = 0; way < node->way_count; way++)
        guess_offer(&guess, node->ways[way].label);
    *result = word_of(guess.best);
    return strcasecmp(guess.best, text) == 0 ||
           error_unknown(error,
                         node->kind == NODE_STATE  ? "state"
                         : node->kind == NODE_PICK ? "case"
                                                   : "line to go on from",
                         &guess);
}

static bool parse_result(const struct node *node, const char *text, struct word *result,
                         struct error *error)
{
    fix flag;
    int64_t index = node->way_count - 1;
    switch (node->kind) {
    case NODE_ASK:
    case NODE_ROLL:
        if (!value_parse(&(struct form)AS_FLAG, text, &flag, error))
            return false;
        *result = word_of(flag ? "yes" : "no");
        return true;
    case NODE_BAG:
        while (index >= 0 && strcasecmp(node->ways[index].label, text) != 0)
            index--;
        if (!text_to_int(text, 0, node->way_count - 1, &index) && index < 0)
            return error_set(error, "%s is a bag: give an index from 0 to %d", node->name,
                             node->way_count - 1);
        *result = fix_text(fix_of(index));
        return true;
    case NODE_STATE:
    case NODE_SEQUENCE:
        return parse_way(node, text, result, error);
    case NODE_PICK:
        if (node_is_choose(node))
            return parse_way(node, text, result, error);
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

/* The search for the node that a force names. */
struct naming {
    struct guess chart, node; /* the chart's is NULL if none was given */
    const char *result;
    bool chart_known, node_known;
};

/* Nodes may share a name; any of them that can take the result will do. */
static bool find_in_brain(const struct brain *brain, struct naming *naming, struct force *force,
                          struct error *error)
{
    for (const struct chart *chart = brain->charts; chart < brain->charts + brain->chart_count;
         chart++) {
        if (naming->chart.typed && strcasecmp(chart->name, naming->chart.typed) != 0) {
            guess_offer(&naming->chart, chart->name);
            continue;
        }
        naming->chart_known = true;
        for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
             node++) {
            if (strcasecmp(node->name, naming->node.typed) != 0) {
                guess_offer(&naming->node, node->name);
                continue;
            }
            naming->node_known = true;
            force->chart = word_of(naming->chart.typed ? chart->name : "");
            force->node = word_of(node->name);
            if (parse_result(node, naming->result, &force->result, error))
                return true;
        }
    }
    return false;
}

static bool parse_force(const struct setup *setup, char *text, struct force *force,
                        struct error *error)
{
    char *dot = strchr(text, '.'), *sign = dot ? strchr(dot, '=') : NULL;
    if (!sign)
        return error_set(error, "expected AGENT.CHART.NODE=RESULT, not '%.60s'", text);
    *dot = *sign = '\0';
    if ((force->agent = parse_agent(setup, text_trim(text), error)) < 0)
        return false;
    if (dot[1] == '@') {
        const int32_t bend = TABLE_NEED(bend_names, text_trim(dot + 1), "bend", error);
        *force = force_of_bend(force->agent, (enum bend)int_max(0, bend), force->ticks);
        return bend > 0 && (strcasecmp(text_trim(sign + 1), "yes") == 0 ||
                            error_set(error, "a bend takes only the result yes"));
    }
    char *second = strchr(dot + 1, '.');
    if (second)
        *second = '\0';
    struct naming naming = {.chart.typed = second ? text_trim(dot + 1) : NULL,
                            .node.typed = text_trim((second ? second : dot) + 1),
                            .result = text_trim(sign + 1)};
    const struct brain *brain = setup->seats.items[force->agent].brain;
    for (int32_t i = 0; brain; brain = settings_brain_in_reach(&setup->settings, setup->game, i++))
        if (find_in_brain(brain, &naming, force, error))
            return true;
    if (!naming.chart_known && second)
        return error_unknown(error, "chart", &naming.chart);
    return !naming.node_known && error_unknown(error, "node", &naming.node);
}

int32_t pin_usual_ticks(const struct game *game)
{
    return game->rules.awaits ? PIN_PHASE : PIN_USUAL_TICKS;
}

static bool parse_pin(const struct setup *setup, char *text, struct force *force,
                      struct error *error)
{
    char *length = strstr(text, " for ");
    force->ticks = pin_usual_ticks(setup->game);
    if (length) {
        *length = '\0';
        length = text_trim(length + strlen(" for "));
        if (strcasecmp(length, "phase") == 0 && setup->game->rules.awaits)
            force->ticks = PIN_PHASE;
        else if (!text_to_ticks(length, &force->ticks) || force->ticks == 0)
            return error_set(error, "expected how many ticks the pin lasts, not '%.40s'", length);
    }
    return parse_force(setup, text, force, error);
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

static bool parse_brain(const struct setup *setup, char *text, struct edit *edit,
                        struct error *error)
{
    const char *who = text_next_word(&text);
    edit->index = NOBODY;
    if (who && *who == '@')
        edit->side = TABLE_NEED(side_names, who + 1, "side", error);
    else if ((edit->index = parse_agent(setup, who ? who : "", error)) >= 0)
        edit->side = setup->seats.items[edit->index].side;
    else
        return false;
    if (edit->side < 0 ||
        !(edit->brain = settings_find_brain(&setup->settings, setup->game, text_trim(text), error)))
        return false;
    return setup_role(setup, edit->brain, edit->side) >= 0
               ? brain_suits_side(edit->brain, edit->side, error)
               : error_set(error, "the match has no brain '%s'", edit->brain->name);
}

static bool parse_setting(const struct setup *setup, char *text, struct edit *edit,
                          struct error *error)
{
    char *sign = strchr(text, '=');
    if (!sign)
        return error_set(error, "expected KNOB=VALUE, not '%.60s'", text);
    *sign = '\0';
    const char *name = text_trim(text);
    if (!settings_need(&setup->settings, setup->game, name, error))
        return false;
    edit->side = side_of_knob(&name);
    edit->index = edit->side == BOTH_SIDES ? TABLE_FIND(setup->game->knobs, name) : -1;
    edit->knob = edit->index >= 0
                     ? &setup->game->knobs[edit->index]
                     : settings_find_brain_knob(&setup->settings, setup->game, name, edit->side);
    if (!edit->knob)
        return error_set(error, "%s is no knob of a brain", name);
    if (edit->knob->use != KNOB_LIVE)
        return error_set(error, "%s is fixed once a match has started", edit->knob->name);
    return knob_parse(edit->knob, text_trim(sign + 1), &edit->value, error);
}

bool edit_parse(const struct setup *setup, enum edit_kind kind, const char *text, struct edit *edit,
                struct error *error)
{
    struct line copy = line_of("%s", text);
    *edit = (struct edit){.kind = kind};
    switch (kind) {
    case EDIT_SET:
        return parse_setting(setup, copy.text, edit, error);
    case EDIT_FORCE:
        return parse_force(setup, copy.text, &edit->force, error);
    case EDIT_PIN:
        return parse_pin(setup, copy.text, &edit->force, error);
    case EDIT_SEAT:
        return parse_seat(setup, copy.text, edit, error);
    case EDIT_BRAIN:
        return parse_brain(setup, copy.text, edit, error);
    case EDIT_IMAGINE:
        return text_to_int(text_trim(copy.text), 0, TEAM_LIMIT - 1, &edit->value) ||
               error_set(error, "expected a team, not '%.40s'", text);
    case EDIT_RULES:
        return text_to_int(text_trim(copy.text), 1, rules_newest_revision(setup->game),
                           &edit->value) ||
               error_set(error, "expected a revision of the rules, not '%.40s'", text);
    default:
        return text_to_int(text_trim(copy.text), 0, UINT32_MAX, &edit->value) ||
               error_set(error, "expected a seed, not '%.40s'", text);
    }
}

bool edit_parse_typed(const struct setup *setup, enum edit_kind kind, const char *text,
                      struct edit *edit, struct error *error)
{
    if (!edit_parse(setup, kind, text, edit, error))
        return false;
    if (kind != EDIT_FORCE && kind != EDIT_PIN)
        return true;
    struct force by_id = edit->force;
    const int32_t agent = setup_find(setup, by_id.result.text, NULL);
    if (agent < 0)
        return true;
    /* Only a pick takes the id too; a state that is named like an agent stays a state. */
    struct error ignored;
    by_id.result = word_of(setup_name(setup, agent));
    struct line respelled = force_text(setup, &by_id);
    if (parse_force(setup, respelled.text, &by_id, &ignored))
        edit->force = by_id;
    return true;
}

struct line force_text(const struct setup *setup, const struct force *force)
{
    return line_of("%s.%s%s%s=%s", setup_name(setup, force->agent), force->chart.text,
                   force->chart.text[0] ? "." : "", force->node.text, force->result.text);
}

struct line edit_text(const struct setup *setup, const struct edit *edit)
{
    const bool sided = edit->side != BOTH_SIDES;
    switch (edit->kind) {
    case EDIT_SET:
        return line_of("set %s%s%s=%s", sided ? side_names[edit->side] : "", sided ? "." : "",
                       edit->knob->name, value_text(&edit->knob->form, edit->value).text);
    case EDIT_FORCE:
        return line_of("force %.190s", force_text(setup, &edit->force).text);
    case EDIT_PIN:
        return line_of("pin %.170s for %s", force_text(setup, &edit->force).text,
                       edit->force.ticks == PIN_PHASE && setup->game->rules.awaits
                           ? "phase"
                           : fix_text(fix_of(edit->force.ticks)).text);
    case EDIT_SEAT:
        return line_of("seat %s %s", setup_name(setup, edit->index), sitters[edit->value]);
    case EDIT_BRAIN:
        return line_of("brain %s%s %s", edit->index == NOBODY ? "@" : "",
                       edit->index == NOBODY ? side_names[edit->side]
                                             : setup_name(setup, edit->index),
                       settings_label(&setup->settings, edit->brain).text);
    default:
        return line_of("%s %s", edit_names[edit->kind], fix_text(fix_of(edit->value)).text);
    }
}

static void set_brain_knobs(struct match *match, const struct edit *edit)
{
    const struct setup *setup = match->setup;
    for (int32_t i = 0; i < 2 * setup->settings.known_count; i++) {
        const struct role *role = &setup->roles[i];
        const int32_t knob = TABLE_FIND(role->brain->knobs.items, edit->knob->name);
        if (knob >= 0 && (edit->side == BOTH_SIDES || edit->side == i % 2))
            match->brain_knobs[role->first_knob + knob] =
                knob_clamp(&role->brain->knobs.items[knob], edit->value);
    }
}

static void change_sitter(struct match *match, int32_t agent, enum sitter sitter)
{
    const bool was_steered = match_is_steered(match, agent);
    match->person[agent] = sitter == SITTER_PERSON;
    match->program[agent] = sitter == SITTER_PROGRAM;
    if (was_steered && sitter == SITTER_BRAIN)
        schedule_restart(match, agent);
}

/* A side's brain has the seats that were given none of their own. */
static void change_brains(struct match *match, const struct edit *edit)
{
    const struct setup *setup = match->setup;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct seat *seat = &setup->seats.items[agent];
        if (agent == edit->index ||
            (edit->index == NOBODY && seat->side == edit->side && !seat->own_brain &&
             seat->brain == setup->settings.brains[seat->side]))
            schedule_change_brain(match, agent, edit->brain);
    }
}

void edit_apply(struct match *match, const struct edit *edit)
{
    if (edit->kind == EDIT_SET && edit->index >= 0)
        match->knobs[edit->index] = edit->value;
    else if (edit->kind == EDIT_SET)
        set_brain_knobs(match, edit);
    else if (edit->kind == EDIT_DICE)
        match->head->seed = (uint32_t)edit->value;
    else if (edit->kind == EDIT_RULES)
        match->head->rules_revision = (int32_t)edit->value;
    else if (edit->kind == EDIT_IMAGINE)
        play_on_imagined(match, 0, (int32_t)edit->value);
    else if (edit->kind == EDIT_SEAT)
        change_sitter(match, edit->index, (enum sitter)edit->value);
    else if (edit->kind == EDIT_PIN)
        match_pin(match, edit->force);
    else if (edit->kind == EDIT_BRAIN)
        change_brains(match, edit);
}
