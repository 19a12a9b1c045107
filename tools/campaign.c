// The commands for a campaign's designer.
#include "commands.h"
#include "games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <troupe/rpg/load.h>

const char *take_content(int *count, char *const *words) {
    if (*count < 2 || strcmp(words[*count - 2], "--content") != 0) return NULL;
    *count -= 2;
    return words[*count + 1];
}

static void print_fault(const char *fault, void *count) {
    puts(fault);
    ++*(int *)count;
}

int check_command(int count, char *const *words, tr_error *error) {
    const char *content = take_content(&count, words);
    if (count != 1 || words[0][0] == '-' || !words[0][0]) {
        tr_fail(error, "check takes one folder; write check DIR");
        return TR_BAD_USAGE;
    }
    tr_loading *art = tr_loading_open(&rpg_def, content, error);
    if (!art) return TR_BAD_DATA;
    int faults = 0;
    tr_campaign_free(tr_campaign_load(
        &(tr_campaign_def){art->content, art->prefabs, art->sounds, words[0],
                           .on_fault = print_fault, .user = &faults, .controls = rpg_def.controls,
                           .control_count = rpg_def.control_count},
        error));
    tr_loading_close(art);
    if (!faults) return TR_DONE;
    fflush(stdout);
    tr_fail(error, "%d fault%s", faults, faults == 1 ? "" : "s");
    return TR_BAD_DATA;
}

int schema_command(int count, char *const *words, tr_error *error) {
    if (count > 1 || (count == 1 && strcmp(words[0], "--markdown") != 0)) {
        tr_fail(error, "schema takes no words but --markdown; leave them out");
        return TR_BAD_USAGE;
    }
    char *text = count ? tr_campaign_reference() : tr_campaign_schema(NULL, 0);
    printf("%s%s", text, count ? "" : "\n");
    free(text);
    return TR_DONE;
}
