/* Going into a future that a brain imagined: it is a match like any other, on a screen of its own.
 */

#include "view/match_screen.h"

void imagined_enter(struct match_screen *screen, const char *candidate)
{
    struct session *session = screen->session;
    struct inspector *inspector = &screen->inspector;
    const struct step *step = inspector_step(inspector);
    const struct decision *decision = inspector_decision(inspector);
    const int32_t cursor = timeline_tick(session->timeline), agent = inspector->agent;
    if (inspector->age < 0 ||
        (session_is_fogged(session) && match_has_fog(session->timeline->match))) {
        session_say(session, inspector->age < 0
                                 ? "It has yet to imagine that."
                                 : "That would lift the fog of a match that is still on.");
        return;
    }
    timeline_seek(session->timeline, decision->tick);
    struct timeline *future = timeline_branch(session->timeline);
    timeline_seek(session->timeline, cursor);
    script_cut(&future->script, decision->tick);
    script_drop_forces(&future->script, decision->tick);
    timeline_edit(future, (struct edit){.kind = EDIT_IMAGINE,
                                        .value = match_agent(future->match, agent).team});
    timeline_edit(future, (struct edit){.kind = EDIT_PIN,
                                        .force = {agent, word_of(decision->chart->name),
                                                  word_of(step->node->name), word_of(candidate),
                                                  .ticks = step->holding}});
    const struct session_options options = {{PURPOSE_BRANCH, TICK_LIMIT, 0},
                                            .kiosk = session->options.kiosk,
                                            .unrecorded = true,
                                            .records_branches = !session->options.unrecorded ||
                                                                session->options.records_branches,
                                            .stop = session->options.stop};
    screen->imagined = match_screen_new(
        session_new(future, options),
        (struct captions){.banner = line_of("as %.30s imagines %.30s",
                                            setup_title(future->setup, agent), candidate)});
    screen->imagined->picture.camera = screen->picture.camera;
    screen->imagined->inspector.agent = agent;
    match_screen_inspect(screen->imagined);
    session_say(screen->imagined->session,
                "This is the first future that it scored. p plays it, and Backspace comes out.");
}
