/* What the agents, the overlays and the panel must agree on: each agent's and each force's letter
 * and hue, and which agent is described. */
#include <ctype.h>

#include "games/seek/draw/draw.h"

/* An agent's hue says what its last decision was about, whatever its brain. */
static enum hue hue_of(const struct match *match, int32_t agent)
{
    const struct mind *mind = match_mind(match, agent);
    if (seek_is_using(mind, F_PURSUE))
        return HUE_RIVAL;
    if (match->knobs[K_DEADLY] || seek_is_tank(match, agent) || seek_is_using(mind, F_CHASE))
        return HUE_FOE;
    return seek_is_using(mind, F_FLEE) || seek_is_using(mind, F_EVADE) ? HUE_FRIEND : HUE_NEUTRAL;
}

struct look seek_look(const struct scene *scene, int32_t agent)
{
    const struct brain *brain = match_brain(scene->match, agent);
    const int32_t you = scene->viewer.agent == NOBODY ? TARGET : scene->viewer.agent;
    if (agent == you)
        return (struct look){"@", HUE_YOU};
    if (agent == TARGET)
        return (struct look){"+", HUE_FRIEND};
    const int initial = (uint8_t)(brain->marker ? brain->marker : brain->noun)[0];
    return (struct look){{(char)(initial < 128 && isalpha(initial) ? toupper(initial) : 'X')},
                         hue_of(scene->match, agent)};
}

const struct look seek_force_looks[FORCE_COUNT] = {
    [F_CHASE] = {"c", HUE_FOE},     [F_PURSUE] = {"p", HUE_RIVAL},   [F_FLEE] = {"f", HUE_FOE},
    [F_EVADE] = {"e", HUE_FOE},     [F_WANDER] = {"w", HUE_WARNING}, [F_ALIGN] = {"a", HUE_PRIZE},
    [F_COHERE] = {"h", HUE_GOOD},   [F_SEPARATE] = {"s", HUE_WATER}, [F_AVOID] = {"r", HUE_CHALK},
    [F_CONTAIN] = {"k", HUE_RIVAL}, [F_ARRIVE] = {"v", HUE_GOOD},    [F_PUSH] = {"u", HUE_CHALK},
};

int32_t seek_shown_agent(const struct scene *scene)
{
    const struct view *view = scene->view;
    const bool chosen = scene->inspecting && scene->selected != NOBODY;
    /* A target on foot has no forces to show. */
    if (chosen && (scene->selected != TARGET || seek_steers(scene->mind)))
        return scene->selected;
    return TARGET + 1 + view->tabs % (scene->match->agent_count - 1);
}

const struct mind *seek_shown_mind(const struct scene *scene)
{
    const int32_t agent = seek_shown_agent(scene);
    return agent == scene->selected && scene->mind ? scene->mind : match_mind(scene->match, agent);
}
