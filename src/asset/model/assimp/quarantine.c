#include "asset/model/assimp/quarantine.h"

#include "asset/model/converted/converted.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WALL_SECONDS_PER_SECOND = 10, MOST_REPORTED = 1 << 30 };

// What the child sends first. The paths that it asked for follow, each with its zero, and then
// the model, if there is one.
typedef struct report {
    size_t paths_size, model_size;
    tr_error error;
} report;

static rlim_t bytes_mapped(void) {
    char pages[32] = "";
    FILE *sizes = fopen("/proc/self/statm", "r");
    if (sizes && !fgets(pages, sizeof pages, sizes)) *pages = 0;
    if (sizes) fclose(sizes);
    return strtoul(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
}

static void limit(int resource, rlim_t most) { setrlimit(resource, &(struct rlimit){most, most}); }

// Its death is an answer, so it leaves no core, wakes none of the game's handlers and prints
// nothing.
static void confine(unsigned seconds) {
    static const int deadly[] = {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    for (size_t i = 0; i < TR_COUNT(deadly); i++) signal(deadly[i], SIG_DFL);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, seconds);
    limit(RLIMIT_AS, bytes_mapped() + ((rlim_t)TR_IMPORT_GIB << 30));
    alarm(WALL_SECONDS_PER_SECOND * seconds);
    close(STDERR_FILENO);
}

static void send(tr_model_source *source, tr_model *model, tr_model_filler *fill, FILE *out) {
    report head = {0};
    source->error = &head.error;
    tr_bytes packed = {0};
    if (fill(source, model)) {
        model->hash = source->hash;
        packed = tr_converted_pack(model);
    }
    head.model_size = packed.size;
    TR_EACH (path, source->asked.texts) head.paths_size += strlen(*path) + 1;
    fwrite(&head, sizeof head, 1, out);
    TR_EACH (path, source->asked.texts) fwrite(*path, strlen(*path) + 1, 1, out);
    if (packed.size > 0) fwrite(packed.data, packed.size, 1, out);
    fflush(out);
    free((void *)packed.data);
}

static bool read_all(int in, void *to, size_t size) {
    for (char *at = to, *end = at + size; at < end;) {
        const ssize_t count = read(in, at, (size_t)(end - at));
        if (count == 0 || (count < 0 && errno != EINTR)) return false;
        if (count > 0) at += count;
    }
    return true;
}

// Returns what follows the report, with a zero after it, or NULL if that did not all come.
static char *receive(int in, report *head) {
    if (!read_all(in, head, sizeof *head) || head->paths_size > MOST_REPORTED ||
        head->model_size > MOST_REPORTED)
        return NULL;
    const size_t size = head->paths_size + head->model_size;
    char *body = tr_allocate(size + 1, 1);
    if (read_all(in, body, size)) return body;
    free(body);
    return NULL;
}

// The paths are looked for again, so that this process lists and watches their files.
static bool take_up(tr_model_source *source, tr_model *model, const report *head,
                    const char *body) {
    const char *packed = body + head->paths_size;
    for (const char *path = body; path < packed; path += strlen(path) + 1)
        tr_model_source_find(source, path, &(tr_bytes){0});
    if (head->model_size == 0)
        return tr_fail(source->error, "%.*s", (int)sizeof head->error.text - 1, head->error.text);
    return tr_converted_unpack(source, (tr_bytes){(const uint8_t *)packed, head->model_size},
                               model);
}

static bool refuse_unstarted(const tr_model_source *source) {
    return TR_REFUSE_MODEL(source, "cannot be imported (%s); close some other programs",
                           strerror(errno));
}

bool tr_model_quarantine(tr_model_source *source, tr_model *model, tr_model_filler *fill,
                         unsigned seconds) {
    int ends[2];
    if (pipe(ends) != 0) return refuse_unstarted(source);
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        confine(seconds);
        send(source, model, fill, fdopen(ends[1], "w"));
        _exit(0);
    }
    if (child < 0) {
        refuse_unstarted(source);
        close(ends[0]);
        close(ends[1]);
        return false;
    }
    close(ends[1]);
    report head;
    char *body = receive(ends[0], &head);
    close(ends[0]);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
    if (!body)
        return TR_REFUSE_MODEL(source,
                               "is damaged: its importer crashed, or needed over %u seconds or %d "
                               "GiB; export it again, as a .glb",
                               seconds, TR_IMPORT_GIB);
    const bool filled = take_up(source, model, &head, body);
    free(body);
    return filled;
}
