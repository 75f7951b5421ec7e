/* Random levels. The person leads a division against three waves, which are larger and cleverer at
 * a greater depth; or, in a skirmish, one wingman against one wave. */
#include "games/space/rules/rules.h"

enum { WAVES = 3, WAVE_SECONDS = 28, DIVISION_SIZE = 4, OLD_GUARD_DEPTH = 4, LONER_DEPTH = 7 };
enum { TWO_LIVES_DEPTH = 7, ONE_LIFE_DEPTH = 10 };

enum { ARENA_RADIUS = 3200, SKIRMISH_RADIUS = 4000, ROCKS = 6 };

const char *const space_champion_names[] = {"none",        "longbow", "vulture", "redline",
                                            "dreadnought", "twins",   "admiral", NULL};

const char *const space_champion_ships[] = {
    NULL,
    "template=ace health=330 missiles=30",
    "template=ace health=150 missiles=2",
    "template=ace health=140",
    "template=gunship health=380 size=250 missiles=40 vital=true",
    "template=gunship health=300 size=130 missiles=20",
    "template=gunship health=380 size=200 missiles=40 vital=true",
};

/* Who is in a skirmish, for each champion. `health` and `damage` are the enemy's, in percent,
 * before the depth adds to them. `speed` is the champion's, in percent. */
static const struct retinue {
    int32_t champions, fighters, lancers, health, damage, speed;
    const char *brain, *goal;
} retinues[] = {
    {0, 4, 1, 130, 110, 100, "corsair", "the raiders"},
    {1, 4, 0, 112, 105, 100, "corsair", "Longbow and its escort"},
    {1, 2, 1, 90, 75, 100, "corsair", "the Vulture and its escort"},
    {1, 2, 1, 140, 105, 100, "corsair", "Redline and its escort"},
    {1, 2, 1, 140, 160, 70, "corsair", "the Dreadnought"},
    {2, 2, 0, 205, 145, 70, "corsair", "the Twins and their escort"},
    {1, 5, 0, 195, 145, 70, "consort", "the Admiral"},
};

struct writer {
    struct buffer *text;
    struct dice_run dice;
    int32_t depth;
    bool staged;
    int32_t enemies; /* written so far */
};

/* Ships that start together. */
struct group {
    const char *name;
    int32_t team, count, first_number, delay;
    struct vec3 at, nose;
    const char *hull, *formation;
    const char *points; /* the first ship's actionpoints, or everyone's waypoints */
};

static int32_t roll(struct writer *w, int32_t low, int32_t high)
{
    return dice_next(&w->dice, low, high);
}

static struct line vector_text(struct vec3 v)
{
    return line_of("\"%d, %d, %d\"", fix_round(v.x), fix_round(v.y), fix_round(v.z));
}

/* A point at some distance from the origin, within `spread` degrees of a bearing. */
static struct vec3 somewhere(struct writer *w, int32_t bearing, int32_t spread, int32_t distance)
{
    const angle way = angle_from_degrees(fix_of(bearing + roll(w, -spread, spread)));
    const struct vec2 flat = vec2_polar(way, fix_of(distance + roll(w, -250, 250)));
    return (struct vec3){flat.x, fix_of(roll(w, -250, 250)), flat.y};
}

static struct vec3 start_of(const struct group *group, int32_t index)
{
    static const int32_t aside[] = {0, -160, 160, 320}, behind[] = {0, 160, 160, 320};
    return vec3_add(group->at, vec3_sub(vec3_times(space_right_of(group->nose), aside[index]),
                                        vec3_times(group->nose, behind[index])));
}

static void write_ship(struct writer *w, const struct group *group, int32_t index,
                       const char *controller, const char *attributes, const char *list)
{
    buffer_printf(w->text, "  <SpaceShip name=%s%d team=%d template=%s position=%s direction=%s",
                  group->name, group->first_number + index, group->team, group->hull,
                  vector_text(start_of(group, index)).text,
                  vector_text(vec3_times(group->nose, 100)).text);
    if (group->delay > 0)
        buffer_printf(w->text, " delay=%d", group->delay);
    if (w->staged && group->delay > 0)
        buffer_printf(w->text, " when=wave%d", group->delay / WAVE_SECONDS + 1);
    if (w->staged && group->team != 0 && index == 0 && w->depth > 1)
        buffer_put(w->text, " armour=true");
    buffer_printf(w->text, ">\n    <controller><%s%s", controller, attributes);
    if (list)
        buffer_printf(w->text, "><%s>\n%s    </%s></%s>", list, group->points, list, controller);
    else
        buffer_put(w->text, " />");
    buffer_put(w->text, "</controller>\n  </SpaceShip>\n");
}

/* Writes a division's ships, from number `first` on. */
static void write_division(struct writer *w, const struct group *group, int32_t first)
{
    for (int32_t i = first; i < group->count; i++)
        write_ship(w, group, i, space_controller_names[controller_of_place(i)],
                   i == 0 ? line_of(" formationMode=%s", group->formation).text : "",
                   i == 0 ? "actionpoints" : NULL);
}

static void add_point(struct buffer *points, const char *start, const char *value)
{
    buffer_printf(points, "      <%s%s />\n", start, value);
}

/* Writes patrols or, from depth 2, sometimes a flock of AIControllers. */
static void write_patrols_or_flock(struct writer *w, struct group *group)
{
    struct buffer points = {0};
    const bool flock = w->depth > 1 && roll(w, 0, 1) == 1;
    add_point(&points, "Model position=", vector_text(somewhere(w, 0, 180, 400)).text);
    add_point(&points, "Model position=", vector_text(group->at).text);
    group->points = buffer_text(&points);
    for (int32_t i = 0; i < group->count; i++)
        write_ship(w, group, i, space_controller_names[flock ? CONTROLLER_AI : CONTROLLER_PATROL],
                   flock ? " formationFlight=true" : " alertnessradius=900",
                   flock ? NULL : "waypoints");
    buffer_free(&points);
}

static void write_raiders(struct writer *w, struct group *group)
{
    struct buffer points = {0};
    const int32_t plan = roll(w, 0, 3);
    if (plan == 0)
        add_point(&points,
                  "Actionpoint action=FLY position=", vector_text(somewhere(w, 0, 180, 900)).text);
    else if (plan == 1)
        add_point(&points,
                  "Actionpoint action=ATTACK attack=", line_of("blue%d", roll(w, 2, 4)).text);
    else if (plan == 2 && w->enemies > 0 && group->delay == 0)
        add_point(&points, "Actionpoint action=PROTECT protect=", "red1");
    add_point(&points, "Actionpoint action=", "FIGHTALL");
    group->points = buffer_text(&points);
    /* Until the brain `loner` takes over, ships that all lead keep apart without it. */
    for (int32_t i = 0; i < group->count && w->depth <= OLD_GUARD_DEPTH; i++)
        write_ship(w, group, i, space_controller_names[CONTROLLER_DIVISION], "", "actionpoints");
    if (w->depth > OLD_GUARD_DEPTH)
        write_division(w, group, 0);
    buffer_free(&points);
}

static void write_wave(struct writer *w, int32_t count, int32_t bearing, int32_t delay)
{
    static const char *const hulls[] = {"standard", "standard", "interceptor", "gunship"};
    for (int32_t turn = 0; count > 0; turn += 50) {
        struct group group = {
            .name = "red", .team = 1, .first_number = w->enemies + 1, .delay = delay};
        group.count = int_min(count, DIVISION_SIZE);
        group.at = somewhere(w, bearing + turn, 15, 2000);
        group.nose = vec3_resize((struct vec3){-group.at.x, 0, -group.at.z}, FIX_ONE);
        /* Gunships come only in ones and twos. */
        group.hull = hulls[roll(w, 0, w->depth > 3 && group.count < 3 ? 3 : 2)];
        group.formation = space_formation_names[roll(w, FORMATION_WALL, FORMATION_DIAMOND)];
        if (w->depth + delay / WAVE_SECONDS <= OLD_GUARD_DEPTH)
            write_patrols_or_flock(w, &group);
        else
            write_raiders(w, &group);
        w->enemies += group.count;
        count -= group.count;
    }
}

static void write_allies(struct writer *w, int32_t bearing)
{
    struct group group = {
        .name = "blue", .count = DIVISION_SIZE, .first_number = 1, .hull = "standard"};
    group.at = somewhere(w, bearing, 10, 1000);
    group.nose = vec3_resize((struct vec3){-group.at.x, 0, -group.at.z}, FIX_ONE);
    buffer_printf(w->text,
                  "  <SpawnPoint name=blue1 pawndesign=ace vital=true formationMode=%s\n"
                  "              position=%s direction=%s />\n",
                  space_formation_names[roll(w, FORMATION_WALL, FORMATION_DIAMOND)],
                  vector_text(group.at).text, vector_text(vec3_times(group.nose, 100)).text);
    write_division(w, &group, 1);
}

static const char *brain_at(int32_t depth)
{
    return depth <= OLD_GUARD_DEPTH ? "map" : depth <= LONER_DEPTH ? "loner" : "division";
}

/* Spare ships run short as the depth grows. */
static int32_t lives_at(int32_t depth, int32_t asked)
{
    return depth < TWO_LIVES_DEPTH ? asked : int_min(asked, depth < ONE_LIFE_DEPTH ? 2 : 1);
}

/* An enemy with a brain of its own. */
static void write_raider(struct writer *w, const char *name, const char *brain, const char *ship,
                         struct vec3 at)
{
    buffer_printf(w->text,
                  "  <SpaceShip name=%s team=1 position=%s lookat=\"0, 0, 0\" brain=%s\n"
                  "             %s>\n"
                  "    <controller><DivisionController /></controller>\n  </SpaceShip>\n",
                  name, vector_text(at).text, brain, ship);
}

/* The same, but it comes with a wave. */
static void write_special(struct writer *w, const char *name, const char *brain, const char *ship,
                          int32_t bearing, int32_t wave)
{
    write_raider(w, name, brain, line_of("when=wave%d %s", wave + 1, ship).text,
                 somewhere(w, bearing, 40, 2500));
}

/* A wave comes when the last is destroyed, or when its time is up. */
static void write_stage(struct writer *w, int32_t wave, int32_t first, int32_t end, int32_t bearing)
{
    buffer_printf(w->text, "  <Trigger name=wave%d mode=or", wave + 1);
    if (wave > 0)
        buffer_printf(w->text, " say=\"Wave %d of %d.\"", wave + 1, WAVES);
    buffer_printf(w->text, ">\n    <Trigger delay=%d />\n", wave * WAVE_SECONDS);
    if (wave > 0) {
        buffer_put(w->text, "    <Trigger delay=3 lost=\"");
        for (int32_t i = first; i < end; i++)
            buffer_printf(w->text, "%sred%d", i > first ? " " : "", i + 1);
        buffer_put(w->text, "\" />\n");
    }
    buffer_put(w->text, "  </Trigger>\n");
    if (w->depth > 1 || wave == WAVES - 1)
        write_special(w, line_of("lancer%d", wave + 1).text, "lancer",
                      w->depth > 1 ? "armour=true missiles=14" : "missiles=2", bearing, wave);
}

static void write_terrain(struct writer *w, int32_t radius)
{
    buffer_printf(w->text, "  <Arena radius=%d />\n", radius);
    for (int32_t i = 0; i < ROCKS; i++) {
        /* On two rings that keep clear of each other, and of where ships start. */
        const struct vec3 at = somewhere(w, i * 360 / ROCKS, 15, i % 2 ? 1550 : 600);
        buffer_printf(w->text, "  <Rock position=%s radius=%d />\n", vector_text(at).text,
                      roll(w, 110, i % 2 ? 260 : 170));
    }
}

static void write_settings(struct writer *w, const fix *knobs)
{
    const int32_t depth = w->depth;
    const int32_t damage = w->staged ? 66 + depth + 4 * int_max(0, depth - 12) : 64 + 3 * depth;
    buffer_printf(w->text,
                  "  <Ponder enemy=%s enemy_scatter=%d enemy_damage=%d lives=%d time_limit=300",
                  w->staged ? "map" : brain_at(depth), int_max(100, 220 - 10 * depth), damage,
                  lives_at(depth, fix_int(knobs[K_LIVES])));
    /* Guns are gentler than in a mission, but three missiles still destroy your ship. */
    if (w->staged && depth > 1)
        buffer_printf(w->text, " missile_damage=%d", int_max(90, 90 * 100 / damage));
    buffer_put(w->text, " />\n");
}

/* The first missiles can destroy the person's ship, so there must be time for a card before them.
 * Each enemy starts as much farther off as it and the person close in that time, and so they still
 * come into range together. `speed` is in percent. */
static int32_t with_approach(int32_t distance, int32_t speed)
{
    enum { APPROACH_SECONDS = 5, CRUISE = 150 };
    return distance + APPROACH_SECONDS * CRUISE * (100 + speed) / 100;
}

/* One fight, in which every enemy is there from the start and has a mind short enough to read. */
static void write_skirmish(struct writer *w, int32_t champion, int32_t bearing)
{
    static const struct {
        const char *ship;
        int32_t speed;
    } fighters[] = {{"template=standard", 100},
                    {"template=standard armour=true", 100},
                    {"template=interceptor", 125}};
    const char *name = space_champion_names[champion];
    const struct retinue *retinue = &retinues[champion];
    const struct vec3 start = somewhere(w, bearing + 180, 10, 1050);
    const struct vec3 nose = vec3_resize((struct vec3){-start.x, 0, -start.z}, FIX_ONE);
    const struct group wing = {.name = "blue",
                               .first_number = 1,
                               .at = start,
                               .nose = nose,
                               .hull = "standard brain=division"};
    buffer_printf(
        w->text,
        "<LevelInfo name=\"Skirmish, depth %d\" description=\"Destroy %s.\" />\n<Level>\n"
        "  <Ponder enemy=map enemy_health=%d enemy_damage=%d time_limit=150 />\n"
        "  <SpawnPoint name=blue1 pawndesign=ace vital=true position=%s direction=%s />\n",
        w->depth, retinue->goal, retinue->health + 8 * w->depth, retinue->damage + 3 * w->depth,
        vector_text(start).text, vector_text(vec3_times(nose, 100)).text);
    write_ship(w, &wing, 1, space_controller_names[CONTROLLER_WINGMAN], "", NULL);
    for (int32_t i = 0; i < retinue->champions; i++)
        write_raider(w, retinue->champions > 1 ? line_of("twin%d", i + 1).text : name, name,
                     space_champion_ships[champion],
                     somewhere(w, bearing, 20, with_approach(1100, retinue->speed)));
    for (int32_t i = 0; i < retinue->fighters; i++) {
        const int32_t kind = roll(w, 0, COUNT(fighters) - 1);
        write_raider(w, line_of("red%d", i + 1).text, retinue->brain, fighters[kind].ship,
                     somewhere(w, bearing, 35, with_approach(1100, fighters[kind].speed)));
    }
    for (int32_t i = 0; i < retinue->lancers; i++)
        write_raider(w, line_of("lancer%d", i + 1).text, "lancer", "missiles=8",
                     somewhere(w, bearing, 30, with_approach(2100, 100)));
    write_terrain(w, SKIRMISH_RADIUS);
    buffer_put(w->text, "</Level>\n");
}

void space_generate(uint32_t seed, const fix *knobs, struct buffer *text)
{
    struct writer w = {
        text, {seed, hash_text("space"), 0}, fix_int(knobs[K_DEPTH]), knobs[K_STAGES], 0};
    const int32_t depth = w.depth, champion = w.staged ? fix_int(knobs[K_CHAMPION]) : 0;
    const int32_t ships = w.staged ? 5 + (depth + 1) / 5 : 8 + (depth + 1) / 4;
    int32_t bearing = roll(&w, 0, 359);
    if (knobs[K_SKIRMISH]) {
        write_skirmish(&w, fix_int(knobs[K_CHAMPION]), bearing);
        return;
    }
    buffer_printf(text,
                  "<LevelInfo name=\"Sector %u, depth %d\"\n"
                  "           description=\"Destroy %s, which come in %d waves.\" />\n<Level>\n",
                  seed % 1000, depth,
                  w.staged ? "all the raiders" : line_of("%d ships", ships).text, WAVES);
    write_settings(&w, knobs);
    write_allies(&w, bearing + 180);
    for (int32_t wave = 0, last_first = 0; wave < WAVES; wave++) {
        const int32_t first = w.enemies;
        const bool led = champion > 0 && wave == 1;
        write_wave(&w, int_max(1, (ships + wave) / WAVES - 2 * led), bearing, wave * WAVE_SECONDS);
        if (w.staged)
            write_stage(&w, wave, last_first, first, bearing);
        if (led)
            write_special(&w, space_champion_names[champion], space_champion_names[champion],
                          space_champion_ships[champion], bearing, wave);
        last_first = first;
        bearing += roll(&w, 60, 300);
    }
    if (w.staged)
        write_terrain(&w, ARENA_RADIUS);
    buffer_put(text, "</Level>\n");
}
