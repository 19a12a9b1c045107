#include "games.h"
#include "support/monkey.h"

TEST(fruit_survives_100000_ticks_of_random_input) {
    const char *const options[] = {"--set input=click", "--set input=slice"};
    rampage(&fruit_def, options, TR_COUNT(options));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fruit_survives_100000_ticks_of_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
