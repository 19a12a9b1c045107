// A save's file. Its text is read whatever the checksum says, since anyone can work that out. What
// is read must write and read again, and some of it is played.
#include "app/storage/save_file.h"
#include "core/hash.h"
#include "fuzz/support/fuzz.h"
#include "support/campaign.h"

#include <troupe/rpg/save.h>

enum { PLAYED_ONE_IN = 8, TICKS = 100 };

static void play(const char *text) {
    static const char *const panels[] = {"inventory", "character", "skills", "quests", "map"};
    static tr_session *session;
    if (!session) session = fuzz_open((const char *[]){"autoplay", "rpg", NULL}, NULL);
    tr_input command = {TR_INPUT_COMMAND, .command = "continue"};
    tr_session_tick_with(session, &command, 1, (tr_loaded){.text = text});
    fuzz_autoplay(session, TICKS);
    for (size_t i = 0; i < TR_COUNT(panels); i++) {
        snprintf(command.command, sizeof command.command, "%s", panels[i]);
        tr_session_tick_with(session, &command, 1, (tr_loaded){0});
        fuzz_look(session);
    }
}

static bool read_as(const tr_campaign *campaign, const char *text) {
    tr_error error = {""};
    tr_saga *saga = tr_saga_read(campaign, text, &error);
    if (!saga) {
        fuzz_refused(&error);
        return false;
    }
    char *written = tr_saga_write(saga);
    tr_saga *again = tr_saga_read(campaign, written, &error);
    TR_REQUIRE(again, error.text);
    tr_saga_destroy(again);
    tr_saga_destroy(saga);
    free(written);
    return true;
}

static const char *after_line(const char *text) {
    const char *end = strchr(text, '\n');
    return end ? end + 1 : "";
}

void fuzz_one(char *bytes, size_t size) {
    static const tr_campaign *starter, *hours;
    if (!starter) starter = campaign_in(TEST_SOURCE_DIR "/content/rpg/starter");
    if (!hours) hours = campaign_in(TEST_SOURCE_DIR "/content/rpg/hours");
    tr_save_decode((tr_file){.bytes = bytes, .size = size}, TR_SAGA_VERSION);
    const char *text = after_line(after_line(bytes));
    const bool chosen = tr_hash_text(TR_HASH_START, text) % PLAYED_ONE_IN == 0;
    if ((read_as(starter, text) || read_as(hours, text)) && (chosen || !FUZZING)) play(text);
}
