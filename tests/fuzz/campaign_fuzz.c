// A bundle that is a campaign. It is checked and proved, and if it is sound the bot starts on it.
#include "fuzz/support/fuzz.h"
#include "games.h"

#include <troupe/rpg/load.h>

enum { TICKS = 400, RUNS_PER_ART = 100 };

// Loading the built-in art is most of the cost of a run, so it is kept until a campaign may have
// added to it. The content is not kept for long, since it holds each run's motions.
static tr_loading *art_for(bool own_art) {
    static tr_loading *art;
    static int runs;
    static bool added_to;
    if (art && !added_to && ++runs % RUNS_PER_ART != 0) {
        added_to = own_art;
        return art;
    }
    if (art) tr_loading_close(art);
    tr_error error;
    art = tr_loading_open(&rpg_def, TEST_SOURCE_DIR "/content", &error);
    TR_REQUIRE(art, error.text);
    added_to = own_art;
    return art;
}

void fuzz_one(char *bytes, size_t size) {
    const scratch *folder = NULL;
    if (!fuzz_unbundle(bytes, size, &folder)) return;
    tr_error error = {""};
    tr_content *own = tr_content_open(folder->path, &error);
    const tr_loading *art =
        art_for(tr_content_has(own, "prefabs") || tr_content_has(own, "sounds.yaml"));
    tr_content_close(own);
    tr_campaign *campaign = tr_campaign_load(
        &(tr_campaign_def){art->content, art->prefabs, art->sounds, folder->path,
                           .controls = rpg_def.controls, .control_count = rpg_def.control_count},
        &error);
    tr_campaign_free(campaign);
    if (!campaign) {
        fuzz_refused(&error);
        return;
    }
    char option[sizeof folder->path + sizeof "campaign="];
    snprintf(option, sizeof option, "campaign=%s", folder->path);
    tr_session *session =
        fuzz_open((const char *[]){"autoplay", "rpg", "--set", option, NULL}, NULL);
    TR_REQUIRE(session, "a campaign that passes its check can be played");
    fuzz_autoplay(session, TICKS);
    fuzz_close(session);
}
