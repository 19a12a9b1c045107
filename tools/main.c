#include "commands.h"
#include "games.h"

static const tr_tool_def tools[] = {
    {"check", "DIR", "lists every fault in a campaign", check_command},
    {"new", "game DIR", "writes a small game in C, to make your own", new_command},
    {"new", "campaign DIR", "writes a small campaign for the RPG", new_command},
    {"schema", "", "prints the JSON Schema of a campaign's files", schema_command},
    {"inspect", "FILE", "describes a Tiled map or a model in JSON", inspect_command},
    {"convert", "DIR OUT NAME...", "writes a folder's models as a browser reads them",
     convert_command},
    {"view", "FILE [PREFAB]", "shows a model or a prefab; --screenshot FILE writes a PNG",
     view_command},
};

int main(int argc, char **argv) {
    tr_suite_def suite = troupe_suite;
    suite.tools = tools;
    suite.tool_count = TR_COUNT(tools);
    return tr_main_suite(argc, argv, &suite);
}
