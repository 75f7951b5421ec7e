#include "cli/list_words.h"

#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "match/library.h"

enum word_kind { WORD_SENSE, WORD_FIELD, WORD_SOURCE, WORD_ACTION };

struct word_list {
    struct buffer *out;
    bool json;
    LIST(struct line) shown; /* a game's word hides a common one with the same parameters */
};

static const char *unit_of(const struct form *form)
{
    return form_is_number(form) && form->unit && form->unit[0] ? form->unit : NULL;
}

static void put_json(struct buffer *out, enum word_kind kind, const struct signature *signature,
                     const char *usage)
{
    static const char *const kinds[] = {"sense", "field", "source"};
    json_record(out, kind == WORD_ACTION ? "action" : "sense");
    json_text(out, "name", signature->name);
    json_text(out, "help", signature->help ? signature->help : "");
    json_text(out, "usage", usage);
    if (kind != WORD_ACTION) {
        json_text(out, "kind", kinds[kind]);
        json_text(out, "gives", form_name(&signature->form).text);
        json_text(out, "unit", unit_of(&signature->form));
    }
    json_array(out, "takes");
    for (int32_t i = 0; i < signature_arity(signature); i++) {
        json_object(out, NULL);
        json_text(out, "name", signature->takes[i].name);
        json_text(out, "type", form_name(&signature->takes[i].form).text);
        json_text(out, "default", signature->takes[i].fallback);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_record(out);
}

static void put_word(struct word_list *list, enum word_kind kind, struct signature signature)
{
    const bool of_agent = kind == WORD_FIELD && signature_arity(&signature) > 0;
    const struct line usage =
        of_agent ? line_of("AGENT.%s", signature.name) : signature_text(&signature);
    for (int32_t i = 0; i < list->shown.count; i++)
        if (strcmp(list->shown.items[i].text, usage.text) == 0)
            return;
    *LIST_PUSH(list->shown) = usage;
    if (list->json) {
        put_json(list->out, kind, &signature, usage.text);
        return;
    }
    buffer_put(list->out, usage.text);
    if (kind != WORD_ACTION)
        buffer_printf(list->out, " -> %s%s",
                      kind != WORD_SOURCE                  ? ""
                      : signature.form.kind == VALUE_AGENT ? "each an "
                                                           : "each a ",
                      form_name(&signature.form).text);
    if (kind != WORD_ACTION && unit_of(&signature.form))
        buffer_printf(list->out, ", %s", signature.form.unit);
    buffer_printf(list->out, "\n    %s\n", signature.help ? signature.help : "");
}

static void put_heading(const struct word_list *list, const char *text)
{
    if (!list->json)
        buffer_printf(list->out, "%s# %s\n", list->out->length > 0 ? "\n" : "", text);
}

void list_senses(struct buffer *out, const struct game *game, bool json)
{
    /* The checker knows these itself. */
    static const struct signature built_in[] = {
        {"me", "the agent that is thinking", AS_AGENT, .cost = 0},
        {"nobody", "no agent: infinitely far away, and its fields are 0", AS_AGENT, .cost = 0},
        {"min", "the least of two or more", AS_NUMBER(NULL), {{.name = "a"}, {.name = "b"}}, 0},
        {"max", "the greatest of two or more", AS_NUMBER(NULL), {{.name = "a"}, {.name = "b"}}, 0},
    };
    const struct vocabulary *const *all = library_language(game)->vocabularies;
    struct word_list list = {.out = out, .json = json};
    put_heading(&list, "The state, as the agent perceives it. Every knob can be read too.");
    for (const struct field *field = game->agent_fields; field && field->name; field++)
        put_word(&list, WORD_FIELD, signature_of_field(field));
    for (const struct field *field = game->world_fields; field && field->name; field++)
        put_word(&list, WORD_FIELD,
                 (struct signature){field->name, field->help, field->form, .cost = 0});
    for (const char *const *thing = game->things; thing && *thing; thing++)
        put_word(&list, WORD_SENSE,
                 (struct signature){*thing, "a thing: a target, and a place", AS_AGENT, .cost = 0});
    for (int32_t i = 0; i < VOCABULARY_COUNT; i++) {
        put_heading(&list, i == OWN_WORDS ? "Measurements. f(a, b) may be written a.f(b)."
                                          : "In every game.");
        for (int32_t k = 0; i == COMMON_WORDS && k < COUNT(built_in); k++)
            put_word(&list, WORD_SENSE, built_in[k]);
        for (const struct sense *sense = all[i]->senses; sense && sense->is.name; sense++)
            put_word(&list, WORD_SENSE, sense->is);
    }
    put_heading(&list, "Sources, for 'pick NAME from' and 'for NAME in'.");
    for (int32_t i = 0; i < VOCABULARY_COUNT; i++)
        for (const struct source *source = all[i]->sources; source && source->is.name; source++)
            put_word(&list, WORD_SOURCE, source->is);
    free(list.shown.items);
}

void list_actions(struct buffer *out, const struct game *game, bool json)
{
    const struct vocabulary *const *all = library_language(game)->vocabularies;
    struct word_list list = {.out = out, .json = json};
    for (int32_t i = 0; i < VOCABULARY_COUNT; i++) {
        put_heading(&list, i == OWN_WORDS ? "Each follows 'do'." : "In every game.");
        for (const struct action *action = all[i]->actions; action && action->is.name; action++)
            put_word(&list, WORD_ACTION, action->is);
        struct line orders = line_of("The orders, which people and programs give too:");
        for (const struct verb *verb = game->verbs; verb->name; verb++)
            line_add(&orders, " %s", verb->name);
        if (i == OWN_WORDS)
            put_heading(&list, orders.text);
        for (const struct verb *verb = game->verbs; i == OWN_WORDS && verb->name; verb++)
            put_word(&list, WORD_ACTION, signature_of_verb(verb));
    }
    free(list.shown.items);
}

static void put_signal(struct buffer *out, const struct signal *signal, bool json)
{
    if (!json) {
        buffer_printf(out, "%-14s %s\n", signal->name, signal->help);
        return;
    }
    json_record(out, "signal");
    json_text(out, "name", signal->name);
    json_text(out, "help", signal->help);
    json_end_record(out);
}

void list_signals(struct buffer *out, const struct game *game, bool json)
{
    put_signal(
        out,
        &(struct signal){"spawned", "it has come into the match, or its brain has taken the seat"},
        json);
    for (const struct signal *signal = game->mind.vocabulary->signals; signal && signal->name;
         signal++)
        put_signal(out, signal, json);
}
