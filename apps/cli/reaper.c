/* Kills the processes that outside engines leave behind. It takes three processes, each the parent
 * of the next:
 *
 *     parent   the one that was started; passes signals down and the exit status up
 *     reaper   adopts every orphan below it, even one that left its process group or session
 *     worker   returns to the caller
 *
 * The parent cannot be the reaper, since it may have inherited children that are not ours to kill,
 * such as the tee of `> >(tee log)`. */
#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "match_player.h"

sigset_t ending_signals(void) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&signals, endings[i]);
    }
    return signals;
}

/* Passes signals on to `child` until it ends, and gives its wait status. */
static int wait_forwarding_signals(pid_t child, const sigset_t *signals) {
    for (;;) {
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == child)
                return status;
        int received = sigwaitinfo(signals, NULL);
        if (received > 0 && received != SIGCHLD) {
            kill(child, received);
            kill(child, SIGCONT); /* a stopped process would not act on it */
        }
    }
}

/* Their stdin has just closed, which makes most engines exit. */
static bool children_end_by_themselves(void) {
    enum { PAUSES = 50, PAUSE_MS = 10 };
    for (int pauses = 0; pauses < PAUSES;) {
        pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended < 0)
            return true;
        if (ended == 0) {
            poll(NULL, 0, PAUSE_MS);
            pauses++;
        }
    }
    return false;
}

/* Returns whether there were any. Their own children then become ours. */
static bool kill_children(void) {
    DIR *processes = opendir("/proc");
    if (!processes)
        return false;
    bool killed = false;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        siginfo_t unused;
        /* Only a child can be waited for, and its number is not reused until it has been reaped. */
        bool is_child =
            pid > 0 && waitid(P_PID, (id_t)pid, &unused, WEXITED | WNOHANG | WNOWAIT) == 0;
        if (is_child && kill(pid, SIGKILL) == 0) {
            waitpid(pid, NULL, 0);
            killed = true;
        }
    }
    closedir(processes);
    return killed;
}

static _Noreturn void exit_with_status(int status) {
    if (WIFEXITED(status))
        _exit(WEXITSTATUS(status));
    sigset_t cause;
    sigemptyset(&cause);
    sigaddset(&cause, WTERMSIG(status));
    raise(WTERMSIG(status));
    sigprocmask(SIG_UNBLOCK, &cause, NULL);
    _exit(128 + WTERMSIG(status));
}

bool continue_under_reaper(Error *error) {
    sigset_t signals = ending_signals();
    sigaddset(&signals, SIGCHLD);
    sigset_t usual_mask;
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, there would be no status to wait for */
    sigprocmask(SIG_BLOCK, &signals, &usual_mask);
    pid_t parent = getpid();
    pid_t reaper = fork();
    if (reaper > 0)
        exit_with_status(wait_forwarding_signals(reaper, &signals));

    pid_t worker = -1;
    if (reaper == 0) {
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* the parent cannot pass on a SIGKILL */
        if (getppid() != parent)
            _exit(EXIT_FAILURE);
        worker = fork();
    }
    if (worker > 0) {
        setpgid(0, 0); /* out of reach of a SIGKILL for the whole job */
        int status = wait_forwarding_signals(worker, &signals);
        if (!children_end_by_themselves())
            while (kill_children()) {
            }
        exit_with_status(status);
    }
    int failure = errno;
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    return worker == 0 || fail(error, "Cannot start a process: %s.", strerror(failure));
}
