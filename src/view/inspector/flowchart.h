/* Draws a chart as its author would: tests down the page, and what they lead to beside them. */
#ifndef PONDER_VIEW_INSPECTOR_FLOWCHART_H
#define PONDER_VIEW_INSPECTOR_FLOWCHART_H

#include "brain/decision.h"
#include "view/sheet.h"

/* The way through a chart to mark. */
struct flow_marks {
    const struct decision_log *log;
    const struct decision *decision;
    const struct step *selected; /* the sheet's focus; may be NULL */
};

/* Its text, in the brackets of its kind. */
struct line flowchart_box(const struct node *node);
/* `marks` may be NULL. */
void flowchart_draw(struct sheet *sheet, const struct chart *chart, const struct flow_marks *marks);

#endif
