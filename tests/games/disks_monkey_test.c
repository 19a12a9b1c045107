#include "games.h"
#include "support/monkey.h"

TEST(disks_survives_100000_ticks_of_random_input) {
    const char *const options[] = {"--set disks_per_round=3", "--set mode=sudden_death",
                                   "--set disks_per_round=4 --set motion=physics",
                                   "--set mode=sudden_death --set motion=physics"};
    rampage(&disks_def, options, TR_COUNT(options));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(disks_survives_100000_ticks_of_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
