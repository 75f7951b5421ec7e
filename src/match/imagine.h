/* `imagine`: a brain plays copies of the match on, with its pick pinned to one candidate. */
#ifndef PONDER_MATCH_IMAGINE_H
#define PONDER_MATCH_IMAGINE_H

#include "match/match.h"

/* What one walk's futures may cost together. Past it, no more candidates are imagined. */
enum { IMAGINE_WORK_LIMIT = 20 * WALK_WORK_LIMIT };

/* Remembers the latest results, so that to walk a tick again imagines nothing again. */
struct imagine_cache *imagine_cache_new(struct arena *arena);
/* Before anyone thinks in a tick: futures start from here. */
void imagine_keep_start(struct match *match);
/* It and the candidates still to come, `sharers` in all, have equal shares of the walk's work. */
struct imagined imagine_candidate(struct walk *walk, const struct node *node, const char *candidate,
                                  int32_t sharers);

#endif
