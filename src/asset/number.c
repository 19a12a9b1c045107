#include "asset/number.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 100, EXACT_DIGITS = 7 };

static size_t count_digits(const char *text) { return strspn(text, "0123456789"); }
static size_t count_sign(const char *text) { return *text == '-' || *text == '+'; }

bool tr_all_digits(const char *text) { return *text && !text[count_digits(text)]; }

bool tr_parse_int(const char *text, int *number) {
    if (!tr_all_digits(text + count_sign(text))) return false;
    const long long wide = strtoll(text, NULL, 10);
    if (wide < INT_MIN || wide > INT_MAX) return false;
    *number = (int)wide;
    return true;
}

bool tr_parse_unsigned(const char *text, int base, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    const unsigned long long parsed = strtoull(text, &end, base);
    if (!isxdigit((unsigned char)*text) || *end || errno) return false;
    *number = parsed;
    return true;
}

// Its digits and their power of ten are both exact as floats, so one division rounds it rightly.
static float short_decimal(const char *text, size_t decimals) {
    float digits = 0, scale = 1;
    for (const char *at = text + count_sign(text); *at; at++)
        if (*at != '.') digits = 10 * digits + (float)(*at - '0');
    while (decimals-- > 0) scale *= 10;
    return (*text == '-' ? -digits : digits) / scale;
}

// strtof wants the locale's decimal point, so it is given none: 1.25 goes to it as 125e-2.
bool tr_parse_float(const char *text, float *number) {
    const size_t sign = count_sign(text), whole = count_digits(text + sign);
    const char *fraction = text + sign + whole + (text[sign + whole] == '.');
    const size_t decimals = count_digits(fraction);
    const char *rest = fraction + decimals;
    int exponent = 0;
    if (whole + decimals == 0 || whole + decimals > LONGEST_NUMBER) return false;
    if (*rest && (tr_lower(*rest) != 'e' || !tr_parse_int(rest + 1, &exponent))) return false;
    if (!*rest && whole + decimals <= EXACT_DIGITS) {
        *number = short_decimal(text, decimals);
        return true;
    }

    char pointless[LONGEST_NUMBER + 32];
    snprintf(pointless, sizeof pointless, "%.*s%.*se%lld", (int)(sign + whole), text, (int)decimals,
             fraction, exponent - (long long)decimals);
    const float parsed = strtof(pointless, NULL);
    if (!isfinite(parsed)) return false;
    *number = parsed;
    return true;
}

static void print_float(char *text, size_t size, float number, int digits) {
    char local[32];
    snprintf(local, sizeof local, "%.*g", digits, number);
    const size_t point = strspn(local, "0123456789+-e");
    const char *fraction = local + point + strcspn(local + point, "0123456789");
    snprintf(text, size, "%.*s%s%s", (int)point, local, *fraction ? "." : "", fraction);
}

void tr_write_float(tr_writer *writer, float number) {
    char text[64];
    float parsed = 0;
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        print_float(text, sizeof text, number, digits);
        if (tr_parse_float(text, &parsed) && parsed == number) break;
    }
    tr_write(writer, "%s", text);
}
