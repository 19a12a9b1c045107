// A game's name, and then lines of the drive protocol. Each must get one reply.
#include "app/drive.h"

#include "fuzz/support/fuzz.h"

#include <strings.h>

enum { MOST_TICKS_A_LINE = 300 };

static const char starter[] = "campaign=" TEST_SOURCE_DIR "/content/rpg/starter";

// Spoils the commands that are meant to take long, or to write a file anywhere.
static void tame(char *bytes, size_t size) {
    for (char *at = bytes; at < bytes + size; at++)
        if (strncasecmp(at, "screenshot", 10) == 0 ||
            (strncasecmp(at, "tick", 4) == 0 && strtol(at + 4, NULL, 10) > MOST_TICKS_A_LINE))
            *at = '?';
}

static size_t count_lines(const char *bytes, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) count += bytes[i] == '\n';
    return count;
}

static void drive(tr_session *session, char *lines, size_t size) {
    char *replies = NULL;
    size_t length = 0;
    FILE *input = fmemopen(lines, size, "r"), *output = open_memstream(&replies, &length);
    tr_drive(session, input, output);
    fclose(input);
    fclose(output);
    TR_REQUIRE(count_lines(replies, length) == count_lines(lines, size), "a line gets one reply");
    for (const char *reply = replies; *reply; reply = strchr(reply, '\n') + 1)
        TR_REQUIRE(strncmp(reply, "{\"ok\":", 6) == 0, "a reply is a JSON object");
    free(replies);
}

void fuzz_one(char *bytes, size_t size) {
    char *name_end = strchr(bytes, '\n');
    if (!name_end || *bytes == '-') return;
    *name_end = 0;
    const bool is_rpg = strcmp(bytes, "rpg") == 0;
    tr_session *session =
        fuzz_open((const char *[]){"drive", bytes, is_rpg ? "--set" : NULL, starter, NULL}, NULL);
    if (!session) return;
    char *lines = name_end + 1;
    size -= (size_t)(lines - bytes);
    tame(lines, size);
    lines[size++] = '\n';
    drive(session, lines, size);
    fuzz_look(session);
    fuzz_close(session);
}
