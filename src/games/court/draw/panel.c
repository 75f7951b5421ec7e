/* The score, the clocks and the players' figures. */
#include "games/court/draw/draw.h"
#include "view/sheet.h"

enum { HURRY_SECONDS = 5, ROOMY_WIDTH = 60, PANEL_BAR = 12, MOST_TOLD = 6 };

static int32_t draw_score(const struct scene *scene, int32_t x, int32_t row, int32_t team,
                          bool roomy)
{
    const struct world *world = scene->match->world;
    const char *name = roomy ? court_team_names[team] + 1 : "";
    return canvas_printf(scene->canvas, x, row, style_of_badge(court_hue(team), MIDDLE),
                         " %c%s %2d ", court_letter(team), name, world->score[team]) +
           1;
}

void court_draw_scoreboard(const struct scene *scene, struct rect line)
{
    const struct canvas *canvas = scene->canvas;
    const struct match *match = scene->match;
    const struct court *court = match->data;
    const struct world *world = match->world;
    const bool roomy = line.width >= ROOMY_WIDTH;
    const int32_t game = seconds_from_ticks(court_game_clock(match));
    const int32_t shot = seconds_from_ticks(court_shot_clock(match));
    int32_t x = roomy ? line.width / 2 - 4 - 5 * court->team_count : 1;
    x = draw_score(scene, x, line.y, 0, roomy);
    x = canvas_printf(canvas, x, line.y, STYLE_BOLD, "%s%d:%02d  ", world->overtime ? "OT " : " ",
                      game / 60, game % 60);
    for (int32_t team = 1; team < court->team_count; team++)
        x = draw_score(scene, x, line.y, team, roomy);
    const bool hurry = shot <= HURRY_SECONDS;
    canvas_printf(canvas, x + 1, line.y, hurry ? INK_YELLOW | STYLE_BOLD : INK_FAINT,
                  "shot %s%2d%s", roomy ? "clock " : "", shot, hurry ? "!" : "");
}

static int32_t overview_column(const struct scene *scene, fix x)
{
    const struct court *court = scene->match->data;
    const struct rect area = scene->camera->area;
    return area.x + (int32_t)fix_clamp(x * area.width / court->size.x, 0, area.width - 1);
}

/* The part in view is the heavier line. The ball steps aside for a player. */
void court_draw_overview(const struct scene *scene, struct rect line)
{
    const struct canvas *canvas = scene->canvas;
    const struct camera *camera = scene->camera;
    const struct court *court = scene->match->data;
    const struct world *world = scene->match->world;
    const int32_t left = overview_column(scene, camera->corner.x);
    const int32_t right =
        overview_column(scene, camera->corner.x + camera->area.width * camera->scale.x - 1);
    const struct canvas blank = canvas_part(canvas, line);
    canvas_clear(&blank);
    canvas_fill(canvas, line, INK_FAINT, canvas_either(canvas, ".", "·"));
    canvas_fill(canvas, (struct rect){left, line.y, right - left + 1, 1}, INK_PLAIN,
                canvas_either(canvas, "=", "═"));
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++)
        canvas_text(canvas, overview_column(scene, hoop->at.x), line.y,
                    hoop->team == NO_TEAM ? INK_PLAIN : ink_of_hue(court_hue(hoop->team)), "U");
    for (int32_t i = court->player_count - 1; i >= 0; i--)
        canvas_printf(canvas, overview_column(scene, world->players[i].at.x), line.y,
                      ink_of_hue(court_hue(court->teams[i])) | STYLE_BOLD, "%c",
                      i == scene->viewer.agent ? '@' : court_letter(court->teams[i]));
    int32_t x = overview_column(scene, world->ball.at.x);
    for (const struct tile *tile;
         (tile = canvas_at(canvas, x, line.y)) && tile->style & STYLE_BOLD;)
        x++;
    canvas_text(canvas, x, line.y, INK_YELLOW | STYLE_BOLD, court_ball_glyph(canvas));
}

static int32_t draw_name(const struct scene *scene, struct cell at, int32_t agent, int32_t width)
{
    const bool you = agent == scene->viewer.agent;

    return canvas_printf(scene->canvas, at.x, at.y,
                         ink_of_hue(court_shirt(scene, agent)) | STYLE_BOLD, "%-*s ", width,
                         you ? "you" : setup_title(scene->match->setup, agent));
}

void court_draw_breath(const struct scene *scene, struct rect line)
{
    const struct match *match = scene->match;
    if (!match->knobs[K_STAMINA]) {
        canvas_printf(
            scene->canvas, line.x, line.y, INK_FAINT,
            "/R= punching   ~R~ off balance   _R_ down   {R} safe   %s the ball lands here",
            canvas_either(scene->canvas, "x", "×"));
        return;
    }
    const int32_t bar = int_clamp((line.width - 8) / match->agent_count - 7, 4, 14);
    int32_t x = canvas_text(scene->canvas, line.x, line.y, INK_FAINT, "breath ");
    for (int32_t i = 0; i < match->agent_count && x + bar + 5 <= line.x + line.width; i++) {
        x = draw_name(scene, (struct cell){x, line.y}, i, 0);
        court_draw_stamina(scene, (struct cell){x, line.y}, bar, i);
        x += bar + 1 + (bar > 10);
    }
}

static void draw_player(const struct scene *scene, struct cell at, int32_t agent)
{
    const struct match *match = scene->match;
    const struct player *player = court_player(match, agent);
    at.x = draw_name(scene, at, agent, 6);
    at.x = canvas_printf(scene->canvas, at.x, at.y, INK_PLAIN, "%3d  ", player->points);
    if (match->knobs[K_STAMINA])
        court_draw_stamina(scene, at, PANEL_BAR, agent);
    if (player->winded)
        canvas_text(scene->canvas, at.x + PANEL_BAR + 1, at.y, INK_RED, "winded");
    else if (court_is_hot(match, agent))
        canvas_text(scene->canvas, at.x + PANEL_BAR + 1, at.y, INK_YELLOW | STYLE_BOLD, "on fire");
    else if (player->streak > 0)
        canvas_printf(scene->canvas, at.x + PANEL_BAR + 1, at.y, INK_FAINT, "%d in a row",
                      player->streak);
}

static void list_players(struct sheet *sheet, const struct scene *scene)
{
    const struct match *match = scene->match;
    const int32_t count = int_min(match->agent_count, scene->panel.height / 3);
    struct scene on_sheet = *scene;
    on_sheet.canvas = &sheet->canvas;
    sheet_text(sheet, 4, INK_FAINT, "points  %s", match->knobs[K_STAMINA] ? "breath" : "");
    sheet_make_room(sheet, count);
    for (int32_t i = 0; i < count; i++)
        draw_player(&on_sheet, (struct cell){0, sheet->y++}, i);
}

static void list_signs(struct sheet *sheet, const fix *knobs)
{
    if (knobs[K_WINDUP_TIME])
        sheet_text(sheet, 0, INK_FAINT, "!    a punch is coming");
    if (knobs[K_STAMINA])
        sheet_text(sheet, 0, INK_FAINT, "puff winded: slow, and cannot dodge");
    if (knobs[K_HOT_STREAK])
        sheet_text(sheet, 0, INK_FAINT, "hot  +1 a basket, and never tires");
    sheet_text(sheet, 0, INK_FAINT, "%s    the ball will land here",
               canvas_either(&sheet->canvas, "x", "×"));
}

/* Tells as many events as fit, the latest first. */
static void list_events(struct sheet *sheet, const struct scene *scene)
{
    for (int32_t i = scene->event_count - 1, told = 0;
         i >= 0 && sheet->y + 1 < sheet->window_rows && told < MOST_TOLD; i--) {
        const struct event *event = &scene->events[i];
        const struct line words = court_tell(scene->match, event, scene->viewer);
        if (words.text[0] && event->type != E_WHIFFED && event->type != E_PASSED)
            sheet_text(sheet, 0, told++ == 0 ? INK_PLAIN : INK_FAINT, "%s", words.text);
    }
}

void court_draw_side_panel(const struct scene *scene)
{
    const struct rect panel = scene->panel;
    const struct canvas window = canvas_part(
        scene->canvas, (struct rect){panel.x + 1, panel.y + 1, panel.width - 2, panel.height - 1});
    struct sheet sheet = sheet_new(&window);
    sheet_text(&sheet, 0, STYLE_BOLD, "%s", scene->match->setup->title);
    sheet.y++;
    list_players(&sheet, scene);
    sheet.y++;
    list_signs(&sheet, scene->match->knobs);
    sheet.y++;
    list_events(&sheet, scene);
    /* The panel does not scroll, so what does not fit is cut. */
    sheet.y = int_min(sheet.y, window.height);
    sheet_show(&sheet, &window, &(int32_t){0});
}
