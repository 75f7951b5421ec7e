/* A game's flow charts, for `ponder list charts`. */
#ifndef PONDER_CLI_CHARTS_H
#define PONDER_CLI_CHARTS_H

#include "match/setup.h"

void charts_print_text(const struct setup *setup);
void charts_print_dot(const struct setup *setup);
void charts_print_json(const struct setup *setup);

#endif
