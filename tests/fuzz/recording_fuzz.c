// A recording, which is read and replayed.
#include "app/loop.h"
#include "fuzz/support/fuzz.h"

void fuzz_one(char *bytes, size_t size) {
    const scratch *folder = fuzz_folder();
    scratch_write_bytes(folder, "input", bytes, size);
    const scratch path = scratch_path(folder, "input");
    tr_recording recording;
    tr_error error = {""};
    tr_session *session = NULL;
    if (tr_recording_read(&recording, path.path, &error)) {
        // These two name files of the machine that it runs on.
        json_object_del(recording.options, "map");
        json_object_set_new(recording.options, "campaign",
                            json_string(TEST_SOURCE_DIR "/content/rpg/starter"));
        session = fuzz_open((const char *[]){"replay", path.path, NULL}, &recording);
    } else {
        fuzz_refused(&error);
    }
    if (session) {
        if (!tr_replay(session, &recording, path.path, &error)) fuzz_refused(&error);
        fuzz_look(session);
        fuzz_close(session);
    }
    tr_recording_free(&recording);
}
