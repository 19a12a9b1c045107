#include "commands.h"
#include "games.h"

static const tr_tool_def tools[] = {
    {"inspect", "FILE", "describes a Tiled map in JSON", inspect_command},
};

int main(int argc, char **argv) {
    tr_suite_def suite = troupe_suite;
    suite.tools = tools;
    suite.tool_count = TR_COUNT(tools);
    return tr_main_suite(argc, argv, &suite);
}
