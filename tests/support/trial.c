#include "support/trial.h"

#include "replay/door.h"

#include "core/text.h"
#include "match/spelling.h"
#include "view/scene.h"

struct coverage {
    const struct brain *brain;
    bool *edges;
};

static LIST(struct coverage) coverages;
static LIST(const struct brain *) own_brains;

/* "ally=NAME", "enemy=NAME" or "seat:AGENT=NAME", where the brain may be one of a test's own. */
static bool give_brain(struct spec *spec, char *word)
{
    char *sign = strchr(word, '=');
    struct error error;
    if (!sign)
        return false;
    const struct line name = line_of("%.*s", (int)(sign - word), word);
    const bool seat = strncmp(word, "seat:", 5) == 0;
    const int32_t side = TABLE_FIND(side_names, name.text);
    const struct brain *brain = seat || side >= 0 ? library_find(spec->game, sign + 1, NULL) : NULL;
    for (int32_t i = 0; (seat || side >= 0) && i < own_brains.count; i++)
        if (strcmp(own_brains.items[i]->name, sign + 1) == 0)
            brain = own_brains.items[i];
    return brain && (seat ? settings_seat(&spec->given, name.text + 5, brain, &error)
                          : settings_give_brain(&spec->given, side, brain, true, &error));
}

struct spec trial_spec(const struct game *game, const char *map, const char *options)
{
    struct spec spec = spec_of(game);
    const bool is_text = map && strchr(map, '\n');
    spec.seed = 1;
    spec.map = is_text ? "scene" : map;
    spec.map_text = is_text ? map : NULL;
    char copy[2048];
    snprintf(copy, sizeof copy, "%s", options);
    struct error error;
    for (char *rest = copy, *word; (word = text_next_word(&rest));) {
        if (strcmp(word, "person") == 0) {
            spec.person = true;
        } else if (strncmp(word, "seed=", 5) == 0) {
            spec.seed = (uint32_t)strtoul(word + 5, NULL, 10);
        } else if (strncmp(word, "preset=", 7) == 0) {
            require(TABLE_FIND(preset_names, word + 7) >= 0);
            spec.preset = (enum preset_name)TABLE_FIND(preset_names, word + 7);
        } else if (!give_brain(&spec, word) && !spec_set_stored(&spec, word, &error)) {
            test_fail("%s", error.text);
        }
    }
    return spec;
}

static struct trial *open_spec(struct spec spec)
{
    struct error error;
    struct setup *setup = setup_new(&spec, &error);
    if (!setup)
        test_fail("%s", error.text);
    struct trial *trial = memory_new(1, sizeof *trial);
    trial->setup = setup;
    trial->match = match_new(setup);
    trial->view = memory_new(1, spec.game->drawing.view_size);
    return trial;
}

const char *trial_frozen(const struct game *game, const char *name)
{
    for (const struct shipped_file *file = shipped_released; file->game; file++)
        if (strcmp(file->game, game->name) == 0 && strcmp(file->name, name) == 0)
            return (const char *)file->text;
    return "";
}

bool trial_upgrade(const struct game *game, int32_t index, struct word *knob, fix *change)
{
    const char *at = trial_frozen(game, "upgrades");
    for (int32_t i = 0; *at && i <= index; i++)
        at = strchr(at, '\n') + 1;
    if (!*at)
        return false;
    const char *sign = strstr(at, "+=");
    *knob = word_of(line_of("%.*s", (int)(sign - at), at).text);
    return fix_parse(line_of("%.*s", (int)strcspn(sign + 2, " "), sign + 2).text, change);
}

struct trial *trial_open(const struct game *game, const char *map, const char *options)
{
    return open_spec(trial_spec(game, map, options));
}

void trial_close(struct trial *trial)
{
    match_free(trial->match);
    setup_free(trial->setup);
    decision_log_free(&trial->log);
    buffer_free(&trial->text);
    free(trial->view);
    free(trial->orders.items);
    free(trial->forces.items);
    free(trial);
}

struct error trial_refusal(const struct game *game, const char *map, const char *options)
{
    const struct spec spec = trial_spec(game, map, options);
    struct error error;
    if (setup_new(&spec, &error))
        test_fail("this map should be refused:\n%.2000s", map);
    return error;
}

struct result trial_play(const struct game *game, const char *map, const char *options,
                         uint32_t seed)
{
    struct spec spec = trial_spec(game, map, options);
    spec.seed = seed;
    struct trial *trial = open_spec(spec);
    while (!trial->match->head->over)
        match_step(trial->match, NULL);
    const struct result result = result_of(trial->match);
    trial_close(trial);
    return result;
}

int32_t trial_agent(const struct trial *trial, const char *id)
{
    struct error error;
    const int32_t agent = setup_find(trial->setup, id, &error);
    if (agent == NOBODY)
        test_fail("%s", error.text);
    return agent;
}

void trial_order(struct trial *trial, const char *id, const char *order)
{
    struct line text = line_of("%s", order);
    struct error error;
    if (!order_parse(trial->setup, trial_agent(trial, id), text.text, LIST_PUSH(trial->orders),
                     &error))
        test_fail("%s", error.text);
}

void trial_key(struct trial *trial, int32_t key)
{
    struct controls controls = {.match = trial->match,
                                .view = trial->view,
                                .agent = match_person(trial->match),
                                .holds = trial->match->person};
    struct error error;
    trial->setup->game->drawing.key(&controls, key);
    for (int32_t i = 0; i < controls.order_count; i++) {
        if (!order_check(trial->setup, &controls.orders[i], &error))
            test_fail("%s", error.text);
        *LIST_PUSH(trial->orders) = controls.orders[i];
    }
}

void trial_force(struct trial *trial, const char *id, const char *node, const char *result)
{
    struct force force = {.agent = trial_agent(trial, id)};
    const char *dot = strchr(node, '.');
    force.chart = word_of(line_of("%.*s", dot ? (int)(dot - node) : 0, node).text);
    force.node = word_of(dot ? dot + 1 : node);
    snprintf(force.result.text, sizeof force.result.text, "%s", result);
    *LIST_PUSH(trial->forces) = force;
}

static bool *edges_of(const struct brain *brain)
{
    for (int32_t i = 0; i < coverages.count; i++)
        if (coverages.items[i].brain == brain)
            return coverages.items[i].edges;
    struct coverage *coverage = LIST_PUSH(coverages);
    *coverage = (struct coverage){brain, memory_new((size_t)brain->edge_count + 1, sizeof(bool))};
    return coverage->edges;
}

/* What a walk does after a force shows nothing about what a match can reach. */
static void note_edges(const struct trial *trial)
{
    for (int32_t d = 0; d < trial->log.decisions.count; d++) {
        const struct decision *decision = &trial->log.decisions.items[d];
        bool *edges = edges_of(decision->chart->brain);
        for (int32_t i = 0; i < decision->steps.count; i++) {
            const struct step *step = decision_step(&trial->log, decision, i);
            if (step->forced)
                break;
            edges[step->node->first_edge + step->way] = true;
        }
    }
}

void trial_run(struct trial *trial, int32_t ticks)
{
    for (int32_t i = 0; i < ticks && !trial->match->head->over; i++) {
        match_step(trial->match, &(struct tick_input){.orders = trial->orders.items,
                                                      .order_count = trial->orders.count,
                                                      .forces = trial->forces.items,
                                                      .force_count = trial->forces.count,
                                                      .log = &trial->log});
        trial->orders.count = trial->forces.count = 0;
        note_edges(trial);
    }
}

const struct event *trial_event(const struct trial *trial, const char *event, const char *id)
{
    for (int32_t i = 0; i < trial->match->events.count; i++) {
        const struct event *found = &trial->match->events.items[i];
        if (strcmp(event_type_of(trial->setup->game, found)->name, event) == 0 &&
            (!id || found->agent == trial_agent(trial, id)))
            return found;
    }
    return NULL;
}

const struct event *trial_until_event(struct trial *trial, const char *event, const char *id,
                                      int32_t most)
{
    for (int32_t i = 0; i < most && !trial->match->head->over; i++) {
        trial_run(trial, 1);
        if (trial_event(trial, event, id))
            return trial_event(trial, event, id);
    }
    test_fail("no event %s by tick %d", event, match_tick(trial->match));
}

const char *trial_until_chart(struct trial *trial, const char *id, const char *chart, int32_t most)
{
    for (int32_t i = 0; i < most && !trial->match->head->over; i++) {
        trial_run(trial, 1);
        if (*trial_way(trial, id, chart))
            return buffer_text(&trial->text);
    }
    test_fail("chart %s did not run by tick %d", chart, match_tick(trial->match));
}

const struct step *trial_step(const struct trial *trial, const char *id, const char *node)
{
    const struct decision_log *log = &trial->log;
    for (int32_t d = 0; d < log->decisions.count; d++) {
        const struct decision *decision = &log->decisions.items[d];
        for (int32_t i = 0; i < decision->steps.count; i++) {
            const struct step *step = decision_step(log, decision, i);
            if (strcmp(step->node->name, node) == 0 &&
                (!id || decision->agent == trial_agent(trial, id)))
                return step;
        }
    }
    return NULL;
}

const char *trial_way(struct trial *trial, const char *id, const char *chart)
{
    const struct decision_log *log = &trial->log;
    buffer_clear(&trial->text);
    for (int32_t d = 0; d < log->decisions.count && trial->text.length == 0; d++) {
        const struct decision *decision = &log->decisions.items[d];
        if ((id && decision->agent != trial_agent(trial, id)) ||
            strcmp(decision->chart->name, chart) != 0)
            continue;
        for (int32_t i = 0; i < decision->steps.count; i++) {
            const struct step *step = decision_step(log, decision, i);
            buffer_printf(&trial->text, "%s%s", i > 0 ? " " : "", step->node->name);
            if (step->node->kind != NODE_DO)
                buffer_printf(&trial->text, "=%s", step_result(log, step));
        }
    }
    return buffer_text(&trial->text);
}

const char *trial_screen(struct trial *trial, int32_t width, int32_t height, const char *selected,
                         const char *overlay)
{
    const struct game *game = trial->setup->game;
    struct canvas canvas = canvas_new(width, height, false);
    struct camera camera = {0};
    const int32_t person = match_person(trial->match);
    const int32_t agent = selected ? trial_agent(trial, selected) : person;
    require(!overlay || TABLE_FIND(game->drawing.overlays, overlay) >= 0);
    game->drawing.draw(
        &(struct scene){.canvas = &canvas,
                        .camera = &camera,
                        .match = trial->match,
                        .view = trial->view,
                        .inspecting = selected != NULL,
                        .viewer = match_viewer(trial->match, person),
                        .fogged = person != NOBODY && !selected,
                        .selected = agent,
                        .overlay = overlay ? TABLE_FIND(game->drawing.overlays, overlay) : -1,
                        .mind = agent >= 0 ? match_mind(trial->match, agent) : NULL,
                        .log = selected ? &trial->log : NULL});
    buffer_clear(&trial->text);
    canvas_dump(&canvas, &trial->text);
    canvas_free(&canvas);
    return buffer_text(&trial->text);
}

static int32_t count_missed_edges(const struct brain *brain)
{
    const bool *edges = edges_of(brain);
    int32_t missed = 0;
    for (const struct chart *chart = brain->charts; chart < brain->charts + brain->chart_count;
         chart++)
        for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
             node++)
            for (int32_t way = 0; way < node->way_count && !node_is_repeat(chart, node); way++)
                if (!edges[node->first_edge + way]) {
                    fprintf(stderr, "never taken: %s.brain:%d: %s %s %s\n", brain->name, node->line,
                            chart_title(chart).text, node->name, node->ways[way].label);
                    missed++;
                }
    return missed;
}

void trial_assert_every_edge(const struct game *game, const char *brains)
{
    struct line names = line_of("%s", brains);
    int32_t missed = 0;
    for (char *rest = names.text, *name; (name = text_next_word(&rest));) {
        require(library_find(game, name, NULL));
        missed += count_missed_edges(library_find(game, name, NULL));
    }
    assert_int_equal(missed, 0);
}

void trial_offer(const struct brain *brain)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers */
    *LIST_PUSH(own_brains) = brain;
}

const struct brain *trial_brain(const struct game *game, const char *name, const char *text)
{
    struct error error;
    const struct brain *brain = library_add(game, name, text, name, NULL, &error);
    if (!brain)
        test_fail("%s", error.text);
    trial_offer(brain);
    return brain;
}
