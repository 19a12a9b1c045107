#include "support/test.h"

#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
    _fail(file, line);
}

void check_vec3_near(tr_vec3 actual, tr_vec3 expected, double tolerance, const char *file,
                     int line) {
    if (tr_distance(actual, expected) <= tolerance) return;
    print_error("(%.9g, %.9g, %.9g) is not within %g of (%.9g, %.9g, %.9g)\n", actual.x, actual.y,
                actual.z, tolerance, expected.x, expected.y, expected.z);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
    _fail(file, line);
}
