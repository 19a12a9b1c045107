// Stands in for libFuzzer in the tests: runs each file that is named, once.
#include "asset/content.h"
#include "fuzz/support/libfuzzer.h"

#include <stdio.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        tr_file file;
        tr_error error;
        fprintf(stderr, "%s\n", argv[i]);
        if (!tr_file_read(argv[i], TR_MAX_CONTENT_FILE, &file, &error)) return 1;
        LLVMFuzzerTestOneInput((const uint8_t *)file.bytes, file.size);
        free(file.bytes);
    }
    return argc < 2;
}
