#include "driver/process.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

static void insist(bool done, const char *call) {
    if (done) return;
    perror(call);
    exit(1);
}

// No later worker may inherit it, or this one would never see the end of its input.
static void open_pipe(int ends[2]) {
    insist(pipe(ends) == 0, "pipe");
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
}

bench_process process_start(const char *shell_command) {
    int requests[2], replies[2];
    open_pipe(requests);
    open_pipe(replies);
    const pid_t id = fork();
    insist(id >= 0, "fork");
    if (id == 0) {
        dup2(requests[READ_END], STDIN_FILENO);
        dup2(replies[WRITE_END], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", shell_command, (char *)NULL);
        _exit(1);
    }
    close(requests[READ_END]);
    close(replies[WRITE_END]);
    const bench_process process = {id, fdopen(requests[WRITE_END], "w"),
                                   fdopen(replies[READ_END], "r")};
    insist(process.requests && process.replies, "fdopen");
    return process;
}

bool process_round(const bench_process *process, double *cost, double *checksum) {
    if (fputs("round\n", process->requests) == EOF || fflush(process->requests) == EOF)
        return false;
    char line[256];
    while (fgets(line, sizeof line, process->replies)) // past any banner that an engine prints
        if (sscanf(line, "round %lf %lf", cost, checksum) == 2) return true;
    return false;
}

int process_finish(const bench_process *process) {
    fclose(process->requests);
    int status;
    insist(waitpid(process->id, &status, 0) == process->id, "waitpid");
    fclose(process->replies);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
