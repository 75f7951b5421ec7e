/* The tables of commands and options, and a command line read by them. Help, completions and the
 * test of the manual all come from these tables. */
#ifndef PONDER_CLI_OPTIONS_H
#define PONDER_CLI_OPTIONS_H

#include "query/condition.h"
#include "replay/own_work.h"
#include "replay/recording_read.h"

enum status {
    STATUS_OK,
    STATUS_FAILED,
    STATUS_USAGE,
    STATUS_INTERRUPTED = 130,
    STATUS_NO_READER = 141
};

enum command_name {
    COMMAND_MENU,
    COMMAND_PLAY,
    COMMAND_WATCH,
    COMMAND_REPLAY,
    COMMAND_RESUME,
    COMMAND_GAUNTLET,
    COMMAND_PUZZLE,
    COMMAND_TUTORIAL,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_TRACE,
    COMMAND_SIM,
    COMMAND_TOURNAMENT,
    COMMAND_RANK,
    COMMAND_TUNE,
    COMMAND_FORK,
    COMMAND_REVIEW,
    COMMAND_WHY,
    COMMAND_DIFF,
    COMMAND_EXPORT,
    COMMAND_CHECK,
    COMMAND_LIST,
    COMMAND_MAP,
    COMMAND_BRAIN,
    COMMAND_COMPLETIONS,
};

enum option_name {
    OPTION_MAP,
    OPTION_SEED,
    OPTION_PRESET,
    OPTION_ALLY,
    OPTION_ENEMY,
    OPTION_SEAT,
    OPTION_SET,
    OPTION_TICKS,
    OPTION_RECORD,
    OPTION_STEP,
    OPTION_PAUSED,
    OPTION_BREAK,
    OPTION_AT,
    OPTION_DAILY,
    OPTION_AGENT,
    OPTION_WHEN,
    OPTION_STATE,
    OPTION_SEEDS,
    OPTION_JOBS,
    OPTION_VS,
    OPTION_SWEEP,
    OPTION_CSV,
    OPTION_TIMEOUT,
    OPTION_KEEP_RUNNING,
    OPTION_SENSE,
    OPTION_BUDGET,
    OPTION_BRANCHES,
    OPTION_FORCE,
    OPTION_PIN,
    OPTION_FOR,
    OPTION_HORIZON,
    OPTION_FUTURES,
    OPTION_OFFERS,
    OPTION_TEAM,
    OPTION_NOT,
    OPTION_FROM,
    OPTION_TO,
    OPTION_SIZE,
    OPTION_OUTPUT,
    OPTION_TRY,
    OPTION_SOLVE,
    OPTION_NAME,
    OPTION_WATCH,
    OPTION_SCEN,
    OPTION_DOT,
    OPTION_CHART,
    OPTION_WHOLE,
    OPTION_JSON,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_PLAIN,
    OPTION_NO_MOUSE,
    OPTION_NO_PROBE,
    OPTION_FPS,
    OPTION_SPEED,
    OPTION_KIOSK,
    OPTION_HELP,
    OPTION_VERSION,
};

struct request;

struct command {
    const char *name;
    const char *words; /* what follows the name, for the usage line */
    int32_t least_words, most_words;
    const char *help, *example;
    enum status (*run)(const struct request *request);
};

struct option {
    const char *name;
    const char *value; /* NULL for a flag */
    uint32_t commands; /* a bit for each command that takes it */
    const char *help;
};

extern const struct command commands[];
extern const struct option option_table[];

struct given_option {
    enum option_name name;
    const char *value;
};

struct request {
    enum command_name command;
    bool named; /* the command was named, not implied */
    LIST(const char *) words;
    LIST(struct given_option) given;
};

bool request_parse(struct request *request, int32_t count, char *const *arguments,
                   struct error *error);
void request_free(struct request *request);

/* The last value given for an option, "" for a flag, or NULL. */
const char *request_value(const struct request *request, enum option_name name);
/* Each value in turn: start `*at` at 0. */
const char *request_next(const struct request *request, enum option_name name, int32_t *at);
/* Leaves `*value` alone when the option was not given. */
bool request_int(const struct request *request, enum option_name name, int64_t low, int64_t high,
                 int64_t *value, struct error *error);
/* The same for a tick, which may be given as a time. */
bool request_ticks(const struct request *request, enum option_name name, int32_t *ticks,
                   struct error *error);
/* Marks the message as wrong usage of an option, and returns false. */
bool request_blame(enum option_name name, struct error *error);
/* NULL, with such a message, if the query is wrong. */
struct condition *request_condition(enum option_name name, const char *query,
                                    const struct match *match, struct error *error);

#endif
