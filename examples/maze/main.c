#include "game.h"

// tr_main gives the game a window, a command line, settings, recordings and replays.
int main(int argc, char **argv) { return tr_main(argc, argv, &game_def); }
