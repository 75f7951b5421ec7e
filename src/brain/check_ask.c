/* Lays out an `ask`, as one node for each of its tests, and a `roll`. */
#include <stdlib.h>
#include <string.h>

#include "brain/layout.h"

bool has_label(const struct syntax *syntax)
{
    return syntax->label.text || syntax->label.name;
}

bool is_compound(const struct syntax *syntax)
{
    return is_operator(syntax, "not") ? is_compound(syntax->parts[0])
                                      : is_operator(syntax, "and") || is_operator(syntax, "or");
}

static int32_t count_labels(const struct syntax *syntax)
{
    int32_t count = has_label(syntax);
    for (int32_t i = 0; is_compound(syntax) && i < syntax->count; i++)
        count += count_labels(syntax->parts[i]);
    return count;
}

static const struct phrase no_words = {"", "", NULL};

/* One label at the end of several tests is for them all. */
struct shared_label {
    struct label label;
    int32_t tests;
};

static struct node lay_comparison(struct layout *layout, const struct syntax *syntax,
                                  struct shared_label *shared)
{
    const struct line formula = text_of(syntax);
    struct label label = syntax ? syntax->label : (struct label){0};
    struct line text = line_of("%s?", formula.text), name;
    struct token numbered;
    if (shared->label.text || shared->label.name) {
        label = (struct label){0};
        if (shared->label.text && !shared->label.otherwise)
            text = line_of("%.30s (%s)", shared->label.text->text, formula.text);
        if (shared->label.name) {
            name = shared->tests++ == 0
                       ? line_of("%s", shared->label.name->text)
                       : line_of("%.27s_%d", shared->label.name->text, shared->tests);
            numbered = (struct token){.text = name.text};
            label.name = &numbered;
        }
    }
    struct node node = start_node(layout, NODE_ASK, 2, label, formula.text, text.text);
    bool negated = false;
    for (; syntax && is_operator(syntax, "not"); syntax = syntax->parts[0])
        negated = !negated;
    node.test = check_comparison(layout->checker, syntax, negated);
    word_ways(layout, &node, label);
    /* The statements are for the ways that settle the whole test, and the others say nothing. */
    if (shared->label.otherwise)
        node.ways[0].words = node.ways[1].words = &no_words;
    add_node(layout, &node);
    return node;
}

/* Leaves the ways for yes open, and returns those for no. */
static struct exits *lay_test(struct layout *layout, const struct syntax *syntax,
                              struct shared_label *shared)
{
    if (!is_compound(syntax)) {
        const struct node node = lay_comparison(layout, syntax, shared);
        layout->open = exit_by(layout, &node, 0);
        return exit_by(layout, &node, 1);
    }
    struct exits *no = lay_test(layout, syntax->parts[0], shared), *yes = layout->open;
    if (is_operator(syntax, "and"))
        return joined(lay_test(layout, syntax->parts[1], shared), no);
    layout->open = no;
    if (is_operator(syntax, "not"))
        return yes;
    no = lay_test(layout, syntax->parts[1], shared);
    layout->open = joined(layout->open, yes);
    return no;
}

static void word_exits(const struct exits *exits, const struct phrase *words)
{
    for (; exits; exits = exits->more)
        exits->way->words = words;
}

struct exits *lay_ask(struct layout *layout, const struct syntax *syntax)
{
    struct shared_label shared = {{0}, 0};
    const struct syntax *last = syntax;
    while (is_compound(last) && !has_label(last))
        last = last->parts[last->count - 1];
    if (is_compound(syntax) && count_labels(syntax) == 1)
        shared.label = last->label;
    struct exits *no = lay_test(layout, syntax, &shared);
    if (shared.label.otherwise) {
        word_exits(layout->open, check_phrase(layout->checker, shared.label.text));
        word_exits(no, check_phrase(layout->checker, shared.label.otherwise));
    }
    return no;
}

struct exits *lay_roll(struct layout *layout, const struct statement *statement)
{
    const struct line chance = line_of("chance %.150s", text_of(statement->value).text);
    struct node node = start_node(layout, NODE_ROLL, 2, statement->label, chance.text,
                                  line_of("%s?", chance.text).text);
    node.test.value = check_as(layout->checker, statement->value, &number_form);
    if (node.test.value->kind == EXPRESSION_CONSTANT && node.test.value->constant > FIX_ONE)
        mistake_warn(layout->checker->mistakes, statement->value->first,
                     "a chance runs from 0 to 1, so this always passes");
    word_ways(layout, &node, statement->label);
    add_node(layout, &node);
    layout->open = exit_by(layout, &node, 0);
    return exit_by(layout, &node, 1);
}
