#include <stdio.h>

#include "cli/commands.h"
#include "cli/games.h"

static void print_options(enum command_name command)
{
    puts("\nOptions:");
    for (const struct option *option = option_table; option->name; option++)
        if (option->commands >> command & 1)
            printf("  %-27s%s\n",
                   line_of("%s %s", option->name, option->value ? option->value : "").text,
                   option->help);
}

static void print_overview(void)
{
    puts("Terminal games whose AI can be paused, questioned, run backward and overruled.\n\n"
         "Usage: ponder [COMMAND] [OPTION]...\n\nCommands:");
    for (const struct command *command = commands; command->name; command++)
        printf("  %-13s%s\n", command->name, command->help);
    puts("\nGames:");
    for (int32_t i = 0; games[i]; i++)
        printf("  %-13s%s\n", games[i]->name, games[i]->summary);
    print_options(COMMAND_MENU);
    puts("\nTry 'ponder tank', and press p. 'ponder COMMAND --help' lists a command's options;\n"
         "'man ponder' has the rest.");
}

enum status command_help(const struct request *request)
{
    const struct command *command = &commands[request->command];
    if (!request->named) {
        print_overview();
        return STATUS_OK;
    }
    printf("Usage: ponder %s %s [OPTION]...\n  %s\n", command->name, command->words, command->help);
    print_options(request->command);
    printf("\nExample:\n  %s\n", command->example);
    return STATUS_OK;
}
