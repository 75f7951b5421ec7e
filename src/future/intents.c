#include "future/intents.h"

#include <stdlib.h>
#include <string.h>

#include "query/explain.h"

enum { INTENT_WORK = 4000000, PATH_TICKS = 20, TURN_PATH_TICKS = 10 };

/* What one agent did in one future. */
struct course {
    struct vec3 path[INTENT_PATH];
    int32_t path_count;
    struct timed_harm attack;
};

/* In a game with turns an agent moves when its turn comes, so the path keeps its last place. */
static void note_places(const struct glimpse *glimpse, const struct intents *intents,
                        struct course *courses)
{
    const struct match *match = glimpse->match;
    const bool has_turns = match->setup->game->rules.awaits;
    if ((match_tick(match) - match_tick(glimpse->start)) %
            (has_turns ? TURN_PATH_TICKS : PATH_TICKS) !=
        0)
        return;
    for (int32_t i = 0; i < intents->all.count; i++) {
        struct course *course = &courses[i];
        const struct agent_info info = match_agent(match, intents->all.items[i].agent);
        const int32_t count = course->path_count;
        if (!info.alive || (count == INTENT_PATH && !has_turns) ||
            (has_turns && count > 0 && vec3_distance(info.at, course->path[count - 1]) == 0))
            continue;
        course->path_count = int_min(INTENT_PATH, count + 1);
        course->path[course->path_count - 1] = info.at;
    }
}

static void play(struct glimpse *glimpse, int32_t number, const struct intents *intents,
                 struct course *courses)
{
    glimpse_begin(glimpse, number, NULL, 0);
    do
        note_places(glimpse, intents, courses);
    while (glimpse_step(glimpse, NULL));
    for (int32_t i = 0; i < intents->all.count; i++)
        for (const struct timed_harm *each = glimpse->harms.items;
             each && each < glimpse->harms.items + glimpse->harms.count; each++)
            if (each->harm.by == intents->all.items[i].agent &&
                (!courses[i].attack.harm.verb ||
                 (courses[i].attack.harm.victim == NOBODY && each->harm.victim != NOBODY)))
                courses[i].attack = *each;
}

static bool same_attack(const struct harm *a, const struct harm *b)
{
    return a->verb && b->verb && a->victim == b->victim && strcmp(a->verb, b->verb) == 0;
}

/* `courses` are one agent's, `stride` apart. */
static void sum_up(struct intent *intent, const struct course *courses, int32_t stride,
                   int32_t futures, int32_t now)
{
    const struct course *typical = courses;
    fix least = INT64_MAX;
    for (int32_t a = 0, most = 0; a < futures; a++) {
        const struct course *one = &courses[a * stride];
        int32_t same = 0, ticks = 0;
        fix apart = 0;
        for (int32_t b = 0; b < futures; b++) {
            const struct course *other = &courses[b * stride];
            const bool agrees = same_attack(&one->attack.harm, &other->attack.harm);
            same += agrees;
            ticks += agrees ? other->attack.tick - now : 0;
            apart += vec3_distance(one->path[int_max(0, one->path_count - 1)],
                                   other->path[int_max(0, other->path_count - 1)]);
        }
        if (same > most) {
            most = same;
            intent->attack = one->attack.harm;
            intent->ticks = ticks / same;
            intent->tenths = one->attack.is_sure && same == futures
                                 ? 10
                                 : int_clamp((10 * same + futures / 2) / futures, 1, 9);
        }
        typical = apart < least ? one : typical;
        least = fix_min(least, apart);
    }
    memcpy(intent->path, typical->path, sizeof intent->path);
    intent->path_count = typical->path_count;
}

struct intents intents_of(const struct match *match, struct outlook outlook, int32_t futures)
{
    enum { LONGEST = 2 * TICKS_PER_SECOND };
    const struct game_rules *rules = &match->setup->game->rules;
    struct intents intents = {0};
    for (int32_t agent = 0; !match->head->over && agent < match->agent_count; agent++)
        if (!match->person[agent] && outlook_shows(&outlook, match, agent))
            *LIST_PUSH(intents.all) = (struct intent){.agent = agent};
    const int32_t count = intents.all.count;
    if (count == 0)
        return intents;
    outlook.idle = true;
    if (rules->awaits)
        outlook.span =
            rules->awaits(match) == outlook.team && match_person(match) != NOBODY ? 2 : 1;
    else
        outlook.span = int_min(outlook.span ? outlook.span : LONGEST, outlook_usual_span(match));
    struct glimpse glimpse = glimpse_new(match, outlook);
    struct course *courses = memory_new((size_t)futures * (size_t)count, sizeof *courses);
    int32_t played = 0;
    for (int64_t work = 0; played < futures && work < INTENT_WORK;
         work += play_on_work(glimpse.match, match), played++)
        play(&glimpse, played, &intents, &courses[played * count]);
    for (int32_t i = 0; i < count; i++)
        sum_up(&intents.all.items[i], &courses[i], count, played, match_tick(match));
    free(courses);
    glimpse_free(&glimpse);
    return intents;
}

struct line intent_words(struct audience audience, const struct intent *intent, bool brief)
{
    const struct harm *attack = &intent->attack;
    if (!attack->verb)
        return (struct line){""};
    struct line line = line_of("%s%s%s", attack->verb, attack->victim == NOBODY ? "" : " ",
                               attack->victim == NOBODY ? "" : think_mention(attack->victim).text);
    if (!brief && !audience.setup->game->rules.awaits)
        line_add(&line, " in %s", explain_ticks(int_max(6, intent->ticks)).text);
    if (intent->tenths < 10)
        line_add(&line, brief ? " %d/10" : ", %d times in 10", intent->tenths);
    else if (!brief)
        line_add(&line, ", for certain");
    return sentence_render(audience, NOBODY, line.text);
}
