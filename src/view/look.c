/* The look cursor, which names what is under it. */
#include "view/match_screen.h"

/* The cursor names what is drawn, and keys may come faster than frames: draw one unseen. */
static void glance(struct match_screen *screen)
{
    match_screen_probe(screen, (struct cell){0, 0});
}

void look_start(struct match_screen *screen)
{
    const struct session *session = screen->session;
    struct camera *camera = &screen->picture.camera;
    const int32_t agent = session->paused && !session_hides(session, screen->inspector.agent)
                              ? screen->inspector.agent
                          : session_is_fogged(session) ? session_viewer(session).agent
                                                       : int_max(0, session_viewer(session).agent);
    screen->inspector.unfolded = false;
    glance(screen);
    match_screen_push(screen, LAYER_LOOK);
    camera->pinned = true;
    camera->pin =
        agent == NOBODY
            ? camera_point(camera, (struct cell){camera->area.x + camera->area.width / 2,
                                                 camera->area.y + camera->area.height / 2})
            : camera_flatten(camera, match_agent(session->timeline->match, agent).at);
    glance(screen);
}

void look_key(struct match_screen *screen, struct press press)
{
    struct picture *picture = &screen->picture;
    const int32_t key = press.key;
    const bool far = key >= 'A' && key <= 'Z';
    struct cell way;
    if (key == PRESS_CLICK) {
        picture->camera.pin =
            camera_point(&picture->camera, (struct cell){press.at.x - picture->origin.x,
                                                         press.at.y - picture->origin.y});
        glance(screen);
        return;
    }
    if (key_direction(far ? key - 'A' + 'a' : key, true, &way)) {
        picture->camera.pin.x += way.x * (far ? 8 : 1) * picture->camera.scale.x;
        picture->camera.pin.y += way.y * (far ? 4 : 1) * picture->camera.scale.y;
        glance(screen);
        return;
    }
    screen->depth--;
    picture->camera.pinned = false;
    /* Under fog of war only the inspector may find what is not drawn. */
    const int32_t agent = picture->looked.agent < 0 && screen->session->paused
                              ? picture_agent_near(picture, screen->session, picture->look)
                              : picture->looked.agent;
    if ((key == PRESS_ENTER || key == ' ' || key == 'p' || key == 'i') && agent >= 0) {
        match_screen_inspect(screen);
        screen->inspector.agent = agent;
        screen->inspector.foreseeing |= key == 'i';
        inspector_refresh(&screen->inspector);
    }
}
