/* From a level as it was read to a setup: the person's ship, brains, ids and names. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "games/space/rules/rules.h"

static bool add_hero(struct loading *loading, struct draft *draft, struct error *error)
{
    if (draft->ships.count == SHIP_LIMIT)
        return error_at(error, loading->name, 0, "the limit is 1,024 ships, counting yours");
    struct design hero = space_blank_design();
    hero.controller = CONTROLLER_DIVISION;
    hero.team = 0;
    hero.missiles = loading->knobs[K_MISSILES] ? hero.hull->missiles : 0;
    int32_t beside = 0;
    while (beside < draft->ships.count && draft->ships.items[beside].team != 0)
        beside++;
    const bool friendly = beside < draft->ships.count;
    const struct design *other = &draft->ships.items[friendly ? beside : 0];
    hero.nose = other->nose;
    hero.at = vec3_add(other->at, friendly ? vec3_times(space_right_of(other->nose), -400)
                                           : vec3_times(other->nose, -1500));
    draft->hero = draft->ships.count;
    *LIST_PUSH(draft->ships) = hero;
    return true;
}

static bool is_fighter(const struct design *design)
{
    return design->controller != CONTROLLER_NONE && design->hull->damage > 0 &&
           design->hull->speed > 0;
}

static void fit_bodies(const struct loading *loading, struct draft *draft)
{
    const struct span fight_all = {draft->points.count, 1};
    *LIST_PUSH(draft->points) = (struct point){.task = TASK_FIGHTALL, .ship = NOBODY};
    int32_t drafted[TEAM_LIMIT + 1] = {0}, listed[TEAM_LIMIT + 1][CONTROLLER_NONE + 1] = {{0}};
    for (int32_t i = 0; i < draft->ships.count; i++) {
        struct design *design = &draft->ships.items[i];
        const int32_t body = loading->setup->seats.items[i].body;
        const bool fighter = is_fighter(design);
        if (body != BODY_LEVEL && fighter && !design_in_divisions(design)) {
            design->controller = controller_of_place(drafted[design->team + 1]++);
            design->route = fight_all;
            design->flock_size = 0;
        }
        design->loner = body == BODY_LONER || !fighter || design->team == ROGUE;
        design->seniors = listed[design->team + 1][design->controller]++;
        if (design->route.count == 0 && (i == draft->hero || (body == BODY_LONER && fighter)))
            design->route = fight_all;
    }
}

/* A side's brain flies the ships that can both move and fight, and the level says who flies the
 * rest. One that asks for the level's own ships flies all to which the level gives no brain. In a
 * skirmish, every ship keeps the brain that it is given. */
static struct seat seat_of(const struct loading *loading, const struct draft *draft, int32_t index)
{
    const struct design *design = &draft->ships.items[index];
    struct seat seat = {.side = design->team == 0 ? ALLY : ENEMY, .playable = index == draft->hero};
    const bool as_built = loading_brain(loading, seat.side)->body == BODY_LEVEL;
    if (as_built || !is_fighter(design) || (design->brain && loading->knobs[K_SKIRMISH]))
        seat.brain =
            design->brain || as_built ? design->brain : loading_marked_brain(loading, "level");
    return seat;
}

static int32_t find_ship(const struct loading *loading, const struct draft *draft, const char *name)
{
    for (int32_t i = 0; i < draft->ships.count; i++)
        if (strcasecmp(draft->ships.items[i].name, name) == 0)
            return i;
    return setup_find(loading->setup, name, NULL);
}

static void name_ships(struct loading *loading, struct draft *draft)
{
    for (int32_t i = 0; i < draft->ships.count; i++) {
        const char *name = draft->ships.items[i].name;
        const struct line fallback =
            i == draft->hero ? line_of("player") : line_of("ship%d", i + 1);
        loading_agent(loading, *name ? name : fallback.text, seat_of(loading, draft, i));
    }
    for (int32_t i = 0; i < draft->points.count; i++) {
        struct point *point = &draft->points.items[i];
        if (point->person)
            point->ship = draft->hero;
        else if (point->name && (point->ship = find_ship(loading, draft, point->name)) == NOBODY)
            loading_warn(loading, point->line, "no ship is named '%.40s', so this is skipped",
                         point->name);
    }
}

/* Bullets pass through friends, so such an attack would never end. */
static void skip_attacks_on_friends(struct loading *loading, struct draft *draft)
{
    for (int32_t i = 0; i < draft->ships.count; i++) {
        const struct design *design = &draft->ships.items[i];
        for (int32_t k = 0; k < design->route.count; k++) {
            struct point *point = &draft->points.items[design->route.first + k];
            if (point->task != TASK_ATTACK || point->ship == NOBODY ||
                (point->ship != i &&
                 teams_hostile(design->team, draft->ships.items[point->ship].team)))
                continue;
            loading_warn(loading, point->line, "'%.40s' is no enemy, so this ATTACK is skipped",
                         point->name);
            point->ship = NOBODY;
        }
    }
}

static void keep_level(struct loading *loading, const struct draft *draft)
{
    struct level *level = arena_new(loading->arena, 1, sizeof *level);
    const int32_t count = draft->ships.count;
    *level = (struct level){
        .ships = arena_copy(loading->arena, draft->ships.items, count, sizeof(struct design)),
        .points = arena_copy(loading->arena, draft->points.items, draft->points.count,
                             sizeof(struct point)),
        .triggers = arena_copy(loading->arena, draft->triggers.items, draft->triggers.count,
                               sizeof(struct trigger)),
        .wires =
            arena_copy(loading->arena, draft->wires.items, draft->wires.count, sizeof(int32_t)),
        .rocks = arena_copy(loading->arena, draft->rocks.items, draft->rocks.count,
                            sizeof(struct circle)),
        .arena = draft->arena,
        .rock_count = draft->rocks.count,
        .ship_count = count,
        .trigger_count = draft->triggers.count,
        .hero = draft->hero,
        .teams = 2,
        .buckets = 16,
        .briefing = draft->briefing ? draft->briefing : "",
    };
    for (int32_t i = 0; i < count; i++) {
        level->teams = int_max(level->teams, level->ships[i].team + 1);
        level->widest = fix_max(level->widest, level->ships[i].radius);
        level->contested |= i > 0 && teams_hostile(level->ships[0].team, level->ships[i].team);
    }
    while (level->buckets < 4 * count)
        level->buckets *= 2;
    loading->data = level;
    loading->mind_size = sizeof(struct pilot);
    level->triggers_offset =
        sizeof(struct battle) +
        (size_t)count * (sizeof(struct ship) + BULLETS_PER_SHIP * sizeof(struct bullet)) +
        space_index_size(level);
    level->roster_offset =
        level->triggers_offset + (size_t)level->trigger_count * sizeof(struct trigger_state);
    loading->world_size = level->roster_offset + (size_t)(count + 1) * sizeof(int16_t);
}

bool space_load(struct loading *loading, struct error *error)
{
    struct draft draft = {.hero = NOBODY};
    bool ok = space_read_level(loading, &draft, error);
    if (ok && draft.ships.count == 0) {
        error_at(
            error, loading->name, 1,
            strstr(loading->text, "<?lua")
                ? "there is no ship but what Lua may place, and this ponder was built without Lua"
                : "there is no ship: a space map is level XML, with a <SpaceShip> or a "
                  "<SpawnPoint>");
        ok = false;
    }
    if (ok && loading->person && draft.hero == NOBODY)
        ok = add_hero(loading, &draft, error);
    if (ok) {
        name_ships(loading, &draft);
        fit_bodies(loading, &draft);
        if (loading_corrects(loading, CORRECTED_SPARE_FRIENDS))
            skip_attacks_on_friends(loading, &draft);
        keep_level(loading, &draft);
    }
    free(draft.ships.items);
    free(draft.points.items);
    free(draft.triggers.items);
    free(draft.wires.items);
    free(draft.rocks.items);
    return ok;
}

void *space_new_scratch(const struct match *match, struct arena *arena)
{
    return arena_new(arena, 1,
                     sizeof(struct scratch) + (size_t)match->agent_count * sizeof(struct helm));
}
