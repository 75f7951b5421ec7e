/* Short ways to write a level, and to look at its ships. */
#ifndef PONDER_TESTS_SPACE_SCENES_H
#define PONDER_TESTS_SPACE_SCENES_H

#include "core/grid.h"
#include "games/space/draw/draw.h"
#include "support/trial.h"
#include "view/keys.h"

/* clang-format off */
/* Every ship faces +x unless its attributes say otherwise. */
#define SHIP(name, team, at, attributes, controller) \
    "<SpaceShip name=" name " team=" #team " position='" at "' " attributes " yaw=-90>" \
    controller "</SpaceShip>\n"
#define CONTROLLER(kind, attributes, inside) \
    "<controller><" kind "Controller " attributes ">" inside "</" kind "Controller></controller>"
#define POINTS(points) "<actionpoints>" points "</actionpoints>"
#define FLY(at) "<Actionpoint action=fly position='" at "' />"
#define ATTACK(name) "<Actionpoint action=attack attack=" name " />"
#define PROTECT(name) "<Actionpoint action=protect protect=" name " />"
#define FIGHTALL "<Actionpoint action=fightall />"

#define HERO(attributes) "<SpawnPoint name=me direction='1,0,0' " attributes " />\n"
#define LEADER(name, team, at, points) SHIP(name, team, at, "", CONTROLLER("Division", "", POINTS(points)))
#define SECTION(name, team, at) SHIP(name, team, at, "", CONTROLLER("Section", "", ""))
#define WINGMAN(name, team, at) SHIP(name, team, at, "", CONTROLLER("Wingman", "", ""))
#define FOLLOWERS \
    WINGMAN("wing", 0, "-160,0,-160") SECTION("section", 0, "-160,0,160") WINGMAN("rear", 0, "-320,0,320")
#define DIVISION(points) LEADER("lead", 0, "0,0,0", points) FOLLOWERS
/* Ships with no controller. */
#define DUMMY(name, at) SHIP(name, 1, at, "health=20 shieldhealth=0", "")
#define HULK(name, at) SHIP(name, 1, at, "health=100000", "")
/* It keeps a battle from ending. */
#define FAR_ENEMY HULK("far", "900000,0,900000")
/* clang-format on */

/* The published schedule. */
enum { ACTION_TICKS = 60, PLAN_TICKS = 120 };

static inline struct trial *scene(const char *level, const char *options)
{
    return trial_open(&space_game, level, line_of("preset=classic %s", options).text);
}

static inline struct ship *ship(const struct trial *trial, const char *id)
{
    return ship_of(trial->match, trial_agent(trial, id));
}

static inline const char *id_of(const struct trial *trial, int32_t agent)
{
    return setup_name(trial->setup, agent);
}

static inline const char *stance(const struct trial *trial, const char *id)
{
    return space_doing(trial->match, trial_agent(trial, id));
}

static inline const char *role(const struct trial *trial, const char *id)
{
    return space_role_names[space_role_of(trial->match, trial_agent(trial, id))];
}

static inline int32_t units_between(struct vec3 a, struct vec3 b)
{
    return fix_round(vec3_distance(a, b));
}

static inline struct vec3 place(int32_t x, int32_t y, int32_t z)
{
    return (struct vec3){fix_of(x), fix_of(y), fix_of(z)};
}

/* Destroys a ship at the end of the beat, as if `killer` had shot it. */
static inline void shoot_down(struct trial *trial, const char *id, const char *killer)
{
    ship(trial, id)->hp = 0;
    ship(trial, id)->hitter = trial_agent(trial, killer);
    trial_until_event(trial, "destroyed", id, BEAT_TICKS);
}

#endif
