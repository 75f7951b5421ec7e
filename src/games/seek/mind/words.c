/* What sentences call the places in the yard. */
#include "core/grid.h"
#include "games/seek/mind/mind.h"

static bool is_at(struct vec3 place, struct vec2 at)
{
    return place.x == at.x && place.y == at.y;
}

static struct line gem_words(const struct think *t, struct vec2 at)
{
    const angle bearing = vec2_angle(vec2_sub(at, seek_own_body(t)->at));
    return line_of("the gem to the %s", compass_names[angle_sector(bearing, COMPASS_POINTS)]);
}

struct line seek_words_for(const struct think *t, const struct form *form, union value value)
{
    const struct layout *layout = t->setup;
    const struct yard *yard = t->world;
    if (form->kind != VALUE_PLACE)
        return (struct line){""};
    if (t->agent != TARGET && is_at(value.place, vec2_of(seek_locate(t, TARGET))))
        return line_of("%s", seek_is_fooled(t->match, t->agent, TARGET)
                                 ? "the decoy"
                                 : think_mention(TARGET).text);
    if (seek_exit_is_open(t->match) && is_at(value.place, layout->starts[TARGET]))
        return line_of("the exit");
    for (const struct gem *gem = yard->gems; gem < yard->gems + GEM_LIMIT; gem++)
        if (gem->present && is_at(value.place, gem->at))
            return gem_words(t, gem->at);
    for (int32_t i = 0; i < layout->rock_count; i++)
        if (is_at(value.place, vec2_of(layout->rocks[i].at)))
            return line_of("a rock");
    return (struct line){""};
}
