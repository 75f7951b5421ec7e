/* The inspector's panels. Each only reads. */
#ifndef PONDER_VIEW_INSPECTOR_PANELS_H
#define PONDER_VIEW_INSPECTOR_PANELS_H

#include "view/inspector/inspector.h"
#include "view/sheet.h"

/* The `what` of the tiles that a click selects; their `agent` is then an index. */
extern const char tag_step[], tag_knob[], tag_entry[];

void panel_decision(const struct inspector *inspector, struct sheet *sheet);
void panel_chart(const struct inspector *inspector, struct sheet *sheet);
void panel_whynot(const struct inspector *inspector, struct sheet *sheet);
void panel_search(const struct inspector *inspector, struct sheet *sheet);
void panel_review(const struct inspector *inspector, struct sheet *sheet);
void panel_history(const struct inspector *inspector, struct sheet *sheet);
void panel_schedule(const struct inspector *inspector, struct sheet *sheet);
void panel_knobs(const struct inspector *inspector, struct sheet *sheet);
void panel_state(const struct inspector *inspector, struct sheet *sheet);
void panel_whatif(const struct inspector *inspector, struct sheet *sheet);

/* Parts that panels share. */
void panel_put_waits(const struct inspector *inspector, struct sheet *sheet);
/* One machine of the agent's as a diagram or, for NULL, all that are at work. */
void panel_put_machines(const struct inspector *inspector, struct sheet *sheet,
                        const struct machine *only);
/* The lines at which a sequence can stand, with the one that this step goes on from. */
void panel_put_sequence(const struct inspector *inspector, struct sheet *sheet,
                        const struct step *step);
void panel_put_detail(const struct inspector *inspector, struct sheet *sheet);
void panel_put_entry(const struct inspector *inspector, struct sheet *sheet, int32_t index);

/* An agent's name, or else the candidate's own. */
const char *candidate_title(const struct inspector *inspector, const struct candidate *candidate);

#endif
