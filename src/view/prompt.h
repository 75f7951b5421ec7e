/* One line of typing, for / and :. */
#ifndef PONDER_VIEW_PROMPT_H
#define PONDER_VIEW_PROMPT_H

#include "view/screen.h"

struct prompt {
    char sign; /* '/' or ':'; 0 while it is closed */
    struct line text, previous;
    int32_t cursor;
};

void prompt_open(struct prompt *prompt, char sign, const char *text);
/* Returns the sign when the key is Enter, which closes it; else 0. */
char prompt_key(struct prompt *prompt, struct press press);
/* Opens it again, with the cursor on a mistake. */
void prompt_point(struct prompt *prompt, char sign, int32_t offset);
void prompt_draw(const struct prompt *prompt, const struct canvas *canvas, int32_t y);

#endif
