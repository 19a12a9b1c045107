// A bundle that is a data folder: settings.json and records.json. Whatever they hold, a change that
// the player makes is there on the next run, unless the file is not ours to replace.
#include "app/storage/profile.h"
#include "fuzz/support/fuzz.h"
#include "games.h"

static void use(tr_profile *profile) {
    tr_bindings *bindings = &profile->bindings;
    tr_bindings_load(bindings, &rpg_def, &profile->stored_settings);
    tr_bindings_obey(bindings, &(tr_input){TR_INPUT_COMMAND, .command = "rebind"});
    tr_bindings_capture(bindings, TR_KEY_F2);
    tr_assets assets;
    tr_error error;
    TR_REQUIRE(tr_assets_open(&assets, &rpg_def, TEST_SOURCE_DIR "/content", &error), error.text);
    tr_preferences_load(profile, &assets);
    tr_preferences_obey(profile, &assets,
                        &(tr_input){TR_INPUT_COMMAND, .command = "occlusion", .amount = 1});
    tr_assets_close(&assets);
    tr_settings_obey(profile, &(tr_input){TR_INPUT_COMMAND, .command = "volume", .amount = 37});
}

void fuzz_one(char *bytes, size_t size) {
    const scratch *folder = NULL;
    if (!fuzz_unbundle(bytes, size, &folder)) return;
    tr_profile profile;
    tr_profile_open(&profile, folder->path);
    const tr_settings *settings = &profile.settings;
    TR_REQUIRE((unsigned)settings->volume <= 100 && (unsigned)settings->music <= 100 &&
                   settings->quality <= TR_QUALITY_AUTO,
               "settings are within their limits");
    use(&profile);
    tr_profile_close(&profile);
    const bool saved = !profile.stored_settings.read_only;

    tr_profile_open(&profile, folder->path);
    tr_bindings_load(&profile.bindings, &rpg_def, &profile.stored_settings);
    TR_REQUIRE(!saved || (settings->volume == 37 && profile.bindings.keys[0][0] == TR_KEY_F2),
               "a change outlasts the run");
    tr_profile_close(&profile);
}
