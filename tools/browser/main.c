// The games without the tools, which work on files that a page does not have.
#include "games.h"

int main(int argc, char **argv) { return tr_main_suite(argc, argv, &troupe_suite); }
