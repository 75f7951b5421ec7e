#include <string.h>

#include "view/keymap.h"
#include "view/match_screen.h"
#include "view/sheet.h"

const struct key_help play_keys[] = {
    {"p, Esc", "pause: the inspector shows what every agent is deciding"},
    {"i", "bend a mind: the best three changes, with what comes of each"},
    {"r", "after a match: your chance through time, and where it turned"},
    {"!", "go to the decision behind the last death or basket"},
    {"x", "look: a cursor that names what is under it"},
    {"o", "change the overlay"},
    {"z", "step mode on and off: time passes only when you act or wait (.)"},
    {"-, +", "slower, faster"},
    {"Ctrl-P, L", "in a shared match: pause everyone; back to live"},
    {"?, q", "this help; quit (the match is kept: ponder resume)"},
    {"Ctrl-L, Ctrl-Z", "redraw; pause and go to the shell"},
    {0},
};

const struct key_help inspector_keys[] = {
    {"p", "play on; after a rewind, replay what happened"},
    {"., ,", "one tick forward, back (also Right, Left)"},
    {"Tab, Shift-Tab", "choose the agent (or x, point, and Enter)"},
    {"n, N", "its next, previous decision that differs from its last"},
    {"Down, Up", "through the steps; the map shows what the step looked at"},
    {"i", "pin this step the other way, for 3 s or one phase"},
    {"!, w", "the decision behind the last death or basket; its victim's side"},
    {"r", "review the match; again, go through its turning points"},
    {0},
};

const struct key_help more_inspector_keys[] = {
    {">, <", "one second (End, Home or G, g: the latest tick, the first)"},
    {"v, V", "panel: decision, chart, history, schedule, knobs, state"},
    {"z, %", "unfold the whole chart; count how often each way was taken"},
    {"o, [, ]", "change the overlay; zoom, where the game can"},
    {"e, E", "next, previous event on the time bar"},
    {"Enter, Backspace", "into this step's route search, its futures, or the choice it read; back"},
    {"/, m, M", "search with a query; its next, previous match"},
    {"c, C", "run to the next, previous breakpoint"},
    {"f", "force the selected step the other way, in a branch"},
    {"u, H", "in a run, play Undo; in a puzzle, start again; a hint"},
    {"Space, T", "the next, previous note"},
    {"b, d", "flip between branch and original; go to their first difference"},
    {"-, +", "in the knobs panel: change the knob from this tick on"},
    {"PgUp, PgDn", "scroll the panel"},
    {":", "type a command"},
    {"?, q", "this help; quit (the match is kept)"},
    {0},
};

const struct key_help typed_commands[] = {
    {":goto TICK", "or a time, such as 1:30"},
    {":whynot ORDER", "what kept this agent from that order"},
    {":break QUERY", "stop wherever the query holds"},
    {":clear", "remove every breakpoint"},
    {":set KNOB=VALUE", "change a knob from this tick on"},
    {":pin STEP=RESULT", "pin AGENT.CHART.NODE; 'for TICKS' may follow"},
    {":edit", "change this agent's brain in your editor, and see what differs"},
    {":reload", "read its file again"},
    {":takeover [ID]", "take an agent's seat; by default the selected one's"},
    {":release", "hand your seats to the brains"},
    {":save [NAME]", "keep this timeline for good; with a / or . it is a path"},
    {":note TEXT", "keep a text with this tick and view"},
    {":puzzle NAME TICKS", "then 'avoid QUERY' or 'goal QUERY': save a puzzle that starts here"},
    {":help", "show this"},
    {0},
};

/* A key's help may end with others that do the same, as "(also f)". */
static struct line spell_other_keys(const char *help)
{
    const char *also = strstr(help, "(also ");
    if (!also)
        return line_of("%s", help);
    return line_of("%.*s%s)", (int)(also - help), help,
                   keymap_spell(line_of("%.*s", (int)strlen(also) - 1, also).text).text);
}

static void put_keys(struct sheet *sheet, const char *title, const struct key_help *keys)
{
    enum { KEYS_WIDTH = 16 };
    sheet_heading(sheet, title);
    for (; keys->keys; keys++) {
        if (canvas_text(&sheet->canvas, 0, sheet->y, STYLE_BOLD, keymap_spell(keys->keys).text) >=
            KEYS_WIDTH)
            sheet->y++;
        sheet_text(sheet, KEYS_WIDTH, INK_PLAIN, "%s", spell_other_keys(keys->help).text);
    }
}

static void put_queries(const struct game *game, struct sheet *sheet)
{
    struct buffer orders = {0}, events = {0};
    for (const struct verb *verb = game->verbs; verb->name; verb++)
        buffer_printf(&orders, " %s", verb->name);
    for (const struct event_type *event = game->events; event && event->name; event++)
        buffer_printf(&events, " %s", event->name);
    sheet_heading(sheet, "queries");
    sheet_text(sheet, 0, INK_PLAIN,
               "FIELD OP VALUE, with = != < <= > >=, joined by and, or, not and brackets. Fields: "
               "tick, agent, kind, team, chart, order, target, event, those in the state panel, "
               "NODE (yes or no) and NODE.value; a selected step shows its node's name.\n"
               "Orders:%s.\nEvents:%s refused.",
               buffer_text(&orders), buffer_text(&events));
    buffer_free(&orders);
    buffer_free(&events);
}

void help_draw(struct match_screen *screen, const struct canvas *canvas)
{
    const struct session *session = screen->session;
    const struct game *game = session_setup(session)->game;
    const struct canvas window = canvas_part(
        canvas, (struct rect){1, 1, int_min(canvas->width - 1, 100), canvas->height - 2});
    struct sheet sheet = sheet_new(&window);
    if (session->paused) {
        put_keys(&sheet, "the eight keys that matter", inspector_keys);
        sheet.y++;
        put_keys(&sheet, "the rest: a capital goes backward", more_inspector_keys);
        put_keys(&sheet, "commands", typed_commands);
        put_queries(game, &sheet);
    } else {
        sheet_text(&sheet, 0, INK_PLAIN, "%s", game->goal);
        put_keys(&sheet, game->name, game->drawing.keys);
        put_keys(&sheet, "every game", play_keys);
    }
    const bool has_page = !session->paused && game->lessons; /* the run's floor has neither */
    title_draw(screen, canvas);
    sheet_show(&sheet, &window, &screen->help_scroll);
    canvas_printf(canvas, 1, canvas->height - 1, STYLE_BOLD,
                  "Help: Up and Down scroll, any other key goes back. More: man ponder%s%s",
                  has_page ? "-" : "", has_page ? game->name : "");
}
