#include "games.h"

int main(int argc, char **argv) {
    static const tr_game_def *const games[] = {&disks_def};
    return tr_main_many(argc, argv, games, TR_COUNT(games));
}
