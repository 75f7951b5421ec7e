/* The keys in force: a user's `keys` file, and layouts whose letters are not Latin. One for the
 * process. */
#ifndef PONDER_VIEW_KEYMAP_H
#define PONDER_VIEW_KEYMAP_H

#include "core/error.h"

/* Reads $XDG_CONFIG_HOME/ponder/keys, if there is one. */
bool keymap_load(struct error *error);
/* Lines of "TYPED = MEANT". It replaces the keymap, unless it fails. */
bool keymap_parse(const char *name, const char *text, struct error *error);
/* The key that a typed one stands for. */
int32_t keymap_apply(int32_t key);
/* A help text with the keys that it names replaced by those that have to be typed. Keys are words
 * of one character, names such as Space, and the runs wasd, hjkl and yubn. */
struct line keymap_spell(const char *text);

#endif
