#include "core/fixed.h"

#include "core/buffer.h"

#include <string.h>

fix fix_sqrt(fix value)
{
    if (value <= 0)
        return 0;
    if (value < (fix)1 << 47)
        return int_sqrt((uint64_t)value << 16);
    return (fix)int_sqrt((uint64_t)value) * 256;
}

struct word word_of(const char *text)
{
    struct word word;
    const size_t length = strnlen(text, sizeof word.text - 1);
    memcpy(word.text, text, length);
    word.text[length] = '\0';
    if (text[length])
        trim_broken_end(word.text);
    return word;
}

static const uint64_t powers[] = {1, 10, 100, 1000, 10000, 100000};

struct word fix_text_rounded(fix value, int32_t places)
{
    const uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    uint64_t fraction = (size % 65536 * powers[places] + 32768) / 65536;
    uint64_t whole = size / 65536 + fraction / powers[places];
    fraction %= powers[places];
    for (; places > 0 && fraction % 10 == 0; places--)
        fraction /= 10;

    /* From the last digit back. With snprintf, this is a fifth of writing a state as JSON. */
    char digits[sizeof(struct word)] = "", *at = &digits[sizeof digits - 1];
    const bool negative = value < 0 && (whole > 0 || fraction > 0);
    for (int32_t i = 0; i < places; i++, fraction /= 10)
        *--at = (char)('0' + fraction % 10);
    if (places > 0)
        *--at = '.';
    do
        *--at = (char)('0' + whole % 10);
    while ((whole /= 10) > 0);
    if (negative)
        *--at = '-';
    return word_of(at);
}

struct word fix_text(fix value)
{
    const uint64_t fraction = (uint64_t)fix_abs(value % FIX_ONE);
    int32_t places = 0;
    for (; places < 5; places++) {
        const uint64_t digits = (fraction * powers[places] + 32768) / 65536;
        if ((digits * 65536 + powers[places] / 2) / powers[places] == fraction)
            break;
    }
    return fix_text_rounded(value, places);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Reads "e-3", if it is there. NULL when it is malformed. */
static const char *read_exponent(const char *text, int32_t *exponent)
{
    if (*text != 'e' && *text != 'E')
        return text;
    const bool negative = *++text == '-';
    if (*text == '-' || *text == '+')
        text++;
    if (!is_digit(*text))
        return NULL;
    int32_t power = 0;
    for (; is_digit(*text); text++)
        power = int_min(power * 10 + (*text - '0'), 1000);
    *exponent += negative ? -power : power;
    return text;
}

bool fix_parse(const char *text, fix *value)
{
    const int64_t limit = INT64_C(1000000000000);
    const bool negative = *text == '-';
    if (*text == '-' || *text == '+')
        text++;
    int64_t digits = 0;
    int32_t exponent = 0;
    bool any = false;
    for (bool point = false; is_digit(*text) || (*text == '.' && !point); text++) {
        if (*text == '.') {
            point = true;
            continue;
        }
        any = true;
        if (digits < limit * 10) {
            digits = digits * 10 + (*text - '0');
            exponent -= point;
        } else if (!point) {
            return false;
        }
    }
    text = read_exponent(text, &exponent);
    if (!any || !text || *text)
        return false;
    for (; exponent > 0 && digits < limit; exponent--)
        digits *= 10;
    for (; exponent < -17; exponent++)
        digits /= 10;
    int64_t divisor = 1;
    for (; exponent < 0; exponent++)
        divisor *= 10;
    if (digits / divisor >= limit)
        return false;
    const fix size = (digits * FIX_ONE + divisor / 2) / divisor;
    *value = negative ? -size : size;
    return true;
}

/* Exponents and logarithms are worked out to 28 fraction bits. */
#define FINE_ONE ((int64_t)1 << 28)
#define FINE_LN_2 ((int64_t)186065279)
#define HUGE_FIX ((fix)1 << 46)

static fix exp_of_fine(int64_t fine)
{
    const int64_t whole = fine / FINE_LN_2 - (fine < 0), rest = fine - whole * FINE_LN_2;
    int64_t sum = 0;
    if (whole >= 30 || whole < -18)
        return whole > 0 ? HUGE_FIX : 0;
    for (int64_t n = 1, term = FINE_ONE; term > 0; term = term * rest / FINE_ONE / n++)
        sum += term;
    const int64_t divisor = (int64_t)1 << fix_max(0, 12 - whole);
    return (sum * ((int64_t)1 << fix_max(0, whole - 12)) + divisor / 2) / divisor;
}

static int64_t fine_log_of(fix value)
{
    int64_t twos = 12, sum = 0;
    for (; value >= 2 * FINE_ONE; twos++)
        value /= 2;
    for (; value < FINE_ONE; twos--)
        value *= 2;
    const int64_t ratio = (value - FINE_ONE) * FINE_ONE / (value + FINE_ONE);
    for (int64_t n = 1, term = ratio; term > 0;
         n += 2, term = term * ratio / FINE_ONE * ratio / FINE_ONE)
        sum += term / n;
    return 2 * sum + twos * FINE_LN_2;
}

fix fix_exp(fix value)
{
    return exp_of_fine(fix_clamp(value, FIX(-100), FIX(100)) * (FINE_ONE / FIX_ONE));
}

fix fix_log(fix value)
{
    return value <= 0 ? -HUGE_FIX : fix_round(fine_log_of(value) * (FIX_ONE * FIX_ONE / FINE_ONE));
}

fix fix_pow(fix base, fix power)
{
    power = fix_clamp(power, FIX(-1000), FIX(1000));
    const bool is_whole = power % FIX_ONE == 0;
    if (power == 0 || base == 0 || (base < 0 && !is_whole))
        return fix_flag(power == 0);
    fix result = exp_of_fine(fine_log_of(fix_abs(base)) * power / FIX_ONE);
    /* Whole numbers to whole powers come out exactly. */
    if (is_whole && power > 0 && base % FIX_ONE == 0 && result < HUGE_FIX) {
        result = FIX_ONE;
        for (int32_t i = 0; i < fix_int(power); i++)
            result *= fix_abs(base) / FIX_ONE;
    }
    return base < 0 && fix_int(power) % 2 != 0 ? -result : result;
}
