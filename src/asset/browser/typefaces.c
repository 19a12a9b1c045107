// A site's fonts are cut down to its own texts, so they come with its content.
#include "asset/typefaces.h"

#include "asset/content.h"
#include "core/require.h"

// Read once and kept, as the desktop's are.
static const unsigned char *keep(tr_file *file, const char *path) {
    tr_error error;
    TR_REQUIRE(file->bytes || tr_file_read(path, TR_MAX_CONTENT_FILE, file, &error), error.text);
    return (const unsigned char *)file->bytes;
}

const unsigned char *tr_latin_typeface(void) {
    static tr_file file;
    return keep(&file, "/fonts/latin.ttf");
}

const unsigned char *tr_chinese_typeface(void) {
    static tr_file file;
    return keep(&file, "/fonts/chinese.ttf");
}
