/* One file for each command. */
#ifndef PONDER_CLI_COMMANDS_H
#define PONDER_CLI_COMMANDS_H

#include "cli/options.h"

enum status command_menu(const struct request *request);
enum status command_play(const struct request *request);
enum status command_replay(const struct request *request);
enum status command_resume(const struct request *request);
enum status command_gauntlet(const struct request *request);
enum status command_tutorial(const struct request *request);
enum status command_trace(const struct request *request);
enum status command_sim(const struct request *request);
enum status command_fork(const struct request *request);
enum status command_puzzle(const struct request *request);
enum status command_host(const struct request *request);
enum status command_join(const struct request *request);
enum status command_tournament(const struct request *request);
enum status command_rank(const struct request *request);
enum status command_tune(const struct request *request);
enum status command_offers(const struct request *request);
enum status command_review(const struct request *request);
enum status command_why(const struct request *request);
enum status command_diff(const struct request *request);
enum status command_export(const struct request *request);
enum status command_check(const struct request *request);
enum status command_list(const struct request *request);
enum status command_map(const struct request *request);
enum status command_brain(const struct request *request);
enum status command_completions(const struct request *request);
enum status command_help(const struct request *request);

/* What `ponder list` lists. */
extern const char *const listing_names[];

#endif
