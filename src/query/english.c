#include "query/english.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

#define LOWER "abcdefghijklmnopqrstuvwxyz'"

static bool is_among(const char *spaced_words, const char *word, size_t length)
{
    return length > 0 && strstr(spaced_words, line_of(" %.*s ", (int)length, word).text);
}

static bool ends_with(const char *word, size_t length, const char *end)
{
    return length > strlen(end) && strncmp(word + length - strlen(end), end, strlen(end)) == 0;
}

/* Adds the verb that follows "you", and returns the rest. */
static const char *add_agreeing(struct line *line, const char *text, bool is_subject)
{
    static const char *const odd[][2] = {
        {"is", "are"}, {"has", "have"}, {"was", "were"}, {"does", "do"}, {"isn't", "aren't"}};
    size_t length = *text == ' ' ? strspn(text + 1, LOWER) : 0;
    if (is_among(" still just now already only also ", text + 1, length) &&
        text[length + 1] == ' ') {
        line_add(line, "%.*s", (int)length + 1, text);
        length = strspn((text += length + 1) + 1, LOWER);
    }
    const char *word = text + 1;
    for (int32_t i = 0; is_subject && i < COUNT(odd); i++)
        if (length == strlen(odd[i][0]) && strncmp(word, odd[i][0], length) == 0) {
            line_add(line, " %s", odd[i][1]);
            return word + length;
        }
    if (!is_subject || length < 4 || !ends_with(word, length, "s") ||
        ends_with(word, length, "ss") || is_among(" this towards always unless ", word, length))
        return text;
    const bool ies = length > 4 && ends_with(word, length, "ies");
    const bool es = ends_with(word, length, "shes") || ends_with(word, length, "ches") ||
                    ends_with(word, length, "sses") || ends_with(word, length, "oes");
    line_add(line, " %.*s%s", (int)length - (ies ? 3 : es ? 2 : 1), word, ies ? "y" : "");
    return word + length;
}

static bool starts_a_clause(const char *before)
{
    size_t end = strlen(before);
    if (end < 2 || strchr("(,:;", before[end - 1 - (before[end - 1] == ' ')]))
        return true;
    size_t start = --end;
    while (start > 0 && isalpha((uint8_t)before[start - 1]))
        start--;
    return is_among(" and but or that as when while if where because since so until before only "
                    "what thinks knows ",
                    before + start, end - start);
}

struct line sentence_render(struct audience audience, int32_t thinker, const char *text)
{
    struct line line = {""};
    for (const char *mark; (mark = strchr(text, AGENT_MARK));) {
        char *end;
        const int32_t agent = (int32_t)strtol(mark + 1, &end, 10);
        line_add(&line, "%.*s", (int)(mark - text), text);
        text = end + (*end == ';');
        const bool owns = strncmp(text, "'s", 2) == 0, is_subject = starts_a_clause(line.text);
        if (agent != NOBODY && agent == audience.you) {
            line_add(&line, owns ? "your" : "you");
            text = owns ? text + 2 : add_agreeing(&line, text, is_subject);
        } else if (agent != NOBODY && agent == thinker) {
            line_add(&line, owns ? "its" : "it");
            text += owns ? 2 : 0;
        } else {
            line_add(&line, "%s", setup_title(audience.setup, agent));
        }
    }
    line_add(&line, "%s", text);
    return line;
}

struct line english_third_person(const struct language *language, const char *text)
{
    static const char verbs[] = " aim attack avoid back block boost brake break call carry catch "
                                "charge chase circle climb close come cover "
                                "cut defend dive dodge drift drive drop end escape evade face fall "
                                "fetch fight fire flee fly follow "
                                "gather get give go grab guard head help hide hit hold hunt join "
                                "jump keep lead leave let lie look lose "
                                "make mark move open pass patrol pick plan press pull punch pursue "
                                "push raise reach release rest retreat return "
                                "ride roam run search seek set shoot sidestep slip slow stand "
                                "start stay steal steer step stop take "
                                "throw try turn use wait walk wander watch ";
    const size_t length = strspn(text, LOWER);
    const struct line word = line_of("%.*s", (int)length, text);
    if (length > 2 && text[length - 1] == 's' &&
        (is_among(verbs, text, length - 1) || is_among(verbs, text, length - 2)))
        return line_of("%s", text);
    if ((text[length] && !strchr(" ,:", text[length])) ||
        (!is_among(verbs, text, length) && TABLE_FIND(language->verbs, word.text) < 0))
        return (struct line){""};
    const bool ies = ends_with(text, length, "y") && !strchr("aeiou", text[length - 2]);
    const bool es = strchr("sxo", text[length - 1]) || ends_with(text, length, "ch") ||
                    ends_with(text, length, "sh");
    return line_of("%.*s%s%s", (int)length - ies, text,
                   ies  ? "ies"
                   : es ? "es"
                        : "s",
                   text + length);
}

bool english_compares(const char *text)
{
    if (strstr(text, " than "))
        return false;
    for (size_t length, count = 0; *text; text += length + (text[length] != '\0'), count++) {
        length = strspn(text, LOWER);
        if (is_among(" more less fewer better worse nearer closer farther further ", text,
                     length) ||
            (count < 3 && is_among(" safer clearer quicker sooner shorter longer weaker stronger "
                                   "easier higher lower faster slower straighter surer wider ",
                                   text, length)))
            return true;
    }
    return false;
}

struct line english_sentence(const char *text)
{
    struct line line = line_of("%.197s%s", text, *text && text[strlen(text) - 1] == '.' ? "" : ".");
    if (strcspn(text, "0123456789") >= strcspn(text, " "))
        line.text[0] = (char)toupper((uint8_t)line.text[0]);
    return line;
}

struct line english_plain(const char *text)
{
    struct line line = {""};
    for (char *end = line.text; *text && end < line.text + sizeof line.text - 1; text++)
        if (*text != '?') {
            *end++ = (char)(*text == '_' ? ' ' : *text);
            *end = '\0';
        }
    return line;
}

int32_t english_lines(const char *text, int32_t width)
{
    int32_t lines = 1;
    for (int32_t column = -1; *text; text += strspn(text, " ")) {
        int32_t columns = 0;
        while (*text && *text != ' ')
            columns += text_code_width(text_next_code(&text));
        lines += column + 1 + columns > width;
        column = column + 1 + columns > width ? columns : column + 1 + columns;
    }
    return lines;
}
