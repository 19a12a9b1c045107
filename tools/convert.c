// `troupe convert`: the step of a site's build that needs the desktop's importer.
#include "commands.h"

#include "asset/model/converted/converted.h"

#include <errno.h>
#include <sys/stat.h>
#include <troupe/game.h>

// Prints the other files that the models were read from, which the converted ones do not need.
static bool convert(const tr_content *content, const char *out, int count, char *const *names,
                    tr_error *error) {
    tr_names found = {0};
    bool converted = true;
    for (int i = 0; converted && i < count; i++) {
        tr_model_source source = {content, names[i], error, .found = &found};
        converted = tr_converted_write(&source, out);
    }
    TR_EACH (name, found.texts) puts(*name);
    tr_names_free(&found);
    return converted;
}

int convert_command(int count, char *const *words, tr_error *error) {
    if (count < 3 || words[0][0] == '-' || words[1][0] == '-' || !words[1][0]) {
        tr_fail(error, "convert takes two folders and models; write convert DIR OUT NAME...");
        return TR_BAD_USAGE;
    }
    tr_content *content = tr_content_open(words[0], error);
    const bool converted = content &&
                           (mkdir(words[1], 0777) == 0 ||
                            tr_fail_at(error, words[1], 0, "cannot be made (%s); name a new folder",
                                       strerror(errno))) &&
                           convert(content, words[1], count - 2, words + 2, error);
    tr_content_close(content);
    return converted ? TR_DONE : TR_BAD_DATA;
}
