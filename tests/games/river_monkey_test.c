#include "games.h"
#include "support/monkey.h"

TEST(river_survives_100000_ticks_of_random_input) {
    const char *const options[] = {
        "--set time_limit=40", "--set hop=step", "--set priests=12 --set devils=12 --set seats=6",
        "--set priests=5 --set devils=5 --set seats=3 --set time_limit=20"};
    rampage(&river_def, options, TR_COUNT(options));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(river_survives_100000_ticks_of_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
