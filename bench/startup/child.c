#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for wait4
#include "startup/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

child child_start(char *const *words) {
    const pid_t id = fork();
    if (id > 0) return (child){.id = id};
    if (id < 0) {
        perror("fork");
        exit(1);
    }
    const int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dup2(nowhere, stream);
    execvp(words[0], words);
    _exit(127);
}

static bool reap(child *self, int options) {
    int status = 0;
    struct rusage usage;
    if (self->ended || wait4(self->id, &status, options, &usage) != self->id) return self->ended;
    self->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    self->peak_mib = (double)usage.ru_maxrss / 1024;
    return self->ended = true;
}

bool child_has_ended(child *self) { return reap(self, WNOHANG); }
void child_wait(child *self) { reap(self, 0); }

void child_kill(child *self) {
    if (!self->ended) kill(self->id, SIGKILL);
    child_wait(self);
}
