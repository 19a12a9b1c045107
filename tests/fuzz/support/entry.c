#include "core/memory.h"
#include "fuzz/support/fuzz.h"
#include "fuzz/support/libfuzzer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *bytes = tr_allocate(size + 1, 1);
    if (size > 0) memcpy(bytes, data, size);
    fuzz_one(bytes, size);
    free(bytes);
    return 0;
}

void fuzz_refused(const tr_error *error) {
    TR_REQUIRE(*error->text && !strchr(error->text, '\n'), "a refusal is one line");
}
