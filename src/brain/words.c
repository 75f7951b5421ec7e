/* Filling in a brain's phrases, with the values that the walk has at that step. */
#include <string.h>

#include "brain/visit.h"
#include "core/grid.h"

int32_t words_keep(const char *text, struct walk *walk)
{
    struct buffer *texts = &walk->think.log->texts;
    if (!*text)
        return 0;
    if (texts->length == 0)
        buffer_char(texts, '\0');
    const int32_t at = texts->length;
    buffer_add(texts, text, strlen(text) + 1);
    return at;
}

static struct line place_words(struct walk *walk, struct vec3 place)
{

    if (is_nowhere(place))
        return line_of("nowhere");
    const struct vec3 here = walk->words->locate(&walk->think, walk->think.agent);
    if (is_nowhere(here))
        return line_of("a spot");
    if (place.x == here.x && place.y == here.y)
        return line_of("where it stands");
    const angle way = angle_of(place.x - here.x, place.y - here.y);
    return line_of("a spot to the %s", compass_names[angle_sector(way, COMPASS_POINTS)]);
}

static struct line value_words(const struct form *form, const struct source *source,
                               union value value, struct walk *walk)
{
    struct word name = {""};
    struct vec3 at;
    const struct vocabulary *game = walk->words;
    if (form->kind == VALUE_AGENT)
        return line_of("%s", think_mention(value_index(value)).text);
    const bool is_games = form->kind == VALUE_WORD || form->kind == VALUE_CANDIDATE ||
                          (form->kind == VALUE_PLACE && !is_nowhere(value.place));
    struct line own = is_games && game->words_for ? game->words_for(&walk->think, form, value)
                                                  : (struct line){""};
    if (own.text[0])
        return own;
    if (form->kind == VALUE_PLACE)
        return place_words(walk, value.place);
    if (form->kind == VALUE_TEXT && brain_text_of(walk->brain, value.number))
        own = line_of("%s", brain_text_of(walk->brain, value.number));
    else if (source && source->describe)
        source->describe(&walk->think, value, &name, &at);
    else if (form->kind <= VALUE_WHOLE && fix_abs(value.number) < VALUE_FAR)
        name = fix_text_rounded(value.number, fix_abs(value.number) < FIX(10));
    else
        name = readings_text(walk, form, value);
    line_add(&own, "%s", name.text);
    for (char *c = own.text; (c = strchr(c, '_'));)
        *c = ' ';
    return own;
}

int32_t words_of_value(const struct form *form, const struct source *source, union value value,
                       struct walk *walk)
{
    struct decision_log *log = walk->think.log;
    walk->think.log = NULL;
    const struct line words = value_words(form, source, value, walk);
    walk->think.log = log;
    return words_keep(words.text, walk);
}

int32_t words_fill(const struct phrase *phrase, struct walk *walk)
{
    if (!phrase || !phrase->values)
        return phrase ? words_keep(phrase->text, walk) : 0;
    struct decision_log *log = walk->think.log;
    const int64_t work_left = walk->work_left;
    const struct expression *const *value = phrase->values;
    struct line line = {""};
    walk->think.log = NULL;
    for (const char *rest = phrase->text;; rest++, value++) {
        const int length = (int)strcspn(rest, (const char[]){PHRASE_GAP, '\0'});
        line_add(&line, "%.*s", length, rest);
        if (!*(rest += length))
            break;
        line_add(&line, "%s",
                 value_words(&(*value)->form, (*value)->source, evaluate(*value, walk), walk).text);
    }
    walk->think.log = log;
    walk->work_left = work_left;
    return words_keep(line.text, walk);
}
