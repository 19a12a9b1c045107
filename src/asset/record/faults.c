#include "asset/record/faults.h"

#include <string.h>

bool tr_faults_take(tr_faults *faults, tr_error *error) {
    if (!faults) return false;
    tr_names_add(&faults->texts, error->text);
    error->text[0] = '\0';
    return true;
}

// Of two runs of digits, the shorter comes first.
static int in_natural_order(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    for (; *a && *b; a++, b++) {
        const size_t in_a = strspn(a, "0123456789"), in_b = strspn(b, "0123456789");
        if (in_a && in_b && in_a != in_b) return in_a < in_b ? -1 : 1;
        if (*a != *b) break;
    }
    return (unsigned char)*a - (unsigned char)*b;
}

void tr_faults_sort(tr_faults *faults) {
    if (faults->texts.texts.count > 1)
        qsort(faults->texts.texts.items, faults->texts.texts.count, sizeof(const char *),
              in_natural_order);
}
