/* What the elements of a level file mean. */
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "games/space/level/script.h"
#include "games/space/rules/state.h"

const char *const space_controller_names[] = {"DivisionController",
                                              "SectionController",
                                              "WingmanController",
                                              "WaypointController",
                                              "WaypointPatrolController",
                                              "AIController",
                                              "none",
                                              NULL};
const char *const space_formation_names[] = {"WALL", "FINGER4", "DIAMOND", NULL};
const char *const space_task_names[] = {"NONE", "FLY", "ATTACK", "PROTECT", "FIGHTALL", NULL};

/* Attributes that are read, or that change nothing in a battle. */
/* clang-format off */
static const char *const ship_attributes[] = {
    "name", "team", "position", "lookat", "direction", "orientation", "yaw", "pitch", "roll",
    "velocity", "health", "initialhealth", "maxhealth", "shieldhealth", "initialshieldhealth",
    "maxshieldhealth", "template", "pawndesign", "spawnclass", "radarname", "scale", "scale3d",
    "mass", "collisiontype", "visible", "active", "vital", "delay", "formationmode", "brain",
    "size", "armour", "missiles", "when", NULL};
/* clang-format on */
/* Each row leaves room for the NULL that ends it. */
static const char *const controller_attributes[][8] = {
    [CONTROLLER_DIVISION] = {"name", "team", "active", "formationmode"},
    [CONTROLLER_SECTION] = {"name", "team", "active", "formationmode"},
    [CONTROLLER_WINGMAN] = {"name", "team", "active", "formationmode"},
    [CONTROLLER_WAYPOINT] = {"name", "team", "active", "accuracy"},
    [CONTROLLER_PATROL] = {"name", "team", "active", "accuracy", "alertnessradius", "attackradius"},
    [CONTROLLER_AI] = {"name", "team", "active", "accuracy", "passive", "formationflight",
                       "formationsize"},
};

struct design space_blank_design(void)
{
    return (struct design){.name = "",
                           .hull = space_hulls,
                           .controller = CONTROLLER_NONE,
                           .formation = FORMATION_DIAMOND,
                           .team = ROGUE,
                           .nose = {0, 0, -FIX_ONE},
                           .radius = fix_of(space_hulls->radius),
                           .health = -1,
                           .shield = -1,
                           .gates = {NOBODY, NOBODY, NOBODY},
                           .stage = NOBODY,
                           .beacon = NOBODY,
                           .accuracy = FIX(100),
                           .alertness = FIX(500),
                           .attack_radius = FIX(1000)};
}

bool space_recognises(const char *text)
{
    text += strspn(text, " \t\n");
    /* The Tiled editor's XML starts as a level may, and the usual reader refuses it by name. */
    if (strstr(text, "tilewidth=") && !xml_mentions(text, "<level") &&
        !xml_mentions(text, "<spaceship"))
        return false;
    return text[0] == '<' || xml_mentions(text, "<level") || xml_mentions(text, "<spaceship") ||
           xml_mentions(text, "<controller") || xml_mentions(text, "spawnpoint ") ||
           xml_mentions(text, "<spawnpoint") || xml_mentions(text, "<teamspawnpoint") ||
           xml_mentions(text, "<pawn");
}

static bool lua_places(const struct reader *r, const struct xml_element *element)
{
    const struct xml_attribute *position = xml_find(&r->xml, element, "position");
    return element->block_line > 0 || (position && position->scripted);
}

static bool read_actionpoint(struct reader *r, const struct xml_element *element,
                             struct point *point)
{
    static const char *const known[] = {"name",    "action",    "position", "attack",
                                        "protect", "protectme", "wins",     NULL};
    int32_t task = TASK_NONE;
    if (!xml_is(element, "Actionpoint") || !xml_find(&r->xml, element, "action"))
        return error_at(r->error, r->loading->name, element->line,
                        "expected <Actionpoint action=...> among the actionpoints");
    reader_warn_unknown(r, element, known);
    if (!reader_word(r, element, "action", space_task_names, &task) ||
        !reader_flag(r, element, "protectMe", &point->person) ||
        !reader_flag(r, element, "wins", &point->wins))
        return false;
    point->task = (enum task)task;
    point->person &= task == TASK_PROTECT;
    if (task == TASK_ATTACK || (task == TASK_PROTECT && !point->person)) {
        const char *attribute = task == TASK_ATTACK ? "attack" : "protect";
        point->name = reader_text(r, element, attribute);
        if (!point->name)
            reader_warn(r, element->line, "this actionpoint names no ship to %s", attribute);
    }
    if (task == TASK_FLY && !xml_find(&r->xml, element, "position"))
        reader_warn(r, element->line, "this FLY has no position, and leads to 0, 0, 0");
    return true;
}

static bool read_route(struct reader *r, const struct xml_element *list, struct design *design)
{
    for (const struct xml_element *e = xml_next(list, NULL); e; e = xml_next(list, e)) {
        struct point point = {.task = TASK_FLY, .ship = NOBODY, .line = e->line};
        if (xml_is(e, XML_LUA))
            continue;
        if (lua_places(r, e)) {
            reader_warn(r, e->line, "Lua is not run, so this point of a route is left out");
            continue;
        }
        if (!reader_vector(r, e, "position", &point.at))
            return false;
        if (design_in_divisions(design)) {
            if (!read_actionpoint(r, e, &point))
                return false;
        } else if (!(xml_is(e, "Attacher") && (point.name = reader_text(r, e, "target"))) &&
                   !xml_find(&r->xml, e, "position")) {
            reader_warn(r, e->line, "a waypoint with no position is left out");
            continue;
        }
        if (++design->route.count > ROUTE_LIMIT || r->draft->points.count == POINT_LIMIT)
            return error_at(r->error, r->loading->name, e->line,
                            "the limit is %d points for a ship, and %d for a level", ROUTE_LIMIT,
                            POINT_LIMIT);
        *LIST_PUSH(r->draft->points) = point;
    }
    return true;
}

/* The entry of the ship that is being read. */
static struct ship_entry *current_entry(const struct reader *r)
{
    return &r->entries.items[r->entries.count - 1];
}

static bool read_switches(struct reader *r, const struct xml_element *element)
{
    struct ship_entry *entry = current_entry(r);
    const bool controller = element == entry->controller;
    const bool honoured =
        loading_corrects(r->loading, CORRECTED_TRIGGERS) && r->entries.count - 1 != r->draft->hero;
    bool active = true, visible = true;
    if (!reader_flag(r, element, "active", &active) ||
        !reader_flag(r, element, "visible", &visible))
        return false;
    if (honoured) {
        entry->off[controller ? GATE_PILOT : GATE_ACTIVE] = !active;
        entry->off[GATE_VISIBLE] |= !visible && !controller;
    } else if (!active || !visible) {
        reader_warn(r, element->line, READER_FROM_THE_START);
    }
    const struct xml_element *events = xml_child(element, "events");
    for (const struct xml_element *e = NULL; events && (e = xml_next(events, e));)
        if (!honoured || !(xml_is(e, "activity") || (xml_is(e, "visibility") && !controller)))
            reader_warn(r, e->line, "the event <%.40s> of <%.40s> is not honoured", e->name,
                        element->name);
    return true;
}

/* What ships and controllers share: a team, a formation, a route and switches. */
static bool read_orders(struct reader *r, const struct xml_element *element, struct design *design)
{
    int32_t formation = (int32_t)design->formation;
    if (!reader_whole(r, element, "team", ROGUE, 1000000, &design->team) ||
        !reader_word(r, element, "formationMode", space_formation_names, &formation) ||
        !read_switches(r, element))
        return false;
    design->formation = (enum formation)formation;
    const bool patrols =
        design->controller == CONTROLLER_WAYPOINT || design->controller == CONTROLLER_PATROL ||
        (design->controller == CONTROLLER_AI && loading_corrects(r->loading, CORRECTED_WHIM_AIMS));
    for (const struct xml_element *e = xml_next(element, NULL); e; e = xml_next(element, e)) {
        const bool actions = xml_is(e, "actionpoints"), waypoints = xml_is(e, "waypoints");
        if ((actions && design_in_divisions(design)) || (waypoints && patrols)) {
            if (!read_route(r, e, design))
                return false;
        } else if (actions || waypoints || xml_mentions(e->name, "weapon") ||
                   xml_is(e, "engines") || xml_is(e, "Actionpoint")) {
            reader_warn(r, e->line, "<%.40s> of <%.40s> is not honoured", e->name, element->name);
        }
    }
    return true;
}

static bool read_controller(struct reader *r, const struct xml_element *holder,
                            struct design *design)
{
    for (const struct xml_element *e = xml_next(holder, NULL); e; e = xml_next(holder, e)) {
        const int32_t kind = TABLE_FIND(space_controller_names, e->name);
        bool flocks = false;
        int32_t flock_size = 9;
        if (design->controller != CONTROLLER_NONE) {
            reader_warn(r, e->line, "only a ship's first controller counts");
        } else if (kind < 0 || kind == CONTROLLER_NONE) {
            reader_warn(r, e->line, "unknown controller <%.40s>: its ship drifts", e->name);
            if (!reader_whole(r, e, "team", ROGUE, 1000000, &design->team))
                return false;
        } else {
            design->controller = (enum controller)kind;
            if (kind == CONTROLLER_AI && loading_corrects(r->loading, CORRECTED_WHIM_AIMS))
                design->attack_radius = FIX(2000);
            current_entry(r)->controller = e;
            reader_warn_unknown(r, e, controller_attributes[kind]);
            if (!read_orders(r, e, design) ||
                !reader_number(r, e, "accuracy", 0, COORDINATE_LIMIT, &design->accuracy) ||
                !reader_number(r, e, "alertnessradius", 0, 10000000, &design->alertness) ||
                !reader_number(r, e, "attackradius", 0, 10000000, &design->attack_radius) ||
                !reader_flag(r, e, "passive", &design->passive) ||
                !reader_flag(r, e, "formationFlight", &flocks) ||
                !reader_whole(r, e, "formationSize", 1, FLOCK_LIMIT, &flock_size))
                return false;
            design->flock_size = flocks && kind == CONTROLLER_AI ? flock_size : 0;
        }
    }
    return true;
}

static void read_hull(struct reader *r, const struct xml_element *element, const char *attribute,
                      struct design *design)
{
    const struct xml_attribute *link = reader_find(r, element, attribute);
    if (!link || strcasecmp(link->value, "spaceshipassff") == 0)
        return;
    current_entry(r)->template = link->value;
    const int32_t hull = TABLE_FIND(space_hulls, link->value);
    if (hull >= 0)
        design->hull = &space_hulls[hull];
    else
        reader_warn(r, link->line, "the hull %.40s flies as the standard ship", link->value);
}

/* What this game lets a level add to a hull. */
static bool read_refit(struct reader *r, const struct xml_element *element, struct design *design)
{
    const struct setup *setup = r->loading->setup;
    const struct xml_attribute *brain = reader_find(r, element, "brain");
    int32_t size = 100;
    design->armoured = design->hull->armoured;
    if (r->loading->knobs[K_MISSILES]) {
        design->missiles = design->hull->missiles;
        if (!reader_whole(r, element, "missiles", 0, 999, &design->missiles))
            return false;
    }
    if (r->loading->knobs[K_REFITS]) {
        if (!reader_whole(r, element, "size", 10, 1000, &size) ||
            !reader_flag(r, element, "armour", &design->armoured))
            return false;
        if (brain && !(design->brain = settings_find_brain(&setup->settings, setup->game,
                                                           brain->value, r->error)))
            return error_place(r->error, r->loading->name, brain->line);
    }
    design->radius = fix_of(design->hull->radius) * size / 100;
    return true;
}

static bool read_body(struct reader *r, const struct xml_element *element, struct design *design)
{
    const char *name = reader_text(r, element, "name");
    design->name = name ? name : "";
    reader_warn_unknown(r, element, ship_attributes);
    read_hull(r, element, "template", design);
    read_hull(r, element, "pawndesign", design);
    const struct xml_element *list = xml_child(element, "templates");
    for (const struct xml_element *e = NULL; list && (e = xml_next(list, e));)
        read_hull(r, e, "link", design);
    fix delay = 0;
    const bool ok =
        read_refit(r, element, design) && reader_vector(r, element, "position", &design->at) &&
        reader_nose(r, element, design->at, &design->nose) &&
        reader_vector(r, element, "velocity", &design->drift) &&
        reader_number(r, element, "initialhealth", 1, HEALTH_LIMIT, &design->health) &&
        reader_number(r, element, "health", 1, HEALTH_LIMIT, &design->health) &&
        reader_number(r, element, "initialshieldhealth", 0, HEALTH_LIMIT, &design->shield) &&
        reader_number(r, element, "shieldhealth", 0, HEALTH_LIMIT, &design->shield) &&
        reader_number(r, element, "delay", 0, 86400, &delay) &&
        reader_flag(r, element, "vital", &design->vital);
    design->delay_ticks = fix_round(delay * TICKS_PER_SECOND);
    if (vec3_length(design->drift) > FIX(3000))
        reader_warn(r, element->line, "a ship drifts at no more than 3000 a second");
    design->drift = vec3_limit(design->drift, FIX(3000));
    return ok;
}

static bool count_team(struct reader *r, int32_t team, int32_t line)
{
    for (int32_t i = 0; i < r->team_count; i++)
        if (r->teams[i] == team)
            return true;
    if (r->team_count == TEAM_LIMIT)
        return error_at(r->error, r->loading->name, line, "the limit is %d teams", TEAM_LIMIT);
    r->teams[r->team_count++] = team;
    if (team >= TEAM_LIMIT)
        reader_warn(r, line, "teams go up to %d, so team %d plays under a free number",
                    TEAM_LIMIT - 1, team);
    return true;
}

static bool read_ship(struct reader *r, const struct xml_element *element, bool spawn)
{
    if (lua_places(r, element)) {
        const struct line loop = line_of("the block that opens on line %d", element->block_line);
        reader_warn(r, element->line, "Lua is not run, so a ship %s %s is left out",
                    element->block_line ? "in" : "with Lua in",
                    element->block_line ? loop.text : "its position");
        return true;
    }
    if (!spawn && !r->loading->knobs[K_STAGES] &&
        loading_corrects(r->loading, CORRECTED_TRIGGERS) && xml_find(&r->xml, element, "when") &&
        !xml_find(&r->xml, element, "delay"))
        return true;
    if (r->draft->ships.count == SHIP_LIMIT)
        return error_at(r->error, r->loading->name, element->line, "the limit is 1,024 ships");
    struct design design = space_blank_design();
    design.route.first = r->draft->points.count;
    design.pawn = xml_is(element, "Pawn");
    *LIST_PUSH(r->entries) = (struct ship_entry){.ship = element};
    if (spawn) {
        design.controller = CONTROLLER_DIVISION;
        design.team = 0;
        design.vital = r->mission;
        r->draft->hero = r->draft->ships.count;
    }
    const struct xml_element *holder = xml_child(element, "controller");
    if (!read_body(r, element, &design) || !read_orders(r, element, &design) ||
        (holder && !read_controller(r, holder, &design)))
        return false;
    *LIST_PUSH(r->draft->ships) = design;
    current_entry(r)->beacon = network_beacon(r, element, current_entry(r)->template);
    r->loading->census.count += holder && !spawn;
    return design.team == ROGUE || count_team(r, design.team, element->line);
}

static bool is_definition(const struct xml_element *element)
{
    return xml_is(element, "Template") && element->size > 1;
}

/* What the other elements depend on, wherever in the file it stands. */
static bool read_ahead(struct reader *r, const struct xml_element *element)
{
    if (is_definition(element))
        return network_note(r, element);
    for (int32_t i = 0; xml_is(element, "Ponder") && i < element->attribute_count; i++) {
        const struct xml_attribute *a = &r->xml.attributes.items[element->first_attribute + i];
        if (!loading_set(r->loading, a->name, a->value, a->line, r->error))
            return false;
    }
    return true;
}

/* Notes the gametype, and warns of any other element that is no ship, unless it is scenery. */
static void note_other_element(struct reader *r, const struct xml_element *element)
{
    static const char *const meddlers[] = {
        "Trigger",  "ForceField", "Pickup", "Portal",     "Dock",       "CheckPoint", "Turret",
        "Boundary", "Boundaries", "Drone",  "Controller", "Projectile", "Rocket"};
    if (xml_is(element, XML_LUA)) {
        const char *code = xml_find(&r->xml, element, "code")->value;
        if (xml_mentions(code, "<SpaceShip") || xml_mentions(code, "Controller") ||
            xml_mentions(code, "<Pawn") || xml_mentions(code, ".oxw"))
            reader_warn(r, element->line, "Lua is not run, so what it places is left out");
        return;
    }
    const struct xml_attribute *type = xml_find(&r->xml, element, "gametype");
    if (type && loading_corrects(r->loading, CORRECTED_GAMETYPES) &&
        strcasecmp(type->value, "Mission") == 0)
        r->mission = true;
    else if (type && !xml_mentions(type->value, "Deathmatch"))
        reader_warn(r, type->line, "the gametype %.40s is played as a plain battle", type->value);
    if (xml_is(element, "collisionShapes"))
        reader_warn(r, element->line, "collision shapes stop neither ships nor bullets");
    bool meddles = xml_is(element, "Pawn") || xml_is(element, "Bot") || xml_is(element, "Script");
    for (int32_t i = 0; i < COUNT(meddlers); i++)
        meddles |= xml_mentions(element->name, meddlers[i]);
    /* Names in lower case, such as <trigger>, only group other elements. */
    if (meddles && (element->attribute_count > 0 || element->name[0] < 'a'))
        reader_warn(r, element->line, "<%.40s> is not honoured", element->name);
}

static bool read_circle(struct reader *r, const struct xml_element *element, int32_t largest,
                        struct circle *circle)
{
    static const char *const known[] = {"name", "position", "radius", NULL};
    reader_warn_unknown(r, element, known);
    return reader_vector(r, element, "position", &circle->at) &&
           reader_number(r, element, "radius", 1, largest, &circle->radius) &&
           (circle->radius > 0 || error_at(r->error, r->loading->name, element->line,
                                           "this <%.40s> needs a radius", element->name));
}

static bool read_rock(struct reader *r, const struct xml_element *element)
{
    if (r->draft->rocks.count == ROCK_LIMIT)
        return error_at(r->error, r->loading->name, element->line, "the limit is %d rocks",
                        ROCK_LIMIT);
    struct circle *rock = LIST_PUSH(r->draft->rocks);
    *rock = (struct circle){0};
    return read_circle(r, element, ROCK_RADIUS_LIMIT, rock);
}

static bool is_attached(const struct xml_element *element)
{
    while (element->back > 0 && !xml_is(element, "attached"))
        element = xml_parent(element);
    return element->back > 0;
}

static bool read_element(struct reader *r, const struct xml_element *element)
{
    const bool wired = loading_corrects(r->loading, CORRECTED_TRIGGERS);
    const bool spawn = xml_is(element, "SpawnPoint") || xml_is(element, "TeamSpawnPoint");
    const bool ship = xml_is(element, "SpaceShip") || xml_child(element, "controller") ||
                      (xml_is(element, "Pawn") && loading_corrects(r->loading, CORRECTED_PAWNS));
    if (xml_is(element, "Ponder"))
        return true;
    if (xml_is(element, "Rock"))
        return !r->loading->knobs[K_ROCKS] || read_rock(r, element);
    if (xml_is(element, "Arena"))
        return !r->loading->knobs[K_EDGE] ||
               read_circle(r, element, COORDINATE_LIMIT, &r->draft->arena);
    if (is_definition(element)) {
        reader_warn(r, element->line, "a template that the level defines is not honoured");
    } else if (xml_is(element, "LevelInfo")) {
        r->loading->title = reader_text(r, element, "name");
        r->draft->briefing = reader_text(r, element, "description");
    } else if (spawn ? r->draft->hero == NOBODY : ship) {
        if (is_attached(element))
            reader_warn(r, element->line, "an attached ship flies free, from its own position");
        return read_ship(r, element, spawn) && network_note(r, element);
    } else if (wired && (network_is_trigger(element) || xml_is(element, "EventTarget"))) {
        return network_note(r, element);
    } else if (xml_is(element, "controller")) {
        for (int32_t i = 1; wired && i < element->size; i++)
            if (network_is_trigger(element + i) && !network_note(r, element + i))
                return false;
    } else if (!wired || !xml_is(element, "DistanceTriggerBeacon")) {
        note_other_element(r, element);
    }
    return true;
}

static bool read_elements(struct reader *r,
                          bool read(struct reader *r, const struct xml_element *element))
{
    const struct xml_element *root = r->xml.elements.items;
    for (const struct xml_element *e = root + 1; e < root + root->size; e++) {
        if (!read(r, e))
            return false;
        /* The controllers in a <controller> are read with their ship. */
        if (is_definition(e) || xml_is(e, "controller"))
            e += e->size - 1;
    }
    return true;
}

/* Gives each team whose number is too high the lowest free one, and 0 only as a last resort. */
static void renumber_teams(struct reader *r)
{
    bool used[TEAM_LIMIT] = {false};
    for (int32_t i = 0; i < r->team_count; i++)
        if (r->teams[i] < TEAM_LIMIT)
            used[r->teams[i]] = true;
    for (int32_t i = 0, spare = 1; i < r->team_count; i++) {
        if (r->teams[i] < TEAM_LIMIT)
            continue;
        while (used[spare % TEAM_LIMIT])
            spare++;
        used[spare % TEAM_LIMIT] = true;
        for (int32_t k = 0; k < r->draft->ships.count; k++)
            if (r->draft->ships.items[k].team == r->teams[i])
                r->draft->ships.items[k].team = spare % TEAM_LIMIT;
    }
}

/* A level with no ship is refused and shows no warnings, so there such a tag is the error. */
static bool report_nameless(struct reader *r)
{
    static const char what[] = "a tag with no name right after its < is passed over";
    if (r->xml.nameless.count > 0 && r->draft->ships.count == 0)
        return error_at(r->error, r->loading->name, r->xml.nameless.items[0],
                        "there is no ship, and %s", what);
    for (int32_t i = 0; i < r->xml.nameless.count; i++)
        reader_warn(r, r->xml.nameless.items[i], "%s", what);
    return true;
}

bool space_read_level(struct loading *loading, struct draft *draft, struct error *error)
{
    struct reader r = {.loading = loading, .draft = draft, .error = error};
    loading->census.name = "ships";
    const bool ok = script_expand(&r, SCRIPT_MILLISECONDS) &&
                    xml_parse(&r.xml, loading->name, loading->text, &r.origins, error) &&
                    read_elements(&r, read_ahead) && read_elements(&r, read_element) &&
                    report_nameless(&r) &&
                    (!loading_corrects(loading, CORRECTED_TRIGGERS) || network_build(&r));
    if (ok)
        renumber_teams(&r);
    reader_finish(&r);
    return ok;
}
