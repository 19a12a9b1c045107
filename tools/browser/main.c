// The games without the tools, which work on files that a page does not have.
#include "games.h"

#include <unistd.h>

// The site of a user's campaign has the RPG's content alone, so no launcher to go back to.
int main(int argc, char **argv) {
    if (access("/content/campaign", F_OK) != 0) return tr_main_suite(argc, argv, &troupe_suite);
    tr_game_def game = rpg_def;
    game.title = ""; // so the page keeps the campaign's
    return tr_main(argc, argv, &game);
}
