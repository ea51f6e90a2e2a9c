/* Starts an outside engine, talks to it under a time limit, and stops it. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"
#include "core/typed.h"
#include "core/unicode.h"
#include "match_player.h"

/* Returns 0 or an errno. */
static int spawn_shell(const char *command, int input, int output, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t restored;
    sigset_t none;
    sigemptyset(&none);
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    int failure = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!failure)
        failure = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (!failure)
        failure = posix_spawn(pid, "/bin/sh", &actions, &attributes,
                              (char *[]){"sh", "-c", (char *)command, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool child_start(Child *child, const char *command, int timeout_seconds, const char *farewell,
                 Error *error) {
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};
    pid_t pid = 0;
    int failure = pipe2(to, O_CLOEXEC) != 0 || pipe2(from, O_CLOEXEC) != 0
                      ? errno
                      : spawn_shell(command, to[0], from[1], &pid);
    close(to[0]);
    close(from[1]);
    if (failure) {
        close(to[1]);
        close(from[0]);
        return fail(error, "could not be started: %s.", strerror(failure));
    }
    /* An engine that answers without reading must not block us on a full pipe. */
    fcntl(to[1], F_SETFL, O_NONBLOCK);
    *child = (Child){pid, to[1], from[0], timeout_seconds, farewell, 0};
    return true;
}

/* Waits up to `milliseconds` for the child to end, without reaping it. */
static bool has_ended(const Child *child, int milliseconds, siginfo_t *how) {
    for (int64_t deadline = now_ms() + milliseconds;; poll(NULL, 0, 1)) {
        how->si_pid = 0;
        if (waitid(P_PID, (id_t)child->pid, how, WEXITED | WNOHANG | WNOWAIT) == 0 && how->si_pid)
            return true;
        if (now_ms() >= deadline)
            return false;
    }
}

static bool report_crash(const Child *child, const char *command, Error *error) {
    siginfo_t how;
    if (!has_ended(child, 500, &how))
        return fail(error, "closed its pipe before answering %s.", command);
    return fail(error, "%s %d before answering %s.",
                how.si_code == CLD_EXITED ? "exited with status" : "crashed with signal",
                how.si_status, command);
}

bool child_read(const Child *child, const char *command, char *byte, Error *error) {
    struct pollfd output = {.fd = child->from, .events = POLLIN};
    int64_t left = child->deadline_ms - now_ms();
    if (left <= 0 || poll(&output, 1, (int)left) == 0)
        return fail(error, "stalled: it did not answer %s within %d second%s.", command,
                    child->timeout_seconds, plural(child->timeout_seconds));
    return read(child->from, byte, 1) == 1 || report_crash(child, command, error);
}

/* GTP says to drop control characters, except that a tab becomes a space. */
static bool is_dropped(char byte) {
    return byte != '\n' && byte != '\t' && ((unsigned char)byte < ' ' || byte == 0x7F);
}

/* Reads up to the blank line that ends a response, and no further. */
static bool read_response(const Child *child, const char *command, char *bytes, Error *error) {
    size_t length = 0;
    while (length < 2 || bytes[length - 1] != '\n' || bytes[length - 2] != '\n') {
        char byte;
        if (!child_read(child, command, &byte, error))
            return false;
        if (length == MAX_LINE)
            return fail(error, "answered %s with more than 4 KiB.", command);
        if (!is_dropped(byte) && (byte != '\n' || length > 0))
            bytes[length++] = (char)(byte == '\t' ? ' ' : byte);
        bytes[length] = '\0';
        if (byte == '\n' && length > 0 && *bytes != '=' && *bytes != '?') {
            bytes[length - 1] = '\0';
            return fail(error, "answered %s with %s, which is not GTP.", command,
                        quoted(bytes).chars);
        }
    }
    bytes[length - 2] = '\0';
    return true;
}

/* A long command may not fit into the pipe until the engine has read some of it. */
bool child_send(Child *child, const char *bytes, const char *command, Error *error) {
    int64_t deadline = now_ms() + 1000 * (int64_t)child->timeout_seconds;
    for (size_t left = strlen(bytes); left > 0;) {
        struct pollfd input = {.fd = child->to, .events = POLLOUT};
        int64_t wait = deadline - now_ms();
        if (wait <= 0 || poll(&input, 1, (int)wait) == 0)
            return fail(error, "stalled: it is not reading its input.");
        ssize_t count = write(child->to, bytes, left);
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            return report_crash(child, command, error);
        bytes += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
    child->deadline_ms = now_ms() + 1000 * (int64_t)child->timeout_seconds;
    return true;
}

bool child_request(Child *child, const char *command, Response *response, Error *error) {
    ShortString shown = quoted(command);
    Text line = {0};
    text_addf(&line, "%s\n", command);
    bool sent = text_is_whole(&line, error) && child_send(child, line.chars, shown.chars, error);
    text_free(&line);
    char bytes[MAX_LINE + 1];
    if (!sent || !read_response(child, shown.chars, bytes, error))
        return false;
    *response = (Response){*bytes == '=', short_printf("%s", bytes + 1 + strspn(bytes + 1, " "))};
    return true;
}

void child_send_quit(Child *child) {
    enum { GRACE_MS = 500 };
    if (!child->pid)
        return;
    dprintf(child->to, "%s", child->farewell);
    close(child->to);
    child->deadline_ms = now_ms() + GRACE_MS;
}

void child_stop(Child *child) {
    if (!child->pid)
        return;
    siginfo_t how;
    has_ended(child, (int)(child->deadline_ms - now_ms()), &how);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* it may have left its group */
    waitpid(child->pid, NULL, 0);
    close(child->from);
    child->pid = 0;
}
