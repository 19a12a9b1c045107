// cmocka, and the few assertions that tests share.
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <troupe/math.h>

#define TEST(name) static void name(void **fixture __attribute__((unused)))

#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_vec3_near(actual, expected, tolerance) \
    check_vec3_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_vec3_near(tr_vec3 actual, tr_vec3 expected, double tolerance, const char *file,
                     int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// How often the engine, the games and the test have called malloc, calloc or realloc.
size_t allocation_count(void);

#endif
