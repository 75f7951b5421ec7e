/* `sim --branches`: how often each way through each chart of each brain was taken. */
#ifndef PONDER_QUERY_BRANCHES_H
#define PONDER_QUERY_BRANCHES_H

#include "match/match.h"
#include "query/tally.h"

/* Where each brain's counts are in a flat block, which a job fills and sends back. */
struct branches {
    LIST(struct counted_brain) brains;
    int32_t edge_count;
};

/* The block: zeroed, of branches_size() bytes. */
struct branch_counts;

struct branches branches_of(const struct setup *setup);
size_t branches_size(const struct branches *branches);
void branches_count(const struct branches *branches, struct branch_counts *counts,
                    const struct match *match, const struct decision_log *log);
void branches_add(const struct branches *branches, struct branch_counts *sum,
                  const struct branch_counts *counts);

struct branch_report {
    enum { BRANCHES_TEXT, BRANCHES_JSON, BRANCHES_DOT } form;

    const char *chart; /* NULL for all */
    bool compared;     /* there is another arm, with a change, which is not counted */
    /* For BRANCHES_DOT: draws one chart of a graph that the caller has begun. */
    void (*put_graph)(struct buffer *out, const struct chart *chart, int32_t number,
                      const struct tally *tallies);
};

void branches_put(struct buffer *out, const struct branches *branches,
                  const struct branch_counts *counts, struct branch_report report);
/* False, with a message, if no brain has a chart of that name. */
bool branches_have_chart(const struct branches *branches, const char *name, struct error *error);

#endif
