// Assimp makes room for whatever size an FBX array claims, and follows nesting by recursion. This
// checks those two, and leaves all other damage for it to find.
#include "asset/model/assimp/importer.h"

enum { MAX_DEPTH = 64, VERSION_AT = 23, WIDE_VERSION = 7500 };

typedef struct scan {
    const uint8_t *bytes;
    uint64_t size, at;
    int width; // of a record's offsets and counts
    uint64_t numbers;
} scan;

// Past the end, all is zeros.
static uint64_t take(scan *self, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++, self->at++)
        if (self->at < self->size) value |= (uint64_t)self->bytes[self->at] << 8 * i;
    return value;
}

static void skip_property(scan *self) {
    const int type = (int)take(self, 1);
    uint64_t size = type == 'C' ? 1 : type == 'Y' ? 2 : type == 'D' || type == 'L' ? 8 : 4;
    if (type == 'S' || type == 'R') {
        size = take(self, 4);
    } else if (type >= 'a') { // an array: its count, its encoding, and its bytes
        self->numbers += take(self, 4);
        self->at += 4;
        size = take(self, 4);
    }
    self->at += size;
}

// Records follow their parent's properties, and an empty one closes each list of them.
static bool binary_fits(scan *self) {
    self->at = VERSION_AT;
    self->width = take(self, 4) >= WIDE_VERSION ? 8 : 4;
    for (int depth = 0; depth >= 0 && self->at < self->size;) {
        const uint64_t end = take(self, self->width), count = take(self, self->width);
        self->at += (uint64_t)self->width;
        const uint64_t name_length = take(self, 1);
        self->at += name_length;
        for (uint64_t i = 0; i < count && self->at < self->size; i++) skip_property(self);
        depth += end == 0 ? -1 : end > self->at;
        if (depth > MAX_DEPTH || self->numbers > TR_MAX_MODEL_NUMBERS) return false;
    }
    return true;
}

static bool text_fits(const char *text) {
    uint64_t numbers = 0;
    for (int depth = 0; (text = strpbrk(text, "{}*;\"")); text++) {
        depth += (*text == '{') - (*text == '}' && depth > 0);
        const uint64_t count = *text == '*' ? strtoull(text + 1, NULL, 10) : 0;
        if (depth > MAX_DEPTH || count > TR_MAX_MODEL_NUMBERS - numbers) return false;
        numbers += count;
        if (*text == ';' || *text == '"') text = strchr(text + 1, *text == ';' ? '\n' : '"');
        if (!text) break;
    }
    return true;
}

bool tr_fbx_check(const tr_model_source *source) {
    static const char mark[] = "Kaydara FBX Binary";
    const tr_file *file = &source->file;
    const bool fits =
        strncmp(file->bytes, mark, sizeof mark - 1) == 0
            ? binary_fits(&(scan){.bytes = (const uint8_t *)file->bytes, .size = file->size})
            : text_fits(file->bytes);
    return fits ||
           TR_REFUSE_MODEL(source,
                           "is damaged, or holds more than %d numbers or nests more than %d deep; "
                           "simplify it, and export it again",
                           TR_MAX_MODEL_NUMBERS, MAX_DEPTH);
}
