/* Shells, and what they do to walls, tanks and one another. */
#include "games/tank/rules/rules.h"

enum { BURST_CELLS = 6 };

void tank_blast(struct match *match, struct cell at, int32_t way)
{
    struct battle *battle = match->world;
    const int32_t ticks = way == WAY_COUNT ? BLAST_TICKS : SPARK_TICKS;
    battle->blasts[battle->blast_count] =
        (struct blast){at, match_tick(match) + ticks, (uint8_t)way};
    battle->blast_count = (battle->blast_count + 1) % BLAST_LIMIT;
}

void tank_fire(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    const struct field_view view = tank_view(match);
    battle->shells[battle->shell_count++] = (struct shell){
        .at = way_muzzle(tank_place(tank), tank->facing),
        .progress = CELL / 2,
        .speed = tank_shell_speed(&view, agent),
        .fired_at = match_tick(match),
        .owner = (int16_t)agent,
        .way = tank->facing,
        .piercing = tank_defends(battle, agent) && battle->stars >= STARS_PIERCING,
    };
    tank->shells++;
    tank->fired_at = match_tick(match);
    tank->loaded_at = match_tick(match) + int_max(1, knob_ticks(match->knobs[K_RELOAD_MS]));
    tank->cooled_at = match_tick(match) + tank_cooling_ticks(match, agent);
    match_event(match, E_FIRED, agent, NOBODY)->args[0] = tank->facing;
}

static struct event *report(struct match *match, int32_t type, int32_t agent, int32_t target,
                            const struct shell *shell)
{
    return event_blame(match_event(match, type, agent, target), shell->owner, shell->fired_at);
}

static void hit_headquarters(struct match *match, const struct shell *shell)
{
    const struct maze *maze = match->data;
    struct battle *battle = match->world;
    if (battle->hq_hp == 0 || match->knobs[K_HQ_ARMOURED] ||
        battle->alarm.shut_until > match_tick(match) ||
        (tank_defends(battle, shell->owner) && !match->knobs[K_OWN_GOAL]))
        return;
    battle->hq_hp--;
    report(match, battle->hq_hp > 0 ? E_HQ_HIT : E_HQ_FELL, shell->owner, HQ, shell)->args[0] =
        battle->hq_hp;
    tank_blast(match, maze->hq, WAY_COUNT);
}

/* Sends a shell back the way that it came, for a new owner. */
static void bounce(struct match *match, struct shell *shell, int32_t owner)
{
    struct battle *battle = match->world;
    battle->tanks[shell->owner].shells--;
    shell->owner = (int16_t)owner;
    shell->way = (uint8_t)way_reverse(shell->way);
    shell->returning = true;
}

/* Each hit_ function returns whether the shell is spent. */
static bool hit_terrain(struct match *match, struct shell *shell)
{
    const struct field_view view = tank_view(match);
    const uint8_t met = maze_pair(&view, shell->at, shell->way);
    if (!(met & STOPS_SHELLS))
        return false;
    const struct cell cells[] = {shell->at, way_twin(shell->at, shell->way)};
    bool breached = false;
    for (int32_t i = 0; i < COUNT(cells); i++)
        if (maze_cell(&view, cells[i]) & (shell->piercing ? BRICK | STEEL : BRICK)) {
            tank_terrain(match)[grid_index(&view.maze->terrain, cells[i])] = GROUND;
            breached |= maze_is_keep(view.maze, cells[i]);
        }
    if (breached)
        report(match, E_WALL_HIT, shell->owner, HQ, shell);
    if (!(met & EDGE))
        tank_blast(match, shell->at, shell->way);
    if ((breached || met & BASE) && !tank_defends(view.battle, shell->owner))
        tank_sound_alarm(match, shell);
    if (met & BASE)
        hit_headquarters(match, shell);
    if (!match->knobs[K_REBOUND] || !tank_defends(view.battle, shell->owner) || shell->returning ||
        met & (BRICK | BASE))
        return true;
    bounce(match, shell, shell->owner);
    shell->at = way_step(shell->at, shell->way, 1);
    return false;
}

static void wound(struct match *match, int32_t agent, const struct shell *shell);

/* A volatile enemy's end hits every enemy near it, for whoever destroyed it. */
static void burst(struct match *match, int32_t wreck, const struct shell *shell)
{
    const struct battle *battle = match->world;
    const struct cell place = tank_place(&battle->tanks[wreck]);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (battle->tanks[agent].alive && !tank_defends(battle, agent) &&
            place_distance(place, tank_place(&battle->tanks[agent])) <= BURST_CELLS)
            wound(match, agent, shell);
}

static void wound(struct match *match, int32_t agent, const struct shell *shell)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    if (tank->shield_until > match_tick(match)) {
        report(match, E_DEFLECTED, agent, shell->owner, shell);
        return;
    }
    battle->harmed_at = match_tick(match);
    if (--tank->hp == 0) {
        tank_destroy(match, agent, shell->owner, shell);
    } else {
        report(match, E_HIT, agent, shell->owner, shell)->args[0] = tank->hp;
        tank_blast(match, shell->at, shell->way);
    }
    if (tank->carrier)
        tank_drop_pickup(match, agent);
    tank->carrier = false;
    if (tank->alive || tank_defends(battle, agent))
        return;
    tank_answer_alarm(match, agent, shell);
    if (match->knobs[K_VOLATILE])
        burst(match, agent, shell);
    struct tank *killer = &battle->tanks[shell->owner];
    if (match->knobs[K_AFTERGLOW_MS] && killer->team == DEFENDERS)
        killer->shield_until = int_max(
            killer->shield_until, match_tick(match) + knob_ticks(match->knobs[K_AFTERGLOW_MS]));
    if (match->knobs[K_MASON] && battle->fortified_until == 0)
        tank_build_wall(match, BRICK);
}

static bool covers(struct cell place, struct cell cell)
{
    return (uint32_t)(cell.x - place.x) < 2 && (uint32_t)(cell.y - place.y) < 2;
}

/* A shell passes through its own side, unless the enemies are caught in crossfire. */
static bool can_hit(const struct match *match, const struct shell *shell, int32_t agent)
{
    return tank_opposes(match->world, agent, shell->owner) ||
           (match->knobs[K_CROSSFIRE] && agent != shell->owner &&
            !tank_defends(match->world, agent));
}

static bool hit_tank(struct match *match, struct shell *shell)
{
    const struct battle *battle = match->world;
    const struct cell twin = way_twin(shell->at, shell->way);
    for (int32_t i = 0; i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        const struct tank *tank = &battle->tanks[agent];
        if (!can_hit(match, shell, agent) ||
            !(covers(tank_place(tank), shell->at) || covers(tank_place(tank), twin)))
            continue;
        const bool mirrored = match->knobs[K_MIRROR] && tank->team == DEFENDERS &&
                              tank->shield_until > match_tick(match);
        wound(match, agent, shell);
        if (mirrored)
            bounce(match, shell, agent);
        return !mirrored;
    }
    return false;
}

/* Shells on parallel lines a cell apart pass each other, as they are seen to. */
static bool shells_meet(const struct shell *a, const struct shell *b)
{
    if (way_is_vertical(a->way) == way_is_vertical(b->way))
        return cell_equal(a->at, b->at);
    const struct shell *upright = way_is_vertical(a->way) ? a : b, *level = upright == a ? b : a;
    return covers((struct cell){upright->at.x, level->at.y},
                  (struct cell){level->at.x, upright->at.y});
}

static bool hit_shell(struct match *match, const struct shell *shell)
{
    struct battle *battle = match->world;
    for (struct shell *other = battle->shells; other < battle->shells + battle->shell_count;
         other++)
        if (tank_opposes(battle, other->owner, shell->owner) && !other->spent &&
            shells_meet(shell, other)) {
            other->spent = true;
            report(match, E_CANCELLED, shell->owner, other->owner, shell);
            tank_blast(match, shell->at, shell->way);
            return true;
        }
    return false;
}

/* Shells move one at a time and at most a cell, so two cannot swap cells unnoticed. */
static void fly(struct match *match, struct shell *shell)
{
    shell->progress += shell->speed;
    if (shell->progress >= CELL) {
        shell->progress -= CELL;
        shell->at = way_step(shell->at, shell->way, 1);
        if (hit_shell(match, shell) || hit_terrain(match, shell)) {
            shell->spent = true;
            return;
        }
    }
    shell->spent = hit_tank(match, shell);
}

void tank_fly_shells(struct match *match)
{
    struct battle *battle = match->world;
    for (int32_t i = 0; i < battle->shell_count; i++)
        if (!battle->shells[i].spent)
            fly(match, &battle->shells[i]);
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->shell_count; i++) {
        if (battle->shells[i].spent)
            battle->tanks[battle->shells[i].owner].shells -= !battle->shells[i].returning;
        else if (kept++ < i)
            battle->shells[kept - 1] = battle->shells[i];
    }
    battle->shell_count = kept;
}
