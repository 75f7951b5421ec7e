#include "store/progress.h"

#include <string.h>

#include "core/text.h"
#include "store/store.h"

static const char *const feat_names[] = {"solved", "met", "beaten"};

struct buffer progress_read(void)
{
    struct buffer path = {0}, text = {0};
    struct error ignored;
    if (store_path(&path, "progress", &ignored))
        text_read_file(path.data, TEXT_MAP_LIMIT, &text, &ignored);
    buffer_free(&path);
    return text;
}

bool progress_has(const struct buffer *progress, enum feat feat, const char *name)
{
    return strstr(buffer_text(progress), line_of("\n%s %s\n", feat_names[feat], name).text);
}

bool progress_add(enum feat feat, const char *name, struct error *error)
{
    struct buffer progress = progress_read();
    const bool ok = progress_has(&progress, feat, name) ||
                    store_append("progress", "ponder progress 1",
                                 line_of("%s %s", feat_names[feat], name).text, error);
    buffer_free(&progress);
    return ok;
}
